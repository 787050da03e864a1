/* Inviting a friend to a board, and answering the invitation. */

#include "app/model/sp-challenge.h"
#include "app/model/sp-settings.h"
#include "formats/sp-formats.h"
#include "solver/generating/sp-no-guess.h"
#include "sp-model-test.h"

#define BOARD "*...*/..*../...../....."
#define TITLE "Ana’s time to beat: 1.5 s"

static GPtrArray *
read_text (const char *text)
{
  g_autoptr (GError) error = NULL;
  GPtrArray *documents = sp_formats_read (text, strlen (text), NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (documents->len, ==, 1);
  g_assert_cmpuint (((SpDocument *) documents->pdata[0])->notes->len, ==, 0);
  return documents;
}

static void
paste (App *app, const char *text)
{
  g_autoptr (GPtrArray) documents = read_text (text);

  sp_new_game_start (app->new_game,
                     (SpStart){ SP_START_DOCUMENT, .document = documents->pdata[0] });
  app_settle (app);
}

static void
accept_from (App *app, const char *name, SpLayout *taken)
{
  g_autoptr (SpLayout) layout = taken;
  SpTimeToBeat time_to_beat = sp_time_to_beat_make (1500, name);
  g_autofree char *code = sp_share_code_new_challenge (layout, &time_to_beat);

  paste (app, code);
}

static SpLayout *
make_board (void)
{
  g_autoptr (SpLayout) layout = sp_test_layout_new (BOARD);

  return sp_layout_new_with_start (layout, 15);
}

static SpLayout *
make_daily (void)
{
  return sp_no_guess_daily (sp_time_source_get_today (&test_time));
}

static void
assert_title (App *app, const char *expected)
{
  g_autofree char *title = sp_challenge_dup_title (app_get_record (app));

  g_assert_cmpstr (title, ==, expected);
}

static void
assert_outcome (App *app, const char *expected)
{
  SpMetrics metrics = sp_metrics_measure (app_get_record (app), SP_UNTIL_LAST_EVENT);
  g_autofree char *outcome = sp_challenge_dup_outcome (app_get_record (app), &metrics);

  g_assert_cmpstr (outcome, ==, expected);
}

/* The lines are read as they are, and as a narrow mail program quotes them. */
static void
assert_invitation (App *app, const char *pattern, guint32 time_ms)
{
  g_autofree char *lines = sp_challenge_dup_invitation (app_get_record (app));
  g_autoptr (GRegex) piece = g_regex_new (".{1,7}", 0, 0, NULL);
  g_autofree char *quoted =
    g_regex_replace (piece, strstr (lines, "SAP1"), -1, 0, "> \\0\r\n", 0, NULL);
  const SpLayout *layout = sp_record_get_layout (app_get_record (app));

  g_test_message ("%s", lines);
  g_assert_true (g_pattern_match_simple (pattern, lines));
  for (int is_quoted = FALSE; is_quoted <= TRUE; is_quoted++)
    {
      g_autoptr (GPtrArray) documents = read_text (is_quoted ? quoted : lines);
      const SpDocument *document = documents->pdata[0];

      g_assert_true (sp_layout_has_same_mines (document->layout, layout));
      g_assert_cmpint (document->layout->start, ==, layout->start);
      g_assert_cmpuint (document->time_to_beat.time_ms, ==, time_ms);
    }
}

static void
win_in (App *app, guint time_ms)
{
  app_open (app);
  pass_ms (time_ms);
  app_win (app);
}

static void
test_invitation (App *app, gconstpointer data)
{
  g_assert_null (sp_challenge_dup_invitation (app_get_record (app)));
  sp_new_game_start (app->new_game, (SpStart){ SP_START_NEW, { 20, 20, 90 } });
  win_in (app, 1299);
  assert_invitation (app, "Minesweeper: 20 × 20, 90 mines\nI cleared it in 1.2 s.*1.2 s]", 1200);
  assert_title (app, NULL);
  assert_outcome (app, NULL);

  app_start (app, SP_START_AGAIN);
  win_in (app, 300);
  assert_invitation (app, "*\nCan you clear it?\n*", 0);

  app_start (app, SP_START_DAILY);
  app_open (app);
  pass_ms (300);
  app_lose (app);
  assert_invitation (app, "Minesweeper: the daily board of * 2028\nThis one got me.*", 0);
}

static void
test_outcomes (App *app, gconstpointer data)
{
  static const struct
  {
    guint time_ms;
    const char *outcome;
  } wins[] = {
    { 1499, "You were 0.1 s faster than Ana, who took 1.5 s." },
    { 1599, "A tie: you and Ana both took 1.5 s." },
    { 1700, "You were 0.2 s slower than Ana, who took 1.5 s." },
  };

  accept_from (app, "Ana", make_board ());
  assert_outcome (app, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (wins); i++)
    {
      win_in (app, wins[i].time_ms);
      assert_outcome (app, wins[i].outcome);
      assert_invitation (app, "*\nI cleared it in *", wins[i].time_ms / 100 * 100);
      app_start (app, SP_START_AGAIN);
    }
  g_assert_cmpint (app_query (app, "SELECT count(*) FROM history WHERE NOT ranked"), ==, 3);

  sp_session_note_aid (app->session, SP_AID_HINT);
  app_win (app);
  assert_outcome (app, "You won with help, so the time that Ana set still stands: 1.5 s.");
  assert_invitation (app, "*\nCan you clear it?\n*", 0);

  accept_from (app, NULL, make_board ());
  assert_title (app, "A friend’s time to beat: 1.5 s");
  app_open (app);
  app_lose (app);
  assert_outcome (app, "The time that your friend set still stands: 1.5 s.");
  sp_session_input (app->session, (SpEvent){ .kind = SP_EVENT_UNDO });
  app_win (app);
  assert_outcome (app, "You won with help, so the time that your friend set still stands: 1.5 s.");
}

static void
test_challenge_lasts (App *app, gconstpointer data)
{
  accept_from (app, "Ana", make_board ());
  g_settings_set_boolean (sp_settings_get (), "auto-flag", TRUE);
  app_relaunch (app);
  sp_session_input (app->session, (SpEvent){ 0, SP_EVENT_OPEN, 1, 0 });
  g_assert_false (sp_game_has_started (app_get_game (app)));

  app_open (app);
  app_start (app, SP_START_NEW);
  assert_title (app, NULL);
  app_relaunch (app);
  app_start (app, SP_START_UNFINISHED);
  assert_title (app, TITLE);
}

static void
test_todays_code_is_the_try (App *app, gconstpointer is_begun)
{
  if (is_begun)
    {
      app_start (app, SP_START_DAILY);
      app_open (app);
    }

  accept_from (app, "Ana", make_daily ());
  app_relaunch (app);
  assert_title (app, TITLE);
  g_assert_cmpint (sp_game_has_started (app_get_game (app)), ==, is_begun != NULL);
  app_win (app);
  g_assert_cmpint (app_query (app, "SELECT ranked FROM history"), ==, TRUE);

  /* There is only one try. */
  app_start (app, SP_START_NEW);
  accept_from (app, "Ana", make_daily ());
  assert_title (app, TITLE);
  g_assert_true (sp_game_is_assisted (app_get_game (app)));
  g_assert_cmpint (sp_record_get_info (app_get_record (app))->daily, ==, 0);
}

static void
test_yesterdays_code_is_a_late_try (App *app, gconstpointer data)
{
  SpLayout *layout = make_daily ();

  pass_day ();
  accept_from (app, "Ana", layout);
  app_win (app);
  g_assert_cmpint (app_query (app, "SELECT late AND NOT assisted FROM daily"), ==, TRUE);
}

static void
test_todays_mines_spoil_the_try (App *app, gconstpointer data)
{
  g_autoptr (SpLayout) layout = make_daily ();
  g_autofree char *text = sp_board_to_text (layout);

  paste (app, text);
  accept_from (app, "Ana", make_daily ());
  g_assert_true (sp_game_is_assisted (app_get_game (app)));
  app_win (app);
  assert_outcome (app, "You won with help, so the time that Ana set still stands: 1.5 s.");
}

static void
test_given_name (void)
{
  static const char *const cases[][3] = {
    { "Ana María Ruiz", "ana", "Ana" },
    { "Ana", "ana", "Ana" },
    { "Dr. J. Bo Li", "li", "Bo" },
    { "王小明", "wang", "王小明" },
    { "root", "root", NULL },
    { "Unknown", "ana", NULL },
    { " ", "ana", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = sp_challenge_dup_given_name (cases[i][0], cases[i][1]);

      g_assert_cmpstr (name, ==, cases[i][2]);
    }
}

#define ADD(name, func, data)                                                                      \
  g_test_add ("/challenge/" name, App, data, app_set_up, func, app_tear_down)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD ("invitation", test_invitation, NULL);
  ADD ("outcomes", test_outcomes, NULL);
  ADD ("lasts", test_challenge_lasts, NULL);
  ADD ("todays-code-is-the-try/untried", test_todays_code_is_the_try, NULL);
  ADD ("todays-code-is-the-try/begun", test_todays_code_is_the_try, "begun");
  ADD ("yesterdays-code-is-a-late-try", test_yesterdays_code_is_a_late_try, NULL);
  ADD ("todays-mines-spoil-the-try", test_todays_mines_spoil_the_try, NULL);
  g_test_add_func ("/challenge/given-name", test_given_name);
  return run_with_settings ();
}
