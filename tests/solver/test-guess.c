/* Guesses, against a search of every move in every layout that shares no code with the solver. */

#include "solver/playing/sp-logic-player.h"
#include "solver/playing/sp-toss.h"
#include "sp-test-positions.h"

#define BIT(cell) ((guint32) 1 << (cell))
#define ON_A_MINE 9

/* The model. A layout has a bit for each mine, and a group is an array of layouts. */

typedef struct
{
  int n_cells;
  guint32 around[32];
  GHashTable *wins; /* by the bytes of a group */
} Model;

static Model
model_init (SpSize size)
{
  Model model = { sp_size_get_cells (size),
                  .wins = g_hash_table_new_full (g_bytes_hash, g_bytes_equal,
                                                 (GDestroyNotify) g_bytes_unref, NULL) };

  sp_test_mask_neighbours (size, model.around);
  return model;
}

static void
model_clear (Model *model)
{
  g_hash_table_unref (model->wins);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Model, model_clear)

static GArray *
keep_showing (const Model *model, const GArray *group, int cell, int number)
{
  GArray *kept = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint i = 0; i < group->len; i++)
    {
      guint32 mines = g_array_index (group, guint32, i);

      if ((mines & BIT (cell) ? ON_A_MINE : __builtin_popcount (mines & model->around[cell])) ==
          number)
        g_array_append_val (kept, mines);
    }

  return kept;
}

static GArray *
list_layouts (const Model *model, const SpPosition *position)
{
  GArray *group = sp_test_list_layouts (position->size);

  for (int cell = 0; cell < model->n_cells; cell++)
    if (sp_cell_is_number (position->cells[cell]))
      {
        g_autoptr (GArray) before = group;

        group = keep_showing (model, before, cell, position->cells[cell]);
      }

  return group;
}

static int model_count_wins (Model *model, const GArray *group);

/* 0 for a cell that leaves @group as it is. */
static int
model_count_wins_after (Model *model, const GArray *group, int cell)
{
  int wins = 0;

  for (int number = 0; number < ON_A_MINE; number++)
    {
      g_autoptr (GArray) kept = keep_showing (model, group, cell, number);

      wins += kept->len < group->len ? model_count_wins (model, kept) : 0;
    }

  return wins;
}

static int
model_count_wins (Model *model, const GArray *group)
{
  g_autoptr (GBytes) key = g_bytes_new (group->data, group->len * sizeof (guint32));
  int wins =
    group->len > 1 ? GPOINTER_TO_INT (g_hash_table_lookup (model->wins, key)) : (int) group->len;

  if (wins > 0 || group->len == 0)
    return wins;

  for (int cell = 0; cell < model->n_cells; cell++)
    {
      int after = model_count_wins_after (model, group, cell);

      wins = MAX (wins, after);
    }

  g_hash_table_insert (model->wins, g_steal_pointer (&key), GINT_TO_POINTER (wins));
  return wins;
}

/* The layouts of @group that are won by following the hints. Each must have told the truth. */
static int
follow_hints (const Model *model, SpPosition *position, const GArray *group)
{
  g_autoptr (SpHint) hint = NULL;
  int cell, wins = 0;

  if (group->len <= 1)
    return (int) group->len;

  hint = sp_hint_new (position, SP_NO_CELL, SP_HINT_WHOLE_PROOF, NULL, NULL);
  cell = hint->kind == SP_HINT_GUESS ? hint->guess : sp_ints_get (hint->explanation.safe, 0);
  for (int number = 0; number < ON_A_MINE; number++)
    {
      g_autoptr (GArray) kept = keep_showing (model, group, cell, number);

      position->cells[cell] = number;
      wins += follow_hints (model, position, kept);
    }

  position->cells[cell] = SP_CELL_COVERED;
  if (hint->kind == SP_HINT_GUESS)
    g_assert_cmpfloat_with_epsilon (hint->win * group->len, wins, 1e-6);
  return wins;
}

static int
play (const char *picture, int mines, guint *n_layouts)
{
  g_autoptr (SpPosition) position = sp_test_position_new (picture, mines);
  g_auto (Model) model = model_init (position->size);
  g_autoptr (GArray) group = list_layouts (&model, position);

  *n_layouts += group->len;
  return follow_hints (&model, position, group);
}

static void
test_known_values (void)
{
  static const int corners[][3] = { { 3, 400, 455 }, { 4, 949, 1365 } };
  guint n_layouts = 0;

  g_assert_cmpint (play ("HHHHH/H1HHH/H3HHH/HHHHH", 5, &n_layouts), ==, 285);
  g_assert_cmpuint (n_layouts, ==, 360);

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      char picture[] = "0HHH/HHHH/HHHH/HHHH";
      int wins = 0;

      for (n_layouts = 0; picture[0] <= '3'; picture[0]++)
        wins += play (picture, corners[i][0], &n_layouts);
      g_assert_cmpint (wins, ==, corners[i][1]);
      g_assert_cmpint (n_layouts, ==, corners[i][2]);
    }
}

