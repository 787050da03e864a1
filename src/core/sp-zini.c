/* ZiNi: chord again and again where it saves the most clicks.
 *
 * A cell's premium is what a chord there would save. Revealing or flagging a cell changes only the
 * premiums around it, and a tournament tree over them gives the best cell at once. Ties go to the
 * first cell column by column, so that is the order of the tree's leaves. */

#include <string.h>

#include "core/sp-board-metrics.h"
#include "core/sp-event.h"

/* Only a premium of 0 or more is ever chosen, so the tree need not tell the others apart. */
#define NO_GAIN (-1)

typedef struct
{
  SpZini kind;
  const SpLayout *layout;
  SpRegions *regions;
  guint8 *done; /* a safe cell is open, a mine is flagged */
  gint8 *premiums;
  int *last_opening; /* 1 + the opening that last lowered the cell's premium */
  int *stack;
  int *leaves; /* the node of each cell */
  gint8 *tree; /* node i holds the best of 2i and 2i + 1 */
  int n_leaves;
  int n_clicks;
  GArray *clicks; /* or NULL, if they are only counted */
} Zini;

/* The cell that has @rank, column by column. */
static int
get_cell (SpSize size, int rank)
{
  return rank % size.height * size.width + rank / size.height;
}

static int
list_block (const Zini *zini, int centre, int block[SP_BLOCK_CELLS])
{
  block[0] = centre;
  return 1 + sp_size_get_neighbours (zini->layout->size, centre, block + 1);
}

static void
add_premium (Zini *zini, int cell, int amount)
{
  gint8 *tree = zini->tree;
  gboolean eligible =
    !sp_layout_is_mine (zini->layout, cell) && (zini->kind == SP_ZINI_GREEDY || zini->done[cell]);
  int best;

  zini->premiums[cell] += amount;
  best = eligible ? MAX (zini->premiums[cell], NO_GAIN) : NO_GAIN;
  for (int node = zini->leaves[cell]; node > 0 && tree[node] != best; node /= 2)
    {
      tree[node] = best;
      best = MAX (best, tree[node ^ 1]);
    }
}

static void
add_premium_around (Zini *zini, int centre, int amount)
{
  int block[SP_BLOCK_CELLS];
  int n = list_block (zini, centre, block);

  for (int i = 0; i < n; i++)
    add_premium (zini, block[i], amount);
}

static int
find_best (const Zini *zini)
{
  int node = 1;

  if (zini->tree[node] == NO_GAIN)
    return SP_NO_CELL;

  while (node < zini->n_leaves)
    node = 2 * node + (zini->tree[2 * node] != zini->tree[node]);

  return get_cell (zini->layout->size, node - zini->n_leaves);
}

/* The 3BV that a chord on @centre would solve on the untouched board. */
static int
count_bbbv_around (const Zini *zini, int centre)
{
  int block[SP_BLOCK_CELLS], openings[SP_BLOCK_CELLS];
  int n = list_block (zini, centre, block);
  int n_lone = 0, n_openings = 0;

  for (int i = 0; i < n; i++)
    {
      int label = zini->regions->labels[block[i]];
      gboolean is_new = label >= 0;

      for (int j = 0; is_new && j < n_openings; j++)
        is_new = openings[j] != label;
      if (is_new)
        openings[n_openings++] = label;
      n_lone += label == SP_REGION_LONE;
    }

  return n_lone + n_openings;
}

static void
set_open (Zini *zini, int cell)
{
  zini->done[cell] = TRUE;
  add_premium (zini, cell, 1);
}

static void
flood (Zini *zini, int seed)
{
  int stamp = 1 + zini->regions->labels[seed];
  int depth = 0;

  zini->stack[depth++] = seed;
  while (depth > 0)
    {
      int block[SP_BLOCK_CELLS];
      int n = list_block (zini, zini->stack[--depth], block);

      for (const int *cell = block; cell < block + n; cell++)
        {
          if (zini->last_opening[*cell] == stamp)
            continue;

          zini->last_opening[*cell] = stamp;
          add_premium (zini, *cell, -1);
          if (zini->done[*cell])
            continue;

          set_open (zini, *cell);
          if (zini->layout->cells[*cell] == 0)
            zini->stack[depth++] = *cell;
        }
    }
}

