/* Layouts that logic alone can clear.
 *
 * Uniform layouts are drawn and rejected while that is cheap, which favours no solvable layout
 * over another; half of those that fail show a plain 50/50 unplayed. After that they are repaired.
 * Either way, a layout is accepted only when a fresh logic player clears it untouched. */

#include "solver/generating/sp-no-guess.h"

#include <glib/gi18n.h>

#include "core/sp-error.h"
#include "solver/generating/sp-repair.h"
#include "solver/playing/sp-toss.h"

/* Work is counted in cells played, some tens of nanoseconds each. */
#define WORK_FOR_REJECTION 20000
#define WORK_LIMIT 60000000
#define WORK_PER_REPAIR 16
#define WORK_PER_PASS 32
#define RISKS_BYTES_PER_WORK 32
#define WORK_BETWEEN_REPORTS 500000

/* A layout that takes more passes than this is dropped for a new one. */
#define MOST_PASSES 100

/* Every size and level succeeds at this density, in percent. */
#define SAFE_DENSITY 20

typedef struct
{
  SpLogicPlayer *player;
  SpNoGuess level;
  SpRandom random;
  gint64 work, reported_work;
  SpSolverProgressFunc progress;
  gpointer user_data;
} Search;

static gint64
get_work (const Search *search)
{
  return search->work + search->player->risks->work / RISKS_BYTES_PER_WORK;
}

/* Accounts for more @work, and returns whether the search may go on. */
static gboolean
spend (Search *search, int work)
{
  gint64 total;

  search->work += work;
  total = get_work (search);
  if (search->progress != NULL && total - search->reported_work > WORK_BETWEEN_REPORTS)
    {
      search->reported_work = total;
      search->progress (MIN ((double) total / WORK_LIMIT, 1), search->user_data);
    }

  return total < WORK_LIMIT && !g_cancellable_is_cancelled (search->player->risks->cancellable);
}

static gboolean
spend_on_pass (Search *search)
{
  return spend (search, WORK_PER_PASS + sp_size_get_cells (search->player->knowledge->size));
}

static gboolean
advance (Search *search)
{
  return sp_logic_player_advance (
    search->player, search->level == SP_NO_GUESS_ANY ? SP_NO_GUESS_HARD : search->level);
}

/* Repairs the layout until the stuck player is through. Risks are too slow to count at every
 * repair, so only a hard layout gets it, until it has a hard step. */
static gboolean
force_through (Search *search, SpRepair *repair)
{
  SpLogicPlayer *player = search->player;
  SpNoGuess level = search->level == SP_NO_GUESS_ANY ? SP_NO_GUESS_MEDIUM : search->level;

  /* More repairs than cells are going round in circles. */
  for (int left = sp_size_get_cells (player->knowledge->size);
       left > 0 && spend (search, WORK_PER_REPAIR); left--)
    {
      if (player->level == SP_NO_GUESS_HARD)
        level = SP_NO_GUESS_MEDIUM;
      sp_repair_unstick (repair);
      if (sp_logic_player_advance (player, level))
        return TRUE;
    }

  return FALSE;
}

static gboolean
repair_layout (Search *search)
{
  g_autoptr (SpRepair) repair = sp_repair_new (search->player, &search->random);

  for (int pass = 0; pass < MOST_PASSES && force_through (search, repair) && spend_on_pass (search);
       pass++)
    {
      sp_repair_restart (repair);
      if (advance (search))
        return TRUE;
    }

  return FALSE;
}

SpLayout *
sp_no_guess_generate (SpSize size, int start, SpSafety safety, SpNoGuess level, guint64 seed,
                      GCancellable *cancellable, SpSolverProgressFunc progress, gpointer user_data,
                      GError **error)
{
  g_autoptr (SpLogicPlayer) player = sp_logic_player_new (size, 8 * SP_BUDGET_QUICK, cancellable);
  g_autofree guint8 *is_mine = g_malloc (sp_size_get_cells (size));
  Search search = { player, level, sp_random_init (seed, 0), 0, 0, progress, user_data };

  g_return_val_if_fail (level != SP_NO_GUESS_OFF, NULL);
  g_return_val_if_fail (size.mines <= sp_size_get_max_mines (size), NULL);

  /* A number at the start proves nothing, unless it accounts for every mine. */
  if (size.mines > sp_grid_count_directions (size.grid))
    safety = SP_SAFETY_AREA;

  while (spend_on_pass (&search))
    {
      gboolean repairs = get_work (&search) > WORK_FOR_REJECTION;

      sp_layout_draw_mines (size, start, repairs ? SP_SAFETY_AREA : safety, &search.random,
                            is_mine);
      sp_logic_player_lay_mines (player, is_mine, start);
      if (!repairs && sp_toss_is_in_layout (player->knowledge, player->is_mine, player->start))
        continue;
      if ((advance (&search) || (repairs && repair_layout (&search))) &&
          (level == SP_NO_GUESS_ANY || level == player->level))
        return sp_logic_player_dup_layout (player);
    }

  if (!g_cancellable_set_error_if_cancelled (cancellable, error))
    sp_fail (error, SP_ERROR_GAVE_UP,
             player->level < level && sp_no_guess_is_sparse (size)
               ? _ ("With so few mines, every board is easier than this level")
               : _ ("No board that needs no guess was found at this size and level"));
  return NULL;
}

gboolean
sp_no_guess_is_sparse (SpSize size)
{
  return size.mines * 100 < sp_size_get_cells (size) * SAFE_DENSITY / 2;
}

int
sp_no_guess_suggest_mines (SpSize size)
{
  return CLAMP (sp_size_get_cells (size) * SAFE_DENSITY / 100, 1, MAX (size.mines * 9 / 10, 1));
}

/* Whether logic can clear a layout does not depend on how the solver is tuned, so neither does
 * the first such layout of this stream. */
SpLayout *
sp_no_guess_daily (int day)
{
  const SpSize size = SP_DAILY_SIZE;
  g_autoptr (SpLogicPlayer) player = sp_logic_player_new (size, SP_BUDGET_FULL, NULL);
  SpRandom random = sp_random_init (day, 0);

  for (;;)
    {
      g_autoptr (SpLayout) layout =
        sp_layout_new_random (size, sp_size_get_centre (size), SP_SAFETY_AREA, &random);

      sp_logic_player_lay (player, layout);
      if (sp_logic_player_advance (player, SP_NO_GUESS_HARD))
        return g_steal_pointer (&layout);
    }
}
