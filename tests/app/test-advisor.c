/* Hints, probabilities and the automatic player on a game in play. */

#include "app/model/sp-advisor.h"
#include "app/model/sp-autopilot.h"
#include "sp-model-test.h"

#define BOARD "o..../...../.*.*."
#define OPENED "00000/11211/HHHHH"
#define CORNER 10

typedef struct
{
  SpScene *scene;
  SpSession *session;
  SpAdvisor *advisor;
  SpAutopilot *autopilot;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  f->scene = sp_scene_new ();
  f->session = sp_session_new (f->scene, test_time);
  f->advisor = sp_advisor_new (f->scene);
  f->autopilot = sp_autopilot_new (f->session, f->scene);
  start_on (f->session, BOARD, (SpRules){ 0 });
  sp_session_input (f->session, (SpEvent){ 0, SP_EVENT_OPEN, 0, 0 });
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_object_unref (f->autopilot);
  g_object_unref (f->advisor);
  g_object_unref (f->session);
  g_object_unref (f->scene);
}

static SpOverlay
get_overlay (Fixture *f, int cell)
{
  return sp_look_get_overlay (sp_scene_get_look (f->scene, cell));
}

static void
test_hint_goes_in_steps (Fixture *f, gconstpointer data)
{
  g_autoptr (GArray) moves = NULL;

  sp_advisor_advance (f->advisor);
  WAIT_UNTIL (sp_advisor_get_step (f->advisor) == SP_HINT_STEP_WHERE);
  g_assert_cmpint (get_overlay (f, sp_advisor_get_hint (f->advisor)->near), ==, SP_OVERLAY_AREA);
  sp_advisor_advance (f->advisor);
  g_assert_cmpint (sp_advisor_get_step (f->advisor), ==, SP_HINT_STEP_PROOF);

  moves = sp_advisor_list_moves (f->advisor);
  sp_session_input (f->session, g_array_index (moves, SpEvent, 0));
  g_assert_cmpint (sp_scene_get_state (f->scene), ==, SP_STATE_PLAYING);
  g_assert_cmpint (sp_advisor_get_step (f->advisor), ==, SP_HINT_STEP_NONE);
}

static void
test_probabilities_are_never_stale (Fixture *f, gconstpointer data)
{
  g_object_set (f->advisor, "show-probabilities", TRUE, NULL);
  WAIT_UNTIL (get_overlay (f, CORNER) == SP_OVERLAY_PERCENT);

  sp_session_input (f->session, (SpEvent){ 0, SP_EVENT_FLAG, 3, 2 });
  g_assert_cmpint (get_overlay (f, CORNER + 1), ==, SP_OVERLAY_PERCENT + 100);

  for (int undo = FALSE; undo <= TRUE; undo++)
    {
      sp_session_input (f->session,
                        undo ? (SpEvent){ 0, SP_EVENT_UNDO } : (SpEvent){ 0, SP_EVENT_OPEN, 2, 2 });
      g_assert_cmpint (get_overlay (f, CORNER + 1), ==, SP_OVERLAY_NONE);
      WAIT_UNTIL (get_overlay (f, CORNER + 1) == SP_OVERLAY_PERCENT + 100);
    }
}

static void
test_solver_plays_to_the_end (Fixture *f, gconstpointer data)
{
  SpRecord *record = sp_session_get_record (f->session);
  SpMetrics metrics;

  g_object_set (f->autopilot, "running", TRUE, NULL);
  while (sp_autopilot_get_running (f->autopilot))
    pass_ms (1);

  metrics = sp_metrics_measure (record, SP_UNTIL_FIRST_END);
  g_assert_cmpint (metrics.state, ==, SP_STATE_WON);
  g_assert_cmpint (sp_credit_judge (record, &metrics).flaw, ==, SP_FLAW_SOLVER_MOVED);
}

static void
test_solver_stopped_before_a_move (Fixture *f, gconstpointer data)
{
  g_object_set (f->autopilot, "running", TRUE, NULL);
  pass_ms (50);
  sp_session_set_away (f->session, TRUE);
  g_assert_false (sp_autopilot_get_running (f->autopilot));
  sp_session_set_away (f->session, FALSE);
  pass_ms (1000);
  assert_position (f->scene, OPENED);
  g_assert_false (sp_game_is_assisted (sp_session_get_game (f->session)));
}

#define ADD(name, func) g_test_add ("/advisor/" name, Fixture, NULL, set_up, func, tear_down)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD ("hint-goes-in-steps", test_hint_goes_in_steps);
  ADD ("probabilities-are-never-stale", test_probabilities_are_never_stale);
  ADD ("solver-plays-to-the-end", test_solver_plays_to_the_end);
  ADD ("solver-stopped-before-a-move", test_solver_stopped_before_a_move);
  return g_test_run ();
}
