/* Perfect play where few layouts are left.
 *
 * The layouts are listed, each as a mask of the unknown cells. Opening a cell loses those with a
 * mine there and sorts the rest by the number that they show, and a group of one is won. The
 * search maximises the layouts won, and remembers each group that it has solved. */

#include "solver/playing/sp-endgame.h"

#include <math.h>
#include <string.h>

#include "core/sp-layout.h"

#define MAX_CELLS 64
#define MAX_LAYOUTS 1000
#define STEP_BUDGET 3000000
#define MEMO_SIZE 4096

typedef struct
{
  guint64 key;
  int wins;
} Memo;

typedef struct
{
  int n_cells;
  int spots[MAX_CELLS];
  guint64 around[MAX_CELLS];

  GArray *rules;   /* of Rule */
  GArray *layouts; /* of Layout */
  Memo *memos;
  int steps_left;
} Endgame;

/* The @cells hold @mines: a clue, or the mine count. */
typedef struct
{
  guint64 cells;
  int mines;
} Rule;

typedef struct
{
  guint64 key;             /* a group's key is the sum of its layouts' keys */
  guint8 shows[MAX_CELLS]; /* SP_MINE, or the mines among the unknown neighbours */
} Layout;

typedef struct
{
  int cell;
  int n_safe;
} Move;

static guint64
get_cells_around (const Endgame *endgame, const SpKnowledge *knowledge, int spot)
{
  guint64 cells = 0;

  for (int i = 0; i < endgame->n_cells; i++)
    if (sp_knowledge_get_square_distance (knowledge, spot, endgame->spots[i]) <= 2)
      cells |= (guint64) 1 << i;

  return cells;
}

/* Takes the cells in the order in which they were counted, so that a dead end shows early. */
static void
list_cells (Endgame *endgame, const SpRisks *risks)
{
  const SpFrontier *frontier = &risks->frontier;
  const SpKnowledge *knowledge = risks->knowledge;

  for (int i = 0; i < frontier->n_components; i++)
    for (int j = 0; j < frontier->components[i].n_boxes; j++)
      {
        const SpBox *box = &frontier->boxes[frontier->components[i].boxes[j]];

        for (guint8 cells = box->cells; cells != 0;)
          endgame->spots[endgame->n_cells++] =
            sp_knowledge_take_neighbour (knowledge, box->spot, &cells);
      }

  for (int spot = knowledge->first; endgame->n_cells < knowledge->n_unknown; spot++)
    if (knowledge->state[spot] == SP_SPOT_UNKNOWN && sp_frontier_get_box (frontier, spot) == NULL)
      endgame->spots[endgame->n_cells++] = spot;

  for (int i = 0; i < endgame->n_cells; i++)
    endgame->around[i] = get_cells_around (endgame, knowledge, endgame->spots[i]);
}

static void
list_rules (Endgame *endgame, const SpRisks *risks)
{
  Rule rule = { 0, risks->knowledge->mines_left };

  for (int i = 0; i < endgame->n_cells; i++)
    rule.cells |= (guint64) 1 << i;
  g_array_append_val (endgame->rules, rule);
  for (int i = 0; i < risks->frontier.n_clues; i++)
    {
      const SpClue *clue = &risks->frontier.clues[i];

      rule = (Rule){ get_cells_around (endgame, risks->knowledge, clue->spot), clue->need };
      g_array_append_val (endgame->rules, rule);
    }
}

static void
add_layout (Endgame *endgame, guint64 mines)
{
  Layout layout = { sp_random_next (&(SpRandom){ endgame->layouts->len }) };

  for (int i = 0; i < endgame->n_cells; i++)
    layout.shows[i] = mines >> i & 1 ? SP_MINE : __builtin_popcountll (mines & endgame->around[i]);

  g_array_append_val (endgame->layouts, layout);
}

/* Whether the rules on @cell can still be met, with @mines up to that cell. */
static gboolean
may_fit (Endgame *endgame, int cell, guint64 mines)
{
  endgame->steps_left -= endgame->rules->len;
  for (guint i = 0; i < endgame->rules->len; i++)
    {
      Rule rule = g_array_index (endgame->rules, Rule, i);

      if (rule.cells >> cell & 1)
        {
          int need = rule.mines - __builtin_popcountll (rule.cells & mines);

          if (need < 0 || need > __builtin_popcountll (rule.cells >> cell >> 1))
            return FALSE;
        }
    }

  return endgame->steps_left > 0;
}

static void
list_layouts (Endgame *endgame, int cell, guint64 mines)
{
  if (cell == endgame->n_cells)
    {
      add_layout (endgame, mines);
      return;
    }

  if (may_fit (endgame, cell, mines))
    list_layouts (endgame, cell + 1, mines);
  if (may_fit (endgame, cell, mines | (guint64) 1 << cell))
    list_layouts (endgame, cell + 1, mines | (guint64) 1 << cell);
}

/* Lists the cells that can show more than one number, safest first. If one of them is safe in
 * every layout, it is the only move worth making. */
