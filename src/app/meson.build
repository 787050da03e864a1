# What the window does, apart from showing it: this part links no GTK.
model_lib = static_library('sp-model',
  'model/sp-advisor.c',
  'model/sp-autopilot.c',
  'model/sp-autosave.c',
  'model/sp-board-search.c',
  'model/sp-daily.c',
  'model/sp-drill-finder.c',
  'model/sp-figures.c',
  'model/sp-job.c',
  'model/sp-kept-games.c',
  'model/sp-narration.c',
  'model/sp-new-game.c',
  'model/sp-replay-cursor.c',
  'model/sp-session.c',
  'model/sp-settings.c',
  dependencies: [picture_dep.partial_dependency(compile_args: true, includes: true), store_dep],
)
model_dep = declare_dependency(link_with: model_lib, dependencies: [picture_dep, store_dep])

gtk_dep = declare_dependency(
  dependencies: [
    dependency('gtk4', version: '>= 4.8', include_type: 'system'),
    dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  ],
  compile_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  ],
)

app_sources = files(
  'board/sp-adjustments.c',
  'board/sp-board-keys.c',
  'board/sp-board-mouse.c',
  'board/sp-board-touch.c',
  'board/sp-board-wheel.c',
  'board/sp-board.c',
  'board/sp-chunks.c',
  'board/sp-glow.c',
  'board/sp-overview.c',
  'board/sp-play-keys.c',
  'board/sp-stray-clicks.c',
  'board/sp-theme.c',
  'board/sp-voice.c',
  'common/sp-clipboard.c',
  'common/sp-widgets.c',
  'dialogs/sp-file-dialogs.c',
  'dialogs/sp-help.c',
  'dialogs/sp-key-row.c',
  'dialogs/sp-keys-group.c',
  'dialogs/sp-preferences.c',
  'dialogs/sp-shortcuts.c',
  'dialogs/sp-size-group.c',
  'history/sp-figure-card.c',
  'history/sp-game-list.c',
  'history/sp-game-row.c',
  'history/sp-games-page.c',
  'history/sp-history-queries.c',
  'history/sp-history-window.c',
  'history/sp-import-dialog.c',
  'history/sp-summary.c',
  'history/sp-win-plots.c',
  'pages/sp-analysis-page.c',
  'pages/sp-counters.c',
  'pages/sp-hint-message.c',
  'pages/sp-page-export.c',
  'pages/sp-page-layout.c',
  'pages/sp-page-menu.c',
  'pages/sp-page.c',
  'pages/sp-play-message.c',
  'pages/sp-play-page.c',
  'pages/sp-practice-page.c',
  'pages/sp-result-panel.c',
  'pages/sp-scorecard.c',
  'pages/sp-side-header.c',
  'pages/sp-strip.c',
  'plot/sp-plot-axis.c',
  'plot/sp-plot-painter.c',
  'plot/sp-plot.c',
  'replay/sp-coach-list.c',
  'replay/sp-finding-symbol.c',
  'replay/sp-progress-plot.c',
  'replay/sp-replay-page.c',
  'replay/sp-timeline.c',
  'replay/sp-trail.c',
  'replay/sp-transport.c',
  'sp-application.c',
  'sp-environment.c',
  'sp-minimising.c',
  'sp-opener.c',
  'sp-window.c',
)

app_resources = gnome.compile_resources('sp-app-resources',
  configure_file(
    input: 'resources.xml.in',
    output: 'resources.xml',
    configuration: app_config,
  ),
  source_dir: ['.', '../../data'],
  c_name: 'sp_app',
)

# A library too, so that a benchmark can drive the widgets.
app_lib = static_library('sp-app',
  app_sources,
  dependencies: [model_dep, gtk_dep],
)
app_dep = declare_dependency(link_with: app_lib, dependencies: [model_dep, gtk_dep])

sapper = executable('sapper', 'main.c', app_resources, dependencies: app_dep, install: true)

alias_target('programs', sapper, sapper_cli, compiled_schemas, translations[0])
