/* Looks through a finished game for needless guesses. */

#include "app/model/sp-drill-finder.h"

#include "core/sp-game.h"
#include "solver/reviewing/sp-coach.h"
#include "store/sp-store-queries.h"

/* A drill is to be taken in at a glance, and one careless game is not to fill the queue. */
#define MAX_CELLS 2500
#define MAX_DRILLS_PER_GAME 3

static gpointer
find_drills (gpointer record, SpJob *job, GError **error)
{
  g_autoptr (SpReview) review =
    sp_review_new (record, sp_job_get_cancellable (job), NULL, NULL, error);
  GPtrArray *positions;

  if (review == NULL)
    return NULL;

  /* From the end, where the guess that lost the game is. */
  positions = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_position_free);
  for (guint i = review->findings->len; i-- > 0 && positions->len < MAX_DRILLS_PER_GAME;)
    {
      const SpFinding *finding = review->findings->pdata[i];

      if (finding->kind == SP_FINDING_NEEDLESS_GUESS &&
          finding->event >= sp_record_get_info (record)->n_replayed)
        g_ptr_array_add (positions, sp_game_dup_position_before (record, finding->event));
    }

  return positions;
}

static void
keep_drills (gpointer store, gpointer result, const GError *error)
{
  g_autoptr (GPtrArray) positions = result;

  for (guint i = 0; positions != NULL && i < positions->len; i++)
    sp_store_add_drill (store, positions->pdata[i]);
}

void
sp_drill_finder_start (SpJob **slot, SpStore *store, const SpRecord *record)
{
  static const SpJobType job = {
    find_drills,
    keep_drills,
    (GDestroyNotify) sp_record_unref,
    (GDestroyNotify) g_ptr_array_unref,
  };

  if (sp_size_get_cells (sp_record_get_size (record)) <= MAX_CELLS)
    sp_job_start (slot, &job, store, sp_record_copy (record, G_MAXUINT));
}
