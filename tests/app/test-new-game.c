/* Starting games, and what becomes of the one that is left. */

#include "app/model/sp-kept-games.h"
#include "app/model/sp-settings.h"
#include "solver/generating/sp-no-guess.h"
#include "solver/reviewing/sp-coach.h"
#include "sp-model-test.h"

#define BOARD "*...*/..*../...../....."
#define EXPERT sp_size_for_preset (SP_PRESET_EXPERT, SP_GRID_SQUARE)
#define DAILY                                                                                      \
  ((SpCategory){ sp_size_for_preset (SP_PRESET_INTERMEDIATE, SP_GRID_SQUARE), SP_CATEGORY_DAILY })

static void
set_up (App *app, gconstpointer data)
{
  app_init (app);
  sp_settings_set_size (EXPERT);
  app_launch (app);
}

static void
tear_down (App *app, gconstpointer data)
{
  app_clear (app);
}

static char *
draw (App *app)
{
  return sp_test_position_draw (sp_scene_get_position (app->scene));
}

static void
leave_after (App *app, int n_opens)
{
  while (n_opens-- > 0)
    app_open (app);
  app_start (app, SP_START_NEW);
}

static void
test_try_goes_on (App *app, gconstpointer relaunch)
{
  g_autofree char *opened = NULL;

  app_start (app, SP_START_DAILY);
  app_open (app);
  pass_ms (1200);
  opened = draw (app);
  leave_after (app, 0);
  leave_after (app, 1);
  if (relaunch)
    app_relaunch (app);

  app_start (app, SP_START_DAILY);
  app_settle (app);
  assert_position (app->scene, opened);
  g_assert_cmpuint (sp_session_get_time_ms (app->session), ==, 1200);
  app_win (app);
  g_assert_cmpint (app_get_totals (app, DAILY).n_ranked, ==, 1);
  g_assert_cmpint (sp_daily_get_streak (app->daily), ==, 1);

  /* A repeat is for practice, and outside the daily board's figures. */
  app_start (app, SP_START_DAILY);
  g_assert_true (sp_game_is_assisted (app_get_game (app)));
  app_settle (app);
  app_win (app);
  g_assert_cmpint (app_get_totals (app, DAILY).n_games, ==, 1);
}

static void
test_going_back_loses_nothing (App *app, gconstpointer data)
{
  g_autofree char *opened = NULL;

  app_open (app);
  opened = draw (app);
  app_start (app, SP_START_DAILY);
  leave_after (app, 1);
  app_open (app);
  app_start (app, SP_START_UNFINISHED);
  assert_position (app->scene, opened);
  g_assert_cmpuint (sp_autosave_get_games (app->autosave)->len, ==, 3);
}

static void
test_same_board_assists_once_played (App *app, gconstpointer data)
{
  app_start (app, SP_START_DAILY);
  app_open (app);
  for (int played = FALSE; played <= TRUE; played++)
    {
      app_start (app, SP_START_AGAIN);
      if (played)
        sp_session_set_switch (app->session, SP_SWITCH_SHOW_MINES, TRUE);
      app_start (app, SP_START_DAILY);
      app_settle (app);
      g_assert_cmpint (sp_game_is_assisted (app_get_game (app)), ==, played);
    }
}

static void
test_a_few_numbers_give_nothing_away (App *app, gconstpointer data)
{
  g_autoptr (SpLayout) layout = sp_no_guess_daily (sp_time_source_get_today (&test_time));
  g_autoptr (SpPosition) position = sp_position_new (layout->size);

  for (int cell = 0; cell < 5; cell++)
    position->cells[cell] = layout->cells[cell];
  sp_autosave_note_shown (app->autosave, NULL, position);
  app_start (app, SP_START_DAILY);
  app_settle (app);
  g_assert_false (sp_game_is_assisted (app_get_game (app)));
}

/* The offer is made only for the game just left, and the menu's way back stays; a relaunch changes
 * neither. */
static void
test_relaunch_keeps_the_way_back (App *app, gconstpointer data)
{
  g_autofree char *opened = NULL;

  app_open (app);
  opened = draw (app);
  for (int just_left = TRUE; just_left >= FALSE; just_left--)
    {
      app_start (app, SP_START_NEW);
      for (int i = 0; i < 2; i++, app_relaunch (app))
        g_assert_cmpint (sp_kept_games_was_just_left (sp_autosave_get_games (app->autosave)), ==,
                         just_left);
      app_win (app);
    }

  app_start (app, SP_START_UNFINISHED);
  assert_position (app->scene, opened);
}

