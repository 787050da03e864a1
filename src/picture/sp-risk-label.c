/* The chance of a mine on a tile: dark figures on a plate that runs from green through cream to
 * red, so that they read the same on every tile set. */

#include "picture/sp-risk-label.h"

#include <math.h>
#include <pango/pangocairo.h>

static void
set_plate_colour (cairo_t *cr, int percent, gboolean faint)
{
  double risk = percent / 100.0;

  if (faint && percent % 100 != 0)
    cairo_set_source_rgba (cr, 1, 1, 1, 0.35);
  else if (percent == 0)
    cairo_set_source_rgb (cr, 0.34, 0.89, 0.54);
  else
    cairo_set_source_rgb (cr, 1, 0.99 - 0.47 * risk, 0.47 + 0.45 * pow (1 - risk, 3));
}

static void
add_rounded_box (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

static void
draw_centred (cairo_t *cr, const char *text, double font_px, double x, double y)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font =
    pango_font_description_from_string ("Cantarell,Sans Bold");
  PangoRectangle ink;

  pango_font_description_set_absolute_size (font, font_px * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_move_to (cr, round (x - ink.x - ink.width / 2.0), round (y - ink.y - ink.height / 2.0));
  pango_cairo_show_layout (cr, layout);
}

void
sp_risk_label_draw (cairo_t *cr, int px, SpLook look)
{
  int percent = sp_look_get_overlay (look) - SP_OVERLAY_PERCENT;
  gboolean beside_symbol = sp_look_get_symbol (look) != SP_SYMBOL_NONE;
  g_autofree char *text = g_strdup_printf ("%d", percent);
  int inset = px / 12;
  int top = beside_symbol ? px / 2 : inset;
  int height = px - inset - top;

  if (beside_symbol && percent == 100)
    return;

  add_rounded_box (cr, inset, top, px - 2 * inset, height, px / 12.0);
  set_plate_colour (cr, percent, look & SP_LOOK_FAINT);
  cairo_fill (cr);

  cairo_set_source_rgb (cr, 0.1, 0.1, 0.12);
  draw_centred (cr, text, px * (beside_symbol || percent == 100 ? 0.41 : 0.52), px / 2.0,
                top + height / 2.0);
}
