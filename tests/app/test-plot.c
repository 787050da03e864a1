/* The points that a plot is given. */

#include "app/plot/sp-plot.h"

static void
test_thinning (void)
{
  static const guint lengths[] = { 0, 1, SP_PLOT_MAX_POINTS, SP_PLOT_MAX_POINTS + 1, 1000000 };

  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++)
    {
      g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (SpPlotPoint));
      double last_x = -1;

      for (guint x = 0; x < lengths[i]; x++)
        g_array_append_val (points, ((SpPlotPoint){ x, 2.0 * x }));
      sp_plot_thin_points (points);

      g_assert_cmpuint (points->len, ==, MIN (lengths[i], SP_PLOT_MAX_POINTS));
      for (guint j = 0; j < points->len; j++)
        {
          SpPlotPoint point = g_array_index (points, SpPlotPoint, j);

          g_assert_cmpfloat (point.y, ==, 2 * point.x);
          g_assert_cmpfloat (point.x - last_x, >=, 1);
          g_assert_cmpfloat (point.x - last_x, <=, j == 0 ? 1 : lengths[i] / 900.0 + 1);
          last_x = point.x;
        }
      g_assert_cmpfloat (last_x + 1, ==, lengths[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/plot/thinning", test_thinning);
  return g_test_run ();
}
