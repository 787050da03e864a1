/* sapper-cli inspect: prints the figures of replays and boards. */

#include <stdio.h>

#include "cli/sp-command.h"
#include "cli/sp-input.h"
#include "cli/sp-option.h"
#include "cli/sp-output.h"
#include "core/sp-board-metrics.h"
#include "core/sp-metrics.h"
#include "formats/sp-folder-walk.h"
#include "formats/sp-formats.h"

static gboolean as_csv;
static gboolean as_json;

/* Every key that a file may have. Add only at the end. */
static const char columns[] =
  "file format width height mines 3bv openings islands zini hzini result time_ms solved_3bv left "
  "right double 3bv_per_s estimated_s ioe correctness throughput rqp qg stnb path flagless "
  "assisted date player program scores grid";

static void
add_board (JsonObject *figures, const SpLayout *layout)
{
  SpBoardMetrics metrics = sp_board_metrics_measure (layout);

  json_object_set_int_member (figures, "3bv", metrics.bbbv);
  json_object_set_int_member (figures, "openings", metrics.openings);
  json_object_set_int_member (figures, "islands", metrics.islands);
  json_object_set_int_member (figures, "zini", sp_zini_measure (layout, SP_ZINI_GREEDY));
  json_object_set_int_member (figures, "hzini", sp_zini_measure (layout, SP_ZINI_HUMAN));
}

static void
add_game (JsonObject *figures, SpRecord *record)
{
  static const char *const ratio_keys[] = {
    [SP_RATIO_BBBV_PER_S] = "3bv_per_s",
    [SP_RATIO_ESTIMATED_S] = "estimated_s",
    [SP_RATIO_IOE] = "ioe",
    [SP_RATIO_CORRECTNESS] = "correctness",
    [SP_RATIO_THROUGHPUT] = "throughput",
    [SP_RATIO_RQP] = "rqp",
    [SP_RATIO_QG] = "qg",
    [SP_RATIO_STNB] = "stnb",
  };
  const SpRecordInfo *info = sp_record_get_info (record);
  SpMetrics metrics = sp_metrics_measure (record, SP_UNTIL_FIRST_END);

  json_object_set_string_member (figures, "result", sp_metrics_get_result (&metrics));
  json_object_set_int_member (figures, "time_ms", metrics.time_ms);
  if (sp_record_get_setup (record) != NULL)
    json_object_set_int_member (figures, "3bv", metrics.bbbv);
  json_object_set_int_member (figures, "solved_3bv", metrics.solved_bbbv);
  json_object_set_int_member (figures, "left", metrics.clicks.left);
  json_object_set_int_member (figures, "right", metrics.clicks.right);
  json_object_set_int_member (figures, "double", metrics.clicks.chords);
  for (guint ratio = 0; ratio < G_N_ELEMENTS (ratio_keys); ratio++)
    sp_output_set_ratio (figures, ratio_keys[ratio], sp_metrics_get_ratio (&metrics, ratio));
  sp_output_set_ratio (figures, "path", metrics.path);
  json_object_set_boolean_member (figures, "flagless", sp_metrics_is_flagless (&metrics));
  json_object_set_boolean_member (figures, "assisted", metrics.assisted);
  sp_output_set_date (figures, "date", info->date_us);
  sp_output_set_text (figures, "player", info->player);
  sp_output_set_text (figures, "program", info->program);
}

/* For CSV it has every column, in order, and null until it is set. */
static JsonObject *
figures_new (void)
{
  JsonObject *figures = json_object_new ();
  g_auto (GStrv) keys = g_strsplit (as_csv ? columns : "", " ", -1);

  for (char **key = keys; *key != NULL; key++)
    json_object_set_null_member (figures, *key);

  return figures;
}

static JsonObject *
measure (const SpInput *input)
{
  const SpDocument *document = input->document;
  JsonObject *figures = figures_new ();

  json_object_set_string_member (figures, "file", input->file);
  json_object_set_string_member (figures, "format", document->format->id);
  if (document->scores != NULL)
    {
      json_object_set_int_member (figures, "scores", document->scores->len);
      return figures;
    }

  sp_output_set_size (figures, document->size);
  json_object_set_string_member (figures, "grid", sp_grid_get_id (document->size.grid));
  if (document->layout != NULL)
    add_board (figures, document->layout);
  if (document->record != NULL)
    add_game (figures, document->record);

  return figures;
}

static void
print_figure (JsonObject *figures, const char *key, JsonNode *value, gpointer unused)
{
  g_autofree char *text = sp_output_format_value (value);

  printf ("%-12s %s\n", key, *text != '\0' ? text : "-");
}

static gboolean
inspect (const SpInput *input, GError **error)
{
  g_autoptr (JsonObject) figures = measure (input);

  if (!as_csv && !as_json && !input->is_first)
    putchar ('\n');

  if (as_csv)
    sp_output_print_csv (figures);
  else if (as_json)
    sp_output_print_json (figures);
  else
    json_object_foreach_member (figures, print_figure, NULL);

  return TRUE;
}

typedef struct
{
  GStrvBuilder *paths;
  SpExit status;
} Search;

static gboolean
add_path (gpointer data, const char *path, const GError *unlisted, GError **error)
{
  Search *search = data;

  if (unlisted != NULL)
    search->status = sp_command_fail (unlisted);
  else
    g_strv_builder_add (search->paths, path);

  return TRUE;
}

static SpExit
run (char **operands)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (JsonObject) blank = figures_new ();
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) paths = NULL;
  Search search = { builder, SP_EXIT_DONE };

  if (!sp_option_check_one_form (as_csv, as_json, &error))
    return sp_command_fail (error);

  sp_folder_walk ((const char *const *) operands, add_path, &search, NULL, NULL);
  paths = g_strv_builder_end (builder);
  if (as_csv)
    sp_output_print_csv_keys (blank);

  return sp_input_for_each (paths, inspect) == SP_EXIT_DONE ? search.status : SP_EXIT_FAILED;
}

static const GOptionEntry options[] = {
  { "csv", 0, 0, G_OPTION_ARG_NONE, &as_csv, "Print comma-separated values" },
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print a JSON object for each game or board" },
  G_OPTION_ENTRY_NULL,
};

const SpCommand sp_command_inspect = {
  .name = "inspect",
  .operands = "FILE-OR-FOLDER…",
  .summary = "Print the figures of replays and boards",
  .details = "A game's figures come from playing its moves, up to its first win or loss.",
  .min_operands = 1,
  .max_operands = G_MAXINT,
  .options = options,
  .run = run,
};
