runtime_sources = files('sdl/controls.c', 'sdl/display.c', 'sdl/loop.c', 'sdl/main.c')
runtime_deps = [engine, dependency('sdl2', version: '>= 2.26', include_type: 'system')]
