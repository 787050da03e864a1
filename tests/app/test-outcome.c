/* How a game ended: its facts, its words, and turning the board back. */

#include "app/model/sp-ending-text.h"
#include "app/model/sp-settings.h"
#include "sp-model-test.h"

/* The start opens the top, under which 1 1 2 1 1 proves every cell. */
#define PATTERN "o..../...../.*.*./...../*...."
#define OPENED "00000/11211/HHHHH/HHHHH/HHHHH"

typedef struct
{
  App app;
  SpOutcome *outcome;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  app_init (&fixture->app);
  app_launch (&fixture->app);
  fixture->outcome = sp_outcome_new (fixture->app.autosave, fixture->app.scene);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_object_unref (fixture->outcome);
  app_clear (&fixture->app);
}

static void
click (Fixture *fixture, SpEventKind kind, int x, int y)
{
  sp_session_input (fixture->app.session, (SpEvent){ 0, kind, x, y });
}

static const SpEnding *
await_ending (Fixture *fixture)
{
  const SpEnding *ending = sp_outcome_get_ending (fixture->outcome);

  WAIT_UNTIL (ending->is_judged && (!ending->won || ending->review != NULL));
  app_settle (&fixture->app);
  return ending;
}

static void
begin (Fixture *fixture)
{
  start_on (fixture->app.session, PATTERN, (SpRules){ 0 });
  click (fixture, SP_EVENT_OPEN, 0, 0);
}

static const SpEnding *
win_in (Fixture *fixture, guint time_ms)
{
  begin (fixture);
  pass_ms (time_ms);
  app_win (&fixture->app);
  return await_ending (fixture);
}