static void
reveal (Zini *zini, int cell)
{
  if (zini->done[cell])
    return;

  set_open (zini, cell);
  if (zini->regions->labels[cell] == SP_REGION_LONE)
    add_premium_around (zini, cell, -1);
  else if (zini->layout->cells[cell] == 0)
    flood (zini, cell);
}

static void
add_click (Zini *zini, SpEventKind kind, int cell)
{
  SpEvent event = sp_event_click (0, kind, zini->layout->size, cell);

  zini->n_clicks++;
  if (zini->clicks != NULL)
    g_array_append_val (zini->clicks, event);
}

static void
click (Zini *zini, int cell)
{
  if (!zini->done[cell])
    add_click (zini, SP_EVENT_OPEN, cell);
  reveal (zini, cell);
}

static void
flag_and_chord (Zini *zini, int centre)
{
  int around[8];
  int n = sp_size_get_neighbours (zini->layout->size, centre, around);

  click (zini, centre);
  for (int i = 0; i < n; i++)
    if (!sp_layout_is_mine (zini->layout, around[i]))
      reveal (zini, around[i]);
    else if (!zini->done[around[i]])
      {
        zini->done[around[i]] = TRUE;
        add_premium_around (zini, around[i], 1);
        add_click (zini, SP_EVENT_FLAG, around[i]);
      }

  add_click (zini, SP_EVENT_CHORD, centre);
}

static void
chord_while_it_pays (Zini *zini)
{
  int best;

  while ((best = find_best (zini)) != SP_NO_CELL)
    flag_and_chord (zini, best);
}

static int
clear_board (const SpLayout *layout, SpZini kind, GArray *clicks)
{
  SpSize size = layout->size;
  int n_cells = sp_size_get_cells (size);
  int n_leaves = 1 << g_bit_storage (n_cells);
  g_autofree SpRegions *regions = sp_regions_new (layout);
  g_autofree guint8 *done = g_new0 (guint8, n_cells);
  g_autofree gint8 *premiums = g_new0 (gint8, n_cells);
  g_autofree int *last_opening = g_new0 (int, n_cells);
  g_autofree int *stack = g_new (int, n_cells);
  g_autofree int *leaves = g_new (int, n_cells);
  g_autofree gint8 *tree = memset (g_new (gint8, 2 * n_leaves), NO_GAIN, 2 * n_leaves);
  Zini zini = { kind,  layout, regions, done,     premiums, last_opening,
                stack, leaves, tree,    n_leaves, 0,        clicks };

  /* A chord costs a flag for each mine around the cell, a click to open the cell, and itself. */
  for (int cell = 0; cell < n_cells; cell++)
    {
      SpPlace place = sp_size_get_place (size, cell);

      leaves[cell] = n_leaves + place.x * size.height + place.y;
      add_premium (&zini, cell, count_bbbv_around (&zini, cell) - layout->cells[cell] - 2);
    }

  for (int rank = 0; kind == SP_ZINI_HUMAN && rank < n_cells; rank++)
    if (layout->cells[get_cell (size, rank)] == 0)
      click (&zini, get_cell (size, rank));

  for (int rank = 0; rank < n_cells; rank++)
    {
      chord_while_it_pays (&zini);
      if (regions->labels[get_cell (size, rank)] != SP_REGION_OTHER)
        click (&zini, get_cell (size, rank));
    }

  return zini.n_clicks;
}

int
sp_zini_measure (const SpLayout *layout, SpZini kind)
{
  return clear_board (layout, kind, NULL);
}

GArray *
sp_zini_list_clicks (const SpLayout *layout, SpZini kind)
{
  GArray *clicks = g_array_new (FALSE, FALSE, sizeof (SpEvent));

  clear_board (layout, kind, clicks);
  return clicks;
}
