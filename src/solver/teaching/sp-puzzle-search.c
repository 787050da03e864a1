/* Plays small random boards with all reasoning below the pattern's. Wherever that gets stuck is a
 * position to try; then a safe cell is opened by luck, and play goes on. */

#include "solver/teaching/sp-puzzle-search.h"

#include "solver/playing/sp-logic-player.h"

/* A puzzle this near the level is taken at once. After so many positions the nearest is. */
#define NEAR_ENOUGH 40
#define PATIENCE 3000

#define MOST_GROWTH 7

typedef struct
{
  SpPuzzleOrder order;
  SpRandom random;
  SpPuzzle *best;
  int n_tried;
  int growth; /* of the boards, beyond the smallest */

  /* The board in play. */
  SpLayout *layout;
  SpLogicPlayer *player;
} Search;

SpPuzzleOrder
sp_puzzle_order_for_rating (SpPattern pattern, int rating, guint64 seed)
{
  return (SpPuzzleOrder){ pattern,
                          CLAMP (rating - sp_pattern_get_rating (pattern), 0, SP_RATING_SPREAD),
                          seed };
}

static int
pick (Search *search, int least, int most)
{
  return least + (int) sp_random_below (&search->random, most - least + 1);
}

/* From 5×4 to 12×9. A rare pattern may need more room than its level asks for. */
static SpSize
pick_size (Search *search)
{
  int growth = search->growth + (search->best == NULL ? search->n_tried * 4 / PATIENCE : 0);
  int width = 5 + growth + pick (search, 0, 1), height = 4 + growth * 2 / 3 + pick (search, 0, 1);
  SpSize size = { MIN (width, 12), MIN (height, 9), .grid = search->order.grid };

  size.height -= size.height % sp_size_get_height_step (size);
  size.mines = sp_size_get_cells (size) * pick (search, 16, 30) / 100;
  return size;
}

static SpSpotState
get_state (const Search *search, int cell)
{
  const SpKnowledge *knowledge = search->player->knowledge;

  return knowledge->state[sp_knowledge_get_spot (knowledge, cell)];
}

static void
open_cell (Search *search, int cell)
{
  int around[8];

  if (get_state (search, cell) == SP_SPOT_OPEN)
    return;

  sp_logic_player_open (search->player, sp_knowledge_get_spot (search->player->knowledge, cell));
  if (search->layout->cells[cell] == 0)
    for (int i = sp_size_get_neighbours (search->layout->size, cell, around); i-- > 0;)
      open_cell (search, around[i]);
}

static void
play_below (Search *search, SpReasoning reasoning)
{
  SpLogicPlayer *player = search->player;

  if (reasoning == SP_REASONING_ONE)
    sp_knowledge_apply_singles (player->knowledge);
  else if (reasoning == SP_REASONING_COUNT)
    while (!sp_logic_player_advance (player, SP_NO_GUESS_MEDIUM) &&
           sp_risks_count (player->risks, SP_EVIDENCE_NUMBERS) && sp_risks_settle (player->risks))
      continue;
  else
    sp_logic_player_advance (player, reasoning == SP_REASONING_TWO    ? SP_NO_GUESS_EASY
                                     : reasoning == SP_REASONING_MORE ? SP_NO_GUESS_MEDIUM
                                                                      : SP_NO_GUESS_HARD);
}

/* A random safe cell that is covered and touches a number, or SP_NO_CELL. */
static int
pick_safe_cell (Search *search, const SpPosition *position)
{
  int chosen = SP_NO_CELL, n = 0;

  for (int cell = 0; cell < sp_size_get_cells (position->size); cell++)
    if (sp_cell_is_covered (position->cells[cell]) && !sp_layout_is_mine (search->layout, cell) &&
        sp_position_look_around (position, cell).n_numbers > 0 && pick (search, 0, n++) == 0)
      chosen = cell;

  return chosen;
}

static gboolean
gets_flag (const Search *search, int cell)
{
  if (search->order.pattern == SP_PATTERN_NUMBERS)
    return sp_layout_is_mine (search->layout, cell);

  return search->order.pattern != SP_PATTERN_FULL_NUMBER &&
         get_state (search, cell) == SP_SPOT_MINE;
}

static void
read_position (const Search *search, SpPosition *position)
{
  for (int cell = 0; cell < sp_size_get_cells (position->size); cell++)
    position->cells[cell] = get_state (search, cell) == SP_SPOT_OPEN ? search->layout->cells[cell]
                            : gets_flag (search, cell)               ? SP_CELL_FLAG
                                                                     : SP_CELL_COVERED;
}

/* Negative if @puzzle is too easy. */
static int
get_miss (const Search *search, const SpPuzzle *puzzle)
{
  int wanted = sp_pattern_get_rating (puzzle->pattern) + search->order.level;

  return puzzle->rating > 0 ? puzzle->rating - wanted : 0;
}

static void
try_position (Search *search, const SpPosition *position)
{
  g_autoptr (SpPuzzle) puzzle = sp_puzzle_new (search->order.pattern, search->layout, position);
  int miss = puzzle != NULL ? get_miss (search, puzzle) : 0;

  search->n_tried++;
  search->growth = CLAMP (search->growth + (miss < 0) - (miss > 0), 0, MOST_GROWTH);
  if (puzzle == NULL ||
      (search->best != NULL && ABS (get_miss (search, search->best)) <= ABS (miss)))
    return;

  g_clear_pointer (&search->best, sp_puzzle_free);
  search->best = g_steal_pointer (&puzzle);
}

static gboolean
is_done (const Search *search)
{
  return search->best != NULL &&
         (ABS (get_miss (search, search->best)) <= NEAR_ENOUGH || search->n_tried >= PATIENCE);
}

static void
play_board (Search *search)
{
  SpSize size = pick_size (search);
  int start = pick (search, 0, sp_size_get_cells (size) - 1);
  g_autoptr (SpLayout) layout = sp_layout_new_random (size, start, SP_SAFETY_AREA, &search->random);
  g_autoptr (SpLogicPlayer) player = sp_logic_player_new (size, SP_BUDGET_QUICK, NULL);
  g_autoptr (SpPosition) position = sp_position_new (size);

  search->layout = layout;
  search->player = player;
  sp_logic_player_lay (player, layout);
  sp_knowledge_clear (player->knowledge);
  for (int cell = start; cell != SP_NO_CELL && !is_done (search);)
    {
      open_cell (search, cell);
      play_below (search, sp_pattern_get_reasoning (search->order.pattern));
      read_position (search, position);
      cell = pick_safe_cell (search, position);
      if (cell != SP_NO_CELL && search->order.pattern == SP_PATTERN_FLAGS)
        position->cells[cell] = SP_CELL_FLAG;
      if (cell != SP_NO_CELL)
        try_position (search, position);
    }
}

SpPuzzle *
sp_puzzle_search (SpPuzzleOrder order, GCancellable *cancellable, GError **error)
{
  Search search = { order, sp_random_init (order.seed, order.pattern) };

  search.growth = order.level * MOST_GROWTH / SP_RATING_SPREAD;
  while (!is_done (&search) && !g_cancellable_is_cancelled (cancellable))
    play_board (&search);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    g_clear_pointer (&search.best, sp_puzzle_free);
  return search.best;
}
