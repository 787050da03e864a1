/* Fair and Strict, against a model that lists every layout and shares no code with the solver. */

#include <math.h>

#include "solver/counting/sp-sampler.h"
#include "solver/refereeing/sp-pockets.h"
#include "solver/refereeing/sp-referee.h"
#include "sp-test-positions.h"

/* The model. A set of cells has a bit for each. */

typedef guint32 Cells;

#define BIT(cell) ((Cells) 1 << (cell))

typedef struct
{
  SpSize size;
  Cells around[32];
  Cells seen;
  GArray *layouts; /* of Cells: the mines of each that fits, in ascending order */
  Cells safe, undecided;
} Model;

typedef enum
{
  SAFE,
  MINE,
  FORCED,
  SEALED,
  NEEDLESS,
  NEEDLESS_BY_COUNT, /* nothing safe touches the pocket, but its mines can vary */
  N_KINDS,
} Kind;

static Model
model_init (SpSize size)
{
  Model model = { size, .layouts = sp_test_list_layouts (size) };

  sp_test_mask_neighbours (size, model.around);
  return model;
}

static void
model_clear (Model *model)
{
  g_array_unref (model->layouts);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Model, model_clear)

static Cells
get_layout (const Model *model, guint index)
{
  return g_array_index (model->layouts, Cells, index);
}

static void
model_see (Model *model, const SpPosition *position)
{
  Cells sometimes = 0, always = ~0U;

  for (int cell = 0; cell < sp_size_get_cells (model->size); cell++)
    if (sp_cell_is_number (position->cells[cell]))
      {
        guint n_kept = 0;

        for (guint i = 0; i < model->layouts->len; i++)
          if (!(get_layout (model, i) & BIT (cell)) &&
              __builtin_popcount (get_layout (model, i) & model->around[cell]) ==
                position->cells[cell])
            g_array_index (model->layouts, Cells, n_kept++) = get_layout (model, i);
        g_array_set_size (model->layouts, n_kept);
        model->seen |= BIT (cell);
      }

  g_assert_cmpuint (model->layouts->len, >, 0);
  for (guint i = 0; i < model->layouts->len; i++)
    {
      sometimes |= get_layout (model, i);
      always &= get_layout (model, i);
    }
  model->undecided = sometimes & ~always;
  model->safe = (BIT (sp_size_get_cells (model->size)) - 1) & ~sometimes & ~model->seen;
}

static Cells
get_around (const Model *model, Cells cells)
{
  Cells around = 0;

  for (; cells != 0; cells &= cells - 1)
    around |= model->around[__builtin_ctz (cells)];

  return around;
}

static Kind
model_judge_cell (const Model *model, int cell)
{
  Cells pocket = BIT (cell), last = 0;

  if (!(model->undecided & pocket))
    return get_layout (model, 0) & pocket ? MINE : SAFE;
  if (model->safe == 0)
    return FORCED;

  while (pocket != last)
    {
      Cells around = get_around (model, last = pocket);

      pocket |= (around | get_around (model, around & model->seen)) & model->undecided;
    }

  if (get_around (model, pocket) & model->safe)
    return NEEDLESS;
  for (guint i = 0; i < model->layouts->len; i++)
    if (__builtin_popcount (get_layout (model, i) & pocket) !=
        __builtin_popcount (get_layout (model, 0) & pocket))
      return NEEDLESS_BY_COUNT;

  return SEALED;
}

static Kind
model_judge (const Model *model, Cells opened)
{
  Kind worst = SAFE;

  for (; opened != 0; opened &= opened - 1)
    {
      Kind kind = model_judge_cell (model, __builtin_ctz (opened));

      if (kind == MINE)
        return MINE;
      worst = MAX (worst, kind);
    }

  return worst;
}

static gboolean
model_can_save (const Model *model, Cells opened)
{
  for (guint i = 0; i < model->layouts->len; i++)
    if (!(get_layout (model, i) & opened))
      return TRUE;

  return FALSE;
}

