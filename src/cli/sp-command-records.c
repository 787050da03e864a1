/* sapper-cli records: prints the records of each category. */

#include <stdio.h>

#include "cli/sp-command.h"
#include "cli/sp-output.h"
#include "cli/sp-selection.h"

static gboolean as_json;
static SpSelectionOptions filters;

/* The second index is TRUE for flagless wins. */
static const char *const best_keys[SP_N_RANKINGS][2] = {
  [SP_RANKING_TIME] = { "best_time_ms", "best_flagless_time_ms" },
  [SP_RANKING_RATE] = { "best_3bv_per_s", "best_flagless_3bv_per_s" },
  [SP_RANKING_IOE] = { "best_ioe", "best_flagless_ioe" },
  [SP_RANKING_STNB] = { "best_stnb", "best_flagless_stnb" },
};

static gint64
get_value (const SpBest *best)
{
  return best->row != 0 ? best->value : -1;
}

static JsonObject *
list_times_by_3bv (const SpWinGroups *groups)
{
  JsonObject *times = json_object_new ();

  for (guint i = 0; i < groups->list->len; i++)
    {
      const SpWinGroup *group = sp_win_groups_get (groups, i);
      g_autofree char *key = g_strdup_printf ("%" G_GINT64_FORMAT, group->key);

      json_object_set_int_member (times, key, group->best_time_ms);
    }

  return times;
}

static void
print_json (const SpDigest *digest)
{
  const SpDigestFigures *figures = &digest->figures;
  SpCategory category = figures->totals.category;
  g_autoptr (JsonObject) object = json_object_new ();

  sp_output_set_size (object, category.size);
  json_object_set_string_member (object, "mode", sp_mode_get_id (sp_category_get_mode (category)));
  json_object_set_string_member (object, "grid", sp_grid_get_id (category.size.grid));
  json_object_set_boolean_member (object, "no_guess", sp_category_is_no_guess (category));
  json_object_set_boolean_member (object, "daily", category.mode == SP_CATEGORY_DAILY);
  json_object_set_int_member (object, "games", figures->totals.n_games);
  for (int flagless = FALSE; flagless <= TRUE; flagless++)
    for (SpRanking ranking = 0; ranking < SP_N_RANKINGS; ranking++)
      (ranking == SP_RANKING_TIME ? sp_output_set_count : sp_output_set_thousandths) (
        object, best_keys[ranking][flagless], get_value (&figures->bests[ranking][flagless]));
  sp_output_set_count (object, "mastery", get_value (&figures->mastery));
  sp_output_set_count (object, "best_streak", get_value (&figures->streak));
  json_object_set_object_member (object, "best_time_ms_by_3bv",
                                 list_times_by_3bv (&digest->by_3bv));
  sp_output_print_json (object);
}

static void
print_cell (const SpBest *best, int n_decimals)
{
  if (best->row == 0)
    printf ("  %9s", "-");
  else
    printf ("  %9.*f", n_decimals, best->value / (n_decimals > 0 ? SP_RATE_SCALE : 1));
}

static void
print_table_row (const SpDigest *digest)
{
  const SpDigestFigures *figures = &digest->figures;
  SpCategory category = figures->totals.category;
  g_autofree char *size = sp_size_to_string (category.size);
  g_autofree char *mode = g_strjoin (" ", sp_mode_get_id (sp_category_get_mode (category)),
                                     sp_category_is_no_guess (category) ? "no-guess" : NULL, NULL);

  printf ("%-24s  %-16s", size, category.mode == SP_CATEGORY_DAILY ? "daily" : mode);
  for (SpRanking ranking = 0; ranking < SP_N_RANKINGS; ranking++)
    print_cell (&figures->bests[ranking][FALSE], 3);
  print_cell (&figures->bests[SP_RANKING_TIME][TRUE], 3);
  print_cell (&figures->mastery, 0);
  print_cell (&figures->streak, 0);
  putchar ('\n');
}

static gboolean
print_category (SpDb *db, SpCategory category, SpScope scope, GError **error)
{
  g_autoptr (SpDigest) digest = NULL;

  if (!sp_digests_update (db, category, scope, error))
    return FALSE;

  sp_db_begin (db, SP_DB_READ);
  digest = sp_digests_read (db, category, scope);
  if (!sp_db_commit (db, error))
    return FALSE;

  if (digest->figures.totals.n_games > 0)
    (as_json ? print_json : print_table_row) (digest);
  return TRUE;
}

static void
print_categories (SpDb *db, const SpSelection *selection, GError **error)
{
  g_autoptr (GArray) all = NULL;

  sp_db_begin (db, SP_DB_READ);
  all = sp_totals_list (db);
  if (!sp_db_commit (db, error))
    return;

  if (!as_json)
    printf ("%-24s  %-16s  %9s  %9s  %9s  %9s  %9s  %9s  %9s\n", "Board", "Mode", "Time", "3BV/s",
            "IOE", "STNB", "Flagless", "Mastery", "Streak");
  for (guint i = 0; i < all->len && sp_output_is_open (); i++)
    {
      SpCategory category = g_array_index (all, SpTotals, i).category;

      if (sp_selection_has_size (selection, category.size) &&
          !print_category (db, category, selection->scope, error))
        return;
    }
}

static SpExit
run (char **operands)
{
  g_autoptr (SpDb) db = sp_db_new (NULL);
  g_autoptr (GError) error = NULL;
  SpSelection selection;

  if (sp_selection_read (&selection, &filters, &error) &&
      sp_selection_complete_history (db, &error))
    print_categories (db, &selection, error == NULL ? &error : NULL);

  return error == NULL ? SP_EXIT_DONE : sp_command_fail (error);
}

static const GOptionEntry options[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print a JSON object for each category" },
  SP_OPTIONS_SCOPE (filters),
  G_OPTION_ENTRY_NULL,
};

const SpCommand sp_command_records = {
  .name = "records",
  .summary = "Print the records of each board size and mode",
  .details =
    "They come from your own unassisted wins. Mastery is the most wins in 100 games running.",
  .options = options,
  .run = run,
};
