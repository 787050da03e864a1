/* sapper-cli export: writes games of the history as files. */

#include <stdio.h>

#include "cli/sp-command.h"
#include "cli/sp-option.h"
#include "cli/sp-output.h"
#include "cli/sp-selection.h"
#include "store/sp-history-export.h"

static SpSelectionOptions filters;
static char *extension;
static char *own_name;

static gboolean
read_format (const SpFormat **found, GError **error)
{
  const char *wanted = extension != NULL ? extension + (*extension == '.') : "sapper";
  g_autofree char *name = g_strconcat ("game.", wanted, NULL);

  *found = sp_formats_find (name);
  if (*found != NULL && (*found)->write != NULL)
    return TRUE;

  return sp_option_fail (
    error,
    "--format takes an extension that can be written, such as sapper, evf or rawvf, not “%s”",
    wanted);
}

static gboolean
add_id (const SpHistoryRow *row, gpointer ids)
{
  g_array_append_val (ids, row->id);
  return TRUE;
}

static void
row_done (const SpExportTally *tally, const char *problem, gpointer ids)
{
  if (problem != NULL)
    sp_output_complain ("%s", problem);

  sp_output_show_progress ((double) tally->n_done / ((GArray *) ids)->len, NULL);
}

static void
export_selection (SpDb *db, const SpSelection *selection, const SpExportOrder *order,
                  SpExportTally *tally, GError **error)
{
  sp_db_begin (db, SP_DB_READ);
  sp_selection_foreach (selection, db, add_id, order->rows);
  if (!sp_db_commit (db, error))
    return;

  sp_history_export (db, order, tally, row_done, order->rows, NULL, error);
  sp_output_show_progress (1, NULL);
  printf ("%u written, %u with no replay, %u skipped\n", tally->n_written, tally->n_scores,
          tally->n_problems);
}

static SpExit
run (char **operands)
{
  g_autoptr (SpDb) db = sp_db_new (NULL);
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (GFile) folder = g_file_new_for_path (operands[0]);
  g_autofree char *name = own_name != NULL ? g_utf8_make_valid (own_name, -1) : NULL;
  g_autoptr (GError) error = NULL;
  SpExportOrder order = { ids, .folder = folder, .own_name = name };
  SpExportTally tally = { 0 };
  SpSelection selection;

  if (read_format (&order.format, &error) && sp_selection_read (&selection, &filters, &error) &&
      sp_selection_complete_history (db, &error))
    export_selection (db, &selection, &order, &tally, error == NULL ? &error : NULL);

  if (error != NULL)
    return sp_command_fail (error);

  return tally.n_problems == 0 ? SP_EXIT_DONE : SP_EXIT_FAILED;
}

static const GOptionEntry options[] = {
  { "format", 0, 0, G_OPTION_ARG_FILENAME, &extension,
    "sapper (the default), evf, rawvf, or another that convert writes", "EXTENSION" },
  { "name", 0, 0, G_OPTION_ARG_FILENAME, &own_name,
    "Put this name on your own games that have none", "NAME" },
  SP_OPTIONS_SCOPE (filters),
  SP_OPTIONS_GAMES (filters),
  G_OPTION_ENTRY_NULL,
};

const SpCommand sp_command_export = {
  .name = "export",
  .operands = "FOLDER",
  .summary = "Write games of the history as files",
  .details = "A file's name gives the level, time, 3BV and player. No file is overwritten.",
  .min_operands = 1,
  .max_operands = 1,
  .options = options,
  .run = run,
};
