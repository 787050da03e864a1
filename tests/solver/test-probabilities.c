/* Probabilities: against a referee that lists layouts, at the limits, and on impossible positions.
 */

#include <sys/resource.h>

#include "core/sp-error.h"
#include "solver/counting/sp-probabilities.h"
#include "solver/counting/sp-risks.h"
#include "sp-test-positions.h"

static SpProbabilities *
solve (const SpPosition *position)
{
  g_autoptr (GError) error = NULL;
  SpProbabilities *probabilities = sp_probabilities_new (position, NULL, &error);

  g_assert_no_error (error);
  return probabilities;
}

static void
assert_risk (double risk, double expected)
{
  g_assert_cmpfloat_with_epsilon (risk, expected, 1e-9);
  g_assert_cmpint (risk == 0, ==, expected == 0);
  g_assert_cmpint (risk == 1, ==, expected == 1);
}

static double
sum_risks (const SpProbabilities *probabilities)
{
  long double sum = 0;

  for (int cell = 0; cell < sp_size_get_cells (probabilities->size); cell++)
    sum += probabilities->cells[cell];

  return sum;
}

/* A quarter of the positions are damaged, which makes most of those impossible. */
static void
test_referee (gconstpointer grid)
{
  int n_impossible = 0;

  for (int seed = 0; seed < 6000; seed++)
    {
      SpRandom random = sp_random_init (seed, 0);
      SpSize size = sp_test_size_on ((SpSize){ 1 + seed / 8 % 7, 1 + sp_random_below (&random, 6) },
                                     GPOINTER_TO_INT (grid));
      int n_cells = sp_size_get_cells (size);
      g_autoptr (SpPosition) position = NULL;
      g_autoptr (SpProbabilities) probabilities = NULL;
      g_autoptr (GError) error = NULL;
      double expected[7 * 6];

      size.mines = sp_random_below (&random, (n_cells + 1) / 2);
      position = sp_test_position_new_scattered (size, 20 + seed % 60, 10, &random);
      if (seed % 8 == 0)
        position->size.mines = sp_random_below (&random, n_cells + 1);
      if (seed % 8 == 1)
        position->cells[sp_random_below (&random, n_cells)] = sp_random_below (&random, 5);

      probabilities = sp_probabilities_new (position, NULL, &error);
      if (!sp_test_count_risks (position, expected))
        {
          g_assert_error (error, SP_ERROR, SP_ERROR_IMPOSSIBLE);
          n_impossible++;
          continue;
        }

      g_assert_no_error (error);
      g_assert_true (probabilities->exact);
      for (int cell = 0; cell < n_cells; cell++)
        assert_risk (probabilities->cells[cell], expected[cell]);
    }

  g_assert_cmpint (n_impossible, >, 500);
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *picture;
    int mines;
    const char *cause;
  } cases[] = {
    { "4H/HH", 3, "*the 4 at row 1, column 1 cannot be met" },
    { "000/010/000", 1, "*the 1 at row 2, column 2 cannot be met" },
    { "HHH/131", 3, "*the 1 at row 2, column ? cannot be met" },
    { "HHHH/H12H/H41H/HHHH", 6, "*the ? at row ?, column ? cannot be met" },
    { "1HHH/HHHH", 6, "*mine count of 6" },
    { "2HH2/HHHH", 3, "*mine count of 3" },
    { "00/00", 1, "*mine count of 1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpPosition) position = sp_test_position_new (cases[i].picture, cases[i].mines);
      g_autoptr (GError) error = NULL;

      g_assert_null (sp_probabilities_new (position, NULL, &error));
      g_assert_error (error, SP_ERROR, SP_ERROR_IMPOSSIBLE);
      g_assert_true (g_pattern_match_simple (cases[i].cause, error->message));
    }
}

static void
test_hit_mine (void)
{
  g_autoptr (SpPosition) position = sp_test_position_new ("*1HH/H?FH", 2);
  g_autoptr (SpProbabilities) probabilities = solve (position);
  static const double expected[] = { 1, 0, 0, 0.5, 0, 0, 0, 0.5 };

  for (gsize cell = 0; cell < G_N_ELEMENTS (expected); cell++)
    assert_risk (probabilities->cells[cell], expected[cell]);
}

/* Tiles a board with blocks in which two 6s share two mines or one, and so hold 10 or 11, beside
 * 11 that are known. With no other cell, the mine count fixes how many blocks hold 11. */
static void
test_many_components (void)
{
  static const int n_blocks = 60 * 60;
  static const int extra_mines[] = { 0, 1, 1000, 60 * 60 - 1, 60 * 60 };

  for (gsize i = 0; i < G_N_ELEMENTS (extra_mines); i++)
    {
      g_autoptr (SpPosition) block = sp_test_position_new ("HHH**/H6H**/HH6H*/*HHH*/*****", 0);
      SpSize size = { 300, 300, n_blocks * 21 + extra_mines[i] };
      g_autoptr (SpPosition) position = sp_position_new (size);
      g_autoptr (SpProbabilities) probabilities = NULL;
      double share = (double) extra_mines[i] / n_blocks;

      for (int cell = 0; cell < sp_size_get_cells (size); cell++)
        position->cells[cell] = block->cells[cell / 300 % 5 * 5 + cell % 5];

      probabilities = solve (position);
      g_assert_true (probabilities->exact);
      assert_risk (probabilities->cells[300 + 2], 1 - share / 2);
      assert_risk (probabilities->cells[0], 0.8 + share / 5);
    }
}

