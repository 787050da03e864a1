/* Lessons and sets of puzzles, their exercises, and the pencil. */

#include "app/model/sp-pencil.h"
#include "app/model/sp-settings.h"
#include "app/model/sp-study.h"
#include "sp-model-test.h"

typedef struct
{
  App app;
  SpScene *scene;
  SpLearner *learner;
  SpStudy *study;
  SpExercise *exercise;
  const SpStudyState *state;
} Fixture;

static void
open_study (Fixture *f)
{
  f->scene = sp_scene_new ();
  f->learner = sp_learner_new (f->app.store, test_time);
  f->study = sp_study_new (f->learner, f->scene);
  f->exercise = sp_study_get_exercise (f->study);
  f->state = sp_study_get_state (f->study);
  WAIT_UNTIL (sp_learner_is_loaded (f->learner));
}

static void
close_study (Fixture *f)
{
  g_object_unref (f->study);
  g_object_unref (f->learner);
  g_object_unref (f->scene);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  app_set_up (&f->app, data);
  open_study (f);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  close_study (f);
  app_tear_down (&f->app, data);
}

static const SpPuzzle *
get_puzzle (Fixture *f)
{
  return sp_exercise_get_puzzle (f->exercise);
}

static const SpSkills *
get_skills (Fixture *f)
{
  return sp_learner_get_progress (f->learner);
}

static void
move (Fixture *f, SpEventKind kind, int cell)
{
  int width = get_puzzle (f)->position->size.width;

  sp_session_input (sp_exercise_get_session (f->exercise),
                    (SpEvent){ 0, kind, cell % width, cell / width });
}

static void
move_on_all (Fixture *f, SpEventKind kind, const GArray *cells)
{
  for (guint i = 0; i < cells->len; i++)
    move (f, kind, sp_ints_get (cells, i));
}

static void
solve (Fixture *f)
{
  const SpPuzzle *puzzle = get_puzzle (f);

  if (puzzle->task == SP_TASK_MARK)
    {
      move_on_all (f, SP_EVENT_OPEN, puzzle->solution.safe);
      move_on_all (f, SP_EVENT_FLAG, puzzle->solution.mines);
      sp_exercise_check (f->exercise);
    }
  else
    move (f,
          puzzle->task == SP_TASK_UNFLAG  ? SP_EVENT_FLAG
          : puzzle->task == SP_TASK_CHORD ? SP_EVENT_CHORD
                                          : SP_EVENT_OPEN,
          sp_ints_get (puzzle->targets, 0));

  g_assert_cmpint (sp_exercise_get_state (f->exercise), ==, SP_EXERCISE_SOLVED);
}

static void
advance (Fixture *f)
{
  sp_study_advance (f->study);
  WAIT_UNTIL (f->state->stage != SP_STUDY_WAITING);
}

static void
start_set (Fixture *f, SpPatterns among)
{
  sp_study_start_set (f->study, among, SP_GRID_SQUARE);
  WAIT_UNTIL (f->state->stage == SP_STUDY_PUZZLE);
}

static void
test_whole_course (Fixture *f, gconstpointer data)
{
  g_autofree char *game = NULL;

  app_open (&f->app);
  game = sp_test_position_draw (sp_scene_get_position (f->app.scene));
  for (SpPattern pattern = 0; pattern < SP_N_PATTERNS; pattern++)
    {
      g_assert_cmpint (sp_skills_find_lesson (get_skills (f), 0), ==, pattern);
      for (sp_study_start_lesson (f->study, pattern); f->state->stage != SP_STUDY_SUMMARY;
           advance (f))
        solve (f);
      g_assert_cmpint (f->state->n_right, ==, 3);
    }

  assert_position (f->app.scene, game);
  g_assert_cmpint (app_query (&f->app, "SELECT count(*) FROM games"), ==, 1);

  close_study (f);
  app_relaunch (&f->app);
  open_study (f);
  g_assert_cmpint (sp_skills_find_lesson (get_skills (f), 0), ==, SP_N_PATTERNS);
}

