/* What speed players get: Tournament Setup, restarts, counters, practice boards and saved wins. */

#include "app/model/sp-live-counters.h"
#include "app/model/sp-restart.h"
#include "app/model/sp-settings.h"
#include "app/model/sp-tournament.h"
#include "app/model/sp-win-saver.h"
#include "core/sp-credit.h"
#include "sp-model-test.h"

/* Ten numbers and no opening. */
#define NUMBERS ".*..*..*..*..*."

typedef struct
{
  App app;
  SpOutcome *outcome;
  SpRestart *restart;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  App *app = &fixture->app;

  app_set_up (app, NULL);
  sp_tournament_follow_switch ();
  fixture->outcome = sp_outcome_new (app->autosave, app->scene);
  fixture->restart = sp_restart_new (app->session, app->new_game, fixture->outcome);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_settings_reset (sp_settings_get (), "tournament-setup");
  g_object_unref (fixture->restart);
  g_object_unref (fixture->outcome);
  app_clear (&fixture->app);
}

static void
set_on (const char *key, gboolean on)
{
  g_settings_set_boolean (sp_settings_get (), key, on);
}

static void
await_judgement (Fixture *fixture)
{
  WAIT_UNTIL (sp_outcome_get_ending (fixture->outcome)->is_judged);
}

static gboolean
is_ready (Fixture *fixture)
{
  return sp_game_get_state (app_get_game (&fixture->app)) == SP_STATE_READY;
}

/* Tournament Setup */

static char *
list_preferences (void)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;
  GString *text = g_string_new (NULL);

  g_object_get (sp_settings_get (), "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    {
      g_autoptr (GVariant) value = g_settings_get_value (sp_settings_get (), *key);

      g_variant_print_string (value, g_string_append (text, *key), FALSE);
    }

  return g_string_free (text, FALSE);
}

static void
test_setup_comes_and_goes (Fixture *fixture, gconstpointer data)
{
  g_autofree char *before = NULL, *after = NULL;
  SpMetrics metrics = { 0 };

  set_on ("auto-flag", TRUE);
  g_settings_set_string (sp_settings_get (), "chord-rule", "at-least");
  sp_settings_set_mode (SP_MODE_STRICT, SP_NO_GUESS_EASY);
  before = list_preferences ();

  set_on ("tournament-setup", TRUE);
  g_assert_true (sp_credit_judge (app_get_record (&fixture->app), &metrics).is_tournament);
  g_assert_cmpint (sp_record_get_size (app_get_record (&fixture->app)).width, ==, 8);
  g_assert_cmpint (sp_settings_get_tile_size (), ==, 32);
  g_assert_true (g_settings_get_boolean (sp_settings_get (), "show-counters"));

  g_settings_set_int (sp_settings_get (), "tile-size", 24);
  set_on ("tournament-setup", TRUE);
  g_assert_cmpint (sp_settings_get_tile_size (), ==, 24);

  set_on ("tournament-setup", FALSE);
  after = list_preferences ();
  g_assert_cmpstr (after, ==, before);
}

static void
test_setup_leaves_a_game_and_another_size (Fixture *fixture, gconstpointer data)
{
  sp_settings_set_size (sp_size_for_preset (SP_PRESET_EXPERT, SP_GRID_SQUARE));
  app_open (&fixture->app);
  set_on ("tournament-setup", TRUE);
  g_assert_false (is_ready (fixture));
  g_assert_cmpint (sp_record_get_rules (app_get_record (&fixture->app)).controls, ==,
                   SP_CONTROLS_CAREFUL);
  g_assert_cmpint (sp_settings_get_size ().width, ==, 30);
}

/* Restarts */

static void
lose_after (Fixture *fixture, int n_opened)
{
  start_on (fixture->app.session, NUMBERS, (SpRules){ 0 });
  while (n_opened-- > 0)
    app_open (&fixture->app);
  app_lose (&fixture->app);
  await_judgement (fixture);
}

