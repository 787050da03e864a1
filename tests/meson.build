# Debian's Python modules (Xlib, PIL, pyatspi) belong to the system's interpreter.
python = find_program('/usr/bin/python3', 'python3')

test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  # No test needs a GIO module, and GIO leaks those that its cache does not list.
  'GIO_MODULE_DIR': meson.current_build_dir() / 'no-modules',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=@0@'.format(
    meson.current_source_dir() / 'support' / 'leaks.supp',
  ),
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir() / 'support',
  'SAPPER_BUILD_DIR': meson.project_build_root(),
  'SAPPER_SOURCE_DIR': meson.project_source_root(),
  # Reference data kept beside the checkout. Tests that need it skip without it.
  'SAPPER_SHARED_DIR': meson.project_source_root() / '..' / 'shared',
})
test_options = {'env': test_env, 'protocol': 'tap', 'timeout': 240}

subdir('support')
subdir('core')
subdir('solver')
subdir('formats')
subdir('picture')
subdir('store')
subdir('cli')
subdir('app')
subdir('data')
subdir('window')
subdir('fuzz')
subdir('bench')
