/* Writes games of the history to a folder. One game is in memory at a time, and no lock is held
 * while it is written. */

#include "store/sp-history-export.h"

#include <glib/gi18n.h>

#include "core/sp-error.h"
#include "formats/sp-game-files.h"
#include "store/sp-games.h"
#include "store/sp-statistics.h"

/* A fault in SP_ERROR is of this game alone. */
static gboolean
export_row (SpDb *db, gint64 id, const SpExportOrder *order, SpExportTally *tally, GError **error)
{
  g_autoptr (SpHistoryRow) row = NULL;
  g_autoptr (SpRecord) record = NULL;
  g_autoptr (GFile) file = NULL;

  sp_db_begin (db, SP_DB_READ);
  row = sp_statistics_read_row (db, id);
  if (row != NULL)
    record = sp_games_read (db, row->game);
  if (!sp_db_commit (db, error))
    return FALSE;

  /* It may have been deleted meanwhile. */
  if (record == NULL || sp_record_get_layout (record) == NULL)
    {
      tally->n_scores += row != NULL;
      return TRUE;
    }

  file = sp_game_file_save (record, row->own ? order->own_name : NULL, order->format, order->folder,
                            error);
  tally->n_written += file != NULL;
  return file != NULL;
}

gboolean
sp_history_export (SpDb *db, const SpExportOrder *order, SpExportTally *tally, SpExportFunc func,
                   gpointer user_data, GCancellable *cancellable, GError **error)
{
  *tally = (SpExportTally){ 0 };
  for (guint i = 0; i < order->rows->len; i++)
    {
      gint64 id = g_array_index (order->rows, gint64, i);
      g_autoptr (GError) fault = NULL;
      g_autofree char *problem = NULL;

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;

      if (!export_row (db, id, order, tally, &fault) && fault->domain != SP_ERROR)
        {
          g_propagate_error (error, g_steal_pointer (&fault));
          return FALSE;
        }

      if (fault != NULL)
        /* Translators: a game's number in the history, and why it was not exported. */
        problem = g_strdup_printf (_ ("Game %d: %s"), (int) id, fault->message);
      tally->n_problems += problem != NULL;
      tally->n_done++;
      func (tally, problem, user_data);
    }

  return TRUE;
}
