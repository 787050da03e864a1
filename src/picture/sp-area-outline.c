/* The outline around an area. It is amber between two dark lines, which shows on any tile set. */

#include "picture/sp-area-outline.h"

static void
add_rounded_box (cairo_t *cr, double left, double top, double right, double bottom, double radius)
{
  cairo_arc (cr, right - radius, top + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, right - radius, bottom - radius, radius, 0, G_PI_2);
  cairo_arc (cr, left + radius, bottom - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, left + radius, top + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

/* A square draws a whole rounded box, pushed out of sight on the sides where the area goes on. */
static void
add_square_path (cairo_t *cr, int px, SpSides sides, double inset)
{
  add_rounded_box (cr, sides & SP_SIDE_LEFT ? inset : -px, sides & SP_SIDE_TOP ? inset : -px,
                   sides & SP_SIDE_RIGHT ? px - inset : 2 * px,
                   sides & SP_SIDE_BOTTOM ? px - inset : 2 * px, px / 7.0);
}

void
sp_area_outline_draw (cairo_t *cr, SpTiling tiling, SpSides sides)
{
  int edge = MAX (tiling.width / 48, 1);
  int width = MAX (tiling.width / 14, 1) + 2 * edge;

  if (sp_grid_is_hex (tiling.grid))
    sp_tiling_trace_sides (tiling, cr, sp_tiling_get_box (tiling, (SpPlace){ 0 }), sides,
                           -width / 2.0);
  else
    add_square_path (cr, tiling.width, sides, width / 2.0);

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_source_rgb (cr, 0.42, 0.26, 0);
  cairo_set_line_width (cr, width);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 1, 0.78, 0.16);
  cairo_set_line_width (cr, width - 2 * edge);
  cairo_stroke (cr);
}
