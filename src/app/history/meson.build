# The application's style.css imports the one here.
history_sources = files(
  'sp-figure-card.c',
  'sp-figures.c',
  'sp-game-list.c',
  'sp-game-row.c',
  'sp-games-page.c',
  'sp-history-window.c',
  'sp-import-dialog.c',
  'sp-plot-axis.c',
  'sp-plot-painter.c',
  'sp-plot.c',
  'sp-summary.c',
  'sp-win-plots.c',
)

history_sources += gnome.compile_resources('sp-history-resources',
  configure_file(input: 'resources.xml.in', output: 'resources.xml', configuration: app_config),
  source_dir: ['.', '../../../data'],
  c_name: 'sp_history',
)
