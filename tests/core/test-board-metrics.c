/* 3BV, openings, islands and ZiNi. */

#include "core/sp-board-metrics.h"
#include "sp-test-support.h"

static const struct
{
  const char *picture;
  SpBoardMetrics metrics;
  int zini, human_zini;
} cases[] = {
  { ".", { 1, 1, 0 }, 1, 1 },
  { "*", { 0, 0, 0 }, 0, 0 },
  { "*../.../...", { 1, 1, 0 }, 1, 1 },
  { ".../.*./...", { 8, 0, 1 }, 5, 6 },
  { "..*..*..", { 4, 2, 1 }, 4, 4 },
  { ".*.*.", { 3, 0, 3 }, 3, 3 },
  /* Zeros that touch only at a corner are one opening. */
  { "...*/..../..../*...", { 1, 1, 0 }, 1, 1 },
};

static void
test_pictures (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpLayout) layout = sp_test_layout_new (cases[i].picture);
      SpBoardMetrics metrics = sp_board_metrics_measure (layout);

      g_test_message ("%s", cases[i].picture);
      g_assert_cmpint (metrics.bbbv, ==, cases[i].metrics.bbbv);
      g_assert_cmpint (metrics.openings, ==, cases[i].metrics.openings);
      g_assert_cmpint (metrics.islands, ==, cases[i].metrics.islands);
      g_assert_cmpint (sp_zini_measure (layout, SP_ZINI_GREEDY), ==, cases[i].zini);
      g_assert_cmpint (sp_zini_measure (layout, SP_ZINI_HUMAN), ==, cases[i].human_zini);
    }
}

/* A plain model of ZiNi: it plays a real game, and works every premium out afresh at each step. */

static int
model_premium (const SpPosition *position, const SpLayout *layout, const SpRegions *regions,
               int cell)
{
  int block[SP_BLOCK_CELLS] = { cell };
  int n = 1 + sp_test_list_neighbours (layout->size, cell, block + 1);
  int premium = -1 - (position->cells[cell] == SP_CELL_COVERED);
  guint64 openings = 0;

  for (int i = 0; i < n; i++)
    if (position->cells[block[i]] == SP_CELL_COVERED)
      {
        int label = regions->labels[block[i]];

        premium += (label == SP_REGION_LONE) - sp_layout_is_mine (layout, block[i]);
        openings |= label >= 0 ? G_GUINT64_CONSTANT (1) << label : 0;
      }

  return premium + __builtin_popcountll (openings);
}

static void
model_click (SpGame *game, SpEventKind kind, int cell)
{
  const SpPosition *position = sp_game_get_position (game);

  if (kind == SP_EVENT_CHORD || position->cells[cell] == SP_CELL_COVERED)
    sp_game_play (game, sp_event_click (0, kind, position->size, cell));
}

static void
model_step (SpGame *game, const SpLayout *layout, const SpRegions *regions, SpZini kind)
{
  const SpPosition *position = sp_game_get_position (game);
  int best = SP_NO_CELL, best_premium = -1, first = SP_NO_CELL;
  int around[8];

  for (int i = 0; i < sp_size_get_cells (layout->size); i++)
    {
      int cell = sp_size_get_cell (layout->size, i / layout->size.height, i % layout->size.height);
      gboolean covered = position->cells[cell] == SP_CELL_COVERED;
      int premium = model_premium (position, layout, regions, cell);

      if (sp_layout_is_mine (layout, cell))
        continue;
      if (premium > best_premium && (kind == SP_ZINI_GREEDY || !covered))
        best = cell, best_premium = premium;
      if (first == SP_NO_CELL && covered && regions->labels[cell] != SP_REGION_OTHER)
        first = cell;
    }

  model_click (game, SP_EVENT_OPEN, best != SP_NO_CELL ? best : first);
  if (best == SP_NO_CELL)
    return;

  for (int i = sp_test_list_neighbours (layout->size, best, around) - 1; i >= 0; i--)
    if (sp_layout_is_mine (layout, around[i]))
      model_click (game, SP_EVENT_FLAG, around[i]);
  model_click (game, SP_EVENT_CHORD, best);
}

static int
model_zini (SpLayout *layout, SpZini kind)
{
  g_autofree SpRegions *regions = sp_regions_new (layout);
  g_autoptr (SpRecord) record = sp_record_new (layout->size, (SpRules){ 0 });
  g_autoptr (SpGame) game = sp_game_new (record);

  sp_record_set_layout (record, layout);
  for (int cell = 0; kind == SP_ZINI_HUMAN && cell < sp_size_get_cells (layout->size); cell++)
    if (layout->cells[cell] == 0)
      model_click (game, SP_EVENT_OPEN, cell);
  while (sp_game_get_state (game) != SP_STATE_WON)
    model_step (game, layout, regions, kind);

  return sp_record_get_n_events (record);
}

static void
test_zini_model (gconstpointer grid)
{
  for (int seed = 0; seed < 300; seed++)
    {
      SpRandom random = sp_random_init (seed, 0);
      SpSize size =
        sp_test_size_on ((SpSize){ 1 + seed % 16, 2 + seed % 11 }, GPOINTER_TO_INT (grid));
      g_autoptr (SpLayout) layout = NULL;

      size.mines = sp_random_below (&random, sp_size_get_cells (size) / 3 + 1);
      layout = sp_layout_new_random (size, 0, SP_SAFETY_CELL, &random);
      for (SpZini kind = SP_ZINI_GREEDY; kind <= SP_ZINI_HUMAN; kind++)
        g_assert_cmpint (sp_zini_measure (layout, kind), ==, model_zini (layout, kind));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/board-metrics/pictures", test_pictures);
  sp_test_add_grids ("/board-metrics/zini-model/", test_zini_model);
  return g_test_run ();
}