static void
test_restarts_leave_nothing_behind (App *app, gconstpointer data)
{
  for (int i = 0; i < 50; i++)
    leave_after (app, 1 + i % 2);

  g_assert_cmpint (app_query (app, "SELECT count(*) FROM games"), ==, 2);
  g_assert_cmpint (app_get_totals (app, (SpCategory){ EXPERT }).n_dropped, ==, 24);
}

static void
test_switches_survive_a_relaunch (App *app, gconstpointer data)
{
  app_open (app);
  for (SpSwitch id = SP_SWITCH_PAUSED; id <= SP_SWITCH_CLOCK_STOPPED; id++)
    {
      sp_session_set_switch (app->session, id, TRUE);
      app_relaunch (app);
      pass_ms (50);
      g_assert_cmpuint (sp_session_get_switches (app->session), ==, 1U << id);
      g_assert_cmpuint (sp_session_get_time_ms (app->session), ==, 0);
      sp_session_set_switch (app->session, id, FALSE);
    }
}

static void
test_study_assists_a_game_set_aside (App *app, gconstpointer data)
{
  g_autoptr (SpPosition) other = sp_position_new (EXPERT);
  g_autoptr (SpPosition) own = NULL;

  app_open (app);
  own = sp_position_copy (sp_scene_get_position (app->scene));
  sp_autosave_note_shown (app->autosave, NULL, other);
  other->cells[0] = 1;
  sp_autosave_note_shown (app->autosave, NULL, other);
  g_assert_false (sp_game_is_assisted (app_get_game (app)));

  leave_after (app, 0);
  sp_autosave_note_shown (app->autosave, NULL, own);
  g_assert_false (sp_game_is_assisted (app_get_game (app)));
  app_relaunch (app);
  app_start (app, SP_START_UNFINISHED);
  g_assert_true (sp_game_is_assisted (app_get_game (app)));
}

static void
test_tomorrows_board_is_known (App *app, gconstpointer data)
{
  g_autoptr (SpLayout) layout = sp_no_guess_daily (sp_time_source_get_today (&test_time) + 1);

  sp_autosave_note_shown (app->autosave, layout, NULL);
  app_start (app, SP_START_DAILY);
  app_settle (app);
  g_assert_false (sp_game_is_assisted (app_get_game (app)));
  pass_day ();
  app_start (app, SP_START_DAILY);
  app_settle (app);
  g_assert_true (sp_game_is_assisted (app_get_game (app)));
}

static void
test_peeking_spends_the_try (App *app, gconstpointer data)
{
  app_start (app, SP_START_DAILY);
  sp_session_set_switch (app->session, SP_SWITCH_SHOW_MINES, TRUE);
  g_settings_set_boolean (sp_settings_get (), "auto-flag", TRUE);
  leave_after (app, 0);
  app_relaunch (app);
  app_start (app, SP_START_DAILY);
  app_win (app);

  g_assert_cmpint (app_get_daily (app, sp_time_source_get_today (&test_time)).state, ==,
                   SP_STATE_WON);
  g_assert_cmpint (sp_daily_get_streak (app->daily), ==, 0);
  g_assert_cmpint (app_get_totals (app, DAILY).n_won, ==, 0);
  g_assert_cmpint (app_query (app, "SELECT count(*) FROM games"), ==, 1);
}

static void
count (SpSession *session, int *n)
{
  ++*n;
}

static void
test_preferences_only_remember (App *app, gconstpointer data)
{
  SpSize size = { 8, 8, 10 };
  int n_started = 0;

  g_signal_connect (app->session, "started", G_CALLBACK (count), &n_started);
  sp_new_game_start (app->new_game, (SpStart){ SP_START_NEW, size, .no_guess = TRUE });
  g_assert_cmpint (n_started, ==, 1);
  g_assert_true (sp_size_equal (sp_settings_get_size (), size));
  g_assert_cmpint (sp_settings_get_rules ().no_guess, !=, SP_NO_GUESS_OFF);

  g_settings_set_boolean (sp_settings_get (), "no-guess", FALSE);
  sp_settings_set_size (EXPERT);
  app_open (app);
  sp_settings_set_size (size);
  g_assert_cmpint (n_started, ==, 2);
  g_assert_true (sp_category_equal (sp_category_of (app_get_record (app)), (SpCategory){ EXPERT }));
}

