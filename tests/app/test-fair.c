/* Fair and Strict in a session: redraws, the queue of moves, and what outlasts a relaunch. */

#include "app/model/sp-autopilot.h"
#include "app/model/sp-ending-text.h"
#include "app/model/sp-narration.h"
#include "app/model/sp-settings.h"
#include "sp-model-test.h"

/* Opening 0,0 leaves a forced guess, and 3,0 holds a mine. */
#define ROW "..**....*"

static void
click (App *app, SpEventKind kind, int x, int y)
{
  sp_session_input (app->session, (SpEvent){ 0, kind, x, y });
}

static SpState
get_state (App *app)
{
  return sp_game_get_state (app_get_game (app));
}

static void
begin (App *app, const char *picture, SpMode mode)
{
  start_on (app->session, picture, (SpRules){ .mode = mode });
  click (app, SP_EVENT_OPEN, 0, 0);
}

static void
narrate (SpScene *scene, const SpMove *move, char **speech)
{
  g_free (*speech);
  *speech = sp_narrate_move (scene, move);
}

static void
test_rescue_is_spoken_and_saved (App *app, gconstpointer data)
{
  g_autoptr (SpLayout) redrawn = NULL;
  g_autofree char *speech = NULL;

  begin (app, ROW, SP_MODE_FAIR);
  app_settle (app);
  g_signal_connect (app->scene, "moved", G_CALLBACK (narrate), &speech);
  click (app, SP_EVENT_OPEN, 3, 0);
  g_assert_true (g_pattern_match_simple ("Row 1, column 4, ?. Rescued*", speech));
  redrawn = sp_layout_ref (sp_record_get_layout (app_get_record (app)));

  click (app, SP_EVENT_UNDO, 0, 0);
  click (app, SP_EVENT_OPEN, 3, 0);
  g_assert_true (g_pattern_match_simple ("Row 1, column 4, ?", speech));
  g_signal_handlers_disconnect_by_data (app->scene, &speech);

  app_relaunch (app);
  g_assert_cmpint (sp_game_get_mode (app_get_game (app)), ==, SP_MODE_FAIR);
  g_assert_true (sp_layout_has_same_mines (sp_record_get_layout (app_get_record (app)), redrawn));
  g_assert_cmpint (get_state (app), ==, SP_STATE_PLAYING);

  /* The same board again is the last layout, and a Classic game whatever is preferred. */
  sp_settings_set_mode (SP_MODE_STRICT, SP_NO_GUESS_OFF);
  sp_new_game_start (app->new_game, (SpStart){ SP_START_AGAIN, .record = app_get_record (app) });
  g_settings_set_boolean (sp_settings_get (), "auto-flag", TRUE);
  g_assert_true (sp_layout_has_same_mines (sp_record_get_layout (app_get_record (app)), redrawn));
  g_assert_cmpint (sp_game_get_mode (app_get_game (app)), ==, SP_MODE_CLASSIC);
}

