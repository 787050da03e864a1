/* The chance of a mine on a tile. So that it is never taken for a clue, the tile keeps its covered
 * shape, and the figure is small, black or white, and has its % sign. An estimate has a ~. */

#include "picture/sp-risk-label.h"

#include <math.h>
#include <pango/pangocairo.h>

/* On a smaller tile a font is a blur, and figures are set from pixels. */
#define MIN_FONT_TILE_PX 20
#define GLYPH_ROWS 5

static int
get_percent (SpLook look)
{
  return sp_overlay_get_percent (sp_look_get_overlay (look));
}

static gboolean
is_estimate (SpLook look)
{
  return sp_look_get_overlay (look) >= SP_OVERLAY_ESTIMATE;
}

static gboolean
has_symbol (SpLook look)
{
  return sp_look_get_symbol (look) != SP_SYMBOL_NONE;
}

/* A flag that is certain needs nothing more. */
static gboolean
confirms_flag (SpLook look)
{
  return sp_look_get_symbol (look) == SP_SYMBOL_FLAG && get_percent (look) == 100;
}

void
sp_risk_label_tint (cairo_t *cr, SpLook look, gboolean dark)
{
  /* Safe, then the ends of the scale of risks; for light tiles and for dark ones. */
  static const double colours[2][3][3] = {
    { { 0.30, 0.90, 0.50 }, { 1.00, 0.90, 0.50 }, { 1.00, 0.42, 0.36 } },
    { { 0.05, 0.48, 0.22 }, { 0.50, 0.41, 0.08 }, { 0.72, 0.08, 0.10 } },
  };
  int percent = get_percent (look);
  double risk = percent / 100.0;
  double rgb[3];

  if (confirms_flag (look) || ((look & SP_LOOK_FAINT) && percent % 100 != 0))
    return;

  for (int i = 0; i < 3; i++)
    rgb[i] = percent == 0 ? colours[dark][0][i]
                          : colours[dark][1][i] * (1 - risk) + colours[dark][2][i] * risk;

  cairo_save (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
  cairo_set_source_rgba (cr, rgb[0], rgb[1], rgb[2], 0.78);
  cairo_paint (cr);
  cairo_restore (cr);
}

/* A player's own tiles may have any colour, so it is read from the picture. */
static gboolean
is_dark_in_the_middle (cairo_surface_t *image)
{
  int px = cairo_image_surface_get_width (image);
  guint32 pixel;

  cairo_surface_flush (image);
  pixel = ((const guint32 *) cairo_image_surface_get_data (
    image))[cairo_image_surface_get_height (image) / 2 * px + px / 2];
  return 0.2126 * pow ((pixel >> 16 & 0xff) / 255.0, 2.2) +
           0.7152 * pow ((pixel >> 8 & 0xff) / 255.0, 2.2) +
           0.0722 * pow ((pixel & 0xff) / 255.0, 2.2) <
         0.18;
}

/* Columns of pixels from the left, in which the lowest bit is the top one. */
static void
write_in_pixels (cairo_t *cr, SpLook look, int px, double y)
{
  static const char *const digits[] = {
    "\x1f\x11\x1f", "\x02\x1f",     "\x1d\x15\x17", "\x15\x15\x1f", "\x07\x04\x1f",
    "\x17\x15\x1d", "\x1f\x15\x1d", "\x01\x19\x07", "\x1f\x15\x1f", "\x17\x15\x1f",
  };
  g_autofree char *figure = g_strdup_printf ("%d", get_percent (look));
  g_autoptr (GString) columns = g_string_new (NULL);
  int left, top = lround (y - GLYPH_ROWS / 2.0);

  for (const char *digit = figure; *digit != '\0'; digit++)
    g_string_append_c (g_string_append (columns, digits[*digit - '0']), 0);

  /* There is room for only one sign. */
  if (is_estimate (look))
    g_string_prepend_len (g_string_truncate (columns, columns->len - 1), "\x04\x02\x04\x08\x04", 6);
  else
    g_string_append (columns, get_percent (look) < 100 ? "\x11\x08\x04\x02\x11" : "\x19\x04\x13");

  /* Part of a figure would be another figure. */
  if ((int) columns->len > px)
    return;

  left = (px - (int) columns->len) / 2;
  for (gsize x = 0; x < columns->len; x++)
    for (int row = 0; row < GLYPH_ROWS; row++)
      if (columns->str[x] >> row & 1)
        cairo_rectangle (cr, left + (int) x, top + row, 1, 1);
  cairo_fill (cr);
}

static void
write_in_font (cairo_t *cr, SpLook look, int px, double y)
{
  g_autofree char *markup = g_strdup_printf ("%s%d<span size='80%%'>%%</span>",
                                             is_estimate (look) ? "~" : "", get_percent (look));
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font =
    pango_font_description_from_string ("Cantarell,Sans Bold");
  double font_px = MAX (px * 0.33, 10.5);
  PangoRectangle ink;

  pango_layout_set_markup (layout, markup, -1);
  do
    {
      pango_font_description_set_absolute_size (font, font_px * PANGO_SCALE);
      pango_layout_set_font_description (layout, font);
      pango_layout_get_pixel_extents (layout, &ink, NULL);
      font_px *= 0.94;
    }
  while (ink.width > px * 0.92);

  cairo_move_to (cr, round ((px - ink.width) / 2.0 - ink.x), round (y - ink.y - ink.height / 2.0));
  pango_cairo_show_layout (cr, layout);
}

void
sp_risk_label_write (cairo_t *cr, int px, SpLook look)
{
  double y = px / 2.0;
  double ink = is_dark_in_the_middle (cairo_get_target (cr)) ? 1 : 0;

  if (confirms_flag (look))
    return;

  if (has_symbol (look))
    {
      int height = px < MIN_FONT_TILE_PX ? GLYPH_ROWS + 2 : MAX (px * 2 / 5, 11);

      cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
      cairo_set_source_rgba (cr, 0.08, 0.09, 0.11, 0.85);
      cairo_rectangle (cr, -px, px - height, 3 * px, px); /* a hexagon goes on past the square */
      cairo_fill (cr);
      y = px - height / 2.0;
      ink = 1;
    }

  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
  cairo_set_source_rgb (cr, ink, ink, ink);
  (px < MIN_FONT_TILE_PX ? write_in_pixels : write_in_font) (cr, look, px, y);
}