static Cells
list_mines (const SpLayout *layout)
{
  Cells mines = 0;

  for (int cell = 0; cell < sp_size_get_cells (layout->size); cell++)
    mines |= (Cells) sp_layout_is_mine (layout, cell) << cell;

  return mines;
}

/* Fails unless @layout fits all that the model has seen. */
static guint
model_find (const Model *model, const SpLayout *layout)
{
  Cells mines = list_mines (layout);
  guint index = 0;

  while (index < model->layouts->len && get_layout (model, index) != mines)
    index++;

  g_assert_cmpuint (index, <, model->layouts->len);
  return index;
}

/* Seeded games */

/* Returns whether the mines were drawn again. */
static gboolean
play (SpGame *game, SpEvent move, guint64 seed)
{
  SpRecord *record = sp_game_get_record (game);
  g_autoptr (SpReferee) referee = sp_referee_new (game, move, seed, 0);
  g_autoptr (SpLayout) layout = referee != NULL ? sp_referee_decide (referee, NULL) : NULL;
  g_autoptr (SpLayout) quick = referee != NULL ? sp_referee_decide_quickly (referee) : NULL;
  gboolean is_redrawn = layout != NULL && layout != sp_record_get_layout (record);

  g_assert_true (quick == NULL || sp_layout_has_same_mines (quick, layout));
  if (is_redrawn)
    sp_record_set_layout (record, layout);
  sp_game_play (game, move);
  return is_redrawn;
}

static Cells
list_cells (const SpPosition *position, guint8 value)
{
  Cells cells = 0;

  for (int cell = 0; cell < sp_size_get_cells (position->size); cell++)
    cells |= (Cells) (position->cells[cell] == value) << cell;

  return cells;
}

static int
pick_cell (Cells cells, SpRandom *random)
{
  for (guint n = sp_random_below (random, __builtin_popcount (cells)); n > 0; n--)
    cells &= cells - 1;

  return __builtin_ctz (cells);
}

/* Mostly what lets a game go on, and a guess in a pocket wherever there is one. */
static int
choose_open (const Model *model, Cells covered, SpRandom *random)
{
  Cells harmless = 0, pockets = 0;
  guint roll = sp_random_below (random, 10);

  for (Cells rest = covered; rest != 0; rest &= rest - 1)
    {
      Kind kind = model_judge_cell (model, __builtin_ctz (rest));

      harmless |= kind == SAFE || kind == FORCED ? rest & -rest : 0;
      pockets |= kind == SEALED || kind == NEEDLESS_BY_COUNT ? rest & -rest : 0;
    }

  if (roll < 5 && pockets != 0)
    return pick_cell (pockets, random);

  return pick_cell (roll < 9 && harmless != 0 ? harmless : covered, random);
}

/* Flags cells around @number until it can be chorded, and returns those that that would open. */
static Cells
prepare_chord (SpGame *game, const Model *model, int number, SpRandom *random)
{
  const SpPosition *position = sp_game_get_position (game);
  Cells some_mines = get_layout (model, sp_random_below (random, model->layouts->len));
  Cells around = model->around[number];

  while (__builtin_popcount (list_cells (position, SP_CELL_FLAG) & around) <
         position->cells[number])
    {
      Cells covered = list_cells (position, SP_CELL_COVERED) & around;

      sp_test_game_click (
        game, SP_EVENT_FLAG,
        pick_cell (sp_random_below (random, 4) > 0 ? covered & some_mines : covered, random));
    }

  return list_cells (position, SP_CELL_COVERED) & around;
}

static void
check_forced_cells (const SpGame *game, const Model *model)
{
  g_autoptr (SpRisks) risks =
    sp_risks_new_near (sp_game_get_seen (game), SP_NO_CELL, SP_NO_CELL, NULL, NULL);
  g_autoptr (GArray) cells = sp_pockets_list_forced (risks);

  for (int cell = 0; cell < sp_size_get_cells (model->size); cell++)
    {
      Kind kind = model_judge_cell (model, cell);

      g_assert_cmpint (sp_test_cells_contain (cells, cell), ==, kind == FORCED || kind == SEALED);
    }
}

