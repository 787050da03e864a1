sounds = custom_target('sounds',
  output: ['flag.wav', 'flood.wav', 'loss.wav', 'open.wav', 'win.wav'],
  command: [find_program('make-sounds.py'), '@OUTDIR@'],
  install: true,
  install_dir: get_option('datadir') / 'sounds' / meson.project_name(),
)