static void
test_seed (App *app, gconstpointer data)
{
  g_autofree char *first = NULL;

  for (int no_guess = FALSE; no_guess <= TRUE; no_guess++)
    {
      g_settings_set_boolean (sp_settings_get (), "no-guess", no_guess);
      sp_new_game_start (app->new_game, (SpStart){ SP_START_NEW, .seed = &(guint64){ 7 } });
      app_open (app);
      first = first != NULL ? first : draw (app);
      assert_position (app->scene, first);
      g_assert_true (sp_game_is_assisted (app_get_game (app)));
    }

  sp_new_game_start (app->new_game, (SpStart){ SP_START_NEW, .seed = &(guint64){ 7 } });
  app_relaunch (app);
  g_assert_false (sp_game_is_assisted (app_get_game (app)));
}

static void
test_unstarted_game_resumes_whole (App *app, gconstpointer data)
{
  sp_new_game_start (app->new_game, (SpStart){ SP_START_NEW, { 4, 4, 7 } });
  sp_session_input (app->session, (SpEvent){ 0, SP_EVENT_FLAG, 3, 3 });
  app_relaunch (app);
  sp_session_input (app->session, (SpEvent){ 0, SP_EVENT_OPEN, 1, 1 });
  g_assert_cmpint (sp_scene_get_state (app->scene), ==, SP_STATE_WON);
  g_assert_cmpint (sp_game_get_n_flags (app_get_game (app)), ==, 1);
}

static void
play_from (App *app, SpRecord *record, guint n_events, guint32 time_ms)
{
  sp_new_game_start (app->new_game, (SpStart){ SP_START_REPLAY, .record = record,
                                               .n_events = n_events, .time_ms = time_ms });
}

static void
test_play_from_here (App *app, gconstpointer data)
{
  g_autoptr (SpGame) replay =
    sp_test_game_new (BOARD, (SpRules){ .controls = SP_CONTROLS_CLASSIC });
  g_autoptr (SpReview) review = NULL;
  SpMetrics metrics;

  sp_record_edit_info (sp_game_get_record (replay))->program = g_strdup ("Another");
  sp_test_game_play (replay, "f2,1 o0,3 o2,0 o1,0 o3,0");
  play_from (app, sp_game_get_record (replay), 3, 350);
  g_assert_cmpuint (sp_session_get_time_ms (app->session), ==, 150);
  g_assert_cmpint (sp_record_get_rules (app_get_record (app)).controls, ==, SP_CONTROLS_CAREFUL);
  review = sp_review_new (app_get_record (app), NULL, NULL, NULL, NULL);
  g_assert_cmpuint (review->findings->len, ==, 0);

  pass_ms (50);
  app_win (app);
  metrics = sp_metrics_measure (app_get_record (app), SP_UNTIL_FIRST_END);
  g_assert_cmpuint (metrics.time_ms, ==, 200);
  g_assert_cmpint (sp_clicks_get_total (metrics.clicks), ==, 5);
  g_assert_true (metrics.assisted);
  g_assert_cmpint (app_query (app, "SELECT time_ms FROM history"), ==, 200);

  app_start (app, SP_START_AGAIN);
  g_assert_cmpint (sp_scene_get_start (app->scene), ==, 15);
}

/* The moves of a replay neither push the player's own game out, nor count as given up. */
static void
test_replayed_moves_are_not_played (App *app, gconstpointer data)
{
  g_autoptr (SpGame) replay = sp_test_game_new (BOARD, (SpRules){ 0 });

  sp_test_game_play (replay, "o0,3 o1,0");
  app_open (app);
  app_open (app);
  for (int n_opens = 0; n_opens < 2; n_opens++)
    {
      play_from (app, sp_game_get_record (replay), 2, 200);
      app_relaunch (app);
      leave_after (app, n_opens);
      g_assert_cmpint (app_get_totals (app, (SpCategory){ EXPERT }).n_dropped, ==, n_opens);
    }

  leave_after (app, 1);
  g_assert_cmpint (app_get_totals (app, (SpCategory){ { 5, 4, 3 } }).n_dropped, ==, 0);
  g_assert_cmpint (app_query (app, "SELECT count(*) FROM games"), ==, 2);
}