typedef struct
{
  int n_moves[2][N_KINDS][2]; /* by whether it is a chord, and whether the old layout had a mine */
  int n_unsavable;
} Tally;

static void
check_move (SpGame *game, const Model *model, SpEvent move, Cells opened, Tally *tally)
{
  SpRecord *record = sp_game_get_record (game);
  SpMode mode = sp_record_get_rules (record).mode;
  Kind kind = model_judge (model, opened);
  gboolean had_mine = (list_mines (sp_record_get_layout (record)) & opened) != 0;
  gboolean loses = had_mine;

  if (kind == FORCED || kind == SEALED)
    loses = !model_can_save (model, opened);
  if (kind >= NEEDLESS && mode == SP_MODE_STRICT)
    loses = TRUE;

  g_assert_cmpint (play (game, move, model->seen), ==, loses != had_mine);
  g_assert_cmpint (sp_game_get_state (game) == SP_STATE_LOST, ==, loses);
  model_find (model, sp_record_get_layout (record));
  tally->n_moves[move.kind == SP_EVENT_CHORD][kind][had_mine]++;
  tally->n_unsavable += (kind == FORCED || kind == SEALED) && loses;
}

static void
take_turn (SpGame *game, const Model *model, SpRandom *random, Tally *tally)
{
  const SpPosition *position = sp_game_get_position (game);
  Cells flags = list_cells (position, SP_CELL_FLAG);
  Cells covered = list_cells (position, SP_CELL_COVERED);
  int cell = covered != 0 ? choose_open (model, covered, random) : 0;
  Cells opened = BIT (cell);
  Cells numbers = model->around[cell] & ~covered & ~flags;
  guint roll = sp_random_below (random, 12);

  if (covered == 0 || (roll == 0 && flags != 0))
    sp_test_game_click (game, SP_EVENT_FLAG, pick_cell (flags, random));
  else if (roll <= 2)
    sp_game_play (game, (SpEvent){ 0, roll == 2 ? SP_EVENT_REDO : SP_EVENT_UNDO });
  else if (roll <= 6 && numbers != 0)
    {
      int number = pick_cell (numbers, random);

      check_move (game, model, sp_event_click (0, SP_EVENT_CHORD, model->size, number),
                  prepare_chord (game, model, number, random), tally);
    }
  else
    check_move (game, model, sp_event_click (0, SP_EVENT_OPEN, model->size, cell), opened, tally);
}

static void
check_game (SpSize size, SpMode mode, SpRandom *random, Tally *tally)
{
  int start = sp_random_below (random, sp_size_get_cells (size));
  g_autoptr (SpLayout) layout = sp_layout_new_random (size, start, SP_SAFETY_CELL, random);
  g_autoptr (SpRecord) record =
    sp_record_new (size, (SpRules){ .chord = SP_CHORD_AT_LEAST, .mode = mode });
  g_autoptr (SpGame) game = sp_game_new (record);
  g_autoptr (SpGame) replayed = sp_game_new (record);
  g_autoptr (GByteArray) shown = g_byte_array_new ();
  g_auto (Model) model = model_init (size);
  const guint8 *cells = sp_game_get_position (game)->cells;
  g_autoptr (GArray) n_events = g_array_new (FALSE, FALSE, sizeof (guint));

  sp_record_set_layout (record, layout);
  g_assert_false (play (game, sp_event_click (0, SP_EVENT_OPEN, size, start), 0));
  while (!sp_state_is_over (sp_game_get_state (game)))
    {
      guint n_played;

      model_see (&model, sp_game_get_position (game));
      check_forced_cells (game, &model);
      take_turn (game, &model, random, tally);
      n_played = sp_game_get_n_played (game);
      g_array_append_val (n_events, n_played);
      g_byte_array_append (shown, cells, sp_size_get_cells (size));
    }

  /* The last layout shows all that the earlier ones did. */
  for (guint turn = 0; turn < n_events->len; turn++)
    {
      while (sp_game_get_n_played (replayed) < g_array_index (n_events, guint, turn))
        sp_game_step (replayed, NULL);
      g_assert_cmpmem (sp_game_get_position (replayed)->cells, sp_size_get_cells (size),
                       shown->data + turn * sp_size_get_cells (size), sp_size_get_cells (size));
    }
}

