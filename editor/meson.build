gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
pango = dependency('pangocairo', include_type: 'system')
pixbuf = dependency('gdk-pixbuf-2.0', include_type: 'system')
libpng = dependency('libpng', include_type: 'system')
giflib = cc.find_library('gif', has_headers: 'gif_lib.h')
json = dependency('json-glib-1.0', include_type: 'system')
sound = [dependency('sndfile', include_type: 'system'), dependency('samplerate', include_type: 'system')]

starter_place = get_option('datadir') / 'raymason' / 'starter'
install_subdir('starter', install_dir: get_option('datadir') / 'raymason')

# All of the editor that needs no toolkit.
core = declare_dependency(
  link_with: static_library(
    'core',
    'formats/archive.c',
    'formats/files.c',
    'formats/gif.c',
    'formats/image.c',
    'formats/ini.c',
    'formats/map_file.c',
    'formats/pixbuf.c',
    'formats/png.c',
    'formats/sound.c',
    'formats/support.c',
    'project/build.c',
    'project/cache.c',
    'project/convert.c',
    'project/gather_art.c',
    'project/gather_sounds.c',
    'project/installation.c',
    'project/new_level.c',
    'project/playtest.c',
    'project/project.c',
    'project/save.c',
    'project/settings.c',
    'project/typeset.c',
    'project/values.c',
    'model/cells.c',
    'model/document.c',
    'model/history.c',
    'tools/placing.c',
    'tools/repair.c',
    'tools/stroke.c',
    'tools/toolbox.c',
    c_args: '-DRM_STARTER_FROM_PROGRAMS="../@0@"'.format(starter_place),
    dependencies: [engine, gio, pango, pixbuf, libpng, giflib, libzip, turbojpeg, sound, dependency('zlib')],
  ),
  dependencies: [engine, gio],
)

# The map's picture.
view_deps = [core, pixbuf, pango]
view = declare_dependency(
  link_whole: static_library(
    'view',
    'view/badges.c',
    'view/drawing.c',
    'view/labels.c',
    'view/overview.c',
    'view/painter.c',
    'view/viewport.c',
    icons,
    dependencies: view_deps,
  ),
  dependencies: view_deps,
)

cli_sources = files(
  'cli/bench.c',
  'cli/codes.c',
  'cli/command.c',
  'cli/info.c',
  'cli/main.c',
  'cli/map_convert.c',
  'cli/new.c',
  'cli/play.c',
  'cli/render.c',
  'cli/rules.c',
  'cli/stage.c',
)
cli_deps = [core, json]

ui_sources = files(
  'ui/actions.c',
  'ui/choosers.c',
  'ui/file_flow.c',
  'ui/level_menu.c',
  'ui/main.c',
  'ui/map/canvas.c',
  'ui/map/canvas_input.c',
  'ui/palette.c',
  'ui/play_flow.c',
  'ui/recent.c',
  'ui/status_bar.c',
  'ui/tool_bar.c',
  'ui/window.c',
)
ui_sources += gnome.compile_resources('ui', 'ui/ui.gresource.xml', source_dir: 'ui', c_name: 'rm_ui')
ui_deps = [view, dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')]
