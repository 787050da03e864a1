/* One axis of a plot. */

#include "app/plot/sp-plot-axis.h"

#include <math.h>

/* In steps. It keeps a tick that lies on an end from being lost to rounding. */
#define SLACK 1e-6

double
sp_plot_round_step (double value)
{
  double power = pow (10, floor (log10 (value)));

  return power * (value <= power ? 1 : value <= 2 * power ? 2 : value <= 5 * power ? 5 : 10);
}

SpPlotAxis
sp_plot_axis_init (double min, double max, int n_steps, double min_step)
{
  if (max <= min)
    {
      max = min + 1;
      min = MAX (min - 1, MIN (min, 0));
    }

  return (SpPlotAxis){ min, max,
                       sp_plot_round_step (MAX ((max - min) / MAX (n_steps, 1), min_step)) };
}

void
sp_plot_axis_round_out (SpPlotAxis *axis)
{
  axis->min = floor (axis->min / axis->step) * axis->step;
  axis->max = ceil (axis->max / axis->step) * axis->step;
}

double
sp_plot_axis_get_tick (const SpPlotAxis *axis, int index)
{
  double steps = ceil (axis->min / axis->step - SLACK) + index;

  return steps <= axis->max / axis->step + SLACK ? steps * axis->step : NAN;
}
