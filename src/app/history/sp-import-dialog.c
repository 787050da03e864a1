/* Imports files and folders, as the work of a progress dialog. */

#include "app/history/sp-import-dialog.h"

#include <glib/gi18n.h>

#include "app/history/sp-name-list.h"
#include "store/sp-import.h"

typedef struct
{
  SpStore *store; /* not owned: it outlives the dialog, and only that uses it */
  SpDb *db;
  GStrv paths;
  SpImportTally tally;
  GArray *names;
} Import;

static void
import_free (gpointer data)
{
  Import *import = data;

  sp_db_free (import->db);
  g_strfreev (import->paths);
  g_clear_pointer (&import->names, g_array_unref);
  g_free (import);
}

static void
report (const SpImportTally *tally, const char *problem, gpointer work)
{
  sp_work_report (work, tally->n_files_done, tally->n_files, tally->n_problems, problem);
}

static gboolean
run (gpointer data, SpWork *work, GCancellable *cancellable, GError **error)
{
  Import *import = data;

  return sp_import_run (import->db, (const char *const *) import->paths, &import->tally,
                        &import->names, report, work, cancellable, error);
}

static char *
describe (gpointer data)
{
  SpImportTally tally = ((Import *) data)->tally;
  GString *text = g_string_new (NULL);

  g_string_append_printf (
    text, ngettext ("%'u game was added.", "%'u games were added.", tally.n_added), tally.n_added);
  if (tally.n_known > 0)
    g_string_append_printf (
      g_string_append_c (text, ' '),
      ngettext ("%'u was already there.", "%'u were already there.", tally.n_known), tally.n_known);
  if (tally.n_unfinished > 0)
    g_string_append_printf (g_string_append_c (text, ' '),
                            ngettext ("%'u unfinished game was left out.",
                                      "%'u unfinished games were left out.", tally.n_unfinished),
                            tally.n_unfinished);

  return g_string_free (text, FALSE);
}

static GtkWidget *
offer_names (gpointer data)
{
  const Import *import = data;

  return sp_name_list_new (import->store, import->names);
}

SpProgressDialog *
sp_import_dialog_new (SpStore *store, const char *const *paths)
{
  static const SpWorkType type = {
    .title = N_ ("Import"),
    .running = N_ ("Importing Games"),
    .finished = N_ ("Import Finished"),
    .stopped = N_ ("Import Stopped"),
    .run = run,
    .describe = describe,
    .create_extra = offer_names,
    .free_data = import_free,
  };
  Import import = { store, sp_db_new (sp_store_get_path (store)), g_strdupv ((char **) paths) };

  return sp_progress_dialog_new (&type, g_memdup2 (&import, sizeof import));
}