static void
test_a_nudge_waits_for_the_guard (Fixture *fixture, gconstpointer data)
{
  lose_after (fixture, 1);
  pass_ms (1000);
  g_assert_false (sp_restart_nudge (fixture->restart));

  set_on ("tournament-setup", TRUE);
  sp_session_input (fixture->app.session, (SpEvent){ .kind = SP_EVENT_UNDO });
  g_assert_false (sp_restart_nudge (fixture->restart));

  app_lose (&fixture->app);
  pass_ms (SP_RESTART_GUARD_MS - 1);
  g_assert_false (sp_restart_nudge (fixture->restart));
  pass_ms (1);
  g_assert_true (sp_restart_nudge (fixture->restart));
  g_assert_true (is_ready (fixture));
  g_assert_false (sp_restart_nudge (fixture->restart));
}

static gboolean
restarts (Fixture *fixture)
{
  pass_ms (SP_RESTART_GUARD_MS);
  return is_ready (fixture);
}

static void
test_only_an_early_loss_restarts (Fixture *fixture, gconstpointer data)
{
  App *app = &fixture->app;

  lose_after (fixture, 2);
  g_assert_false (restarts (fixture));

  set_on ("restart-early-loss", TRUE);
  lose_after (fixture, 2);
  g_assert_true (restarts (fixture));
  lose_after (fixture, 3);
  g_assert_false (restarts (fixture));

  lose_after (fixture, 2);
  sp_session_set_away (app->session, TRUE);
  g_assert_false (restarts (fixture));
  sp_session_set_away (app->session, FALSE);

  sp_new_game_start (app->new_game, (SpStart){ SP_START_AGAIN, .record = app_get_record (app) });
  app_open (app);
  app_lose (app);
  await_judgement (fixture);
  g_assert_false (restarts (fixture));

  app_start (app, SP_START_DAILY);
  app_open (app);
  app_lose (app);
  await_judgement (fixture);
  g_assert_false (restarts (fixture));
}

/* Counters */

static void
write_down (GString *text, const SpReading *reading)
{
  g_string_truncate (text, 0);
  for (SpCounter counter = 0; counter < SP_N_COUNTERS; counter++)
    {
      g_autofree char *value = sp_counter_format (counter, reading);

      if (value != NULL)
        g_string_append_printf (text, "%s %s; ", sp_counter_get_name (counter), value);
    }
}

static void
test_counters_keep_the_layout_until_the_end (Fixture *fixture, gconstpointer data)
{
  App *app = &fixture->app;
  g_autoptr (SpLiveCounters) counters = sp_live_counters_new (app->session, fixture->outcome);
  g_autoptr (GString) text = g_string_new (NULL);

  g_signal_connect_swapped (counters, "read", G_CALLBACK (write_down), text);
  start_on (app->session, NUMBERS, (SpRules){ 0 });
  app_open (app);
  pass_ms (1913);
  g_assert_cmpstr (text->str, ==, "");

  set_on ("show-counters", TRUE);
  sp_session_input (app->session, (SpEvent){ 0, SP_EVENT_FLAG, 1, 0 });
  pass_ms (100);
  g_assert_cmpstr (text->str, ==,
                   "Time 2.00; Clicks 2; Clicks/s 1.00; Left 1; Right 1; Chords 0; ");

  pass_ms (496);
  app_win (app);
  await_judgement (fixture);
  pass_ms (100);
  g_assert_cmpstr (text->str, ==,
                   "Time 2.50; Clicks 11; Clicks/s 4.38; Left 10; Right 1; Chords 0; 3BV 10/10; "
                   "3BV/s 3.986; Estimate 2.51; IOE 0.909; Correctness 1.000; Throughput 0.909; "
                   "RQP 0.63; QG 0.478; ZiNi 10; HZiNi 10; Openings 0; Islands 6; Path 0; "
                   "Flagless No; ");

  sp_session_input (app->session, (SpEvent){ .kind = SP_EVENT_UNDO });
  pass_ms (100);
  g_assert_null (strstr (text->str, "3BV"));
}

/* Practice boards */

static void
open_and_wait (App *app)
{
  sp_session_input (app->session, (SpEvent){ 0, SP_EVENT_OPEN, 4, 4 });
  WAIT_UNTIL (sp_session_get_search (app->session) == NULL);
}

