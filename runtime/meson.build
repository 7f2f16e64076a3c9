sdl = dependency('sdl2', version: '>= 2.26', include_type: 'system')
runtime_deps = declare_dependency(
  link_with: static_library(
    'runtime',
    'sdl/arguments.c',
    'sdl/display.c',
    'sdl/events.c',
    'sdl/loop.c',
    'sdl/speaker.c',
    'sdl/storage.c',
    dependencies: [engine, sdl],
  ),
  dependencies: [engine, sdl],
)
runtime_sources = files('sdl/main.c')