/* Its board is "HHHHH/HHHHH/11211/00000", with mines at 6 and 8. */
static void
test_stays_classic (Fixture *f, gconstpointer data)
{
  SpSession *session = sp_exercise_get_session (f->exercise);

  sp_settings_set_mode (SP_MODE_STRICT, SP_NO_GUESS_OFF);
  sp_study_start_lesson (f->study, SP_PATTERN_1_2_1);
  g_assert_cmpint (sp_game_get_mode (sp_session_get_game (session)), ==, SP_MODE_CLASSIC);
  start_set (f, SP_PATTERN_BIT (SP_PATTERN_1_1));
  g_assert_cmpint (sp_game_get_mode (sp_session_get_game (session)), ==, SP_MODE_CLASSIC);
}

static void
test_marks (Fixture *f, gconstpointer data)
{
  sp_study_start_lesson (f->study, SP_PATTERN_1_2_1);
  g_assert_cmpint (sp_scene_get_mark (f->scene, 12), ==, SP_OVERLAY_BECAUSE);

  /* Even a mine is only marked, and the same again takes that back. */
  move (f, SP_EVENT_OPEN, 6);
  assert_position (f->scene, "HHHHH/HHHHH/11211/00000");
  g_assert_cmpint (sp_scene_get_mark (f->scene, 6), ==, SP_OVERLAY_SAFE);
  move (f, SP_EVENT_OPEN, 6);
  g_assert_false (sp_exercise_has_marks (f->exercise));

  /* A flag takes the place of a mark, and a chord marks what it would open. */
  move (f, SP_EVENT_OPEN, 6);
  move (f, SP_EVENT_FLAG, 6);
  move (f, SP_EVENT_CHORD, 11);
  assert_position (f->scene, "HHHHH/HFHHH/11211/00000");
  g_assert_cmpint (sp_scene_get_mark (f->scene, 6), ==, SP_OVERLAY_NONE);
  g_assert_cmpint (sp_scene_get_mark (f->scene, 7), ==, SP_OVERLAY_SAFE);

  /* Half an answer is none. The click that puts the correction away marks nothing. */
  sp_exercise_check (f->exercise);
  g_assert_cmpint (sp_exercise_get_state (f->exercise), ==, SP_EXERCISE_CORRECTED);
  move (f, SP_EVENT_OPEN, 0);
  assert_position (f->scene, "HHHHH/HFHHH/11211/00000");
  g_assert_cmpint (sp_scene_get_mark (f->scene, 0), ==, SP_OVERLAY_NONE);
  g_assert_cmpint (sp_scene_get_mark (f->scene, 5), ==, SP_OVERLAY_SAFE);

  move (f, SP_EVENT_FLAG, 8);
  move (f, SP_EVENT_OPEN, 9);
  sp_exercise_check (f->exercise);
  g_assert_true (sp_exercise_is_solved (f->exercise));
  g_assert_cmpint (get_skills (f)->patterns[SP_PATTERN_1_2_1].n_met, ==, 0);
}

static void
test_pencil (Fixture *f, gconstpointer data)
{
  sp_study_start_lesson (f->study, SP_PATTERN_1_2_1);
  move (f, SP_EVENT_OPEN, 9);
  g_object_set (f->exercise, "pencil", TRUE, NULL);
  move (f, SP_EVENT_FLAG, 7);
  g_assert_cmpint (sp_scene_get_mark (f->scene, 7), ==, SP_OVERLAY_SUPPOSED_MINE);
  g_assert_cmpint (sp_scene_get_mark (f->scene, 11), !=, SP_OVERLAY_UNMET);

  /* Too many mines for a 1, and then too few for the 2. */
  move (f, SP_EVENT_FLAG, 6);
  g_assert_cmpint (sp_scene_get_mark (f->scene, 11), ==, SP_OVERLAY_UNMET);
  move (f, SP_EVENT_OPEN, 6);
  move (f, SP_EVENT_OPEN, 8);
  g_assert_cmpint (sp_scene_get_mark (f->scene, 11), !=, SP_OVERLAY_UNMET);
  g_assert_cmpint (sp_scene_get_mark (f->scene, 12), ==, SP_OVERLAY_UNMET);
  assert_position (f->scene, "HHHHH/HHHHH/11211/00000");

  g_object_set (f->exercise, "pencil", FALSE, NULL);
  g_assert_false (sp_pencil_is_used (f->scene));
  g_assert_cmpint (sp_scene_get_mark (f->scene, 9), ==, SP_OVERLAY_SAFE);
}

