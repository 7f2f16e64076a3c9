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
    'formats/ini_edit.c',
    'formats/map_file.c',
    'formats/pixbuf.c',
    'formats/png.c',
    'formats/sound.c',
    'formats/support.c',
    'project/build.c',
    'project/cache.c',
    'project/convert.c',
    'project/draft.c',
    'project/gather_art.c',
    'project/gather_sounds.c',
    'project/installation.c',
    'project/new_level.c',
    'project/playtest.c',
    'project/project.c',
    'project/save.c',
    'project/save_folder.c',
    'project/settings.c',
    'project/settings_edit.c',
    'project/typeset.c',
    'project/values.c',
    'model/analysis.c',
    'model/cells.c',
    'model/checker.c',
    'model/content.c',
    'model/describe.c',
    'model/document.c',
    'model/history.c',
    'model/layers.c',
    'model/levels.c',
    'model/region.c',
    'tools/areas.c',
    'tools/clip.c',
    'tools/clip_file.c',
    'tools/edit.c',
    'tools/fixes.c',
    'tools/floating.c',
    'tools/gesture.c',
    'tools/keep_lights.c',
    'tools/keep_pictures.c',
    'tools/keep_roofs.c',
    'tools/keep_ties.c',
    'tools/keeping.c',
    'tools/passages.c',
    'tools/pasting.c',
    'tools/placing.c',
    'tools/resize.c',
    'tools/roof_leaks.c',
    'tools/room.c',
    'tools/selection.c',
    'tools/shapes.c',
    'tools/stamps.c',
    'tools/toolbox.c',
    'tools/worker.c',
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
    'view/marks.c',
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
  'cli/check.c',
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
  'ui/clipboard.c',
  'ui/commands.c',
  'ui/file_flow.c',
  'ui/layout.c',
  'ui/level_menu.c',
  'ui/main.c',
  'ui/notice.c',
  'ui/palette.c',
  'ui/picture_button.c',
  'ui/play_flow.c',
  'ui/recent.c',
  'ui/status_bar.c',
  'ui/thumbnails.c',
  'ui/tool_bar.c',
  'ui/tool_strip.c',
  'ui/waiting.c',
  'ui/widgets.c',
  'ui/window.c',
  'ui/dialogs/command_list.c',
  'ui/dialogs/questions.c',
  'ui/dialogs/settings.c',
  'ui/map/canvas.c',
  'ui/map/canvas_input.c',
  'ui/map/canvas_keys.c',
  'ui/map/canvas_paint.c',
  'ui/map/minimap.c',
  'ui/panels/areas.c',
  'ui/panels/checks.c',
  'ui/panels/history.c',
  'ui/panels/inspector.c',
)
ui_sources += gnome.compile_resources('ui', 'ui/ui.gresource.xml', source_dir: 'ui', c_name: 'rm_ui')
ui_deps = [view, dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')]
