/* The search for a board. */

#include "app/model/sp-board-search.h"

static gpointer
work (gpointer recipe, SpJob *job, GError **error)
{
  return sp_minelayer_lay (recipe, 0, sp_job_get_cancellable (job), sp_job_report, job, error);
}

static void
changed (gpointer data)
{
  SpBoardSearch *search = data;

  search->changed (search->owner);
}

static void
done (gpointer data, gpointer result, const GError *error)
{
  SpBoardSearch *search = data;
  g_autoptr (SpLayout) layout = result;

  if (layout != NULL)
    search->found (search->owner, layout);
  else
    {
      search->failure = g_strdup (error->message);
      search->n_failures++;
      changed (search);
    }
}

void
sp_board_search_start (SpBoardSearch *search, SpRecipe recipe)
{
  static const SpJobType type = { work, done, g_free, (GDestroyNotify) sp_layout_unref, changed };

  sp_board_search_stop (search);
  recipe.seed += search->n_failures;
  sp_job_start (&search->job, &type, search, g_memdup2 (&recipe, sizeof recipe));
}

void
sp_board_search_stop (SpBoardSearch *search)
{
  sp_job_cancel (&search->job);
  g_clear_pointer (&search->failure, g_free);
}
