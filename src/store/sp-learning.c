/* A learner's progress. Each change is read, made and written in one transaction, so two windows
 * add to the same progress. */

#include "store/sp-learning.h"

#include <math.h>

#include "store/sp-mistakes.h"

#define SCALE 1000.0 /* ratings and strengths are stored in thousandths */

static int
read_count (sqlite3_stmt *query, int column)
{
  return CLAMP (sqlite3_column_int (query, column), 0, G_MAXINT / 4);
}

/* A pattern that a later release has added is left alone. */
void
sp_learning_read (SpDb *db, SpSkills *progress)
{
  g_autoptr (sqlite3_stmt) rating =
    sp_db_query (db, "SELECT rating, n_rated FROM ratings ORDER BY id DESC", SP_NO_ARGS);
  g_autoptr (sqlite3_stmt) skills = sp_db_query (
    db, "SELECT pattern, lesson, n_met, strength, due, interval_days FROM skills", SP_NO_ARGS);

  sp_skills_init (progress);
  if (sp_db_step (db, rating))
    {
      progress->rating = read_count (rating, 0) / SCALE;
      progress->n_rated = read_count (rating, 1);
    }

  while (sp_db_step (db, skills))
    {
      SpPattern pattern = sp_pattern_find ((const char *) sqlite3_column_text (skills, 0));

      if (pattern < SP_N_PATTERNS)
        progress->patterns[pattern] =
          (SpSkill){ sqlite3_column_int (skills, 1) != 0, read_count (skills, 2),
                     MIN (read_count (skills, 3) / SCALE, 1), read_count (skills, 4),
                     read_count (skills, 5) };
    }
}

void
sp_learning_write_skills (SpDb *db, const SpSkills *progress)
{
  for (SpPattern pattern = 0; pattern < SP_N_PATTERNS; pattern++)
    {
      const SpSkill *skill = &progress->patterns[pattern];

      if (skill->has_had_lesson || skill->n_met > 0)
        sp_db_run (db,
                   "REPLACE INTO skills (pattern, lesson, n_met, strength, due, interval_days) "
                   "VALUES (?, ?, ?, ?, ?, ?)",
                   SP_ARGS ({ .text = sp_pattern_get_id (pattern) }, { skill->has_had_lesson },
                            { skill->n_met }, { llround (skill->strength * SCALE) }, { skill->due },
                            { skill->interval_days }));
    }
}

static gboolean
settle (SpDb *db, gpointer day, GCancellable *cancellable, GError **error)
{
  return sp_mistakes_settle (db, GPOINTER_TO_INT (day), cancellable, error);
}

static gpointer
read_progress (SpDb *db, gpointer unused)
{
  SpSkills *progress = g_new (SpSkills, 1);

  sp_learning_read (db, progress);
  return progress;
}

void
sp_learning_read_async (SpStore *store, int day, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer user_data)
{
  static const SpQueryType type = { SP_DB_READ, read_progress, NULL, g_free, settle };

  sp_store_run_async (store, &type, GINT_TO_POINTER (day), cancellable, callback, user_data);
}

static gpointer
note_try (SpDb *db, gpointer data)
{
  const SpTry *try = data;
  SpSkills *progress = read_progress (db, NULL);

  if (sp_skills_note_try (progress, *try))
    sp_db_run (
      db, "INSERT INTO ratings (day, rating, n_rated) VALUES (?, ?, ?)",
      SP_ARGS ({ try->day }, { llround (progress->rating * SCALE) }, { progress->n_rated }));
  sp_learning_write_skills (db, progress);
  return progress;
}

void
sp_learning_note_try_async (SpStore *store, SpTry try, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer user_data)
{
  static const SpQueryType type = { SP_DB_WRITE, note_try, g_free, g_free };

  sp_store_run_async (store, &type, g_memdup2 (&try, sizeof try), cancellable, callback, user_data);
}

static gpointer
note_lesson (SpDb *db, gpointer pattern)
{
  SpSkills *progress = read_progress (db, NULL);

  progress->patterns[GPOINTER_TO_INT (pattern)].has_had_lesson = TRUE;
  sp_learning_write_skills (db, progress);
  return progress;
}

void
sp_learning_note_lesson_async (SpStore *store, SpPattern pattern, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer user_data)
{
  static const SpQueryType type = { SP_DB_WRITE, note_lesson, NULL, g_free };

  sp_store_run_async (store, &type, GINT_TO_POINTER (pattern), cancellable, callback, user_data);
}

/* @sql gives the newest first. */
static GArray *
list_points (SpDb *db, const char *sql)
{
  g_autoptr (sqlite3_stmt) query = sp_db_query (db, sql, SP_NO_ARGS);
  GArray *points = g_array_new (FALSE, FALSE, sizeof (SpLearningPoint));

  while (sp_db_step (db, query))
    g_array_prepend_vals (
      points, &(SpLearningPoint){ sqlite3_column_int64 (query, 0), read_count (query, 1) }, 1);

  return points;
}

static gpointer
report (SpDb *db, gpointer unused)
{
  SpLearningReport *report = g_new (SpLearningReport, 1);

  sp_learning_read (db, &report->progress);
  report->ratings =
    list_points (db, "SELECT day, round(rating / 1000.0) FROM ratings ORDER BY id DESC LIMIT 1000");
  report->mistakes = list_points (db, "SELECT date_us, mistakes FROM " SP_LATEST_OWN_GAMES
                                      " WHERE mistakes >= 0 ORDER BY date_us DESC, id DESC");
  return report;
}

void
sp_learning_report_async (SpStore *store, int day, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer user_data)
{
  static const SpQueryType type = { SP_DB_READ, report, NULL,
                                    (GDestroyNotify) sp_learning_report_free, settle };

  sp_store_run_async (store, &type, GINT_TO_POINTER (day), cancellable, callback, user_data);
}

void
sp_learning_report_free (SpLearningReport *report)
{
  g_array_unref (report->ratings);
  g_array_unref (report->mistakes);
  g_free (report);
}
