/* Races, and the pace of the best time. */

#include "app/model/sp-best-pace.h"
#include "app/model/sp-outcome.h"
#include "app/model/sp-race-text.h"
#include "app/model/sp-settings.h"
#include "formats/sp-formats.h"
#include "sp-model-test.h"

/* Its three clicks open 2, 1 and 2 cells. */
#define BOARD "..*.*.."
#define WIN "f2,0 o0,0 o3,0 o6,0"

typedef struct
{
  App app;
  SpRace *race;
  SpOutcome *outcome;
} Racer;

static void
join (Racer *racer)
{
  racer->race = sp_race_new (racer->app.autosave);
  racer->outcome = sp_outcome_new (racer->app.autosave, racer->app.scene);
  sp_outcome_follow_race (racer->outcome, racer->race);
}

static void
leave (Racer *racer)
{
  g_object_unref (racer->outcome);
  g_assert_finalize_object (racer->race);
}

/* No event tells when a thread has written or deleted the file. */
static void
await_file (Racer *racer, gboolean exists)
{
  g_autofree char *path = g_build_filename (racer->app.folder, "rival.sapper", NULL);

  while (g_file_test (path, G_FILE_TEST_EXISTS) != exists)
    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (1000);
}

static void
set_up (Racer *racer, gconstpointer data)
{
  app_set_up (&racer->app, data);
  join (racer);
}

static void
tear_down (Racer *racer, gconstpointer data)
{
  sp_race_stop (racer->race);
  await_file (racer, FALSE);
  leave (racer);
  app_tear_down (&racer->app, data);
}

static void
await_ghost (Racer *racer)
{
  WAIT_UNTIL (sp_race_get_pace (racer->race) != NULL);
  await_file (racer, TRUE);
}

static void
relaunch (Racer *racer)
{
  leave (racer);
  app_relaunch (&racer->app);
  join (racer);
  await_ghost (racer);
}

static void
race_against (Racer *racer, const char *moves)
{
  g_autoptr (SpGame) game = sp_test_game_new (BOARD, (SpRules){ 0 });

  sp_test_game_play (game, moves);
  sp_new_game_start (racer->app.new_game,
                     (SpStart){ SP_START_RACE, .record = sp_game_get_record (game) });
  sp_race_begin (racer->race, sp_game_get_record (game));
  await_ghost (racer);
}

static void
assert_ghost (Racer *racer, const char *expected)
{
  const SpPlayback *ghost = sp_race_move_ghost (racer->race);
  g_autofree char *drawn =
    ghost != NULL ? sp_test_position_draw (sp_playback_get_position (ghost)) : NULL;

  g_assert_cmpstr (drawn, ==, expected);
}

static void
assert_lead (Racer *racer, const SpPace *pace, const char *expected)
{
  g_autofree char *lead =
    sp_race_text_dup_lead (pace, sp_game_get_n_open (app_get_game (&racer->app)),
                           sp_session_get_time_ms (racer->app.session));

  g_assert_cmpstr (lead, ==, expected);
}

static void
test_ghost_keeps_to_the_clock (Racer *racer, gconstpointer data)
{
  App *app = &racer->app;

  race_against (racer, WIN);
  pass_ms (5000);
  assert_ghost (racer, NULL);
  app_open (app);
  assert_ghost (racer, "01FHHHH");

  sp_session_set_switch (app->session, SP_SWITCH_PAUSED, TRUE);
  pass_ms (5000);
  sp_session_set_switch (app->session, SP_SWITCH_PAUSED, FALSE);
  pass_ms (100);
  assert_ghost (racer, "01F2HHH");

  sp_session_input (app->session, (SpEvent){ .kind = SP_EVENT_UNDO });
  relaunch (racer);
  assert_ghost (racer, "01F2HHH");
  pass_ms (400);
  assert_ghost (racer, "01F2H10");

  app_start (app, SP_START_AGAIN);
  assert_ghost (racer, NULL);
  app_open (app);
  assert_ghost (racer, "01FHHHH");
  app_open (app);
  assert_lead (racer, sp_race_get_pace (racer->race), "0.1 s ahead");
}

static void
test_race_lasts_while_its_game_is_kept (Racer *racer, gconstpointer data)
{
  App *app = &racer->app;

  race_against (racer, WIN);
  app_open (app);
  app_start (app, SP_START_NEW);
  g_assert_null (sp_race_get_rival (racer->race));
  app_start (app, SP_START_UNFINISHED);
  g_assert_nonnull (sp_race_get_rival (racer->race));

  /* Neither a board that has its mines by chance, nor Play from Here, is the race. */
  start_on (app->session, BOARD, (SpRules){ 0 });
  g_assert_null (sp_race_get_rival (racer->race));
  app_start (app, SP_START_UNFINISHED);
  sp_new_game_start (app->new_game, (SpStart){ SP_START_REPLAY, .record = app_get_record (app) });
  g_assert_null (sp_race_get_rival (racer->race));

  app_start (app, SP_START_UNFINISHED);
  app_win (app);
  g_assert_cmpint (app_get_totals (app, sp_category_of (app_get_record (app))).n_ranked, ==, 0);
  g_assert_nonnull (sp_race_get_rival (racer->race));
  app_start (app, SP_START_NEW);
  await_file (racer, FALSE);
}

