/* Perfect play where few layouts are left.
 *
 * The layouts are listed with what each cell would show. Opening a cell loses those with a mine
 * there and sorts the rest by their number, and a group of one is won. The search maximises the
 * layouts won. It drops a line as soon as that cannot beat the best so far, and remembers what it
 * has learnt of each group. */

#include "solver/playing/sp-endgame.h"

#include <math.h>
#include <string.h>

#include "core/sp-ints.h"

#define MAX_CELLS 64
#define MAX_LAYOUTS 2500
#define STEP_BUDGET 6000000 /* a step is one look at a layout */
#define WORK_PER_STEP 2
#define MEMOS_PER_LAYOUT 8

/* What a cell shows is the mines among its unknown neighbours, or MINE. */
#define MINE (-1)
#define N_NUMBERS (SP_N_DIRECTIONS + 1)

#define BIT(cell) ((guint64) 1 << (cell))

typedef union
{
  SpLanes lanes[MAX_CELLS / SP_N_LANES];
  gint8 cells[MAX_CELLS];
} Row;

typedef struct
{
  Row shows;
  guint64 mines;
  guint64 key; /* a group's key is the sum of its layouts' keys */
} Layout;

/* The @cells hold @mines: a clue, or the mine count. */
typedef struct
{
  guint64 cells;
  int mines;
} Rule;

typedef struct
{
  Row around; /* 1 for each neighbour */
  Rule rules[SP_N_DIRECTIONS + 1];
  int n_rules;
} Cell;

typedef struct
{
  guint64 key;
  int wins;
  gboolean is_exact; /* or else it wins at most so many */
} Memo;

typedef struct
{
  Cell cells[MAX_CELLS];
  int n_cells;
  Layout *layouts;
  int n_layouts;
  const Layout **scratch;
  Memo *memos;
  guint64 memo_mask;
  int steps_left;
} Search;

typedef struct
{
  const Layout **layouts;
  int length;
} Group;

typedef struct
{
  int cell;
  int n_safe;
} Move;

/* Listing the layouts */

static guint64
get_cells_around (const SpKnowledge *knowledge, const SpPart *part, int spot)
{
  guint64 cells = 0;

  for (guint8 around = sp_knowledge_get_around (knowledge, spot, SP_SPOT_UNKNOWN); around != 0;)
    {
      int cell = sp_ints_find (part->spots, sp_knowledge_take_neighbour (knowledge, spot, &around));

      g_assert (cell >= 0); /* no part touches another */
      cells |= BIT (cell);
    }

  return cells;
}

static void
describe_cell (Cell *cell, const SpRisks *risks, const SpPart *part, int spot)
{
  const SpBox *box = sp_frontier_get_box (&risks->frontier, spot);

  for (guint64 around = get_cells_around (risks->knowledge, part, spot); around != 0;
       around &= around - 1)
    cell->around.cells[__builtin_ctzll (around)] = 1;

  cell->rules[cell->n_rules++] =
    (Rule){ G_MAXUINT64 >> (MAX_CELLS - part->spots->len), part->mines };
  for (int i = 0; box != NULL && i < box->n_clues; i++)
    {
      const SpClue *clue = &risks->frontier.clues[box->clues[i]];

      cell->rules[cell->n_rules++] =
        (Rule){ get_cells_around (risks->knowledge, part, clue->spot), clue->need };
    }
}

static void
add_layout (Search *search, guint64 mines)
{
  Layout *layout = &search->layouts[search->n_layouts];

  *layout = (Layout){ .mines = mines, .key = sp_random_next (&(SpRandom){ search->n_layouts++ }) };
  for (guint64 rest = mines; rest != 0; rest &= rest - 1)
    for (gsize i = 0; i < G_N_ELEMENTS (layout->shows.lanes); i++)
      layout->shows.lanes[i] += search->cells[__builtin_ctzll (rest)].around.lanes[i];
  for (guint64 rest = mines; rest != 0; rest &= rest - 1)
    layout->shows.cells[__builtin_ctzll (rest)] = MINE;
}

/* Tries both ways for @cell, after the @mines of those before it. */
static void
list_layouts (Search *search, int cell, guint64 mines)
{
  gboolean may_be_safe = TRUE, may_be_mine = TRUE;

  if (cell == search->n_cells)
    {
      add_layout (search, mines);
      return;
    }

  for (int i = 0; i < search->cells[cell].n_rules; i++)
    {
      Rule rule = search->cells[cell].rules[i];
      int need = rule.mines - __builtin_popcountll (rule.cells & mines);

      may_be_safe &= need < __builtin_popcountll (rule.cells >> cell);
      may_be_mine &= need > 0;
    }

  search->steps_left -= search->cells[cell].n_rules;
  if (may_be_safe && search->steps_left > 0)
    list_layouts (search, cell + 1, mines);
  if (may_be_mine && search->steps_left > 0)
    list_layouts (search, cell + 1, mines | BIT (cell));
}

/* Searching them */

/* Adds to @n_mines the mines of the cells in one lane. Returns which can show several numbers. */
static SpLanes
survey (Group group, int lane, int n_mines[SP_N_LANES])
{
  SpLanes always = ~(SpLanes){ 0 }, sometimes = { 0 };

  for (int first = 0; first < group.length; first += G_MAXINT8)
    {
      int end = MIN (first + G_MAXINT8, group.length);
      SpLanes count = { 0 };

      for (int i = first; i < end; i++)
        {
          SpLanes shown = group.layouts[i]->shows.lanes[lane];
          SpLanes is_mine = shown == MINE;

          count -= is_mine;
          always &= shown;
          sometimes |= shown & ~is_mine;
        }
      for (int i = 0; i < SP_N_LANES; i++)
        n_mines[i] += count[i];
    }

  return sometimes & ~always;
}

