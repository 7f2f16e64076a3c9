# The programs that make the starter game's art and sound. Raymason itself does not use them.
project(
  'raymason-artwork',
  'c',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=2', 'werror=true'],
)

add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  '-ffp-contract=off',
  '-fno-math-errno',
  '-Wshadow',
  '-Wmissing-prototypes',
  '-Wno-unused-parameter',
  '-Wno-missing-field-initializers',
  language: 'c',
)

libm = meson.get_compiler('c').find_library('m', required: false)
common_deps = [libm, dependency('cairo', include_type: 'system'), dependency('gdk-pixbuf-2.0', include_type: 'system')]
common = declare_dependency(
  link_with: static_library('common', 'common/canvas.c', 'common/noise.c', 'common/wanted.c', dependencies: common_deps),
  dependencies: common_deps,
  include_directories: '.',
)

subdir('models')
subdir('paintings')
subdir('sounds')
subdir('surfaces')