static void
assert_text (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
test_wins_are_compared (Fixture *fixture, gconstpointer data)
{
  static const struct
  {
    guint time_ms;
    const char *headline, *sentence, *record;
  } wins[] = {
    { 60000, "New best time · 60.000 s", NULL,
      "Your first of this kind. Now there is a time to beat." },
    { 300000, "You won · 5:00.0" },
    { 59990, "New best time · 59.990 s", NULL,
      "It beats the last by 0.010 s.\nLongest streak: 3 wins" },
    { 51000, "New best time · 51.000 s", "9 s faster than your usual",
      "It beats the last by 9 s.\nLongest streak: 4 wins" },
    { 60500, "You won · 60.500 s · New record", "About your usual time", "Longest streak: 5 wins" },
    { 62400, "You won · 62.400 s · New record", "2.4 s slower than your usual",
      "Longest streak: 6 wins" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (wins); i++)
    {
      const SpEnding *ending = win_in (fixture, wins[i].time_ms);

      assert_text (sp_ending_dup_headline (ending), wins[i].headline);
      assert_text (sp_ending_dup_sentence (ending), wins[i].sentence);
      assert_text (sp_ending_dup_record (ending), wins[i].record);
    }
}

static void
test_jargon_is_for_those_who_ask (Fixture *fixture, gconstpointer data)
{
  g_autofree char *told = NULL;

  win_in (fixture, 60000);
  assert_text (sp_ending_dup_record (win_in (fixture, 50000)), "It beats the last by 10 s.");

  g_settings_set_boolean (sp_settings_get (), "figures-open", TRUE);
  told = sp_ending_dup_speech (win_in (fixture, 1000));
  g_assert_true (g_pattern_match_simple ("*New best time*Best speed: *.000 3BV/s*", told));
}

static void
test_a_win_made_again_keeps_its_time (Fixture *fixture, gconstpointer data)
{
  win_in (fixture, 1300);
  click (fixture, SP_EVENT_UNDO, 0, 0);
  pass_ms (4000);
  click (fixture, SP_EVENT_REDO, 0, 0);
  assert_text (sp_ending_dup_sentence (await_ending (fixture)),
               "You had already won in 1.300 s, and that is the time that counts.");
}

static void
test_a_loss_undone_is_no_win (Fixture *fixture, gconstpointer data)
{
  begin (fixture);
  click (fixture, SP_EVENT_OPEN, 1, 2);
  click (fixture, SP_EVENT_UNDO, 0, 0);
  app_win (&fixture->app);
  g_assert_cmpstr (sp_ending_get_title (await_ending (fixture)), ==, "Board cleared");
}

static void
test_coach_names_the_gravest (Fixture *fixture, gconstpointer data)
{
  SpCoachLine lines[SP_MAX_COACH_LINES];

  begin (fixture);
  for (int i = 0; i < 4; i++)
    {
      pass_ms (1000);
      click (fixture, SP_EVENT_FLAG, 0, 2);
    }
  click (fixture, SP_EVENT_OPEN, 3, 4);
  app_win (&fixture->app);

  g_assert_cmpint (sp_ending_list_coach_lines (await_ending (fixture), lines), ==, 2);
  g_assert_cmpint (lines[0].kind, ==, SP_FINDING_NEEDLESS_GUESS);
  g_assert_cmpint (lines[1].kind, ==, SP_FINDING_WRONG_FLAG);
  g_assert_cmpuint (lines[1].count, ==, 2);
  g_assert_cmpuint (lines[1].first_ms, ==, 1000);
}

static void
lose_and_show_why (Fixture *fixture)
{
  begin (fixture);
  click (fixture, SP_EVENT_OPEN, 1, 2);
  assert_text (sp_ending_dup_sentence (await_ending (fixture)),
               "The cell you opened could be proven to be a mine.");
  for (int cell = 0; cell < 25; cell++)
    g_assert_cmpint (sp_look_get_overlay (sp_scene_get_look (fixture->app.scene, cell)), ==, 0);

  sp_outcome_set_shows_why (fixture->outcome, TRUE);
  assert_position (fixture->app.scene, OPENED);
  g_assert_cmpint (sp_scene_get_look (fixture->app.scene, 11), ==,
                   sp_look_with_overlay (sp_look (SP_GROUND_HIT, SP_SYMBOL_NONE), SP_OVERLAY_MINE));
}

static void
test_every_way_out_of_show_why (Fixture *fixture, gconstpointer data)
{
  SpScene *scene = fixture->app.scene;

  lose_and_show_why (fixture);
  sp_outcome_set_shows_why (fixture->outcome, FALSE);
  g_assert_cmpint (sp_scene_get_state (scene), ==, SP_STATE_LOST);

  lose_and_show_why (fixture);
  click (fixture, SP_EVENT_OPEN, 0, 2);
  g_assert_true (sp_outcome_get_shows_why (fixture->outcome));
  click (fixture, SP_EVENT_UNDO, 0, 0);
  g_assert_null (sp_outcome_get_ending (fixture->outcome));
  g_assert_true (sp_scene_get_position (scene) ==
                 sp_game_get_position (app_get_game (&fixture->app)));
  g_assert_cmpint (sp_scene_get_look (scene, 11), ==, sp_look (SP_GROUND_COVERED, SP_SYMBOL_NONE));

  lose_and_show_why (fixture);
  app_start (&fixture->app, SP_START_NEW);
  g_assert_null (sp_outcome_get_ending (fixture->outcome));
  g_assert_cmpint (sp_scene_get_state (scene), ==, SP_STATE_READY);

  lose_and_show_why (fixture);
}

static void
test_a_wrong_chord_blames_the_flag (Fixture *fixture, gconstpointer data)
{
  g_autofree char *sentence = NULL;

  begin (fixture);
  click (fixture, SP_EVENT_FLAG, 0, 2);
  click (fixture, SP_EVENT_CHORD, 0, 1);
  sentence = sp_ending_dup_sentence (await_ending (fixture));
  g_assert_true (g_str_has_prefix (sentence, "A flag was wrong"));
}

static void
recent_found (GObject *store, GAsyncResult *result, gpointer recent)
{
  g_assert_true (sp_recent_read_finish (SP_STORE (store), result, recent));
}

static SpRecent
read_recent (App *app)
{
  SpRecent recent = { .n_games = -1 };

  app_settle (app);
  sp_recent_read_async (app->store, sp_category_of (app_get_record (app)), 0, NULL, recent_found,
                        &recent);
  WAIT_UNTIL (recent.n_games >= 0);
  return recent;
}

/* Of two games given up running, the second is still set aside. */
static void
test_recent_games_include_those_given_up (Fixture *fixture, gconstpointer data)
{
  SpRecent recent;

  for (guint i = 1; i <= SP_RECENT_N_GAMES; i++)
    win_in (fixture, 1000 * i);
  for (int i = 0; i < 2; i++)
    {
      begin (fixture);
      click (fixture, SP_EVENT_OPEN, 0, 2);
    }
  begin (fixture);
  app_lose (&fixture->app);

  recent = read_recent (&fixture->app);
  g_assert_cmpint (recent.n_games, ==, SP_RECENT_N_GAMES);
  g_assert_cmpint (recent.n_won, ==, SP_RECENT_N_GAMES - 2);
  g_assert_cmpint (recent.best_ms, ==, 1000);
  g_assert_cmpint (sp_recent_get_usual_ms (&recent), ==, 16000);
  g_assert_cmpint (recent.n_won_anywhere, ==, SP_RECENT_N_GAMES);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*run) (Fixture *fixture, gconstpointer data);
  } cases[] = {
    { "/outcome/wins-are-compared", test_wins_are_compared },
    { "/outcome/jargon-is-for-those-who-ask", test_jargon_is_for_those_who_ask },
    { "/outcome/a-win-made-again-keeps-its-time", test_a_win_made_again_keeps_its_time },
    { "/outcome/a-loss-undone-is-no-win", test_a_loss_undone_is_no_win },
    { "/outcome/coach-names-the-gravest", test_coach_names_the_gravest },
    { "/outcome/every-way-out-of-show-why", test_every_way_out_of_show_why },
    { "/outcome/a-wrong-chord-blames-the-flag", test_a_wrong_chord_blames_the_flag },
    { "/outcome/recent-games-include-those-given-up", test_recent_games_include_those_given_up },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add (cases[i].path, Fixture, NULL, set_up, cases[i].run, tear_down);

  return run_with_settings ();
}
