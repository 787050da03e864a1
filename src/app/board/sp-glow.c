/* The board's animations. */

#include "app/board/sp-glow.h"

#include <math.h>

/* With more cells than this, a frame of animation would cost more than it is worth. */
#define MAX_CELLS 3000

typedef struct
{
  GdkRGBA colour;
  int spread_ms; /* until it reaches the farthest cell */
  int fade_ms;
  gboolean swells; /* a cell is unlit until the glow reaches it, rather than lit from the start */
} Style;

static const Style flag_style = { { 1, 1, 1, 0.45F }, 0, 130 };
static const Style flood_style = { { 0.45F, 0.58F, 0.78F, 0.4F }, 110, 110 };
static const Style loss_style = { { 0.9F, 0.1F, 0.15F, 0.65F }, 320, 300, TRUE };
static const Style win_style = { { 1, 0.85F, 0.2F, 0.55F }, 400, 260, TRUE };

typedef struct
{
  int cell;
  double distance;
} Spot;

struct _SpGlow
{
  GtkWidget *widget;
  guint tick_id;
  const Style *style;
  GArray *spots;
  double reach; /* the greatest distance */
  gint64 start_us;
  double elapsed_ms;
};

SpGlow *
sp_glow_new (GtkWidget *widget)
{
  SpGlow *glow = g_new0 (SpGlow, 1);

  glow->widget = widget;
  glow->spots = g_array_new (FALSE, FALSE, sizeof (Spot));
  return glow;
}

void
sp_glow_free (SpGlow *glow)
{
  sp_glow_stop (glow);
  g_array_unref (glow->spots);
  g_free (glow);
}

void
sp_glow_stop (SpGlow *glow)
{
  if (glow->tick_id != 0)
    gtk_widget_remove_tick_callback (glow->widget, glow->tick_id);

  glow->tick_id = 0;
  glow->reach = 1;
  g_array_set_size (glow->spots, 0);
}

static gboolean
tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SpGlow *glow = data;

  glow->elapsed_ms = MAX (gdk_frame_clock_get_frame_time (clock) - glow->start_us, 0) / 1000.0;
  if (glow->elapsed_ms > glow->style->spread_ms + glow->style->fade_ms)
    sp_glow_stop (glow);

  gtk_widget_queue_draw (widget);
  return G_SOURCE_CONTINUE;
}

static void
add_spot (SpGlow *glow, SpSize size, int origin, int cell)
{
  int rows = cell / size.width - origin / size.width;
  Spot spot = { cell, hypot (cell % size.width - origin % size.width, rows) };

  g_array_append_val (glow->spots, spot);
  glow->reach = MAX (glow->reach, spot.distance);
}

/* A win lights all that is in view, a loss the mines. */
static void
add_end (SpGlow *glow, SpScene *scene, const SpViewport *viewport, int origin)
{
  SpRectangle box = sp_viewport_get_visible (viewport);

  for (int i = 0; i < box.width * box.height && box.width * box.height <= MAX_CELLS; i++)
    {
      int cell = sp_size_get_cell (viewport->size, box.x + i % box.width, box.y + i / box.width);

      if (glow->style == &win_style ||
          sp_look_get_symbol (sp_scene_get_look (scene, cell)) == SP_SYMBOL_MINE)
        add_spot (glow, viewport->size, origin, cell);
    }
}

void
sp_glow_follow_move (SpGlow *glow, SpScene *scene, const SpMove *move, const SpViewport *viewport)
{
  const SpChange *changes = move->changes;
  guint n_changes = move->n_changes;
  gboolean flagged = move->kind == SP_MOVE_FLAGGED, enabled;

  if (move->kind == SP_MOVE_IDLE)
    return;

  sp_glow_stop (glow);
  g_object_get (gtk_widget_get_settings (glow->widget), "gtk-enable-animations", &enabled, NULL);
  if (!enabled)
    return;

  if (move->kind == SP_MOVE_WON || move->kind == SP_MOVE_LOST)
    {
      glow->style = move->kind == SP_MOVE_WON ? &win_style : &loss_style;
      add_end (glow, scene, viewport, changes[0].cell);
    }
  else if (flagged || (n_changes > 1 && n_changes <= MAX_CELLS))
    {
      glow->style = flagged ? &flag_style : &flood_style;
      for (guint i = 0; i < n_changes; i++)
        add_spot (glow, viewport->size, changes[0].cell, changes[i].cell);
    }

  glow->start_us = g_get_monotonic_time ();
  glow->elapsed_ms = 0;
  if (glow->spots->len > 0)
    glow->tick_id = gtk_widget_add_tick_callback (glow->widget, tick, glow, NULL);
}

void
sp_glow_snapshot (SpGlow *glow, GtkSnapshot *snapshot, const SpViewport *viewport)
{
  for (guint i = 0; i < glow->spots->len; i++)
    {
      const Style *style = glow->style;
      Spot spot = g_array_index (glow->spots, Spot, i);
      SpRectangle box = sp_viewport_get_cell_box (viewport, spot.cell);
      double age =
        (glow->elapsed_ms - style->spread_ms * spot.distance / glow->reach) / style->fade_ms;
      GdkRGBA colour = style->colour;

      age = CLAMP (age, 0, 1);
      colour.alpha *= style->swells ? 4 * age * (1 - age) : 1 - age;
      if (colour.alpha > 0)
        gtk_snapshot_append_color (snapshot, &colour,
                                   &GRAPHENE_RECT_INIT (box.x, box.y, box.width, box.height));
    }
}
