/* A learner's progress in the database, and the mistakes and drills that feed it. */

#include "formats/sp-formats.h"
#include "sp-store-test.h"
#include "store/sp-history.h"
#include "store/sp-import.h"
#include "store/sp-learning.h"

#define TODAY 20261227

/* After the first move a 1-2-1 decides the third row, and the second guesses beside it. */
#define PATTERN_BOARD "...../...../.*.*./...../*...."
#define NEEDLESS_LOSS "o0,0 o0,4"

static SpLearningReport *
get_report (Fixture *f)
{
  GAsyncResult *slot = NULL;
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  SpLearningReport *report;

  fixture_settle (f);
  sp_learning_report_async (f->store, TODAY, NULL, keep_result, &slot);
  result = wait_for (&slot);
  report = sp_store_run_finish (f->store, result, &error);
  g_assert_no_error (error);
  return report;
}

static SpPatterns
list_due (Fixture *f)
{
  g_autoptr (SpLearningReport) report = get_report (f);

  return sp_skills_list_due (&report->progress, TODAY);
}

static int
get_value (const GArray *points, guint index)
{
  return g_array_index (points, SpLearningPoint, index).value;
}

static void
await_write (Fixture *f, GAsyncResult **slot)
{
  g_autoptr (GAsyncResult) result = wait_for (slot);
  g_autofree SpSkills *skills = sp_store_run_finish (f->store, result, NULL);

  g_assert_nonnull (skills);
}

static void
test_progress_lasts (Fixture *f, gconstpointer data)
{
  const SpTry tries[] = {
    { SP_PATTERN_1_1, 750, TODAY, .is_right = TRUE },
    { SP_PATTERN_1_2, 900, TODAY },
    { SP_PATTERN_HOLE, 1100, TODAY, .is_right = TRUE, .was_aided = TRUE },
  };
  g_autoptr (SpLearningReport) report = NULL;
  GAsyncResult *slot = NULL;
  SpSkills expected;

  sp_skills_init (&expected);
  sp_learning_note_lesson_async (f->store, SP_PATTERN_CHORDS, NULL, keep_result, &slot);
  await_write (f, &slot);
  for (gsize i = 0; i < G_N_ELEMENTS (tries); i++)
    {
      sp_skills_note_try (&expected, tries[i]);
      sp_learning_note_try_async (f->store, tries[i], NULL, keep_result, &slot);
      await_write (f, &slot);
    }

  fixture_reopen (f);
  report = get_report (f);
  g_assert_cmpfloat_with_epsilon (report->progress.rating, expected.rating, 0.01);
  g_assert_cmpint (report->progress.n_rated, ==, 2);
  g_assert_cmpuint (report->ratings->len, ==, 2);
  g_assert_cmpint (get_value (report->ratings, 0), >, get_value (report->ratings, 1));
  for (SpPattern pattern = 0; pattern < SP_N_PATTERNS; pattern++)
    {
      const SpSkill *skill = &report->progress.patterns[pattern];

      g_assert_cmpint (skill->has_had_lesson, ==, pattern == SP_PATTERN_CHORDS);
      g_assert_cmpint (skill->due, ==, expected.patterns[pattern].due);
      g_assert_cmpfloat_with_epsilon (skill->strength, expected.patterns[pattern].strength, 0.001);
    }
}

static void
test_mistake_counts_once (Fixture *f, gconstpointer data)
{
  g_autoptr (SpGame) game = sp_test_game_new (PATTERN_BOARD, (SpRules){ 0 });
  g_autoptr (SpLearningReport) report = NULL;

  g_assert_cmpuint (list_due (f), ==, 0);
  fixture_play (f, game, NEEDLESS_LOSS);
  g_assert_cmpuint (list_due (f), ==, SP_PATTERN_BIT (SP_PATTERN_1_2_1));

  run_sql ("UPDATE skills SET due = 0");
  report = get_report (f);
  g_assert_cmpint (report->progress.patterns[SP_PATTERN_1_2_1].n_met, ==, 1);
  g_assert_cmpuint (report->mistakes->len, ==, 1);
  g_assert_cmpint (get_value (report->mistakes, 0), ==, 1);
}

