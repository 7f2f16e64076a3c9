libm = cc.find_library('m', required: false)
libzip = dependency('libzip', include_type: 'system')
turbojpeg = dependency('libturbojpeg', include_type: 'system')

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
    # Every function that takes a vector is inlined, so their calling convention does not matter.
    c_args: flags + ['-DRM_DRAW_BAND=rm_draw_band_' + name, '-Wno-psabi'],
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
    'level/census.c',
    'level/codes.c',
    'level/compile.c',
    'level/grid.c',
    'level/level.c',
    'level/level_file.c',
    'level/route.c',
    'level/rules.c',
    'level/slots.c',
    'game/game.c',
    'game/movement.c',
    'game/pacer.c',
    'render/art.c',
    'render/field.c',
    'render/flats.c',
    'render/frame.c',
    'render/light.c',
    'render/rays.c',
    'render/renderer.c',
    'render/sky.c',
    'render/texture.c',
    'pack/pack.c',
    'host/placement.c',
    'host/thread_pool.c',
    c_args: engine_args,
    link_with: kernels,
    dependencies: [libm, libzip, turbojpeg, dependency('threads')],
    include_directories: root,
    implicit_include_directories: false,
  ),
  dependencies: libm,
  include_directories: root,
)
