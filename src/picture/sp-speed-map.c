/* Maps of a whole game. Each use of a click has a shape of its own, and each map its own place. */

#include "picture/sp-speed-map.h"

#include <glib/gi18n.h>
#include <math.h>

/* Cairo takes more than linear time for a line that crosses itself. */
#define SEGMENTS_PER_STROKE 64

/* Below this there is room for no shape, and a clicked cell is only coloured in. */
#define LEAST_MARKED_PX 10

typedef void (*CellPainter) (cairo_t *cr, SpTiling tiling, SpRectangle box, int cell,
                             gconstpointer data);

static void
paint_cells (cairo_t *cr, const SpViewport *viewport, CellPainter paint, gconstpointer data)
{
  SpRectangle visible = sp_viewport_get_visible (viewport);
  SpTiling tiling = sp_viewport_get_tiling (viewport);

  cairo_save (cr);
  cairo_translate (cr, viewport->across.offset, viewport->down.offset);
  for (SpPlace place = { 0, visible.y }; place.y < visible.y + visible.height; place.y++)
    for (place.x = visible.x; place.x < visible.x + visible.width; place.x++)
      paint (cr, tiling, sp_tiling_get_box (tiling, place),
             sp_size_find_cell (viewport->size, place), data);
  cairo_restore (cr);
}