static void
test_million_cells (void)
{
  SpRandom random = sp_random_init (1, 0);
  SpSize size = { 1000, 1000, 200000 };
  g_autoptr (SpPosition) position = sp_test_position_new_scattered (size, 4, 0, &random);
  g_autoptr (SpProbabilities) probabilities = solve (position);

  g_assert_true (probabilities->exact);
  g_assert_cmpfloat_with_epsilon (sum_risks (probabilities), size.mines, 1e-5);
}

/* With no budget at all, estimates are close, and certain only where the truth is. */
static void
test_estimates (gconstpointer grid)
{
  for (int seed = 0; seed < 5; seed++)
    {
      SpRandom random = sp_random_init (seed, 0);
      SpSize size = { 13, 12, 40, GPOINTER_TO_INT (grid) };
      g_autoptr (SpPosition) position = sp_test_position_new_lattice (size, &random);
      g_autoptr (SpProbabilities) exact = solve (position);
      g_autoptr (SpRisks) risks = sp_risks_new (size, NULL, 0, NULL);
      double total_error = 0;

      g_assert_true (sp_risks_count_position (risks, position, NULL));
      g_assert_false (risks->exact);
      for (int cell = 0; cell < sp_size_get_cells (size); cell++)
        {
          double risk = sp_risks_get (risks, sp_knowledge_get_spot (risks->knowledge, cell));

          total_error += ABS (risk - exact->cells[cell]);
          if (risk == 0 || risk == 1)
            assert_risk (risk, exact->cells[cell]);
        }
      g_assert_cmpfloat (total_error / sp_size_get_cells (size), <, 0.04);
    }
}

/* In each band of a tenth, the share of mines is within three points of the mean estimate. The
 * sides are for a wide margin and the narrowest. */
static void
test_estimates_are_calibrated (gconstpointer data)
{
  int side = GPOINTER_TO_INT (data);
  SpSize size = { side, side, side * side * 35 / 100 };
  double n_cells[10] = { 0 }, excess[10] = { 0 }, worst = 0;

  for (int seed = 0; seed * side * side < 200000; seed++)
    {
      SpRandom random = sp_random_init (seed, 0);
      g_autoptr (SpLayout) layout = sp_layout_new_random (size, 0, SP_SAFETY_CELL, &random);
      g_autoptr (SpPosition) position = sp_test_position_new_showing (layout, 42, 0, &random);
      g_autoptr (SpProbabilities) estimates = solve (position);

      g_assert_false (estimates->exact);
      for (int cell = 0; cell < sp_size_get_cells (size); cell++)
        {
          double risk = estimates->cells[cell];

          if (sp_risk_is_certain (risk))
            g_assert_cmpfloat (risk, ==, sp_layout_is_mine (layout, cell));
          else
            {
              n_cells[(int) (risk * 10)]++;
              excess[(int) (risk * 10)] += sp_layout_is_mine (layout, cell) - risk;
            }
        }
    }

  for (int band = 0; band < 10; band++)
    {
      g_assert_cmpfloat (n_cells[band], >, 2000);
      worst = MAX (worst, ABS (excess[band] / n_cells[band]));
    }
  g_test_message ("The worst band is %.1f points off", 100 * worst);
  g_assert_cmpfloat (worst, <, 0.03);
}

static void
test_past_budget (void)
{
  static const SpSize sizes[] = { { 27, 27, 180 }, { 1000, 1000, 250000 }, { 1000, 7, 2000 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      SpRandom random = sp_random_init (i, 0);
      g_autoptr (SpPosition) position = sp_test_position_new_lattice (sizes[i], &random);
      g_autoptr (SpProbabilities) probabilities = solve (position);

      g_assert_false (probabilities->exact);
      g_assert_cmpfloat_with_epsilon (sum_risks (probabilities), sizes[i].mines,
                                      sizes[i].mines / 100.0);
    }
}

static void
test_cancel (void)
{
  SpRandom random = sp_random_init (1, 0);
  g_autoptr (SpPosition) position = sp_test_position_new_lattice ((SpSize){ 31, 31, 300 }, &random);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (sp_probabilities_new (position, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  /* Everything here must fit in 1 GiB, but a sanitizer reserves far more address space. */
  if (!SANITIZED)
    setrlimit (RLIMIT_AS, &(struct rlimit){ 1 << 30, 1 << 30 });

  g_test_init (&argc, &argv, NULL);
  sp_test_add_grids ("/probabilities/referee/", test_referee);
  g_test_add_func ("/probabilities/refusals", test_refusals);
  g_test_add_func ("/probabilities/hit-mine", test_hit_mine);
  g_test_add_func ("/probabilities/many-components", test_many_components);
  g_test_add_func ("/probabilities/million-cells", test_million_cells);
  sp_test_add_grids ("/probabilities/estimates/", test_estimates);
  g_test_add_data_func ("/probabilities/calibrated/small", GINT_TO_POINTER (100),
                        test_estimates_are_calibrated);
  g_test_add_data_func ("/probabilities/calibrated/large", GINT_TO_POINTER (600),
                        test_estimates_are_calibrated);
  g_test_add_func ("/probabilities/past-budget", test_past_budget);
  g_test_add_func ("/probabilities/cancel", test_cancel);
  return g_test_run ();
}
