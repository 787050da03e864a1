/* Brings replays and GNOME Mines scores into the history. One file is in memory at a time. */

#include "store/sp-import.h"

#include <errno.h>
#include <glib/gi18n.h>

#include "formats/sp-formats.h"
#include "store/sp-games.h"
#include "store/sp-history.h"

#define SCORES_PER_COMMIT 100

typedef struct
{
  SpDb *db;
  SpImportTally *tally;
  SpImportFunc func;
  gpointer user_data;
  GCancellable *cancellable;
} Import;

/* @unlisted is why @path, a folder, could not be searched; otherwise NULL. */
typedef gboolean (*VisitFunc) (Import *import, const char *path, const GError *unlisted,
                               GError **error);

/* Adds @row unless it is known, and counts it in @tally. @record is NULL for a score. */
static void
add_row (SpDb *db, SpHistoryRow *row, SpRecord *record, SpImportTally *tally)
{
  if (sp_history_contains (db, row))
    {
      tally->n_known++;
      return;
    }

  if (record != NULL)
    {
      g_autoptr (SpGame) game = sp_game_new (record);

      sp_game_catch_up (game);
      row->game = sp_games_write (db, (SpStored){ 0 }, game, NULL).id;
    }

  /* GNOME Mines keeps one account's scores, while a replay with no name may be anybody's. */
  row->imported = TRUE;
  row->own = (record == NULL && row->player == NULL) || sp_history_is_own_name (db, row->player);
  sp_history_add (db, row);
  tally->n_added++;
  tally->n_others += !row->own;
}

/* The @tally of a transaction holds only if that commits. */
static gboolean
commit (Import *import, SpImportTally tally, GError **error)
{
  if (!sp_db_commit (import->db, error))
    return FALSE;

  *import->tally = tally;
  return !g_cancellable_set_error_if_cancelled (import->cancellable, error);
}

static gboolean
import_game (Import *import, SpRecord *record, GError **error)
{
  SpMetrics metrics = sp_metrics_measure (record, SP_UNTIL_FIRST_END);
  SpImportTally tally = *import->tally;
  g_autoptr (SpHistoryRow) row = NULL;

  if (!sp_state_is_over (metrics.state))
    {
      import->tally->n_unfinished++;
      return TRUE;
    }

  row = sp_history_row_new (record, &metrics);
  if (!sp_history_row_judge (row, record, &metrics, import->cancellable, error))
    return FALSE;

  sp_db_begin (import->db, SP_DB_WRITE);
  add_row (import->db, row, record, &tally);
  return commit (import, tally, error);
}

static gboolean
import_scores (Import *import, GArray *scores, GError **error)
{
  for (guint first = 0; first < scores->len; first += SCORES_PER_COMMIT)
    {
      SpImportTally tally = *import->tally;

      sp_db_begin (import->db, SP_DB_WRITE);
      for (guint i = first; i < MIN (first + SCORES_PER_COMMIT, scores->len); i++)
        {
          const SpScore *score = &g_array_index (scores, SpScore, i);
          g_autoptr (SpHistoryRow) row =
            sp_history_row_new_score (score->size, score->date_us, score->time_ms, score->player);

          add_row (import->db, row, NULL, &tally);
        }

      if (!commit (import, tally, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
finish_file (Import *import, const char *problem)
{
  import->tally->n_files_done++;
  import->tally->n_files = MAX (import->tally->n_files, import->tally->n_files_done);
  import->tally->n_problems += problem != NULL;
  import->func (import->tally, problem, import->user_data);
  return TRUE;
}

static void
tell_notes (Import *import, const char *path, const SpDocument *document)
{
  g_autofree char *name = g_filename_display_name (path);

  for (guint i = 0; i < document->notes->len; i++)
    {
      g_autofree char *message = g_strconcat (name, ": ", document->notes->pdata[i], NULL);

      import->func (import->tally, message, import->user_data);
    }
}

static gboolean
import_file (Import *import, const char *path, const GError *unlisted, GError **error)
{
  g_autoptr (GError) problem = NULL;
  g_autoptr (GPtrArray) documents = NULL;

  if (unlisted != NULL)
    return finish_file (import, unlisted->message);

  documents = sp_formats_load_path (path, &problem);
  if (documents == NULL)
    return finish_file (import, problem->message);

  for (guint i = 0; i < documents->len; i++)
    {
      const SpDocument *document = documents->pdata[i];

      if (document->record == NULL && document->scores == NULL)
        {
          g_autofree char *name = g_filename_display_name (path);
          g_autofree char *message =
            /* Translators: %s is a file's name. */
            g_strdup_printf (_ ("%s: It holds no game that was played"), name);

          return finish_file (import, message);
        }

      tell_notes (import, path, document);
      if (document->record != NULL ? !import_game (import, document->record, error)
                                   : !import_scores (import, document->scores, error))
        return FALSE;
    }

  return finish_file (import, NULL);
}

static gboolean
count_file (Import *import, const char *path, const GError *unlisted, GError **error)
{
  import->tally->n_files++;
  return TRUE;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

/* The names that are not hidden, in order. */
static GPtrArray *
list_folder (const char *path, GError **error)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, error);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  if (folder == NULL)
    return NULL;

  /* Only errno tells a failure from the end of the folder. */
  for (errno = 0; (name = g_dir_read_name (folder)) != NULL; errno = 0)
    if (name[0] != '.')
      g_ptr_array_add (names, g_strdup (name));

  if (errno != 0)
    {
      int code = errno;
      g_autofree char *shown = g_filename_display_name (path);

      g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code), "%s: %s", shown,
                   g_strerror (code));
      return NULL;
    }

  g_ptr_array_sort (names, compare_names);
  return g_steal_pointer (&names);
}

static gboolean
walk (Import *import, const char *path, VisitFunc visit, GError **error)
{
  g_autoptr (GError) unlisted = NULL;
  g_autoptr (GPtrArray) names = NULL;

  if (g_cancellable_set_error_if_cancelled (import->cancellable, error))
    return FALSE;
  if (sp_db_owns_file (import->db, path))
    return TRUE;
  if (!g_str_equal (path, "-") && g_file_test (path, G_FILE_TEST_IS_DIR))
    names = list_folder (path, &unlisted);
  if (names == NULL)
    return visit (import, path, unlisted, error);

  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *child = g_build_filename (path, names->pdata[i], NULL);

      /* A link to a folder can lead round in a circle, and reading a pipe can wait for ever. */
      if ((g_file_test (child, G_FILE_TEST_IS_REGULAR) ||
           (g_file_test (child, G_FILE_TEST_IS_DIR) &&
            !g_file_test (child, G_FILE_TEST_IS_SYMLINK))) &&
          !walk (import, child, visit, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
walk_all (Import *import, const char *const *paths, VisitFunc visit, GError **error)
{
  for (; *paths != NULL; paths++)
    if (!walk (import, *paths, visit, error))
      return FALSE;

  return TRUE;
}

gboolean
sp_import_run (SpDb *db, const char *const *paths, SpImportTally *tally, SpImportFunc func,
               gpointer user_data, GCancellable *cancellable, GError **error)
{
  Import import = { db, tally, func, user_data, cancellable };

  /* A game that was played here must have its row, to be known again in a file. */
  *tally = (SpImportTally){ 0 };
  return sp_history_settle (db, cancellable, error) &&
         walk_all (&import, paths, count_file, error) &&
         walk_all (&import, paths, import_file, error);
}
