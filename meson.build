project('sapper', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'org.sapper.Sapper'
app_path = '/' + app_id.replace('.', '/')
app_config = {'APP_ID': app_id, 'APP_PATH': app_path, 'VERSION': meson.project_version()}

cc = meson.get_compiler('c')
fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')

gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
sqlite_dep = dependency('sqlite3', version: '>= 3.40', include_type: 'system')
gsound_dep = dependency('gsound', required: get_option('sound'), include_type: 'system')
math_dep = cc.find_library('m')

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Sapper"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wimplicit-fallthrough',
    '-Wlogical-op',
    '-Wmissing-declarations',
    '-Wmissing-prototypes',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks have fixed signatures, and tables leave trailing fields zero.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

subdir('data')
subdir('po')
subdir('src')
if get_option('tests')
  subdir('tests')
endif

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
