install_man('sapper-cli.1')
install_data('sapper-cli.bash',
  rename: 'sapper-cli',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)