/* Every cell of the table came up, with and without a mine there wherever both can be. A wrapping
 * board that is small enough to list has hardly room for a pocket. */
static void
check_tally (const Tally *tally, SpGrid grid)
{
  g_assert_cmpint (tally->n_unsavable, >, 0);
  for (int is_chord = FALSE; is_chord <= TRUE; is_chord++)
    for (Kind kind = 0; kind < N_KINDS; kind++)
      {
        const int *n = tally->n_moves[is_chord][kind];

        g_test_message ("chord %d, kind %d: %d safe, %d mined", is_chord, kind, n[FALSE], n[TRUE]);
        if (sp_grid_wraps (grid) && (kind == SEALED || kind == NEEDLESS_BY_COUNT))
          continue;

        g_assert_cmpint (n[FALSE] > 0, ==, kind != MINE);
        g_assert_cmpint (n[TRUE] > 0, ==, kind != SAFE);
      }
}

static void
test_table (gconstpointer data)
{
  static const SpSize sizes[2][6] = {
    { { 4, 4, 4 }, { 9, 2, 4 }, { 6, 3, 5 }, { 5, 4, 4 }, { 8, 2, 6 }, { 14, 1, 5 } },
    { { 4, 4, 4 }, { 4, 4, 7 }, { 5, 4, 4 }, { 4, 6, 4 }, { 7, 4, 3 }, { 5, 4, 15 } },
  };
  SpGrid grid = GPOINTER_TO_INT (data);

  for (SpMode mode = SP_MODE_FAIR; mode <= SP_MODE_STRICT; mode++)
    {
      Tally tally = { 0 };

      for (guint seed = 0; seed < (grid == SP_GRID_SQUARE ? 6000
                                   : grid == SP_GRID_HEX  ? 2000
                                                          : 600);
           seed++)
        {
          SpRandom random = sp_random_init (seed, 0);
          SpSize size = sp_test_size_on (sizes[sp_grid_wraps (grid)][seed % 6], grid);

          check_game (size, mode, &random, &tally);
        }
      check_tally (&tally, grid);
    }
}

static void
test_plays_as_classic (void)
{
  static const struct
  {
    const char *moves;
    SpAid aid;
    gboolean is_saved;
  } cases[] = {
    { "o0,3", SP_AID_HINT, TRUE },
    { "o0,3 u", SP_AID_HINT, TRUE },
    { "o0,3", SP_AID_SHOW_MINES, FALSE },
    { "o0,3 o0,0 u", SP_AID_HINT, FALSE }, /* after a loss */
    { "o0,3 o1,0 u", SP_AID_HINT, FALSE }, /* after a win */
    { "", SP_AID_HINT, FALSE },            /* the first open is no guess */
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpGame) game = sp_test_game_new ("*./../../..", (SpRules){ .mode = SP_MODE_FAIR });

      sp_test_game_play (game, cases[i].moves);
      sp_game_play (game, (SpEvent){ 0, SP_EVENT_AID, cases[i].aid });
      g_assert_cmpint (play (game, (SpEvent){ 0, SP_EVENT_OPEN, 0, 0 }, i), ==, cases[i].is_saved);
      g_assert_cmpint (sp_game_get_state (game) != SP_STATE_LOST, ==, cases[i].is_saved);
    }
}

/* Uniformity */

#define DRAWS_PER_LAYOUT 60

/* A fair sampler passes this limit, in standard deviations, about once in 30,000 runs. */
#define MOST_DEVIATIONS 4

typedef struct
{
  const char *name, *layout, *moves;
  SpMode mode;
  SpEvent move;
  Cells opened;
} Redraw;