static void
test_only_first_unaided_tries_are_rated (Fixture *f, gconstpointer data)
{
  double rating = get_skills (f)->rating;

  start_set (f, SP_PATTERN_BIT (SP_PATTERN_1_2));
  sp_exercise_hint (f->exercise);
  solve (f);
  advance (f);
  advance (f);
  g_assert_cmpfloat (get_skills (f)->rating, ==, rating);

  solve (f);
  g_assert_cmpfloat (get_skills (f)->rating, >, rating);
  rating = get_skills (f)->rating;
  sp_exercise_explain (f->exercise);
  advance (f);
  g_assert_cmpfloat (get_skills (f)->rating, ==, rating);

  sp_exercise_check (f->exercise);
  g_assert_cmpfloat (get_skills (f)->rating, <, rating);
  rating = get_skills (f)->rating;
  sp_exercise_resume (f->exercise);
  solve (f);
  g_assert_cmpfloat (get_skills (f)->rating, ==, rating);

  while (f->state->stage != SP_STUDY_SUMMARY)
    advance (f);
  g_assert_cmpint (f->state->n_begun, ==, 10);
  g_assert_cmpint (f->state->n_right, ==, 1);
  g_assert_cmpuint (f->state->missed, ==, SP_PATTERN_BIT (SP_PATTERN_1_2));
  g_assert_cmpuint (sp_learner_list_due (f->learner), ==, f->state->missed);
  g_assert_cmpint (app_query (&f->app, "SELECT count(*) FROM ratings"), ==, 2);
}

static void
test_mixed_set (Fixture *f, gconstpointer data)
{
  SpPattern last = SP_N_PATTERNS;

  for (start_set (f, sp_patterns_with_puzzles (SP_GRID_SQUARE));
       f->state->stage != SP_STUDY_SUMMARY; advance (f))
    {
      g_assert_cmpint (get_puzzle (f)->pattern, !=, last);
      last = get_puzzle (f)->pattern;
      solve (f);
    }

  g_assert_false (sp_study_is_announced (f->study));
  g_assert_cmpint (f->state->n_right, ==, 10);
  g_assert_cmpint (get_skills (f)->n_rated, ==, 10);
}

static void
test_a_lost_game_brings_a_review (Fixture *f, gconstpointer data)
{
  start_on (f->app.session, "o..../...../.*.*./...../*....", (SpRules){ 0 });
  sp_session_input (f->app.session, (SpEvent){ 0, SP_EVENT_OPEN, 0, 0 });
  sp_session_input (f->app.session, (SpEvent){ 0, SP_EVENT_OPEN, 0, 4 });
  WAIT_UNTIL (sp_learner_list_due (f->learner) != 0);
  g_assert_cmpuint (sp_learner_list_due (f->learner), ==, SP_PATTERN_BIT (SP_PATTERN_1_2_1));

  start_set (f, SP_PATTERN_BIT (SP_PATTERN_1_2_1));
  solve (f);
  g_assert_cmpuint (sp_learner_list_due (f->learner), ==, 0);
  pass_day ();
  g_assert_cmpuint (sp_learner_list_due (f->learner), ==, SP_PATTERN_BIT (SP_PATTERN_1_2_1));
}

static void
add (const char *path, void (*test) (Fixture *f, gconstpointer data))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/study/whole-course", test_whole_course);
  add ("/study/stays-classic", test_stays_classic);
  add ("/study/marks", test_marks);
  add ("/study/pencil", test_pencil);
  add ("/study/only-first-unaided-tries-are-rated", test_only_first_unaided_tries_are_rated);
  add ("/study/mixed-set", test_mixed_set);
  add ("/study/a-lost-game-brings-a-review", test_a_lost_game_brings_a_review);
  return run_with_settings ();
}