static void
test_starts (App *app, gconstpointer data)
{
  static const SpMode fair = SP_MODE_FAIR, strict = SP_MODE_STRICT;
  static const guint64 seed = 1;
  static const struct
  {
    SpStart start;
    SpCategoryMode category;
  } rows[] = {
    { { SP_START_NEW }, SP_CATEGORY_CLASSIC },
    { { SP_START_NEW, .no_guess = TRUE, .mode = &strict }, SP_CATEGORY_STRICT_NO_GUESS },
    { { SP_START_NEW, .mode = &fair }, SP_CATEGORY_FAIR },
    { { SP_START_DAILY }, SP_CATEGORY_DAILY },
    { { SP_START_NEW, .seed = &seed }, SP_CATEGORY_CLASSIC },
    { { SP_START_NEW }, SP_CATEGORY_FAIR },
    { { SP_START_NEW, .seed = &seed, .mode = &strict }, SP_CATEGORY_STRICT },
    { { SP_START_NEW, .no_guess = TRUE }, SP_CATEGORY_NO_GUESS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      SpCategory category;

      sp_new_game_start (app->new_game, rows[i].start);
      category = sp_category_of (app_get_record (app));
      g_assert_cmpint (category.mode, ==, rows[i].category);
      g_assert_cmpint (sp_game_get_mode (app_get_game (app)), ==, sp_category_get_mode (category));
    }
}

/* Too large to be judged at once. Its corner shows a 1, and the guess at 1,1 holds that mine. */
static void
begin_large (App *app, SpMode mode)
{
  g_autoptr (GString) picture = g_string_new (NULL);

  for (int y = 0; y < 120; y++)
    for (int x = 0; x < 120; x++)
      g_string_append_printf (picture, "%s%c", x == 0 && y > 0 ? "/" : "",
                              x % 2 && y % 2 ? '*' : '.');

  begin (app, picture->str, mode);
  click (app, SP_EVENT_OPEN, 1, 1);
  g_assert_true (sp_session_is_judging (app->session));
}

static guint8
get_cell (App *app, int x, int y)
{
  return sp_game_get_position (app_get_game (app))->cells[y * 120 + x];
}

static void
test_input_waits_its_turn (App *app, gconstpointer data)
{
  begin_large (app, SP_MODE_FAIR);
  click (app, SP_EVENT_FLAG, 9, 9);
  click (app, SP_EVENT_RIGHT_PRESS, 8 * SP_DEFAULT_CELL_PX, 0);
  click (app, SP_EVENT_RIGHT_RELEASE, 8 * SP_DEFAULT_CELL_PX, 0);
  click (app, SP_EVENT_FLAG, 7, 7);
  click (app, SP_EVENT_UNDO, 0, 0);
  g_assert_cmpint (get_cell (app, 9, 9), ==, SP_CELL_COVERED);

  WAIT_UNTIL (!sp_session_is_judging (app->session));
  g_assert_true (sp_cell_is_number (get_cell (app, 1, 1)));
  g_assert_cmpint (get_cell (app, 9, 9), ==, SP_CELL_FLAG);
  g_assert_cmpint (get_cell (app, 8, 0), ==, SP_CELL_FLAG);
  g_assert_cmpint (get_cell (app, 7, 7), ==, SP_CELL_COVERED);
}

static void
set_true (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
wait_a_while (void)
{
  gboolean is_over = FALSE;

  g_timeout_add_once (100, set_true, &is_over);
  WAIT_UNTIL (is_over);
}

static void
test_while_judging (App *app, gconstpointer data)
{
  begin_large (app, SP_MODE_STRICT);
  sp_session_set_switch (app->session, SP_SWITCH_PAUSED, TRUE);
  wait_a_while ();
  g_assert_cmpint (get_cell (app, 1, 1), ==, SP_CELL_COVERED);
  sp_session_set_switch (app->session, SP_SWITCH_PAUSED, FALSE);
  WAIT_UNTIL (!sp_session_is_judging (app->session));
  g_assert_true (sp_cell_is_number (get_cell (app, 1, 1)));

  begin_large (app, SP_MODE_FAIR);
  sp_session_set_switch (app->session, SP_SWITCH_SHOW_MINES, TRUE);
  WAIT_UNTIL (!sp_session_is_judging (app->session));
  g_assert_cmpint (get_state (app), ==, SP_STATE_LOST);

  begin_large (app, SP_MODE_FAIR);
  click (app, SP_EVENT_FLAG, 2, 2);
  app_start (app, SP_START_NEW);
  wait_a_while ();
  g_assert_cmpuint (sp_record_get_n_events (app_get_record (app)), ==, 0);
}

/* What the undo covers proves 4,0 safe, so a guess at the position on show could lose. */
static void
test_solver_wins_strict_after_an_undo (App *app, gconstpointer data)
{
  g_autoptr (SpAutopilot) autopilot = sp_autopilot_new (app->session, app->scene);

  begin (app, "..*...*", SP_MODE_STRICT);
  click (app, SP_EVENT_OPEN, 3, 0);
  click (app, SP_EVENT_UNDO, 0, 0);
  g_object_set (autopilot, "running", TRUE, NULL);
  while (sp_autopilot_get_running (autopilot))
    {
      pass_ms (200);
      g_main_context_iteration (NULL, FALSE);
    }

  g_assert_cmpint (get_state (app), ==, SP_STATE_WON);
}

static const SpEnding *
end_with (App *app, SpOutcome *outcome, const char *picture, SpMode mode, int x, int y)
{
  begin (app, picture, mode);
  click (app, SP_EVENT_OPEN, x, y);
  WAIT_UNTIL (sp_outcome_get_ending (outcome)->review != NULL);
  return sp_outcome_get_ending (outcome);
}

static void
test_offer (App *app, gconstpointer data)
{
  g_autoptr (SpOutcome) outcome = sp_outcome_new (app->autosave, app->scene);

  g_assert_false (end_with (app, outcome, ROW, SP_MODE_CLASSIC, 2, 0)->offers_fair);
  for (int day = 0; day <= 7; day++, pass_day ())
    g_assert_cmpint (end_with (app, outcome, "../../*.", SP_MODE_CLASSIC, 0, 2)->offers_fair, ==,
                     day % 7 == 0);
}

static void
test_result (App *app, gconstpointer data)
{
  g_autoptr (SpOutcome) outcome = sp_outcome_new (app->autosave, app->scene);
  const SpEnding *ending = end_with (app, outcome, "../../*.", SP_MODE_FAIR, 0, 2);
  g_autofree char *odds = sp_ending_dup_forced_odds (ending);

  g_assert_true (ending->won);
  g_assert_cmpstr (odds, ==, "Chance to survive in Classic: 50%");
  g_assert_cmpint (app_get_totals (app, (SpCategory){ { 2, 3, 1 }, SP_CATEGORY_FAIR }).n_won, ==,
                   1);
  g_assert_cmpint (app_get_totals (app, (SpCategory){ { 2, 3, 1 } }).n_games, ==, 0);
}

static void
add (const char *path, void (*test) (App *app, gconstpointer data))
{
  g_test_add (path, App, NULL, app_set_up, test, app_tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/fair/rescue-is-spoken-and-saved", test_rescue_is_spoken_and_saved);
  add ("/fair/starts", test_starts);
  add ("/fair/input-waits-its-turn", test_input_waits_its_turn);
  add ("/fair/while-judging", test_while_judging);
  add ("/fair/solver-wins-strict-after-an-undo", test_solver_wins_strict_after_an_undo);
  add ("/fair/offer", test_offer);
  add ("/fair/result", test_result);
  return run_with_settings ();
}
