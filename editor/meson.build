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
    dependencies: [engine, gio, cairo, pixbuf, libpng, giflib, libzip, turbojpeg, dependency('zlib')],
  ),
  dependencies: [engine, gio, cairo],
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