static void
test_a_range_is_met_and_sets_no_record (Fixture *fixture, gconstpointer data)
{
  App *app = &fixture->app;
  SpMetrics metrics;

  sp_new_game_start (app->new_game, (SpStart){ SP_START_NEW, .bbbv = { 30, 31 } });
  app_start (app, SP_START_NEW);
  open_and_wait (app);
  app_win (app);
  metrics = sp_metrics_measure (app_get_record (app), SP_UNTIL_FIRST_END);
  g_assert_true (metrics.bbbv == 30 || metrics.bbbv == 31);
  g_assert_cmpint (sp_credit_judge (app_get_record (app), &metrics).flaw, ==, SP_FLAW_ASSISTED);

  sp_new_game_start (app->new_game, (SpStart){ SP_START_NEW, { 16, 16, 40 } });
  g_assert_false (sp_bbbv_range_is_set (sp_session_get_range (app->session)));
}

static void
test_a_range_that_is_given_up_leaves_no_mark (Fixture *fixture, gconstpointer data)
{
  App *app = &fixture->app;
  SpSize size = sp_settings_get_size ();

  sp_settings_set_range (size, (SpBbbvRange){ 9, 8 });
  open_and_wait (app);
  g_assert_true (g_pattern_match_simple ("*empty*usually have * to *",
                                         sp_session_get_search_failure (app->session)));

  sp_settings_set_range (size, (SpBbbvRange){ 0 });
  g_assert_null (sp_session_get_search_failure (app->session));
  open_and_wait (app);
  g_assert_false (is_ready (fixture));
  g_assert_false (sp_game_is_assisted (app_get_game (app)));
}

/* Saved wins */

static void
note_saving (GPtrArray *failures, const char *failure)
{
  g_ptr_array_add (failures, g_strdup (failure));
}

static void
test_own_wins_are_saved_once (Fixture *fixture, gconstpointer data)
{
  App *app = &fixture->app;
  g_autoptr (SpWinSaver) saver = sp_win_saver_new (app->session);
  g_autoptr (GPtrArray) failures = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *folder = g_build_filename (app->folder, "wins", NULL);
  g_autoptr (GDir) files = NULL;

  g_signal_connect_swapped (saver, "finished", G_CALLBACK (note_saving), failures);
  g_settings_set (sp_settings_get (), "wins-folder", "^ay", folder);
  g_settings_set_string (sp_settings_get (), "player-name", "Ann");
  lose_after (fixture, 1);
  start_on (app->session, NUMBERS, (SpRules){ 0 });
  sp_session_note_aid (app->session, SP_AID_SOLVER);
  app_win (app);

  start_on (app->session, NUMBERS, (SpRules){ 0 });
  app_open (app);
  pass_ms (1234);
  app_win (app);
  sp_session_input (app->session, (SpEvent){ .kind = SP_EVENT_UNDO });
  app_win (app);

  g_settings_set (sp_settings_get (), "wins-folder", "^ay", app->path);
  app_settle (app);
  start_on (app->session, NUMBERS, (SpRules){ 0 });
  app_win (app);
  WAIT_UNTIL (failures->len >= 2);
  app_settle (app);

  g_assert_cmpuint (failures->len, ==, 2);
  g_assert_true ((failures->pdata[0] == NULL) != (failures->pdata[1] == NULL));
  files = g_dir_open (folder, 0, NULL);
  g_assert_cmpstr (g_dir_read_name (files), ==, "15x1x5_1.234_3BV=10_Ann.evf");
  g_assert_null (g_dir_read_name (files));
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*run) (Fixture *fixture, gconstpointer data);
  } cases[] = {
    { "/speed/setup-comes-and-goes", test_setup_comes_and_goes },
    { "/speed/setup-leaves-a-game-and-another-size", test_setup_leaves_a_game_and_another_size },
    { "/speed/a-nudge-waits-for-the-guard", test_a_nudge_waits_for_the_guard },
    { "/speed/only-an-early-loss-restarts", test_only_an_early_loss_restarts },
    { "/speed/counters-keep-the-layout", test_counters_keep_the_layout_until_the_end },
    { "/speed/a-range-is-met-and-sets-no-record", test_a_range_is_met_and_sets_no_record },
    { "/speed/a-range-given-up-leaves-no-mark", test_a_range_that_is_given_up_leaves_no_mark },
    { "/speed/own-wins-are-saved-once", test_own_wins_are_saved_once },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add (cases[i].path, Fixture, NULL, set_up, cases[i].run, tear_down);

  return run_with_settings ();
}
