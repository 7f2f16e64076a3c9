project(
  'raymason',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=2', 'werror=true'],
)

cc = meson.get_compiler('c')
root = include_directories('.')

add_project_arguments(
  '-DGETTEXT_PACKAGE="raymason"',
  '-DLOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DRM_VERSION="@0@"'.format(meson.project_version()),
  '-D_POSIX_C_SOURCE=200809L',
  # The oldest versions that Raymason supports.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  # Fused multiply-adds would give other pixels on other processors.
  '-ffp-contract=off',
  '-fno-math-errno',
  '-Wshadow',
  '-Wformat=2',
  '-Wmissing-prototypes',
  '-Wvla',
  # Callbacks have fixed signatures, and tables leave out what is zero.
  '-Wno-unused-parameter',
  '-Wno-missing-field-initializers',
  language: 'c',
)

subdir('shared')
subdir('runtime')
subdir('icons')
subdir('editor')

# Declared here so that they land side by side in the build folder, as they do when installed.
runtime = executable('raymason-play', runtime_sources, dependencies: runtime_deps, install: true)
cli = executable('raymason', cli_sources, dependencies: cli_deps, install: true)
editor = executable('raymason-editor', ui_sources, dependencies: ui_deps, install: true)

# In the build folder, the programs find the starter game through this link.
run_command('ln', '-sfn', meson.project_source_root() / 'editor/starter', meson.project_build_root() / 'starter', check: true)

alias_target('programs', runtime, cli, editor)

subdir('po')
subdir('tests')