static void
test_own_file_leads_back (App *app, gconstpointer data)
{
  SpRecord *original = app_get_record (app);
  g_autoptr (SpRecord) file = NULL;

  app_open (app);
  pass_ms (40);
  file = sp_session_dup_record (app->session);
  leave_after (app, 0);
  play_from (app, file, G_MAXUINT, 40);
  g_assert_true (app_get_record (app) == original);
  g_assert_cmpint (app_query (app, "SELECT count(*) FROM games"), ==, 1);
}

static void
test_from_a_position (App *app, gconstpointer data)
{
  g_autoptr (SpLayout) layout = sp_test_layout_new (BOARD);
  g_autoptr (SpPosition) position = sp_test_position_new ("F2HHH/12H21/01110/00000", 3);
  SpMetrics metrics;

  sp_new_game_start (app->new_game,
                     (SpStart){ SP_START_BOARD, .layout = layout, .position = position });
  app_relaunch (app);
  assert_position (app->scene, "F2HHH/12H21/01110/00000");
  app_win (app);
  metrics = sp_metrics_measure (app_get_record (app), SP_UNTIL_FIRST_END);
  g_assert_cmpint (sp_clicks_get_total (metrics.clicks), ==, 2);
  g_assert_cmpint (metrics.solved_bbbv, ==, 2);
  g_assert_cmpint (metrics.bbbv, ==, 2);

  app_start (app, SP_START_AGAIN);
  g_assert_cmpint (sp_scene_get_start (app->scene), ==, 10);
}

/* As a kill leaves the store when it falls between saving a new game and releasing an old one. */
static void
test_launch_releases_what_is_too_much (App *app, gconstpointer data)
{
  g_autoptr (SpRecord) next = sp_record_new (EXPERT, (SpRules){ 0 });

  leave_after (app, 2);
  app_open (app);
  sp_store_save (app->store, next, (SpBookmark){ 100 });
  app_relaunch (app);
  g_assert_cmpint (app_query (app, "SELECT count(*) FROM games"), ==, 2);
  g_assert_cmpint (app_get_totals (app, (SpCategory){ EXPERT }).n_dropped, ==, 1);
}

#define ADD(name, func, data) g_test_add ("/new-game/" name, App, data, set_up, func, tear_down)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD ("tomorrows-board-is-known", test_tomorrows_board_is_known, NULL);
  ADD ("try-goes-on/at-once", test_try_goes_on, NULL);
  ADD ("try-goes-on/after-a-relaunch", test_try_goes_on, "relaunch");
  ADD ("relaunch-keeps-the-way-back", test_relaunch_keeps_the_way_back, NULL);
  ADD ("restarts-leave-nothing-behind", test_restarts_leave_nothing_behind, NULL);
  ADD ("switches-survive-a-relaunch", test_switches_survive_a_relaunch, NULL);
  ADD ("study-assists-a-game-set-aside", test_study_assists_a_game_set_aside, NULL);
  ADD ("peeking-spends-the-try", test_peeking_spends_the_try, NULL);
  ADD ("preferences-only-remember", test_preferences_only_remember, NULL);
  ADD ("seed", test_seed, NULL);
  ADD ("unstarted-game-resumes-whole", test_unstarted_game_resumes_whole, NULL);
  ADD ("play-from-here", test_play_from_here, NULL);
  ADD ("replayed-moves-are-not-played", test_replayed_moves_are_not_played, NULL);
  ADD ("going-back-loses-nothing", test_going_back_loses_nothing, NULL);
  ADD ("same-board-assists-once-played", test_same_board_assists_once_played, NULL);
  ADD ("a-few-numbers-give-nothing-away", test_a_few_numbers_give_nothing_away, NULL);
  ADD ("own-file-leads-back", test_own_file_leads_back, NULL);
  ADD ("from-a-position", test_from_a_position, NULL);
  ADD ("launch-releases-what-is-too-much", test_launch_releases_what_is_too_much, NULL);
  return run_with_settings ();
}
