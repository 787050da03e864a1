tile_resources = gnome.compile_resources('sp-tile-resources',
  configure_file(input: 'tiles.xml.in', output: 'tiles.xml', configuration: app_config),
  c_name: 'sp_tiles',
)

schema = configure_file(
  input: 'sapper.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: app_config,
  install_dir: get_option('datadir') / 'glib-2.0' / 'schemas',
)

# For running from the build folder.
compiled_schemas = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)

icon_dir = get_option('datadir') / 'icons' / 'hicolor'
install_data('icons/sapper.svg',
  rename: app_id + '.svg',
  install_dir: icon_dir / 'scalable' / 'apps',
)
install_data('icons/sapper-symbolic.svg',
  rename: app_id + '-symbolic.svg',
  install_dir: icon_dir / 'symbolic' / 'apps',
)

# A launcher whose program is not on PATH is ignored, so it has the whole path. That is quoted if
# it has one of the characters that the Desktop Entry specification reserves.
program = get_option('prefix') / get_option('bindir') / 'sapper'
quote = ''
foreach reserved : ' ,",\',>,<,~,|,&,;,$,*,?,#,(,),`'.split(',')
  quote = program.contains(reserved) ? '"' : quote
endforeach
foreach special : ['"', '`', '$']
  program = program.replace(special, '\\\\' + special)
endforeach

desktop_file = i18n.merge_file(
  input: configure_file(
    input: 'sapper.desktop.in',
    output: '@PLAINNAME@',
    configuration: app_config + {'PROGRAM': quote + program + quote},
  ),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

metainfo_file = i18n.merge_file(
  input: configure_file(
    input: 'sapper.metainfo.xml.in',
    output: '@PLAINNAME@',
    configuration: app_config,
  ),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)

mime_file = i18n.merge_file(
  input: 'sapper.mime.xml',
  output: app_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'mime' / 'packages',
)
install_data('sapper.bash',
  rename: 'sapper',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)
install_man('sapper.6')

subdir('cli')

sounds = []
if gsound_dep.found()
  subdir('sounds')
endif
