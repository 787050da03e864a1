/* The drawing of an SpPlot. Sizes follow the font, and colours the theme. */

#include "app/plot/sp-plot-painter.h"

#include <adwaita.h>
#include <math.h>

#include "app/plot/sp-plot-dates.h"
#include "app/plot/sp-plot-heading.h"

#define GAP_PX SP_PLOT_GAP_PX
#define TEXT_SCALE 0.85
#define MANY_DOTS 150

typedef struct
{
  const SpPlotContent *content;
  cairo_t *cr;
  PangoLayout *layout;
  GdkRGBA ink;
  GdkRGBA accent;
  gboolean high_contrast;
  int width;
  int height;
  int line_px;
  SpPlotAxis x;
  SpPlotAxis y;
} Painter;

static const SpPlotSeries *
get_series (const Painter *p, guint index)
{
  return &g_array_index (p->content->series, SpPlotSeries, index);
}

/* High contrast halves how much fainter than @color the result is. */
static void
set_color (Painter *p, GdkRGBA color, double strength)
{
  color.alpha *= p->high_contrast ? (1 + strength) / 2 : strength;
  gdk_cairo_set_source_rgba (p->cr, &color);
}

static int
measure_text (Painter *p, const char *text)
{
  int width;

  pango_layout_set_text (p->layout, text != NULL ? text : "", -1);
  pango_layout_get_pixel_size (p->layout, &width, &p->line_px);
  return width;
}

/* @align is the part of the text that lies left of @x. The text stays within the widget. */
static void
draw_text (Painter *p, const char *text, double x, double top, double align)
{
  int width = measure_text (p, text);

  cairo_move_to (p->cr, round (MAX (MIN (x - width * align, p->width - width), 0)), round (top));
  pango_cairo_show_layout (p->cr, p->layout);
}

static char *
format_tick (const SpPlotAxis *axis, double value)
{
  return g_strdup_printf ("%.*f", (int) MAX (-floor (log10 (axis->step)), 0), value);
}

static double
get_bar_width (const SpPlotSeries *series)
{
  return series->n_points > 1 ? series->points[1].x - series->points[0].x : 1;
}

/* The corners of all that is drawn. */
static void
find_range (const Painter *p, SpPlotPoint *min, SpPlotPoint *max)
{
  *min = *max = get_series (p, 0)->points[0];

  for (guint i = 0; i < p->content->series->len; i++)
    {
      const SpPlotSeries *series = get_series (p, i);
      double reach = series->style == SP_PLOT_BARS ? get_bar_width (series) / 2 : 0;

      for (guint j = 0; j < series->n_points; j++)
        {
          SpPlotPoint point = series->points[j];

          *min = (SpPlotPoint){ MIN (min->x, point.x - reach), MIN (min->y, reach ? 0 : point.y) };
          *max = (SpPlotPoint){ MAX (max->x, point.x + reach), MAX (max->y, point.y) };
        }
    }
}

static void
lay_out_axes (Painter *p, int heading_px)
{
  SpPlotStyle style = get_series (p, 0)->style;
  int digit_px = measure_text (p, "0");
  int top = heading_px + p->line_px / 2 + GAP_PX;
  int bottom = p->height - 2 * p->line_px - GAP_PX;
  g_autofree char *widest = NULL;
  SpPlotPoint min, max;
  int left, n_steps;

  find_range (p, &min, &max);
  p->y = sp_plot_axis_init (min.y, max.y, (bottom - top) / (2 * p->line_px), style == SP_PLOT_BARS);
  sp_plot_axis_round_out (&p->y);
  p->y.min_px = bottom;
  p->y.max_px = top;

  /* Dots are numbered things, with nothing between one and the next. */
  widest = format_tick (&p->y, p->y.max);
  left = measure_text (p, widest) + 2 * GAP_PX;
  n_steps = (p->width - left) / (8 * digit_px);
  p->x = p->content->runs_by_date
           ? sp_plot_dates_init (min.x, max.x, n_steps)
           : sp_plot_axis_init (min.x, max.x, n_steps, style == SP_PLOT_DOTS);
  p->x.min_px = left;
  p->x.max_px = p->width - GAP_PX;
}