/* Lists the cells that can tell something, safest first, if they are safe in more layouts than
 * @to_beat. If one of them is safe in all, it is the only move worth making. */
static int
list_moves (Search *search, Group group, int to_beat, Move moves[MAX_CELLS])
{
  int n_moves = 0;

  for (int lane = 0; lane * SP_N_LANES < search->n_cells; lane++)
    {
      int n_mines[SP_N_LANES] = { 0 };
      SpLanes tells = survey (group, lane, n_mines);

      search->steps_left -= group.length / 2 + SP_N_LANES;
      for (int i = 0; i < SP_N_LANES; i++)
        if (tells[i] != 0 && group.length - n_mines[i] > to_beat)
          {
            Move move = { lane * SP_N_LANES + i, group.length - n_mines[i] };
            int at = n_moves++;

            for (; at > 0 && moves[at - 1].n_safe < move.n_safe; at--)
              moves[at] = moves[at - 1];
            moves[at] = move;
            if (move.n_safe == group.length)
              return 1;
          }
    }

  return n_moves;
}

static int count_wins (Search *search, Group group, int to_beat, int *best_cell);

/* The layouts won by opening @cell, or @to_beat if that is no more. It cannot be better than one
 * of the cells @tried that is safe whenever it is. */
static int
try_move (Search *search, Group group, int cell, guint64 tried, int to_beat)
{
  int ends[N_NUMBERS + 2] = { 0 }; /* the mines come first */
  guint64 mines = 0;
  int wins;

  search->steps_left -= group.length;
  for (int i = 0; i < group.length; i++)
    {
      int shown = (int) group.layouts[i]->shows.cells[cell];

      ends[shown + 2]++;
      mines |= shown == MINE ? 0 : group.layouts[i]->mines;
    }
  if ((tried & ~mines) != 0)
    return to_beat;

  wins = group.length - ends[1];
  for (int i = 1; i <= N_NUMBERS; i++)
    ends[i] += ends[i - 1];
  for (int i = 0; i < group.length; i++)
    search->scratch[ends[group.layouts[i]->shows.cells[cell] + 1]++] = group.layouts[i];
  memcpy (group.layouts, search->scratch, group.length * sizeof (const Layout *));

  for (int number = 0; number < N_NUMBERS && wins > to_beat; number++)
    {
      Group part = { group.layouts + ends[number], ends[number + 1] - ends[number] };
      int others = wins - part.length;

      if (part.length > 1)
        wins = others + count_wins (search, part, to_beat - others, NULL);
    }

  return MAX (wins, to_beat);
}

/* The most layouts of @group that can be won, or @to_beat if that is no more. One always can. */
static int
count_wins (Search *search, Group group, int to_beat, int *best_cell)
{
  Move moves[MAX_CELLS];
  guint64 key = 0, tried = 0;
  int wins = MAX (to_beat, 1), n_moves;
  Memo *memo;

  for (int i = 0; i < group.length; i++)
    key += group.layouts[i]->key;
  memo = &search->memos[key & search->memo_mask];
  if (memo->key == key && (memo->is_exact || memo->wins <= to_beat))
    return MAX (memo->wins, to_beat);

  n_moves = list_moves (search, group, wins, moves);
  for (int i = 0; i < n_moves && moves[i].n_safe > wins && search->steps_left > 0; i++)
    {
      int won = try_move (search, group, moves[i].cell, tried, wins);

      if (won > wins && best_cell != NULL)
        *best_cell = moves[i].cell;
      wins = won;
      tried |= BIT (moves[i].cell);
    }

  *memo = (Memo){ key, wins, wins > to_beat };
  return wins;
}

static gboolean
run (SpEndgame *endgame, SpRisks *risks, const SpPart *part, int own)
{
  gsize room = lround (exp (part->log_layouts));
  gsize n_memos = (gsize) MEMOS_PER_LAYOUT << g_bit_storage (room);
  g_autofree Layout *layouts = g_new (Layout, room);
  g_autofree const Layout **pointers = g_new (const Layout *, 2 * room);
  g_autofree Memo *memos = g_new0 (Memo, n_memos);
  Search search = { .n_cells = (int) part->spots->len,
                    .layouts = layouts,
                    .scratch = pointers + room,
                    .memos = memos,
                    .memo_mask = n_memos - 1,
                    .steps_left = STEP_BUDGET };
  int best = sp_ints_find (part->spots, sp_risks_find_safest (risks, part->spots));
  Group all;

  for (int i = 0; i < search.n_cells; i++)
    describe_cell (&search.cells[i], risks, part, sp_ints_get (part->spots, i));
  list_layouts (&search, 0, 0);
  all = (Group){ pointers, search.n_layouts };
  for (int i = 0; i < all.length; i++)
    pointers[i] = &layouts[i];

  endgame->win = endgame->own_win = (double) count_wins (&search, all, 0, &best) / (double) room;
  endgame->best = sp_ints_get (part->spots, best);
  risks->work += (gint64) (STEP_BUDGET - search.steps_left) * WORK_PER_STEP;
  if (search.steps_left > 0 && own != 0 && own != endgame->best)
    {
      search.steps_left = STEP_BUDGET;
      endgame->own_win =
        (double) try_move (&search, all, sp_ints_find (part->spots, own), 0, 0) / (double) room;
    }

  return search.steps_left > 0;
}

gboolean
sp_endgame_search (SpEndgame *endgame, SpRisks *risks, const SpPart *part, int own)
{
  return risks->exact && part->spots->len <= MAX_CELLS &&
         part->log_layouts < log (MAX_LAYOUTS + 0.5) && run (endgame, risks, part, own);
}
