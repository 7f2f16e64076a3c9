test_args = [
  '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  '-DBUILD_ROOT="@0@"'.format(meson.project_build_root()),
]
x11 = dependency('x11', include_type: 'system')
support = static_library(
  'test-support',
  'champion.c',
  'desk.c',
  'desktop.c',
  'editor_rig.c',
  'paint_programs.c',
  'playing.c',
  'programs.c',
  'shell_rig.c',
  'support.c',
  c_args: test_args,
  dependencies: [core, giflib, libpng, x11],
)

# The tests never touch the desktop that they are run from.
environment = {
  'LC_ALL': 'C.UTF-8',
  'DISPLAY': '',
  'WAYLAND_DISPLAY': 'none',
  'DBUS_SESSION_BUS_ADDRESS': 'disabled:',
  'SDL_AUDIODRIVER': 'dummy',
  'GIO_USE_VFS': 'local',
  # GLib has no frame pointers, and the suppressions need whole stacks.
  'ASAN_OPTIONS': 'fast_unwind_on_malloc=0:malloc_context_size=8',
  'G_SLICE': 'always-malloc',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
}
gui_environment = {
  'GDK_BACKEND': 'x11',
  'GDK_SCALE': '1',
  'GSETTINGS_BACKEND': 'memory',
  'GTK_A11Y': 'none',
  'G_DEBUG': 'fatal-warnings',
  'SDL_VIDEODRIVER': 'x11',
  # GTK and the graphics drivers free little at exit.
  'ASAN_OPTIONS': 'detect_leaks=0',
}

suites = {
  'gui': core,
  'gui_editing': view,
  'cli': [core, json],
  'areas': core,
  'audio': core,
  'checks': core,
  'edits': core,
  'levels': core,
  'selection': core,
  'bots': core,
  'game': core,
  'rockets': core,
  'grid': core,
  'level': core,
  'map_files': core,
  'project': core,
  'overlay': [core, pango],
  'render': core,
  'runtime': [core, runtime_deps],
  'settings': core,
  'shell': core,
  'sounds': [core, sound],
  'sources': core,
  'starter': core,
  'tools': core,
  'view': view,
  'worker': core,
}
foreach name, dependencies : suites
  test(
    name,
    executable('test_' + name, 'test_@0@.c'.format(name), c_args: test_args, link_with: support, dependencies: dependencies),
    depends: [runtime, cli, editor],
    env: environment + (name.startswith('gui') ? gui_environment : {}),
    timeout: 180,
  )
endforeach
