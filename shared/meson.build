libm = cc.find_library('m', required: false)
libzip = dependency('libzip', include_type: 'system')
turbojpeg = dependency('libturbojpeg', include_type: 'system')
vorbisfile = dependency('vorbisfile', include_type: 'system')

# The drawing loops, once for each instruction set. The renderer picks one when it starts.
instruction_sets = {'baseline': []}
engine_args = []
if host_machine.cpu_family() == 'x86_64'
  instruction_sets += {'avx2': ['-mavx2']}
  engine_args += '-DRM_HAVE_AVX2'
endif
kernels = []
foreach name, flags : instruction_sets
  kernels += static_library(
    'kernel-' + name,
    'render/kernel/draw_band.c',
    'render/kernel/overlay_band.c',
    # Every function that takes a vector is inlined, so their calling convention does not matter.
    c_args: flags + ['-DRM_INSTRUCTION_SET=' + name, '-Wno-psabi'],
    include_directories: root,
  )
endforeach

engine = declare_dependency(
  link_with: static_library(
    'engine',
    'base/bytes.c',
    'base/error.c',
    'base/fixed.c',
    'base/util.c',
    'base/vector.c',
    'level/census.c',
    'level/checks.c',
    'level/codes.c',
    'level/compile.c',
    'level/grid.c',
    'level/level.c',
    'level/level_file.c',
    'level/line.c',
    'level/route.c',
    'level/rules.c',
    'level/slots.c',
    'level/sounds.c',
    'game/bot_mind.c',
    'game/bots.c',
    'game/campaign.c',
    'game/crowd.c',
    'game/figures.c',
    'game/game.c',
    'game/hash.c',
    'game/movement.c',
    'game/pacer.c',
    'game/player.c',
    'game/rockets.c',
    'game/rulebook.c',
    'game/scenery.c',
    'render/art.c',
    'render/bitmap.c',
    'render/coverage.c',
    'render/field.c',
    'render/flares.c',
    'render/flats.c',
    'render/frame.c',
    'render/lettering.c',
    'render/light.c',
    'render/overlay.c',
    'render/rays.c',
    'render/renderer.c',
    'render/sky.c',
    'render/texture.c',
    'render/things.c',
    'audio/mixer.c',
    'audio/soundtrack.c',
    'shell/controls.c',
    'shell/events.c',
    'shell/hud.c',
    'shell/labels.c',
    'shell/menu.c',
    'shell/menu_draw.c',
    'shell/menu_input.c',
    'shell/pen.c',
    'shell/phrases.c',
    'shell/records.c',
    'shell/seen.c',
    'shell/shell.c',
    'pack/content.c',
    'pack/pack.c',
    'host/placement.c',
    'host/thread_pool.c',
    c_args: engine_args,
    link_with: kernels,
    dependencies: [libm, libzip, turbojpeg, vorbisfile, dependency('threads')],
    include_directories: root,
    implicit_include_directories: false,
  ),
  dependencies: libm,
  include_directories: root,
)