/* A label that would touch the one before it is left out. */
static void
draw_x_ticks (Painter *p)
{
  gboolean by_date = p->content->runs_by_date;
  double tick, free_px = -INFINITY;

  for (int i = 0;
       !isnan (tick = (by_date ? sp_plot_dates_get_tick : sp_plot_axis_get_tick) (&p->x, i)); i++)
    {
      g_autofree char *label = (by_date ? sp_plot_dates_format_tick : format_tick) (&p->x, tick);
      int width = measure_text (p, label);
      double left = MIN (sp_plot_axis_to_px (&p->x, tick) - width / 2.0, p->width - width);

      if (left < free_px)
        continue;

      draw_text (p, label, left, p->y.min_px + GAP_PX, 0);
      free_px = left + width + GAP_PX;
    }
}

static void
draw_axes (Painter *p)
{
  double tick;

  for (int i = 0; !isnan (tick = sp_plot_axis_get_tick (&p->y, i)); i++)
    {
      g_autofree char *label = format_tick (&p->y, tick);
      double y = round (sp_plot_axis_to_px (&p->y, tick));

      set_color (p, p->ink, i == 0 ? 0.4 : 0.12);
      cairo_rectangle (p->cr, p->x.min_px - GAP_PX, y, p->width, 1);
      cairo_fill (p->cr);
      set_color (p, p->ink, 0.75);
      draw_text (p, label, p->x.min_px - 2 * GAP_PX, y - p->line_px / 2.0, 1);
    }

  draw_x_ticks (p);
  draw_text (p, p->content->x_title, (p->x.min_px + p->x.max_px) / 2, p->height - p->line_px, 0.5);
}

static SpPlotPoint
to_px (const Painter *p, SpPlotPoint point)
{
  return (SpPlotPoint){ sp_plot_axis_to_px (&p->x, point.x), sp_plot_axis_to_px (&p->y, point.y) };
}

static void
draw_dot (Painter *p, SpPlotPoint at, double radius)
{
  cairo_new_sub_path (p->cr);
  cairo_arc (p->cr, at.x, at.y, radius, 0, 2 * G_PI);
  cairo_fill (p->cr);
}

static void
draw_bar (Painter *p, const SpPlotSeries *series, guint index)
{
  SpPlotPoint point = series->points[index];
  double left = round (sp_plot_axis_to_px (&p->x, point.x - get_bar_width (series) / 2));
  double right = round (sp_plot_axis_to_px (&p->x, point.x + get_bar_width (series) / 2));

  /* A rare time must not vanish beside a common one. */
  double height = ceil (p->y.min_px - to_px (p, point).y);

  cairo_rectangle (p->cr, left + 1, p->y.min_px - height, MAX (right - left - 2, 1), height);
  cairo_fill (p->cr);
}

static void
stroke_line (Painter *p, SpPlotStyle style)
{
  cairo_set_dash (p->cr, (double[]){ 5, 4 }, style == SP_PLOT_DASHES ? 2 : 0, 0);
  cairo_stroke (p->cr);
}

static void
draw_series (Painter *p, guint index)
{
  const SpPlotSeries *series = get_series (p, index);
  gboolean crowded = series->style == SP_PLOT_DOTS && series->n_points > MANY_DOTS;

  set_color (p, index == 0 ? p->accent : p->ink, crowded ? 0.55 : 1);
  cairo_new_path (p->cr);
  for (guint i = 0; i < series->n_points; i++)
    {
      SpPlotPoint at = to_px (p, series->points[i]);

      if (series->style == SP_PLOT_DOTS)
        draw_dot (p, at, crowded ? 2 : 3.5);
      else if (series->style == SP_PLOT_BARS)
        draw_bar (p, series, i);
      else
        cairo_line_to (p->cr, at.x, at.y);
    }

  stroke_line (p, series->style);
}

/* Returns a box for the title and then one for each series. */
static PangoRectangle *
lay_out_heading (const SpPlotContent *content, PangoLayout *layout, int width, int *height)
{
  guint n_texts = 1 + content->series->len;
  g_autofree const char **texts = g_new (const char *, n_texts);
  PangoRectangle *boxes = g_new (PangoRectangle, n_texts);

  texts[0] = content->y_title;
  for (guint i = 1; i < n_texts; i++)
    texts[i] = g_array_index (content->series, SpPlotSeries, i - 1).name;

  *height = sp_plot_heading_lay_out (layout, texts, n_texts, width, boxes);
  return boxes;
}

static void
draw_wrapped_text (Painter *p, const char *text, int left, int top, int width)
{
  PangoRectangle extents;

  pango_layout_set_width (p->layout, width * PANGO_SCALE);
  pango_layout_set_text (p->layout, text != NULL ? text : "", -1);

  /* Text that runs from the right is set against the other edge. */
  pango_layout_get_pixel_extents (p->layout, NULL, &extents);
  cairo_move_to (p->cr, left - extents.x, top);
  pango_cairo_show_layout (p->cr, p->layout);
  pango_layout_set_width (p->layout, -1);
}