/* Smoothed edges would show as seams. */
static void
fill_tile (cairo_t *cr, SpTiling tiling, SpRectangle box)
{
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  sp_tiling_trace (tiling, cr, box, 0);
  cairo_fill (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
}

/* The openings */

static guint
find_ends_of_opening (const SpLayout *layout, int cell)
{
  SpDirection directions[SP_MAX_SIDES];
  guint sides = 0;

  for (int i = sp_tiling_list_sides (layout->size.grid, directions); i-- > 0;)
    {
      int next = sp_size_get_neighbour (layout->size, cell, directions[i]);

      sides |= (guint) (next == SP_NO_CELL || layout->cells[next] != 0) << i;
    }

  return sides;
}

static void
paint_opening (cairo_t *cr, SpTiling tiling, SpRectangle box, int cell, gconstpointer data)
{
  const SpLayout *layout = data;
  int edge = box.width / LEAST_MARKED_PX;

  if (layout->cells[cell] != 0)
    return;

  cairo_set_source_rgba (cr, 0.96, 0.76, 0.07, 0.35);
  fill_tile (cr, tiling, box);
  if (edge == 0)
    return;

  cairo_save (cr);
  sp_tiling_trace (tiling, cr, box, 0);
  cairo_clip (cr);
  cairo_set_source_rgb (cr, 0.8, 0.58, 0);
  cairo_set_line_width (cr, edge);
  sp_tiling_trace_sides (tiling, cr, box, find_ends_of_opening (layout, cell), -edge / 2.0);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* The path */

/* A game played by keys has no pointer, and its path goes from click to click. */
static void
paint_path (cairo_t *cr, const SpRecord *record, const SpViewport *viewport)
{
  double cell_px = sp_record_get_info (record)->cell_px;
  SpPoint last = { 0 };
  int last_cell = SP_NO_CELL;
  guint n_segments = 0;

  cairo_set_source_rgba (cr, 1, 0.47, 0, 0.85);
  cairo_set_line_width (cr, MAX (viewport->tile_px / 18.0, 1));
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = 0; i < sp_record_get_n_events (record); i++)
    {
      SpEvent event = sp_record_get_event (record, i);
      int cell = sp_record_locate (record, event);
      gboolean is_click = sp_event_is_click (event);
      SpPoint point;

      if (cell == SP_NO_CELL || (is_click && cell == last_cell))
        continue;

      point = is_click ? sp_viewport_get_point (viewport, event.x + 0.5, event.y + 0.5)
                       : sp_viewport_get_point (viewport, event.x / cell_px, event.y / cell_px);
      if (sp_viewport_is_leap (viewport, last, point))
        cairo_new_sub_path (cr);
      cairo_line_to (cr, point.x, point.y);
      if (++n_segments % SEGMENTS_PER_STROKE == 0)
        {
          cairo_stroke (cr);
          cairo_move_to (cr, point.x, point.y);
        }
      last_cell = cell;
      last = point;
    }
  cairo_stroke (cr);
}

/* The clicks */

static void
set_click_colour (cairo_t *cr, SpMap map, SpClickUse use)
{
  if (use == SP_USE_UNPAID_FLAG || use == SP_USE_NONE)
    cairo_set_source_rgb (cr, 0.9, 0.15, 0.18);
  else if (map == SP_MAP_ZINI)
    cairo_set_source_rgb (cr, 0.1, 0.62, 0.35);
  else
    cairo_set_source_rgb (cr, 0.13, 0.42, 0.9);
}

static void
add_shape (cairo_t *cr, SpClickUse use, double x, double y, double radius)
{
  static const struct
  {
    int n_corners;
    double turn;  /* of the first corner from the top, in whole turns */
    double outer; /* the distances of the corners from the centre, by turns */
    double inner;
  } shapes[SP_N_USES] = {
    [SP_USE_OPEN] = { 16, 0, 0.9, 0.9 },     [SP_USE_FLAG] = { 3, 0, 1.2, 1.2 },
    [SP_USE_CHORD] = { 4, 0.125, 1.2, 1.2 }, [SP_USE_UNPAID_FLAG] = { 3, 0.5, 1.2, 1.2 },
    [SP_USE_NONE] = { 8, 0.125, 1.4, 0.5 },
  };

  for (int i = 0; i < shapes[use].n_corners; i++)
    {
      double angle = 2 * G_PI * (shapes[use].turn + (double) i / shapes[use].n_corners);
      double distance = radius * (i % 2 == 0 ? shapes[use].outer : shapes[use].inner);

      cairo_line_to (cr, x + distance * sin (angle), y - distance * cos (angle));
    }
  cairo_close_path (cr);
}

void
sp_speed_map_draw_click (cairo_t *cr, SpMap map, SpClickUse use, double x, double y, double radius)
{
  add_shape (cr, use, x, y, radius);
  cairo_set_source_rgba (cr, 1, 1, 1, 0.9);
  cairo_set_line_width (cr, radius / 2);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (cr);
  set_click_colour (cr, map, use);
  cairo_fill (cr);
}

typedef struct
{
  SpMap map;
  const SpClickMap *clicks;
} Marks;

/* The first mark lies in a corner, clear of the cell's number, and the second in the next. */
static void
paint_marks (cairo_t *cr, SpTiling tiling, SpRectangle box, int cell, gconstpointer data)
{
  static const double places[SP_N_USES] = { 0.2, 0.8, 0.5, 0.35, 0.65 };
  const Marks *marks = data;
  SpRectangle face = sp_tiling_get_face (tiling, box);
  double y = face.y + face.height * (marks->map == SP_MAP_ZINI ? 0.8 : 0.2);
  int n_drawn = 0;

  for (SpClickUse use = 0; use < SP_N_USES; use++)
    if (!(marks->clicks->cells[cell] & 1 << use))
      continue;
    else if (box.width >= LEAST_MARKED_PX)
      sp_speed_map_draw_click (cr, marks->map, use, face.x + face.width * places[n_drawn++], y,
                               box.width / 6.5);
    else
      {
        set_click_colour (cr, marks->map, use);
        fill_tile (cr, tiling, box);
      }
}

cairo_surface_t *
sp_speed_map_paint (const SpRecord *record, const SpSpeedReview *review, const SpViewport *viewport,
                    guint maps)
{
  cairo_surface_t *image = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, MAX (viewport->across.length, 1), MAX (viewport->down.length, 1));
  cairo_t *cr = cairo_create (image);

  if (maps & 1 << SP_MAP_OPENINGS)
    paint_cells (cr, viewport, paint_opening, sp_record_get_layout (record));
  if (maps & 1 << SP_MAP_PATH)
    paint_path (cr, record, viewport);
  if (maps & 1 << SP_MAP_ZINI)
    paint_cells (cr, viewport, paint_marks, &(Marks){ SP_MAP_ZINI, &review->zini });
  if (maps & 1 << SP_MAP_CLICKS)
    paint_cells (cr, viewport, paint_marks, &(Marks){ SP_MAP_CLICKS, &review->played });

  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

/* In words */

static void
describe_marks (GPtrArray *parts, const char *whose, guint8 uses)
{
  static const char *const names[SP_N_USES] = {
    [SP_USE_OPEN] = NC_ ("spoken kind of click", "open"),
    [SP_USE_FLAG] = NC_ ("spoken kind of click", "flag"),
    [SP_USE_CHORD] = NC_ ("spoken kind of click", "chord"),
    [SP_USE_UNPAID_FLAG] = NC_ ("spoken kind of click", "unpaid flag"),
    [SP_USE_NONE] = NC_ ("spoken kind of click", "no effect"),
  };

  for (SpClickUse use = 0; use < SP_N_USES; use++)
    if (uses & 1 << use)
      /* Translators: spoken; "Game" or "ZiNi", then a kind of click. */
      g_ptr_array_add (parts,
                       g_strdup_printf (C_ ("whose click", "%s: %s"), whose,
                                        g_dpgettext2 (NULL, "spoken kind of click", names[use])));
}

char *
sp_speed_map_describe (const SpRecord *record, const SpSpeedReview *review, int cell, guint maps)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  if (maps & 1 << SP_MAP_OPENINGS && sp_record_get_layout (record)->cells[cell] == 0)
    /* Translators: spoken after a cell. */
    g_ptr_array_add (parts, g_strdup (_ ("In an opening")));
  if (maps & 1 << SP_MAP_CLICKS)
    describe_marks (parts, _ ("Game"), review->played.cells[cell]);
  if (maps & 1 << SP_MAP_ZINI)
    describe_marks (parts, _ ("ZiNi"), review->zini.cells[cell]);

  return parts->len > 0 ? g_strjoinv (". ", (char **) parts->pdata) : NULL;
}