/* Returns a bit for each kind of guess that it met. */
static guint
check_guesses (const SpPosition *position)
{
  g_autoptr (SpRisks) risks = sp_risks_new_near (position, SP_NO_CELL, SP_NO_CELL, NULL, NULL);
  g_auto (Model) model = model_init (position->size);
  g_autoptr (GArray) group = NULL;
  guint kinds = 0;
  int best;

  if (sp_risks_has_safe (risks) || sp_risks_get_lowest (risks) == 1 || risks->log_layouts > 4.5)
    return 0;

  group = list_layouts (&model, position);
  best = model_count_wins (&model, group);
  g_assert_cmpint (
    model_count_wins_after (&model, group,
                            sp_knowledge_get_cell (risks->knowledge, sp_guess_choose (risks))),
    ==, best);

  for (int cell = 0; cell < model.n_cells; cell++)
    if (!sp_risk_is_certain (sp_risks_get (risks, sp_knowledge_get_spot (risks->knowledge, cell))))
      {
        SpJudgement judgement = sp_guess_judge (risks, cell);
        int own = model_count_wins_after (&model, group, cell);

        g_assert_cmpfloat_with_epsilon (judgement.own.win * group->len, own, 1e-6);
        g_assert_cmpfloat_with_epsilon (judgement.better.win * group->len, best, 1e-6);
        g_assert_cmpint (judgement.shortfall > 0, ==, own < best);
        kinds |= 1 << judgement.own.kind;
      }

  return kinds;
}

static void
test_against_model (gconstpointer data)
{
  static const SpSize sizes[] = { { 4, 4, 5 }, { 5, 4, 4 }, { 8, 2, 5 }, { 4, 3, 4 }, { 7, 2, 4 } };
  SpGrid grid = GPOINTER_TO_INT (data);
  guint kinds = 0;

  for (int seed = 0; seed < 1000; seed++)
    {
      SpRandom random = sp_random_init (seed, 0);
      SpSize size = sp_test_size_on (sizes[seed % (sp_grid_wraps (grid) ? 2 : 5)], grid);
      g_autoptr (SpPosition) position =
        sp_test_position_new_scattered (size, 25 + seed % 51, 0, &random);

      kinds |= check_guesses (position);
    }

  g_assert_true (kinds & 1 << SP_GUESS_PLAIN && kinds & 1 << SP_GUESS_MUTE);
  g_assert_true (sp_grid_wraps (grid) || kinds & 1 << SP_GUESS_TOSS);
}

static void
test_words (void)
{
  static const struct
  {
    const char *picture;
    int mines, pencilled;
    const char *text;
  } cases[] = {
    { "HH*HHHHH/14*HHHHH/03*HHHHH/02*HHHHH", 8, SP_NO_CELL,
      "*risk of 50%. That risk is a 50/50 which no number can ever resolve*" },
    { "H1HHHHH", 2, 0,
      "*it wins 62.5%*The cell that you pencilled has a risk of 50%, and wins 37.5%.*" },
    { "H2HHH/HH3HH/1HHHH", 4, SP_NO_CELL,
      "*21.4%*wins 75%*only 14.3%, but it leaves harder guesses, and wins only 64.3%." },
    { "HH2HH/HHH21/1HH10", 4, SP_NO_CELL, "*44.4%*only 33.3%, but it can tell you nothing new." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpPosition) position = sp_test_position_new (cases[i].picture, cases[i].mines);
      g_autoptr (SpHint) hint = sp_hint_new (position, SP_NO_CELL, SP_HINT_WHOLE_PROOF, NULL, NULL);

      if (cases[i].pencilled != SP_NO_CELL)
        sp_hint_compare (hint, position, cases[i].pencilled, NULL);
      g_test_message ("%s", hint->explanation.text[SP_NAMING_XY]);
      g_assert_true (g_pattern_match_simple (cases[i].text, hint->explanation.text[SP_NAMING_XY]));
    }
}

static void
test_a_twin_needs_a_guess (gconstpointer data)
{
  int n_twins = 0;

  for (int seed = 0; seed < 3000; seed++)
    {
      SpRandom random = sp_random_init (seed, 0);
      SpSize size =
        sp_test_size_on ((SpSize){ 3 + seed % 7, 2 + seed % 5 }, GPOINTER_TO_INT (data));
      g_autoptr (SpLogicPlayer) player = NULL;
      g_autoptr (SpLayout) layout = NULL;

      size.mines = 1 + sp_random_below (&random, sp_size_get_cells (size) * 3 / 4);
      layout = sp_layout_new_random (size, seed % 6, seed % 2, &random);
      player = sp_logic_player_new (size, SP_BUDGET_QUICK, NULL);
      sp_logic_player_lay (player, layout);
      if (sp_toss_is_in_layout (player->knowledge, player->is_mine, player->start))
        {
          g_assert_false (sp_logic_player_advance (player, SP_NO_GUESS_HARD));
          n_twins++;
        }
    }

  g_assert_cmpint (n_twins, >, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/guess/known-values", test_known_values);
  sp_test_add_grids ("/guess/against-model/", test_against_model);
  g_test_add_func ("/guess/words", test_words);
  sp_test_add_grids ("/guess/a-twin-needs-a-guess/", test_a_twin_needs_a_guess);
  return g_test_run ();
}