static int
list_moves (Endgame *endgame, const Layout **group, int n_layouts, Move moves[MAX_CELLS])
{
  guint8 n_mines[MAX_CELLS] = { 0 }, least[MAX_CELLS], most[MAX_CELLS] = { 0 };
  int totals[MAX_CELLS] = { 0 };
  int n_moves = 0;

  /* These loops have a fixed length and no branch, so that the compiler makes them vector code. */
  memset (least, SP_MINE, sizeof least);
  for (int i = 0; i < n_layouts; i++)
    {
      for (int cell = 0; cell < MAX_CELLS; cell++)
        {
          guint8 shown = group[i]->shows[cell];
          guint8 number = shown == SP_MINE ? 0 : shown;

          n_mines[cell] += shown == SP_MINE;
          least[cell] = MIN (least[cell], shown);
          most[cell] = MAX (most[cell], number);
        }
      if (i % G_MAXUINT8 == G_MAXUINT8 - 1 || i == n_layouts - 1)
        for (int cell = 0; cell < MAX_CELLS; cell++)
          {
            totals[cell] += n_mines[cell];
            n_mines[cell] = 0;
          }
    }

  for (int cell = 0; cell < endgame->n_cells; cell++)
    if (least[cell] < most[cell])
      {
        Move move = { cell, n_layouts - totals[cell] };
        int at = n_moves++;

        for (; at > 0 && moves[at - 1].n_safe < move.n_safe; at--)
          moves[at] = moves[at - 1];
        moves[at] = move;
      }

  endgame->steps_left -= 2 * n_layouts + endgame->n_cells;
  return n_moves > 0 && moves[0].n_safe == n_layouts ? 1 : n_moves;
}

static int count_wins (Endgame *endgame, const Layout **group, int n_layouts, int *best_cell);

/* The layouts won after @move, or at most @to_beat once it is clear that it cannot beat that. */
static int
try_move (Endgame *endgame, const Layout **group, int n_layouts, Move move, int to_beat)
{
  g_autofree const Layout **sorted = g_new (const Layout *, n_layouts);
  int ends[SP_MINE + 2] = { 0 };
  int bound = move.n_safe;

  for (int i = 0; i < n_layouts; i++)
    ends[group[i]->shows[move.cell] + 1]++;
  for (int shown = 1; shown <= SP_MINE; shown++)
    ends[shown] += ends[shown - 1];
  for (int i = 0; i < n_layouts; i++)
    sorted[ends[group[i]->shows[move.cell]]++] = group[i];

  endgame->steps_left -= n_layouts;
  for (int shown = 0, start = 0; shown < SP_MINE && bound > to_beat; start = ends[shown++])
    if (ends[shown] - start > 1)
      bound -=
        ends[shown] - start - count_wins (endgame, sorted + start, ends[shown] - start, NULL);

  return bound;
}

/* The most layouts of @group that can be won. Where no cell can tell them apart, that is one. */
static int
count_wins (Endgame *endgame, const Layout **group, int n_layouts, int *best_cell)
{
  Move moves[MAX_CELLS];
  guint64 key = 0;
  int wins = 1, n_moves;

  for (int i = 0; i < n_layouts; i++)
    key += group[i]->key;
  if (endgame->memos[key % MEMO_SIZE].key == key)
    return endgame->memos[key % MEMO_SIZE].wins;

  n_moves = list_moves (endgame, group, n_layouts, moves);
  for (int i = 0; i < n_moves && moves[i].n_safe > wins && endgame->steps_left > 0; i++)
    {
      int won = try_move (endgame, group, n_layouts, moves[i], wins);

      if (won > wins && best_cell != NULL)
        *best_cell = moves[i].cell;
      wins = MAX (wins, won);
    }

  endgame->memos[key % MEMO_SIZE] = (Memo){ key, wins };
  return wins;
}

static int
search (const SpRisks *risks)
{
  g_autoptr (GArray) rules = g_array_new (FALSE, FALSE, sizeof (Rule));
  g_autoptr (GArray) layouts = g_array_new (FALSE, FALSE, sizeof (Layout));
  g_autofree Memo *memos = g_new0 (Memo, MEMO_SIZE);
  g_autofree const Layout **group = NULL;
  Endgame endgame = {
    .rules = rules, .layouts = layouts, .memos = memos, .steps_left = STEP_BUDGET
  };
  int best = -1;

  list_cells (&endgame, risks);
  list_rules (&endgame, risks);
  list_layouts (&endgame, 0, 0);

  group = g_new (const Layout *, layouts->len);
  for (guint i = 0; i < layouts->len; i++)
    group[i] = &g_array_index (layouts, Layout, i);
  count_wins (&endgame, group, layouts->len, &best);

  return best >= 0 && endgame.steps_left > 0 ? endgame.spots[best] : 0;
}

int
sp_endgame_choose (const SpRisks *risks)
{
  if (!risks->exact || risks->knowledge->n_unknown > MAX_CELLS ||
      risks->log_layouts > log (MAX_LAYOUTS))
    return 0;

  return search (risks);
}
