/* Writes the games of a listing to a folder, as the work of a progress dialog. */

#include "app/history/sp-export-dialog.h"

#include <glib/gi18n.h>

#include "app/model/sp-settings.h"
#include "store/sp-history-export.h"

typedef struct
{
  SpDb *db;
  SpListing listing;
  char *own_name;
  SpExportOrder order;
  SpExportTally tally;
  SpWork *work;
} Export;

static void
export_free (gpointer data)
{
  Export *export = data;

  sp_db_free (export->db);
  g_free (export->own_name);
  g_clear_pointer (&export->order.rows, g_array_unref);
  g_object_unref (export->order.folder);
  g_free (export);
}

static void
report (const SpExportTally *tally, const char *problem, gpointer data)
{
  const Export *export = data;

  sp_work_report (export->work, tally->n_done, export->order.rows->len, tally->n_problems, problem);
}

static gboolean
run (gpointer data, SpWork *work, GCancellable *cancellable, GError **error)
{
  Export *export = data;

  export->work = work;
  sp_db_begin (export->db, SP_DB_READ);
  export->order.rows = sp_statistics_list_ids (export->db, export->listing);
  return sp_db_commit (export->db, error) &&
         sp_history_export (export->db, &export->order, &export->tally, report, export, cancellable,
                            error);
}

static char *
describe (gpointer data)
{
  const Export *export = data;
  guint n_written = export->tally.n_written, n_scores = export->tally.n_scores;
  g_autofree char *folder = g_file_get_parse_name (export->order.folder);
  g_autofree char *written = g_strdup_printf (
    ngettext ("%'u game was saved in “%s”.", "%'u games were saved in “%s”.", n_written), n_written,
    folder);
  g_autofree char *scores =
    g_strdup_printf (ngettext ("%'u has no replay.", "%'u have no replay.", n_scores), n_scores);

  return g_strjoin (" ", written, n_scores > 0 ? scores : NULL, NULL);
}

SpProgressDialog *
sp_export_dialog_new (SpStore *store, SpListing listing, const SpFormat *format, GFile *folder)
{
  static const SpWorkType type = {
    .title = N_ ("Export"),
    .running = N_ ("Exporting Games"),
    .finished = N_ ("Export Finished"),
    .stopped = N_ ("Export Stopped"),
    .run = run,
    .describe = describe,
    .free_data = export_free,
  };
  Export export = { sp_db_new (sp_store_get_path (store)), listing,
                    sp_settings_dup_player_name () };

  export.order = (SpExportOrder){ NULL, format, g_object_ref (folder), export.own_name };
  return sp_progress_dialog_new (&type, g_memdup2 (&export, sizeof export));
}
