/* The points that a plot is given, its dates, and the room that its heading takes. */

#include <math.h>

#include "app/plot/sp-plot-dates.h"
#include "app/plot/sp-plot-heading.h"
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

static void
test_dates (void)
{
  static const double from_s = 1772355600; /* 1 March 2026 at 9:00 */
  static const struct
  {
    double hours;
    const char *ticks;
  } spans[] = {
    { 0, "08:59|09:00|09:01|" },
    { 20, "12:00|18:00|2 Mar|" },
    { 24 * 4, "2 Mar|3 Mar|4 Mar|5 Mar|" },
    { 24 * 320, "Apr 2026|Jul 2026|Oct 2026|Jan 2027|" },
    { 24 * 2500, "2028|2030|2032|" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (spans); i++)
    {
      SpPlotAxis axis = sp_plot_dates_init (from_s, from_s + spans[i].hours * 3600, 4);
      g_autoptr (GString) ticks = g_string_new (NULL);
      double tick;

      for (int j = 0; !isnan (tick = sp_plot_dates_get_tick (&axis, j)); j++)
        {
          g_autofree char *label = sp_plot_dates_format_tick (&axis, tick);

          g_string_append_printf (ticks, "%s|", label);
        }
      g_assert_cmpstr (ticks->str, ==, spans[i].ticks);
    }
}

static void
check_heading (PangoLayout *layout, int width)
{
  static const char *const texts[] = { "Prozent des Feldes geräumt", "Dieses Spiel", NULL,
                                       "Deine allerbeste Zeit" };
  PangoRectangle boxes[G_N_ELEMENTS (texts)];
  int height = sp_plot_heading_lay_out (layout, texts, G_N_ELEMENTS (texts), width, boxes);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      PangoRectangle a = boxes[i];

      g_assert_cmpint (a.width > 0 && a.height > 0, ==, texts[i] != NULL);
      g_assert_true (a.x >= 0 && a.x + a.width <= width && a.y + a.height <= height);
      for (gsize j = 0; j < i; j++)
        g_assert_true (texts[i] == NULL || a.x >= boxes[j].x + boxes[j].width ||
                       a.y >= boxes[j].y + boxes[j].height);
    }
}

static void
test_heading (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans");

  for (int points = 8; points <= 32; points += 6)
    {
      pango_font_description_set_size (font, points * PANGO_SCALE);
      pango_layout_set_font_description (layout, font);
      for (int width = 176; width <= 900; width += 3)
        check_heading (layout, width);
    }

  g_object_unref (context);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/plot/thinning", test_thinning);
  g_test_add_func ("/plot/dates", test_dates);
  g_test_add_func ("/plot/heading", test_heading);
  return g_test_run ();
}