static void
test_shown_mines_tell_nothing (Fixture *f, gconstpointer data)
{
  g_autoptr (SpGame) game = sp_test_game_new (PATTERN_BOARD, (SpRules){ 0 });
  g_autoptr (SpLearningReport) report = NULL;

  sp_record_append (sp_game_get_record (game), (SpEvent){ 0, SP_EVENT_AID, SP_AID_SHOW_MINES });
  sp_game_catch_up (game);
  fixture_play (f, game, NEEDLESS_LOSS);
  report = get_report (f);
  g_assert_cmpuint (f->n_recorded, ==, 1);
  g_assert_cmpuint (report->mistakes->len, ==, 0);
  g_assert_cmpuint (list_due (f), ==, 0);
}

static void
expect_no_problem (const SpImportTally *tally, const char *problem, gpointer user_data)
{
  g_assert_null (problem);
}

static void
test_imports_count_once_claimed (Fixture *f, gconstpointer data)
{
  g_autoptr (SpGame) game = sp_test_game_new (PATTERN_BOARD, (SpRules){ 0 });
  g_autoptr (SpDocument) document = NULL;
  g_autoptr (SpDb) db = sp_db_new (get_db_path ());
  g_autofree char *path = g_build_filename (get_test_folder (), "ann.sapper", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GArray) names = NULL;
  SpImportTally tally;

  sp_record_edit_info (sp_game_get_record (game))->player = g_strdup ("Ann");
  sp_test_game_play (game, NEEDLESS_LOSS);
  document = sp_document_new_game (sp_game_get_record (game));
  g_assert_true (sp_formats_save (document, file, NULL, NULL, NULL));
  g_assert_true (sp_import_run (db, (const char *[]){ path, NULL }, &tally, &names,
                                expect_no_problem, NULL, NULL, NULL));
  g_assert_cmpuint (tally.n_others, ==, 1);
  g_assert_cmpuint (list_due (f), ==, 0);

  sp_db_begin (db, SP_DB_WRITE);
  sp_history_set_own_names (db, (const char *[]){ "Ann", NULL }, TRUE);
  g_assert_true (sp_db_commit (db, NULL));
  g_assert_cmpuint (list_due (f), ==, SP_PATTERN_BIT (SP_PATTERN_1_2_1));
}

static void
test_drills_become_reviews (Fixture *f, gconstpointer name)
{
  g_autoptr (SpLearningReport) report = NULL;

  run_fixture (name);
  run_sql ("DELETE FROM history");
  report = get_report (f);
  g_assert_cmpint (run_sql ("SELECT count(*) FROM drills JOIN skills USING (pattern) "
                            "WHERE due = " G_STRINGIFY (TODAY)),
                   ==, 2);
  g_assert_cmpint (report->progress.patterns[SP_PATTERN_1_2_1].due, ==, TODAY);
}

static void
test_damaged_drill (Fixture *f, gconstpointer data)
{
  run_fixture ("version-2.sql");
  run_sql ("DELETE FROM history; UPDATE drills SET cells = X'00' WHERE id = 1");
  g_assert_cmpuint (list_due (f), ==, SP_PATTERN_BIT (SP_PATTERN_1_2_1));
  g_assert_cmpint (run_sql ("SELECT count(pattern) FROM drills"), ==, 2);
  g_assert_cmpuint (f->faults->len, ==, 0);
}

/* The fixture must never be edited. */
static void
test_version_3 (Fixture *f, gconstpointer data)
{
  g_autoptr (SpLearningReport) report = NULL;
  const SpSkill *skills;

  run_fixture ("version-3.sql");
  report = get_report (f);
  skills = report->progress.patterns;
  g_assert_cmpfloat_with_epsilon (report->progress.rating, 744.305, 0.001);
  g_assert_cmpuint (report->ratings->len, ==, 2);
  g_assert_cmpuint (report->mistakes->len, ==, 3);
  g_assert_true (skills[SP_PATTERN_CHORDS].has_had_lesson);
  g_assert_cmpfloat (skills[SP_PATTERN_1_1].strength, ==, 0.75);
  g_assert_cmpint (skills[SP_PATTERN_1_2].due, ==, TODAY);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test ("/learning/progress-lasts", test_progress_lasts, NULL);
  add_test ("/learning/mistake-counts-once", test_mistake_counts_once, NULL);
  add_test ("/learning/shown-mines-tell-nothing", test_shown_mines_tell_nothing, NULL);
  add_test ("/learning/imports-count-once-claimed", test_imports_count_once_claimed, NULL);
  add_test ("/learning/drills/version-1", test_drills_become_reviews, "version-1-played.sql");
  add_test ("/learning/drills/version-2", test_drills_become_reviews, "version-2.sql");
  add_test ("/learning/drills/damaged", test_damaged_drill, NULL);
  add_test ("/learning/version-3", test_version_3, NULL);
  return g_test_run ();
}
