gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
cairo = dependency('cairo', include_type: 'system')
pixbuf = dependency('gdk-pixbuf-2.0', include_type: 'system')
libpng = dependency('libpng', include_type: 'system')
giflib = cc.find_library('gif', has_headers: 'gif_lib.h')
json = dependency('json-glib-1.0', include_type: 'system')

# All of the editor that needs no toolkit.
core = declare_dependency(
  link_with: static_library(
    'core',
    'formats/archive.c',
    'formats/files.c',
    'formats/gif.c',
    'formats/image.c',
    'formats/map_file.c',
    'formats/pixbuf.c',
    'formats/png.c',
    'formats/support.c',
    'project/art_cache.c',
    'project/build.c',
    'project/convert.c',
    'project/drawing.c',
    'project/gather.c',
    'project/new_level.c',
    'project/playtest.c',
    'project/project.c',
    'project/stand_in.c',
    'model/cells.c',
    'model/document.c',
    'model/history.c',
    'tools/placing.c',
    'tools/repair.c',
    'tools/stroke.c',
    'tools/toolbox.c',
    dependencies: [engine, gio, cairo, pixbuf, libpng, giflib, libzip, turbojpeg, dependency('zlib')],
  ),
  dependencies: [engine, gio, cairo],
)

# The map's picture. Apart from the core, so that the command line does not load Pango.
view_deps = [core, pixbuf, dependency('pangocairo', include_type: 'system')]
view = declare_dependency(
  link_whole: static_library(
    'view',
    'view/badges.c',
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
  'cli/play.c',
  'cli/render.c',
)
cli_deps = [core, json]

ui_sources = files(
  'ui/actions.c',
  'ui/choosers.c',
  'ui/file_flow.c',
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
