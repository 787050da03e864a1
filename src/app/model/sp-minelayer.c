/* Laying the mines. */

#include "app/model/sp-minelayer.h"

#include "solver/generating/sp-no-guess.h"

typedef struct
{
  SpSize size;
  SpRules rules;
  int start;
  guint64 seed;
} Search;

static gpointer
search_work (gpointer input, SpJob *job, GError **error)
{
  const Search *search = input;

  return sp_no_guess_generate (search->size, search->start, search->rules.safety,
                               search->rules.no_guess, search->seed, sp_job_get_cancellable (job),
                               sp_job_report, job, error);
}

static void
search_changed (gpointer data)
{
  SpMinelayer *minelayer = data;

  minelayer->changed (minelayer->owner);
}

static void
search_done (gpointer data, gpointer result, const GError *error)
{
  SpMinelayer *minelayer = data;
  g_autoptr (SpLayout) layout = result;

  if (layout != NULL)
    minelayer->laid (minelayer->owner, layout);
  else
    {
      minelayer->failure = g_strdup (error->message);
      minelayer->seed++; /* the same search would fail the same way */
      search_changed (minelayer);
    }
}

void
sp_minelayer_lay (SpMinelayer *minelayer, const SpRecord *record, int start)
{
  static const SpJobType search_job = {
    search_work, search_done, g_free, (GDestroyNotify) sp_layout_unref, search_changed,
  };
  Search search = { sp_record_get_size (record), sp_record_get_rules (record), start,
                    minelayer->seed };

  sp_minelayer_stop (minelayer);
  if (search.rules.no_guess == SP_NO_GUESS_OFF)
    {
      SpRandom random = sp_random_init (search.seed, 0);
      g_autoptr (SpLayout) layout =
        sp_layout_new_random (search.size, start, search.rules.safety, &random);

      minelayer->laid (minelayer->owner, layout);
    }
  else
    sp_job_start (&minelayer->search, &search_job, minelayer, g_memdup2 (&search, sizeof search));
}

void
sp_minelayer_stop (SpMinelayer *minelayer)
{
  sp_job_cancel (&minelayer->search);
  g_clear_pointer (&minelayer->failure, g_free);
}