static void
draw_heading (Painter *p, const PangoRectangle *boxes)
{
  int indent = SP_PLOT_SWATCH_PX + GAP_PX;

  set_color (p, p->ink, 0.75);
  draw_wrapped_text (p, p->content->y_title, 0, 0, p->width);
  for (guint i = 0; i < p->content->series->len; i++)
    {
      const SpPlotSeries *series = get_series (p, i);
      PangoRectangle box = boxes[1 + i];

      if (series->name == NULL)
        continue;

      set_color (p, p->ink, 0.75);
      draw_wrapped_text (p, series->name, box.x + indent, box.y, p->width - indent);
      set_color (p, i == 0 ? p->accent : p->ink, 1);
      cairo_move_to (p->cr, box.x, box.y + round (p->line_px / 2.0));
      cairo_rel_line_to (p->cr, SP_PLOT_SWATCH_PX, 0);
      stroke_line (p, series->style);
    }
}

/* In the heading's place. Where it takes more lines than that, nothing else is drawn. */
static void
draw_picked_text (Painter *p)
{
  const char *text = p->content->picked_text;
  double x = to_px (p, get_series (p, 0)->points[p->content->picked]).x;
  PangoRectangle box;
  int height = sp_plot_heading_lay_out (p->layout, &text, 1, p->width, &box);

  set_color (p, p->ink, 1);
  draw_wrapped_text (p, text, round (MAX (MIN (x - box.width / 2.0, p->width - box.width), 0)), 0,
                     p->width);
  cairo_rectangle (p->cr, 0, height, p->width, p->height);
  cairo_clip (p->cr);
}

static void
draw_upright (Painter *p, double x, double strength)
{
  set_color (p, p->ink, strength);
  cairo_rectangle (p->cr, round (sp_plot_axis_to_px (&p->x, CLAMP (x, p->x.min, p->x.max))),
                   p->y.max_px, 1, p->y.min_px - p->y.max_px);
  cairo_fill (p->cr);
}

static void
draw_picked (Painter *p)
{
  const SpPlotSeries *series = get_series (p, 0);
  SpPlotPoint point = series->points[p->content->picked];
  SpPlotPoint at = to_px (p, point);

  draw_upright (p, point.x, 0.4);
  set_color (p, p->ink, 1);
  if (series->style == SP_PLOT_BARS)
    draw_bar (p, series, p->content->picked);
  else
    {
      draw_dot (p, at, 5.5);
      set_color (p, p->accent, 1);
      draw_dot (p, at, 3.5);
    }
}

static PangoLayout *
create_layout (GtkWidget *widget)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, NULL);
  g_autoptr (PangoAttrList) small = pango_attr_list_new ();

  pango_attr_list_insert (small, pango_attr_scale_new (TEXT_SCALE));
  pango_layout_set_attributes (layout, small);
  return layout;
}

int
sp_plot_measure_heading (const SpPlotContent *content, GtkWidget *widget, int width)
{
  g_autoptr (PangoLayout) layout = create_layout (widget);
  int height;

  g_free (lay_out_heading (content, layout, width, &height));
  return height;
}

void
sp_plot_paint (const SpPlotContent *content, GtkWidget *widget, cairo_t *cr, SpPlotAxis *x,
               SpPlotAxis *y)
{
  GtkStyleContext *style = gtk_widget_get_style_context (widget);
  g_autoptr (PangoLayout) layout = create_layout (widget);
  Painter p = {
    .content = content,
    .cr = cr,
    .layout = layout,
    .high_contrast = adw_style_manager_get_high_contrast (adw_style_manager_get_default ()),
    .width = gtk_widget_get_width (widget),
    .height = gtk_widget_get_height (widget),
  };
  int heading_px;
  g_autofree PangoRectangle *heading = lay_out_heading (content, layout, p.width, &heading_px);

  gtk_style_context_get_color (style, &p.ink);
  if (!gtk_style_context_lookup_color (style, "accent_color", &p.accent))
    p.accent = p.ink;
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  lay_out_axes (&p, heading_px);
  if (content->picked >= 0)
    draw_picked_text (&p);
  else
    draw_heading (&p, heading);

  draw_axes (&p);
  for (guint i = 0; i < content->series->len; i++)
    draw_series (&p, i);
  if (!isnan (content->marker))
    draw_upright (&p, content->marker, 1);

  if (content->picked >= 0)
    draw_picked (&p);

  *x = p.x;
  *y = p.y;
}
