/* Brings replays and GNOME Mines scores into the history. One file is in memory at a time. */

#include "store/sp-import.h"

#include <glib/gi18n.h>

#include "formats/sp-folder-walk.h"
#include "formats/sp-formats.h"
#include "store/sp-games.h"
#include "store/sp-history.h"

#define SCORES_PER_COMMIT 100

typedef struct
{
  SpDb *db;
  SpImportTally *tally;
  GHashTable *found; /* a name → its SpFoundName */
  SpImportFunc func;
  gpointer user_data;
  GCancellable *cancellable;
} Import;

static void
count_name (Import *import, const char *player, gboolean own)
{
  const char *name = player != NULL ? player : "";
  SpFoundName *found = g_hash_table_lookup (import->found, name);

  if (found == NULL)
    {
      found = g_new (SpFoundName, 1);
      *found = (SpFoundName){ g_strdup (name), 0, own };
      g_hash_table_insert (import->found, found->name, found);
    }

  found->n_games++;
}

/* Adds @row unless it is known, and counts it in @tally. @record is NULL for a score. */
static void
add_row (Import *import, SpHistoryRow *row, SpRecord *record, SpImportTally *tally)
{
  SpDb *db = import->db;

  /* GNOME Mines keeps one account's scores, while a replay with no name may be anybody's. */
  gboolean has_owner = record == NULL && row->player == NULL;

  row->imported = TRUE;
  row->own = has_owner || sp_history_is_own_name (db, row->player);
  if (!has_owner)
    count_name (import, row->player, row->own);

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
  add_row (import, row, record, &tally);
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

          add_row (import, row, NULL, &tally);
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
import_file (gpointer data, const char *path, const GError *unlisted, GError **error)
{
  Import *import = data;
  g_autoptr (GError) problem = NULL;
  g_autoptr (GPtrArray) documents = NULL;

  if (sp_db_owns_file (import->db, path))
    return TRUE;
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
count_file (gpointer data, const char *path, const GError *unlisted, GError **error)
{
  Import *import = data;

  import->tally->n_files += !sp_db_owns_file (import->db, path);
  return TRUE;
}

gboolean
sp_found_names_are_own (const GArray *names)
{
  for (guint i = 0; i < names->len; i++)
    if (!g_array_index (names, SpFoundName, i).own)
      return FALSE;

  return TRUE;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  const SpFoundName *first = a, *second = b;

  if (first->n_games != second->n_games)
    return first->n_games > second->n_games ? -1 : 1;

  return strcmp (first->name, second->name);
}

static void
found_name_clear (gpointer data)
{
  g_free (((SpFoundName *) data)->name);
}

/* Empties @found. */
static GArray *
list_names (GHashTable *found)
{
  GArray *names = g_array_new (FALSE, FALSE, sizeof (SpFoundName));
  GHashTableIter iter;
  gpointer entry;

  g_array_set_clear_func (names, found_name_clear);
  g_hash_table_iter_init (&iter, found);
  while (g_hash_table_iter_next (&iter, NULL, &entry))
    {
      g_array_append_vals (names, entry, 1);
      g_hash_table_iter_remove (&iter);
    }

  g_array_sort (names, compare_names);
  return names;
}

gboolean
sp_import_run (SpDb *db, const char *const *paths, SpImportTally *tally, GArray **names,
               SpImportFunc func, gpointer user_data, GCancellable *cancellable, GError **error)
{
  g_autoptr (GHashTable) found = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  Import import = { db, tally, found, func, user_data, cancellable };
  gboolean is_done;

  /* A game that was played here must have its row, to be known again in a file. */
  *tally = (SpImportTally){ 0 };
  is_done = sp_history_settle (db, cancellable, error) &&
            sp_folder_walk (paths, count_file, &import, cancellable, error) &&
            sp_folder_walk (paths, import_file, &import, cancellable, error);
  *names = list_names (found);
  return is_done;
}
