/* The rules of Fair and Strict. */

#include "solver/refereeing/sp-referee.h"

#include "solver/refereeing/sp-pockets.h"
#include "solver/refereeing/sp-redraw.h"

/* What a quick decision may take on. */
#define QUICK_CELLS 10000
#define QUICK_BUDGET ((gsize) 256 << 10)

/* On a larger board, the numbers this near to a move nearly always prove a safe one safe. */
#define GLANCE_RADIUS 12

struct _SpReferee
{
  SpPosition *seen;
  SpLayout *layout;
  SpWish wish; /* the opposite of what the layout does to the move */
  SpRandom random;
};

static SpReferee *
referee_new (SpMode mode, const SpPosition *seen, SpLayout *layout, SpWish wish, SpRandom random)
{
  SpReferee *referee;

  wish.has_mine = TRUE;
  for (int i = 0; i < wish.n_cells; i++)
    wish.has_mine &= !sp_layout_is_mine (layout, wish.cells[i]);
  if (mode == SP_MODE_CLASSIC || wish.n_cells == 0 || (mode == SP_MODE_FAIR && wish.has_mine))
    return NULL;

  referee = g_new (SpReferee, 1);
  *referee = (SpReferee){ sp_position_copy (seen), sp_layout_ref (layout), wish, random };
  return referee;
}

SpReferee *
sp_referee_new (const SpGame *game, SpEvent move, guint64 seed, guint index)
{
  int n_seen = sp_game_get_n_seen (game);
  SpWish wish = { 0 };

  /* The first open is no guess. */
  if (n_seen == 0)
    return NULL;

  /* A redraw ends the game or shows a new cell, so no stream is used twice, nor one that lays
   * mines. */
  wish.n_cells = sp_game_list_targets (game, move, wish.cells);
  return referee_new (sp_game_get_mode (game), sp_game_get_seen (game),
                      sp_record_get_layout (sp_game_get_record (game)), wish,
                      sp_random_init (seed, (guint64) n_seen << 32 | index));
}

SpReferee *
sp_referee_new_for_guess (SpMode mode, const SpPosition *seen, SpLayout *layout, int cell,
                          SpRandom random)
{
  return referee_new (mode, seen, layout, (SpWish){ { cell }, 1 }, random);
}

void
sp_referee_free (SpReferee *referee)
{
  sp_position_unref (referee->seen);
  sp_layout_unref (referee->layout);
  g_free (referee);
}

static gboolean
is_plainly_safe (const SpReferee *referee)
{
  const SpWish *wish = &referee->wish;
  g_autoptr (SpRisks) risks =
    sp_risks_new_around (referee->seen->size, wish->cells[0], GLANCE_RADIUS, QUICK_BUDGET);
  gboolean is_safe = wish->has_mine && sp_risks_count_position (risks, referee->seen, NULL);

  for (int i = 0; is_safe && i < wish->n_cells; i++)
    is_safe = sp_risks_get (risks, sp_knowledge_get_spot (risks->knowledge, wish->cells[i])) == 0;

  return is_safe;
}

static gboolean
is_wish_due (const SpReferee *referee, SpRisks *risks)
{
  SpOpenKind kind = sp_pockets_judge (risks, referee->wish.cells, referee->wish.n_cells, NULL);

  if (kind == SP_OPEN_NEEDLESS && !risks->exact)
    kind = SP_OPEN_FORCED;

  return kind == (referee->wish.has_mine ? SP_OPEN_NEEDLESS : SP_OPEN_FORCED);
}

static SpLayout *
decide (const SpReferee *referee, gboolean quickly, GCancellable *cancellable)
{
  SpSize size = referee->seen->size;
  gboolean is_large = sp_size_get_cells (size) > QUICK_CELLS;
  g_autoptr (SpRisks) risks = NULL;
  SpRandom random = referee->random;
  SpLayout *redrawn = NULL;

  if (is_large && is_plainly_safe (referee))
    return sp_layout_ref (referee->layout);
  if (is_large && quickly)
    return NULL;

  risks = sp_risks_new (size, NULL, quickly ? QUICK_BUDGET : SP_BUDGET_FULL, cancellable);
  if (!sp_risks_count_position (risks, referee->seen, NULL))
    return sp_layout_ref (referee->layout);

  if (quickly && !risks->exact)
    return NULL;

  /* The counts that follow know more, so they cost about as much at worst. With the full budget
   * they give the same layout, however it was asked for. */
  risks->budget = SP_BUDGET_FULL;

  if (is_wish_due (referee, risks) && sp_redraw_whole (risks, referee->layout, &referee->wish,
                                                       &random, &redrawn) == SP_COUNT_TOO_HARD)
    redrawn = sp_redraw_near (risks, referee->layout, &referee->wish, &random);

  return redrawn != NULL ? redrawn : sp_layout_ref (referee->layout);
}

SpLayout *
sp_referee_decide (const SpReferee *referee, GCancellable *cancellable)
{
  return decide (referee, FALSE, cancellable);
}

SpLayout *
sp_referee_decide_quickly (const SpReferee *referee)
{
  return decide (referee, TRUE, NULL);
}
