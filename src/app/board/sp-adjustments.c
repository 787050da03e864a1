/* Between a viewport, in device pixels, and its adjustments, in logical ones. */

#include "app/board/sp-adjustments.h"

#include <math.h>

/* A wrapping board has no end to scroll to. GSK's floats still tell whole pixels apart this far. */
#define ENDLESS_PX 8000000

static int
get_pan (SpAxis axis)
{
  return axis.offset + axis.slack;
}

static void
configure (GtkAdjustment *adjustment, const SpViewport *viewport, SpAxis axis, int extent,
           int pitch)
{
  double scale = viewport->scale;
  int margin = sp_viewport_get_margin (viewport);
  double value = (margin - get_pan (axis)) / scale, page = axis.length / scale;

  if (adjustment != NULL && sp_grid_wraps (viewport->size.grid))
    gtk_adjustment_configure (adjustment, value, -ENDLESS_PX / scale, ENDLESS_PX / scale,
                              pitch / scale, 0.9 * page, page);
  else if (adjustment != NULL)
    gtk_adjustment_configure (adjustment, MAX (value, 0), 0,
                              MAX ((extent + 2 * margin) / scale, page), 0.1 * page, 0.9 * page,
                              page);
}

void
sp_adjustments_follow (SpAdjustments *adjustments)
{
  const SpViewport *viewport = adjustments->viewport;
  SpRectangle bounds = sp_viewport_get_bounds (viewport);
  SpTiling tiling = sp_viewport_get_tiling (viewport);

  adjustments->following = TRUE;
  configure (adjustments->each[GTK_ORIENTATION_HORIZONTAL], viewport, viewport->across,
             bounds.width, tiling.width);
  configure (adjustments->each[GTK_ORIENTATION_VERTICAL], viewport, viewport->down, bounds.height,
             tiling.pitch);
  adjustments->following = FALSE;
}

static void
value_changed (GtkAdjustment *adjustment, SpAdjustments *adjustments)
{
  SpViewport *viewport = adjustments->viewport;
  gboolean across = adjustment == adjustments->each[GTK_ORIENTATION_HORIZONTAL];
  int offset = sp_viewport_get_margin (viewport) -
               lround (gtk_adjustment_get_value (adjustment) * viewport->scale);

  if (adjustments->following || offset == get_pan (across ? viewport->across : viewport->down))
    return;

  sp_viewport_scroll_to (viewport, across ? offset : get_pan (viewport->across),
                         across ? get_pan (viewport->down) : offset);
  adjustments->scrolled (adjustments->owner);
}

void
sp_adjustments_set (SpAdjustments *adjustments, GtkOrientation orientation,
                    GtkAdjustment *adjustment)
{
  g_autoptr (GtkAdjustment) previous = adjustments->each[orientation];

  if (previous != NULL)
    g_signal_handlers_disconnect_by_data (previous, adjustments);

  adjustments->each[orientation] = adjustment != NULL ? g_object_ref_sink (adjustment) : NULL;
  if (adjustment != NULL)
    g_signal_connect (adjustment, "value-changed", G_CALLBACK (value_changed), adjustments);
}
