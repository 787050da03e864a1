/* Between a viewport, in device pixels, and its adjustments, in logical ones. */

#include "app/board/sp-adjustments.h"

#include <math.h>

static void
configure (GtkAdjustment *adjustment, const SpViewport *viewport, SpAxis axis, int n_cells)
{
  double scale = viewport->scale;
  int margin = sp_viewport_get_margin (viewport);
  int length = MAX (n_cells * viewport->tile_px + 2 * margin, axis.length);

  if (adjustment != NULL)
    gtk_adjustment_configure (adjustment, MAX (margin - axis.offset, 0) / scale, 0, length / scale,
                              axis.length * 0.1 / scale, axis.length * 0.9 / scale,
                              axis.length / scale);
}

void
sp_adjustments_follow (SpAdjustments *adjustments)
{
  const SpViewport *viewport = adjustments->viewport;

  adjustments->following = TRUE;
  configure (adjustments->each[GTK_ORIENTATION_HORIZONTAL], viewport, viewport->across,
             viewport->size.width);
  configure (adjustments->each[GTK_ORIENTATION_VERTICAL], viewport, viewport->down,
             viewport->size.height);
  adjustments->following = FALSE;
}

static void
value_changed (GtkAdjustment *adjustment, SpAdjustments *adjustments)
{
  SpViewport *viewport = adjustments->viewport;
  gboolean across = adjustment == adjustments->each[GTK_ORIENTATION_HORIZONTAL];
  int offset = sp_viewport_get_margin (viewport) -
               lround (gtk_adjustment_get_value (adjustment) * viewport->scale);

  if (adjustments->following || offset == (across ? viewport->across : viewport->down).offset)
    return;

  sp_viewport_scroll_to (viewport, across ? offset : viewport->across.offset,
                         across ? viewport->down.offset : offset);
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