static const Redraw redraws[] = {
  { "rescue",
    "*..../...../.*..*/...*.",
    "o1,0 o2,1",
    SP_MODE_FAIR,
    { 0, SP_EVENT_OPEN, 0, 0 },
    BIT (0) },
  { "long-component",
    "......./.*.*.../*...*.*",
    "o1,0 o2,1 o4,1 o5,2",
    SP_MODE_FAIR,
    { 0, SP_EVENT_OPEN, 1, 1 },
    BIT (8) },
  { "three-components",
    "..*....*....*....**...",
    "o1,0 o3,0 o6,0 o8,0 o11,0 o13,0",
    SP_MODE_FAIR,
    { 0, SP_EVENT_OPEN, 17, 0 },
    BIT (17) },
  { "needless-guess",
    "......./...*.../.*....*",
    "f1,0 f0,1 f1,1 o0,0 o3,0 o4,1",
    SP_MODE_STRICT,
    { 0, SP_EVENT_OPEN, 2, 2 },
    BIT (16) },
  { "needless-chord",
    "......./...*.../.*....*",
    "f1,0 f0,1 f1,1 o0,0 o3,0 o4,1 f3,1",
    SP_MODE_STRICT,
    { 0, SP_EVENT_CHORD, 3, 0 },
    BIT (2) | BIT (4) | BIT (9) },
};

/* How far @counts are from equal, as Pearson's statistic made normal (Wilson and Hilferty). */
static double
measure_unevenness (const int *counts, const GArray *allowed)
{
  double sum = 0, variance = 2.0 / (9 * (allowed->len - 1));

  for (guint i = 0; i < allowed->len; i++)
    sum += pow (counts[g_array_index (allowed, guint, i)] - DRAWS_PER_LAYOUT, 2) / DRAWS_PER_LAYOUT;

  return (cbrt (sum / (allowed->len - 1)) - 1 + variance) / sqrt (variance);
}

/* The tempting mistake: each way to fill the cells along the numbers is as likely as any other,
 * however many layouts of the other cells go with it. */
static void
draw_with_bias (const Model *model, const GArray *allowed, int *counts)
{
  Cells along = get_around (model, model->seen);
  g_autofree double *weights = g_new0 (double, allowed->len);
  SpRandom random = sp_random_init (1, 0);

  for (guint i = 0; i < allowed->len; i++)
    for (guint j = 0; j < allowed->len; j++)
      weights[i] += ((get_layout (model, g_array_index (allowed, guint, i)) ^
                      get_layout (model, g_array_index (allowed, guint, j))) &
                     along) == 0;

  for (guint draw = 0; draw < allowed->len * DRAWS_PER_LAYOUT; draw++)
    {
      double total = 0;
      guint picked = 0;

      for (guint i = 0; i < allowed->len; i++)
        picked = sp_random_picks (&random, 1 / weights[i], &total) ? i : picked;
      counts[g_array_index (allowed, guint, picked)]++;
    }
}

static void
test_uniform (gconstpointer data)
{
  const Redraw *redraw = data;
  g_autoptr (SpGame) game = sp_test_game_new (redraw->layout, (SpRules){ .mode = redraw->mode });
  g_auto (Model) model = model_init (sp_game_get_position (game)->size);
  g_autoptr (GArray) allowed = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree int *counts = NULL;
  g_autofree int *biased = NULL;
  Cells mines_along = 0;

  sp_test_game_play (game, redraw->moves);
  model_see (&model, sp_game_get_position (game));
  for (guint i = 0; i < model.layouts->len; i++)
    if (((get_layout (&model, i) & redraw->opened) != 0) == (redraw->mode == SP_MODE_STRICT))
      {
        g_array_append_val (allowed, i);
        mines_along |=
          BIT (__builtin_popcount (get_layout (&model, i) & get_around (&model, model.seen)));
      }
  g_assert_cmpint (__builtin_popcount (mines_along), >, 1);

  counts = g_new0 (int, model.layouts->len);
  biased = g_new0 (int, model.layouts->len);
  for (guint seed = 0; seed < allowed->len * DRAWS_PER_LAYOUT; seed++)
    {
      g_autoptr (SpReferee) referee = sp_referee_new (game, redraw->move, seed, 0);
      g_autoptr (SpLayout) layout = sp_referee_decide (referee, NULL);

      g_assert_cmpint ((list_mines (layout) & redraw->opened) != 0, ==,
                       redraw->mode == SP_MODE_STRICT);
      counts[model_find (&model, layout)]++;
    }

  draw_with_bias (&model, allowed, biased);
  g_test_message ("%u layouts: %.1f deviations, and %.1f with the bias", allowed->len,
                  measure_unevenness (counts, allowed), measure_unevenness (biased, allowed));
  g_assert_cmpfloat (measure_unevenness (counts, allowed), <, MOST_DEVIATIONS);
  g_assert_cmpfloat (measure_unevenness (biased, allowed), >, MOST_DEVIATIONS);
}

