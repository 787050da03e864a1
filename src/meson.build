config = configuration_data()
config.set_quoted('SP_APP_ID', app_id)
config.set_quoted('SP_APP_PATH', app_path)
config.set_quoted('SP_VERSION', meson.project_version())
config.set_quoted('SP_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set10('SP_HAVE_SOUND', gsound_dep.found())
configure_file(output: 'sp-config.h', configuration: config)

src_include = include_directories('.')

# Includes point one way, down this list. Only app links GTK.
subdir('core')
subdir('solver')
subdir('formats')
subdir('picture')
subdir('store')
subdir('cli')
subdir('app')
