/* The daily board over the days: marks, the streak, late games and the figures. */

#include "core/sp-day.h"
#include "sp-model-test.h"

static int
days_ago (int n_days)
{
  return sp_day_add (sp_time_source_get_today (&test_time), -n_days);
}

static void
begin (App *app, int day)
{
  sp_new_game_start (app->new_game, (SpStart){ SP_START_DAILY, .day = day });
  app_open (app);
  app_settle (app);
}

static void
assert_outcome (App *app, const char *pattern)
{
  g_autofree char *outcome = NULL;

  app_settle (app);
  outcome = sp_daily_dup_outcome (app->daily, app_get_record (app));
  if (pattern == NULL || outcome == NULL || !g_pattern_match_simple (pattern, outcome))
    g_assert_cmpstr (outcome, ==, pattern);
}

/* A letter for each SpMark, up to today. */
static void
assert_marks (App *app, const char *expected, int streak)
{
  g_autoptr (GString) marks = g_string_new (NULL);

  for (int i = strlen (expected); i-- > 0;)
    g_string_append_c (marks, ".bWlhx"[sp_daily_get_mark (app->daily, days_ago (i))]);

  g_assert_cmpstr (marks->str, ==, expected);
  g_assert_cmpint (sp_daily_get_streak (app->daily), ==, streak);
}

static void
test_late_win_mends_nothing (App *app, gconstpointer data)
{
  begin (app, 0);
  assert_outcome (app, NULL);
  app_win (app);
  assert_outcome (app, "That starts a streak.*");
  pass_day ();
  pass_day ();
  begin (app, 0);
  app_win (app);

  begin (app, days_ago (1));
  assert_marks (app, "WbW", 1);
  app_relaunch (app);
  app_win (app);
  assert_outcome (app, "You played the board of * late*");
  assert_marks (app, "WlW", 1);

  begin (app, days_ago (1));
  app_win (app);
  assert_outcome (app, NULL);
  assert_marks (app, "WlW", 1);
}

static void
test_try_may_end_on_the_next_day (App *app, gconstpointer data)
{
  begin (app, 0);
  pass_day ();
  begin (app, 0);
  pass_day ();
  begin (app, days_ago (1));
  app_win (app);
  begin (app, days_ago (2));
  app_win (app);
  begin (app, 0);
  app_win (app);
  assert_outcome (app, "That makes 2 days in a row.");
  assert_marks (app, "lWW", 2);
}

static void
test_help_and_loss_end_a_streak (App *app, gconstpointer data)
{
  begin (app, 0);
  sp_session_note_aid (app->session, SP_AID_HINT);
  app_win (app);
  assert_outcome (app, "A win with help*");
  pass_day ();
  begin (app, 0);
  app_lose (app);
  sp_session_input (app->session, (SpEvent){ .kind = SP_EVENT_UNDO });
  app_win (app);
  assert_outcome (app, "Only the first try counts*");
  assert_marks (app, ".hx", 0);
}

static void
test_no_day_to_come (App *app, gconstpointer data)
{
  const int days[] = { days_ago (-1), 20270230, -5 };

  for (gsize i = 0; i < G_N_ELEMENTS (days); i++)
    {
      sp_new_game_start (app->new_game, (SpStart){ SP_START_DAILY, .day = days[i] });
      g_assert_cmpint (sp_daily_get_day_in_hand (app->daily), ==, 0);
    }
}

static void
note_today (SpDaily *daily, int *today)
{
  *today = sp_daily_get_today (daily);
}

static void
test_date_changes (App *app, gconstpointer data)
{
  int told = 0;

  g_signal_connect (app->daily, "changed", G_CALLBACK (note_today), &told);
  sp_daily_keep_current (app->daily);
  app_settle (app);
  g_assert_cmpint (told, ==, days_ago (0));

  for (int minute = 0; minute < 24 * 60; minute++)
    {
      skip_ms (60 * 1000);
      g_assert_cmpint (told, ==, days_ago (0));
    }

  /* As after the computer has slept. */
  pass_day ();
  sp_daily_keep_current (app->daily);
  g_assert_cmpint (told, ==, days_ago (0));
}

static void
test_figures (void)
{
  static const SpDailyResult rows[] = {
    { 20271230, SP_STATE_WON, 90 },       { 20271231, SP_STATE_WON, 50 },
    { 20280101, SP_STATE_WON, 70 },       { 20280102, SP_STATE_WON, 40, .late = TRUE },
    { 20280103, SP_STATE_WON, 80 },       { 20280105, SP_STATE_WON, 60 },
    { 20280106, SP_STATE_WON, 10, TRUE }, { 20280107, SP_STATE_LOST, 5 },
    { 20280108, SP_STATE_PLAYING },
  };
  g_autoptr (GArray) results = g_array_new (FALSE, FALSE, sizeof (SpDailyResult));
  SpDailyFigures figures = sp_daily_results_sum_up (results);

  g_assert_cmpint (figures.n_played + figures.longest_streak + figures.usual_ms, ==, 0);
  figures = sp_daily_results_sum_up (g_array_append_vals (results, rows, G_N_ELEMENTS (rows)));
  g_assert_cmpint (figures.n_played, ==, 8);
  g_assert_cmpint (figures.n_won, ==, 6);
  g_assert_cmpint (figures.longest_streak, ==, 3);
  g_assert_cmpuint (figures.best_ms, ==, 40);
  g_assert_cmpuint (figures.usual_ms, ==, 65);
}

#define ADD(name, func) g_test_add ("/daily/" name, App, NULL, app_set_up, func, app_tear_down)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD ("late-win-mends-nothing", test_late_win_mends_nothing);
  ADD ("try-may-end-on-the-next-day", test_try_may_end_on_the_next_day);
  ADD ("help-and-loss-end-a-streak", test_help_and_loss_end_a_streak);
  ADD ("no-day-to-come", test_no_day_to_come);
  ADD ("date-changes", test_date_changes);
  g_test_add_func ("/daily/figures", test_figures);
  return run_with_settings ();
}
