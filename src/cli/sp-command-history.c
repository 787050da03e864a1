/* sapper-cli history: lists finished games. */

#include <stdio.h>

#include "cli/sp-command.h"
#include "cli/sp-option.h"
#include "cli/sp-output.h"
#include "cli/sp-selection.h"

#define TABLE_FORMAT "%6s  %-16s  %-24s  %-6s  %9s  %5s  %6s%s\n"

static gboolean as_csv;
static gboolean as_json;
static SpSelectionOptions filters;

static const char *const verdict_ids[SP_N_VERDICTS] = {
  [SP_VERDICT_KNOWN_MINE] = "known-mine",
  [SP_VERDICT_SAFE_MOVE] = "safe-move",
  [SP_VERDICT_SAFER_GUESS] = "safer-guess",
  [SP_VERDICT_BAD_LUCK] = "bad-luck",
};

/* A figure that a score, having no record, lacks. */
static void
set_measured (JsonObject *object, const SpHistoryRow *row, const char *key, int value)
{
  sp_output_set_count (object, key, row->game != 0 ? value : -1);
}

/* Its members are also the columns of the CSV, so add only at the end. */
static JsonObject *
row_to_json (const SpHistoryRow *row)
{
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "id", row->id);
  sp_output_set_date (object, "date", row->date_us);
  sp_output_set_size (object, row->category.size);
  json_object_set_string_member (object, "result", row->won ? "won" : "lost");
  json_object_set_int_member (object, "time_ms", row->time_ms);
  set_measured (object, row, "3bv", row->bbbv);
  json_object_set_boolean_member (object, "assisted", row->assisted);
  json_object_set_boolean_member (object, "no_guess", sp_category_is_no_guess (row->category));
  set_measured (object, row, "solved_3bv", row->solved_bbbv);
  sp_output_set_thousandths (object, "3bv_per_s", sp_history_row_get_figure (row, SP_RANKING_RATE));
  set_measured (object, row, "left", row->clicks.left);
  set_measured (object, row, "right", row->clicks.right);
  set_measured (object, row, "double", row->clicks.chords);
  sp_output_set_text (object, "verdict", verdict_ids[row->verdict]);
  json_object_set_boolean_member (object, "imported", row->imported);
  json_object_set_boolean_member (object, "own", row->own);
  sp_output_set_text (object, "player", row->player);
  json_object_set_boolean_member (object, "daily", row->category.mode == SP_CATEGORY_DAILY);
  json_object_set_boolean_member (object, "tournament", row->tournament);
  json_object_set_boolean_member (object, "counts_as_win", row->counts_as_win);
  json_object_set_int_member (object, "dropped_before", row->dropped_before);
  json_object_set_string_member (object, "mode",
                                 sp_mode_get_id (sp_category_get_mode (row->category)));
  json_object_set_string_member (object, "grid", sp_grid_get_id (row->category.size.grid));
  if (row->is_measured)
    json_object_set_boolean_member (object, "flagless", row->flagless);
  else
    json_object_set_null_member (object, "flagless");
  sp_output_set_thousandths (object, "ioe", sp_history_row_get_figure (row, SP_RANKING_IOE));
  sp_output_set_thousandths (object, "stnb", sp_history_row_get_figure (row, SP_RANKING_STNB));
  sp_output_set_count (object, "zini", row->is_measured ? row->zini : -1);
  return object;
}

static gboolean
print_json_row (const SpHistoryRow *row, gpointer unused)
{
  g_autoptr (JsonObject) object = row_to_json (row);

  sp_output_print_json (object);
  return sp_output_is_open ();
}

static gboolean
print_csv_row (const SpHistoryRow *row, gpointer unused)
{
  g_autoptr (JsonObject) object = row_to_json (row);

  sp_output_print_csv (object);
  return sp_output_is_open ();
}

static char *
list_notes (const SpHistoryRow *row)
{
  SpMode mode = sp_category_get_mode (row->category);
  const char *notes[] = {
    mode != SP_MODE_CLASSIC ? sp_mode_get_id (mode) : NULL,
    sp_category_is_no_guess (row->category) ? "no-guess" : NULL,
    row->category.mode == SP_CATEGORY_DAILY ? "daily" : NULL,
    row->assisted ? "assisted" : NULL,
    row->won && !row->counts_as_win && !row->imported ? "counts as not won" : NULL,
    verdict_ids[row->verdict],
    row->imported ? "imported" : NULL,
    row->player,
  };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (notes); i++)
    if (notes[i] != NULL)
      g_string_append_printf (text, "%s%s", text->len == 0 ? "  " : ", ", notes[i]);

  return g_string_free (text, FALSE);
}

static gboolean
print_table_row (const SpHistoryRow *row, gpointer unused)
{
  g_autoptr (GDateTime) date =
    row->date_us != 0 ? g_date_time_new_from_unix_local (row->date_us / G_USEC_PER_SEC) : NULL;
  g_autofree char *id = g_strdup_printf ("%" G_GINT64_FORMAT, row->id);
  g_autofree char *day = date != NULL ? g_date_time_format (date, "%F %R") : g_strdup ("-");
  g_autofree char *size = sp_size_to_string (row->category.size);
  g_autofree char *time = g_strdup_printf ("%.3f", row->time_ms / 1000.0);
  g_autofree char *bbbv = g_strdup_printf ("%d", row->bbbv);
  g_autofree char *rate = g_strdup_printf ("%.2f", row->rate / SP_RATE_SCALE);
  g_autofree char *notes = list_notes (row);

  printf (TABLE_FORMAT, id, day, size, row->won ? "won" : "lost", time, row->game != 0 ? bbbv : "-",
          row->rate > 0 ? rate : "-", notes);
  return sp_output_is_open ();
}

static void
print_heading (void)
{
  g_autoptr (JsonObject) blank = row_to_json (&(SpHistoryRow){ 0 });

  if (as_csv)
    sp_output_print_csv_keys (blank);
  else if (!as_json)
    printf (TABLE_FORMAT, "ID", "Date", "Board", "Result", "Time", "3BV", "3BV/s", "  Notes");
}

static SpExit
run (char **operands)
{
  g_autoptr (SpDb) db = sp_db_new (NULL);
  g_autoptr (GError) error = NULL;
  SpSelection selection;

  if (!sp_option_check_one_form (as_csv, as_json, &error) ||
      !sp_selection_read (&selection, &filters, &error) ||
      !sp_selection_complete_history (db, &error))
    return sp_command_fail (error);

  print_heading ();
  sp_db_begin (db, SP_DB_READ);
  sp_selection_foreach (&selection, db,
                        as_csv    ? print_csv_row
                        : as_json ? print_json_row
                                  : print_table_row,
                        NULL);
  sp_db_commit (db, error == NULL ? &error : NULL);
  return error == NULL ? SP_EXIT_DONE : sp_command_fail (error);
}

static const GOptionEntry options[] = {
  { "csv", 0, 0, G_OPTION_ARG_NONE, &as_csv, "Print comma-separated values" },
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print a JSON object for each game" },
  SP_OPTIONS_SCOPE (filters),
  SP_OPTIONS_GAMES (filters),
  G_OPTION_ENTRY_NULL,
};

const SpCommand sp_command_history = {
  .name = "history",
  .summary = "List finished games, oldest first",
  .details = "The table gives local dates. CSV and JSON give them in UTC, with more figures.",
  .options = options,
  .run = run,
};
