/* Which games of the history a command is about. */

#include "cli/sp-selection.h"

#include "cli/sp-option.h"
#include "cli/sp-output.h"
#include "store/sp-history.h"
#include "store/sp-measuring.h"

gboolean
sp_selection_read (SpSelection *selection, const SpSelectionOptions *options, GError **error)
{
  *selection = (SpSelection){ .has_grid = options->grid != NULL,
                              .scope.tournament_only = options->tournament,
                              .won = options->won,
                              .player = options->player };

  return sp_option_read_day ("--since", options->since, &selection->scope.first_day, error) &&
         sp_option_read_day ("--until", options->until, &selection->scope.last_day, error) &&
         sp_option_read_grid (options->grid, &selection->size.grid, error) &&
         (options->size == NULL ||
          sp_size_parse_any (options->size, selection->size.grid, &selection->size, error));
}

gboolean
sp_selection_has_size (const SpSelection *selection, SpSize size)
{
  if (selection->size.width == 0)
    return !selection->has_grid || selection->size.grid == size.grid;

  return sp_size_equal (selection->size, size);
}

typedef struct
{
  const SpSelection *selection;
  SpHistoryRowFunc func;
  gpointer user_data;
} Sieve;

static gboolean
pass_on (const SpHistoryRow *row, gpointer data)
{
  const Sieve *sieve = data;
  const SpSelection *selection = sieve->selection;
  const char *player = row->player != NULL ? row->player : "";

  if (!sp_selection_has_size (selection, row->category.size) || (selection->won && !row->won) ||
      (selection->player != NULL && !g_str_equal (selection->player, player)))
    return TRUE;

  return sieve->func (row, sieve->user_data);
}

void
sp_selection_foreach (const SpSelection *selection, SpDb *db, SpHistoryRowFunc func,
                      gpointer user_data)
{
  sp_statistics_foreach (db, selection->scope, pass_on, &(Sieve){ selection, func, user_data });
}

static gboolean
measure_older_games (SpDb *db, GError **error)
{
  g_autoptr (GError) fault = NULL;
  double progress = 0;

  while (progress < 1 && sp_measuring_step (db, &progress, &fault))
    sp_output_show_progress (progress, NULL);
  sp_output_show_progress (1, NULL);

  if (fault == NULL)
    return TRUE;
  if (!g_error_matches (fault, SP_DB_ERROR, SP_DB_ERROR_UNAVAILABLE))
    {
      g_propagate_error (error, g_steal_pointer (&fault));
      return FALSE;
    }

  sp_output_complain ("Older games lack flagless and zini. %s", fault->message);
  return TRUE;
}

gboolean
sp_selection_complete_history (SpDb *db, GError **error)
{
  if (sp_history_settle (db, NULL, error))
    return measure_older_games (db, error);

  return g_error_matches (*error, SP_DB_ERROR, SP_DB_ERROR_UNAVAILABLE);
}