static void
test_head_start_is_no_race (Racer *racer, gconstpointer data)
{
  App *app = &racer->app;
  g_autoptr (SpPosition) position = NULL;

  race_against (racer, WIN);
  app_open (app);
  position = sp_position_copy (sp_game_get_position (app_get_game (app)));
  sp_new_game_start (
    app->new_game, (SpStart){ SP_START_BOARD, .layout = sp_record_get_layout (app_get_record (app)),
                              .position = position });
  g_assert_null (sp_race_get_rival (racer->race));
}

static void
test_press_holds_the_ghost_briefly (Racer *racer, gconstpointer data)
{
  SpSession *session = racer->app.session;

  race_against (racer, WIN);
  sp_session_input (session, (SpEvent){ .kind = SP_EVENT_LEFT_PRESS });
  pass_ms (100);
  g_assert_true (sp_session_expects_move (session));
  sp_session_input (session, (SpEvent){ .kind = SP_EVENT_LEFT_RELEASE });
  g_assert_false (sp_session_expects_move (session));

  sp_session_input (session, (SpEvent){ .kind = SP_EVENT_LEFT_PRESS });
  pass_ms (200);
  g_assert_false (sp_session_expects_move (session));
}

static void
test_outcomes (Racer *racer, gconstpointer data)
{
  static const struct
  {
    const char *rival;
    guint wait_ms;
    const char *moves, *outcome; /* o opens a safe cell, x a mine, and u undoes */
  } cases[] = {
    { WIN, 199, "ooo", "You finished 0.001 s ahead of the ghost, which took 0.200 s." },
    { WIN, 200, "ooo", "You ended level with the ghost." },
    { WIN, 1450, "ooo", "You finished 1.250 s behind the ghost, which took 0.200 s." },
    { WIN, 10, "xuooo", "You won with help, so the race does not count." },
    { WIN, 10, "ox", "You were 0.090 s ahead of the ghost when you hit the mine." },
    { WIN, 500, "x", "You were 0.400 s behind the ghost when you hit the mine." },
    { "o0,0 o2,0", 500, "ooo", "You got further than the ghost." },
  };
  App *app = &racer->app;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      race_against (racer, cases[i].rival);
      app_open (app);
      pass_ms (cases[i].wait_ms);
      for (const char *move = cases[i].moves; *move != '\0'; move++)
        if (*move == 'u')
          sp_session_input (app->session, (SpEvent){ .kind = SP_EVENT_UNDO });
        else
          (*move == 'x' ? app_lose : app_open) (app);

      WAIT_UNTIL (sp_outcome_get_ending (racer->outcome)->is_judged);
      g_assert_cmpstr (sp_outcome_get_ending (racer->outcome)->challenge, ==, cases[i].outcome);
    }
}

static void
test_challenge (Racer *racer, gconstpointer data)
{
  static const char code[] = "SAP1-05042122TQFY5CV [Ana: 10.0 s]";
  g_autoptr (GPtrArray) documents = sp_formats_read (code, strlen (code), NULL, NULL);
  App *app = &racer->app;

  sp_new_game_start (app->new_game,
                     (SpStart){ SP_START_DOCUMENT, .document = documents->pdata[0] });
  g_assert_null (sp_race_get_rival (racer->race));
  sp_race_begin_challenge (racer->race);
  await_ghost (racer);
  app_open (app);
  pass_ms (5000);
  relaunch (racer);

  /* Five cells are left, so the ghost opens one every two seconds. */
  assert_ghost (racer, NULL);
  assert_lead (racer, sp_race_get_pace (racer->race), "3.0 s behind");
  sp_race_stop (racer->race);
  g_assert_null (sp_race_get_pace (racer->race));
}

static void
test_best_pace (Racer *racer, gconstpointer data)
{
  App *app = &racer->app;
  g_autoptr (SpBestPace) best = sp_best_pace_new (app->autosave);
  static const guint32 times_ms[][2] = { { 900, 900 }, { 1200, 900 }, { 400, 400 } };

  for (gsize i = 0; i < G_N_ELEMENTS (times_ms); i++)
    {
      start_on (app->session, BOARD, (SpRules){ 0 });
      app_open (app);
      pass_ms (times_ms[i][0]);
      app_win (app);
      app_settle (app);
      if (i == 0)
        {
          g_assert_null (sp_best_pace_get (best));
          g_settings_set_boolean (sp_settings_get (), "show-pace", TRUE);
        }

      app_settle (app);
      g_assert_cmpuint (sp_best_pace_get (best)->time_ms, ==, times_ms[i][1]);
    }

  app_start (app, SP_START_NEW);
  g_assert_null (sp_best_pace_get (best));
  app_settle (app);
  g_assert_null (sp_best_pace_get (best));
}

#define ADD(name, func) g_test_add ("/race/" name, Racer, NULL, set_up, func, tear_down)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD ("ghost-keeps-to-the-clock", test_ghost_keeps_to_the_clock);
  ADD ("lasts-while-its-game-is-kept", test_race_lasts_while_its_game_is_kept);
  ADD ("head-start-is-no-race", test_head_start_is_no_race);
  ADD ("press-holds-the-ghost-briefly", test_press_holds_the_ghost_briefly);
  ADD ("outcomes", test_outcomes);
  ADD ("challenge", test_challenge);
  ADD ("best-pace", test_best_pace);
  return run_with_settings ();
}
