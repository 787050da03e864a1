/* sapper-cli import: adds replays and scores to the history. */

#include <stdio.h>

#include "cli/sp-command.h"
#include "cli/sp-output.h"
#include "formats/sp-formats.h"
#include "store/sp-history.h"
#include "store/sp-import.h"

static char **own_names;
static gboolean from_gnome_mines;

static gboolean
claim_names (SpDb *db, GError **error)
{
  if (own_names == NULL)
    return TRUE;

  for (char **name = own_names; *name != NULL; name++)
    {
      g_autofree char *raw = *name;

      *name = g_utf8_make_valid (raw, -1);
    }

  sp_db_begin (db, SP_DB_WRITE);
  sp_history_set_own_names (db, (const char *const *) own_names, TRUE);
  return sp_db_commit (db, error);
}

static GStrv
list_paths (char **operands)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  g_auto (GStrv) scores = from_gnome_mines ? sp_gnome_scores_list_files () : NULL;

  g_strv_builder_addv (paths, (const char **) operands);
  if (scores != NULL)
    g_strv_builder_addv (paths, (const char **) scores);

  return g_strv_builder_end (paths);
}

static void
file_done (const SpImportTally *tally, const char *problem, gpointer unused)
{
  if (problem != NULL)
    sp_output_complain ("%s", problem);

  sp_output_show_progress ((double) tally->n_files_done / tally->n_files, NULL);
}

static void
print_tally (const SpImportTally *tally)
{
  printf ("%u added, %u already there, %u unfinished, %u skipped\n", tally->n_added, tally->n_known,
          tally->n_unfinished, tally->n_problems);
  if (tally->n_others > 0)
    printf ("Left out of your best times as another player's: %u (see --player)\n",
            tally->n_others);
}

static void
print_names (const GArray *names)
{
  if (sp_found_names_are_own (names))
    return;

  puts ("Names in these files; claim each of yours with --player NAME:");
  for (guint i = 0; i < names->len; i++)
    {
      const SpFoundName *found = &g_array_index (names, SpFoundName, i);
      g_autofree char *name = sp_output_escape (found->name);

      printf ("%7u  %s%s\n", found->n_games, *name != '\0' ? name : "(no name: --player '')",
              found->own ? " (yours)" : "");
    }
}

static SpExit
run (char **operands)
{
  g_autoptr (SpDb) db = sp_db_new (NULL);
  g_auto (GStrv) paths = list_paths (operands);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) names = NULL;
  SpImportTally tally = { 0 };

  if (operands[0] == NULL && !from_gnome_mines && own_names == NULL)
    {
      sp_output_complain ("Too few arguments; give a file, a folder or --gnome-mines");
      return SP_EXIT_USAGE;
    }

  if (!claim_names (db, &error) || !sp_import_run (db, (const char *const *) paths, &tally, &names,
                                                   file_done, NULL, NULL, &error))
    return sp_command_fail (error);

  sp_output_show_progress (1, NULL);
  print_tally (&tally);
  print_names (names);
  return tally.n_problems == 0 ? SP_EXIT_DONE : SP_EXIT_FAILED;
}

static const GOptionEntry options[] = {
  { "player", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &own_names,
    "Count games under this name as yours, past and future imports too", "NAME" },
  { "gnome-mines", 0, 0, G_OPTION_ARG_NONE, &from_gnome_mines,
    "Also add the scores that GNOME Mines keeps for this account" },
  G_OPTION_ENTRY_NULL,
};

const SpCommand sp_command_import = {
  .name = "import",
  .operands = "FILE-OR-FOLDER…",
  .summary = "Add replays and GNOME Mines scores to the history",
  .details = "Each game is added once. A file that cannot be read is named and skipped.",
  .max_operands = G_MAXINT,
  .options = options,
  .run = run,
};