/* Past the budget */

/* A number on every second row and column, which at this size is too wide to count. */
static SpGame *
tangle_new (SpMode mode)
{
  SpRandom random = sp_random_init (3, 0);
  guint8 is_mine[61 * 61];
  g_autoptr (SpLayout) layout = NULL;
  g_autoptr (SpRecord) record = NULL;
  SpGame *game;

  for (int cell = 0; cell < 61 * 61; cell++)
    is_mine[cell] = !(cell % 61 % 2 && cell / 61 % 2) && sp_random_below (&random, 100) < 45;
  layout = sp_layout_new ((SpSize){ 61, 61 }, is_mine, SP_NO_CELL);
  record = sp_record_new (layout->size, (SpRules){ .mode = mode });
  sp_record_set_layout (record, layout);

  game = sp_game_new (record);
  for (int cell = 0; cell < 61 * 61; cell++)
    if (cell % 61 % 2 && cell / 61 % 2)
      sp_test_game_click (game, SP_EVENT_OPEN, cell);

  return game;
}

/* The doubt goes to the player: no guess is punished, and each is saved. */
static void
test_tangle (void)
{
  g_autoptr (SpGame) game = tangle_new (SP_MODE_STRICT);
  const SpPosition *position = sp_game_get_position (game);
  int n_rescues = 0;

  for (int x = 2; x < 60; x += 6)
    {
      SpEvent move = { 0, SP_EVENT_OPEN, x, 30 };
      g_autoptr (SpRisks) risks = sp_risks_new_near (position, SP_NO_CELL, SP_NO_CELL, NULL, NULL);
      int spot = sp_knowledge_get_spot (risks->knowledge, 30 * 61 + x);

      g_assert_false (risks->exact);
      g_assert_true (sp_risks_has_safe (risks));
      if (sp_risk_is_certain (sp_risks_get (risks, spot)))
        continue;

      n_rescues += play (game, move, x);
      g_assert_cmpint (sp_game_get_state (game), ==, SP_STATE_PLAYING);
      g_assert_true (
        sp_layout_has_numbers (sp_record_get_layout (sp_game_get_record (game)), position));
    }

  g_assert_cmpint (n_rescues, >, 1);
}

/* So many components vary that the weights drop their tails. */
static void
test_many_components (void)
{
  SpRandom random = sp_random_init (1, 0);
  g_autoptr (SpPosition) position =
    sp_test_position_new_scattered ((SpSize){ 500, 500, 60000 }, 6, 0, &random);
  g_autoptr (SpRisks) risks = sp_risks_new_near (position, SP_NO_CELL, SP_NO_CELL, NULL, NULL);
  g_autoptr (SpLayout) layout = sp_sampler_draw (risks, SP_NO_CELL, &random);

  g_assert_cmpint (risks->frontier.n_components, >, 3000);
  g_assert_true (sp_layout_has_numbers (layout, position));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sp_test_add_grids ("/referee/table/", test_table);
  g_test_add_func ("/referee/plays-as-classic", test_plays_as_classic);
  SP_TEST_ADD_CASES ("/referee/uniform/", redraws, test_uniform);
  g_test_add_func ("/referee/tangle", test_tangle);
  g_test_add_func ("/referee/many-components", test_many_components);
  return g_test_run ();
}
