/* The board widget. It draws through snapshot() rather than a draw function, which would repaint
 * the whole widget for one changed cell. */

#include "app/board/sp-board.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/board/sp-adjustments.h"
#include "app/board/sp-animation.h"
#include "app/board/sp-chunks.h"
#include "app/board/sp-confetti.h"
#include "app/board/sp-device.h"
#include "app/board/sp-glow.h"
#include "app/board/sp-highlights.h"
#include "app/board/sp-lifebuoy.h"
#include "app/board/sp-theme.h"
#include "app/board/sp-voice.h"
#include "app/common/sp-widgets.h"
#include "app/model/sp-narration.h"
#include "app/model/sp-settings.h"

/* GTK brings a point to the widget through a matrix of floats, and may leave it a hair short of the
 * pixel that it is on. At a tile's edge, that would be the next cell. */
#define SLACK_PX (1 / 256.0)

struct _SpBoard
{
  GtkDrawingArea parent_instance;

  SpScene *scene;
  SpViewport viewport;
  SpAdjustments adjustments;

  SpAtlas *atlas;
  SpChunks *chunks;
  SpGlow *glow;
  SpAnimation confetti;
  SpLifebuoy lifebuoy;

  double pointer_x, pointer_y; /* in the widget, and negative while it is away */
  int long_pressed;
  gboolean long_pressed_by_finger;

  int cursor;
  gboolean cursor_visible;
  gboolean pointer_leads; /* it was used after the keyboard, so moves need not be spoken */
  gboolean cursor_wanted; /* scroll to it, once the view has a size */
  SpVoice voice;
  guint label_id;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (SpBoard, sp_board, GTK_TYPE_DRAWING_AREA,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

enum
{
  INPUT,
  VIEW_CHANGED,
  SCROLLED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

/* Scrolling */

static void
redraw_view (gpointer self)
{
  gtk_widget_queue_allocate (self);
  gtk_widget_queue_draw (self);
  g_signal_emit (self, signals[VIEW_CHANGED], 0);
}

static void
scrolled (gpointer self)
{
  redraw_view (self);
  g_signal_emit (self, signals[SCROLLED], 0);
}

/* The adjustments are set now rather than at the next allocation, during which GTK 4.8 would lose
 * the layout that their change asks for, and with it the board's later ones. */
static void
view_changed (SpBoard *self)
{
  sp_adjustments_follow (&self->adjustments);
  redraw_view (self);
}

const SpViewport *
sp_board_get_viewport (SpBoard *self)
{
  return &self->viewport;
}

void
sp_board_set_viewport (SpBoard *self, const SpViewport *viewport)
{
  self->viewport = *viewport;
  view_changed (self);
}

void
sp_board_zoom (SpBoard *self, int n_steps, double x, double y)
{
  SpViewport *viewport = &self->viewport;

  sp_viewport_zoom (viewport, sp_viewport_step_zoom (viewport, n_steps), x * viewport->scale,
                    y * viewport->scale);
  view_changed (self);
}

/* Input and the cursor */

SpEvent
sp_board_locate (SpBoard *self, SpEventKind kind, double x, double y, int *cell)
{
  const SpViewport *viewport = &self->viewport;
  SpEvent event = { .kind = kind };

  sp_viewport_locate (viewport, x * viewport->scale + SLACK_PX, y * viewport->scale + SLACK_PX,
                      SP_DEFAULT_CELL_PX, &event.x, &event.y);
  *cell = sp_event_locate (event, viewport->size, SP_DEFAULT_CELL_PX);
  return event;
}

void
sp_board_send (SpBoard *self, SpEvent event)
{
  g_signal_emit (self, signals[INPUT], 0, &event);
}

int
sp_board_get_cursor (SpBoard *self)
{
  return self->cursor;
}

gboolean
sp_board_get_cursor_visible (SpBoard *self)
{
  return self->cursor_visible;
}

static void
label_cursor_now (gpointer data)
{
  SpBoard *self = data;
  g_autofree char *text = sp_narrate_cell (self->scene, self->cursor);

  g_clear_handle_id (&self->label_id, g_source_remove);
  sp_voice_set_label (&self->voice, text);
}

/* A hidden cursor follows the mouse, whose frame comes before a message to the screen reader. */
static void
label_cursor (SpBoard *self)
{
  if (!self->pointer_leads)
    label_cursor_now (self);
  else if (self->label_id == 0)
    self->label_id = g_idle_add_once (label_cursor_now, self);
}

void
sp_board_place_cursor (SpBoard *self, int cell, gboolean visible)
{
  self->pointer_leads = !visible;
  if (cell == self->cursor && visible == self->cursor_visible)
    return;

  /* A cursor that stays hidden follows the mouse, whose press must not cost a frame. */
  if (visible || self->cursor_visible)
    {
      gtk_widget_queue_allocate (GTK_WIDGET (self));
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }

  self->cursor = cell;
  self->cursor_visible = visible;
  label_cursor (self);
}

void
sp_board_move_cursor (SpBoard *self, int cell)
{
  g_autofree char *text = sp_narrate_cell (self->scene, cell);

  self->cursor = cell;
  self->cursor_visible = TRUE;
  self->pointer_leads = FALSE;
  sp_viewport_reveal (&self->viewport, cell);
  view_changed (self);
  sp_board_say (self, text);
}

void
sp_board_say (SpBoard *self, const char *text)
{
  g_clear_handle_id (&self->label_id, g_source_remove);
  sp_voice_say (&self->voice, text);
}

/* The pointer */

/* The board may scroll under a pointer at rest, so its cell is not kept. */
static int
find_pointer (SpBoard *self)
{
  int cell;

  sp_board_locate (self, SP_EVENT_MOTION, self->pointer_x, self->pointer_y, &cell);
  return cell;
}

void
sp_board_point_at (SpBoard *self, double x, double y)
{
  int before = find_pointer (self);
  int cell;

  self->pointer_x = x;
  self->pointer_y = y;
  cell = find_pointer (self);
  if (cell == before)
    return;

  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (cell != SP_NO_CELL && g_settings_get_boolean (sp_settings_get (), "keys-follow-pointer"))
    sp_board_place_cursor (self, cell, TRUE);
  else if (cell != SP_NO_CELL)
    sp_board_place_cursor (self, self->cursor, FALSE);
}

void
sp_board_point_away (SpBoard *self)
{
  sp_board_point_at (self, -1, -1);
}

int
sp_board_get_hovered (SpBoard *self)
{
  return self->pointer_leads ? find_pointer (self) : SP_NO_CELL;
}

void
sp_board_show_long_press (SpBoard *self, int cell, gboolean by_finger)
{
  if (cell != self->long_pressed)
    gtk_widget_queue_draw (GTK_WIDGET (self));

  self->long_pressed = cell;
  self->long_pressed_by_finger = by_finger;
}

/* Following the scene */

void
sp_board_celebrate_record (SpBoard *self)
{
  if (sp_scene_get_state (self->scene) == SP_STATE_WON)
    sp_animation_start (&self->confetti, SP_CONFETTI_MS);
}

SpScene *
sp_board_get_scene (SpBoard *self)
{
  return self->scene;
}

SpAtlas *
sp_board_get_atlas (SpBoard *self)
{
  return self->atlas;
}

static void
scene_damaged (SpBoard *self, int cell)
{
  sp_chunks_damage (self->chunks, cell);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
scene_shown (SpBoard *self)
{
  SpSize size = sp_scene_get_position (self->scene)->size;
  int start = sp_scene_get_start (self->scene);
  g_autofree char *sides = NULL;
  g_autofree char *name = NULL;

  if (start != SP_NO_CELL)
    self->cursor = start;
  else if (!sp_size_equal (size, self->viewport.size) ||
           sp_scene_get_state (self->scene) == SP_STATE_READY)
    self->cursor = 0;

  self->cursor_wanted = start != SP_NO_CELL;
  sp_viewport_set_board (&self->viewport, size);
  sp_glow_stop (self->glow);
  sp_animation_stop (&self->lifebuoy.animation);
  sp_animation_stop (&self->confetti);
  self->long_pressed = SP_NO_CELL;
  label_cursor (self);
  view_changed (self);

  /* Translators: the name of the board for a screen reader, with its columns and rows. */
  sides = g_strdup_printf (_ ("Minefield, %d wide and %d high"), size.width, size.height);
  name = g_strjoin (", ", sides, size.grid != SP_GRID_SQUARE ? sp_grid_get_title (size.grid) : NULL,
                    NULL);
  sp_widget_set_accessible_name (self, name);
  if (sp_scene_get_state (self->scene) == SP_STATE_READY)
    {
      g_autofree char *cell = sp_narrate_cell (self->scene, self->cursor);
      g_autofree char *speech = g_strjoin (". ", cell, name, NULL);

      sp_board_say (self, speech);
    }
}

static void
scene_moved (SpBoard *self, const SpMove *move)
{
  g_autofree char *text = NULL;

  sp_glow_follow_move (self->glow, self->scene, move, &self->viewport);
  sp_lifebuoy_follow_move (&self->lifebuoy, move, self->viewport.size);
  if (move->kind != SP_MOVE_IDLE)
    sp_animation_stop (&self->confetti);
  if (self->pointer_leads && !move->is_rescue)
    {
      label_cursor (self);
      return;
    }

  text = sp_narrate_move (self->scene, move);
  sp_board_say (self, text);
}

static void
theme_changed (SpBoard *self)
{
  g_clear_pointer (&self->atlas, sp_atlas_free);
  self->atlas = sp_atlas_new (sp_theme_get_tiles (sp_theme_get_default ()));
  scene_damaged (self, SP_NO_CELL);
}

static void
number_aids_changed (SpBoard *self)
{
  sp_scene_set_number_aids (self->scene, sp_settings_get_number_aids ());
}

/* GtkWidget */

static double
get_scale (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));

  if (surface != NULL)
    return gdk_surface_get_scale (surface);
#endif
  return gtk_widget_get_scale_factor (widget);
}

static void
sp_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SpBoard *self = SP_BOARD (widget);
  double scale = get_scale (widget);
  SpRectangle box;

  sp_viewport_set_view (&self->viewport, width * scale, height * scale, scale);
  if (self->cursor_wanted)
    sp_viewport_reveal (&self->viewport, self->cursor);
  self->cursor_wanted = FALSE;
  sp_adjustments_follow (&self->adjustments);

  box = sp_viewport_get_cell_box (&self->viewport, self->cursor);
  sp_voice_allocate (&self->voice, &(GtkAllocation){ box.x / scale, box.y / scale,
                                                     box.width / scale, box.height / scale });
}

/* At a fractional scale the widget's own corner may lie between two device pixels. */
static void
snapshot_in_device_pixels (SpBoard *self, GtkSnapshot *snapshot)
{
  GtkNative *native = gtk_widget_get_native (GTK_WIDGET (self));
  double scale = self->viewport.scale;
  graphene_point_t corner = { 0 };
  double x, y;

  gtk_snapshot_scale (snapshot, 1 / scale, 1 / scale);
  if (!gtk_widget_compute_point (GTK_WIDGET (self), GTK_WIDGET (native), graphene_point_zero (),
                                 &corner))
    return;

  gtk_native_get_surface_transform (native, &x, &y);
  x = (x + corner.x) * scale;
  y = (y + corner.y) * scale;
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (round (x) - x, round (y) - y));
}

static void
snapshot_signs (SpBoard *self, GtkSnapshot *snapshot)
{
  GHashTableIter signs;
  gpointer cell, sign;

  g_hash_table_iter_init (&signs, sp_scene_get_signs (self->scene));
  while (g_hash_table_iter_next (&signs, &cell, &sign))
    if (sp_viewport_shows (&self->viewport, GPOINTER_TO_INT (cell)))
      sp_highlight_sign (snapshot,
                         sp_viewport_get_cell_face (&self->viewport, GPOINTER_TO_INT (cell)),
                         self->viewport.scale, GTK_WIDGET (self), sign);
}

static void
snapshot_highlights (SpBoard *self, GtkSnapshot *snapshot)
{
  const SpViewport *viewport = &self->viewport;
  int hovered = sp_board_get_hovered (self);
  SpLook look;

  if (hovered != SP_NO_CELL && !sp_state_is_over (sp_scene_get_state (self->scene)))
    sp_highlight_hover (snapshot, viewport, hovered);
  if (self->cursor_visible && sp_voice_has_focus (&self->voice))
    sp_highlight_cursor (snapshot, viewport, self->cursor);
  if (self->long_pressed != SP_NO_CELL &&
      sp_scene_preview_right_click (self->scene, self->long_pressed, &look))
    sp_highlight_long_press (snapshot, viewport, self->long_pressed,
                             sp_theme_get_tiles (sp_theme_get_default ()), look,
                             self->long_pressed_by_finger);
}

static void
sp_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SpBoard *self = SP_BOARD (widget);
  const SpViewport *viewport = &self->viewport;

  if (sp_scene_get_position (self->scene) == NULL)
    return;

  gtk_snapshot_save (snapshot);
  snapshot_in_device_pixels (self, snapshot);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (viewport->across.offset, viewport->down.offset));
  sp_chunks_snapshot (self->chunks, snapshot,
                      gtk_native_get_renderer (gtk_widget_get_native (widget)), self->atlas,
                      self->scene, viewport);
  gtk_snapshot_restore (snapshot);

  if (!sp_scene_get_hidden (self->scene))
    {
      sp_glow_snapshot (self->glow, snapshot, viewport);
      snapshot_highlights (self, snapshot);
      snapshot_signs (self, snapshot);
      sp_lifebuoy_snapshot (&self->lifebuoy, snapshot, viewport);
    }
  if (sp_animation_is_running (&self->confetti))
    sp_confetti_snapshot (snapshot, viewport, self->confetti.elapsed_ms);
  gtk_snapshot_restore (snapshot);
}

/* A change between two fractional scales may leave the widget's own whole factor as it was. */
static void
sp_board_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sp_board_parent_class)->realize (widget);
  sp_follow (widget, gtk_native_get_surface (gtk_widget_get_native (widget)), "notify::scale",
             G_CALLBACK (redraw_view));
}

static gboolean
sp_board_grab_focus (GtkWidget *widget)
{
  return sp_voice_grab_focus (&SP_BOARD (widget)->voice);
}

/* The whole board is one stop for the Tab key. */
static gboolean
sp_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  SpBoard *self = SP_BOARD (widget);

  if (sp_voice_has_focus (&self->voice))
    return FALSE;

  /* GTK also comes this way by itself, to give a new window its focus. */
  if (sp_device_get_kind (sp_device_get_default ()) == SP_DEVICE_KEYBOARD)
    sp_board_place_cursor (self, self->cursor, TRUE);
  return sp_board_grab_focus (widget);
}

static void
sp_board_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  if ((previous ^ gtk_widget_get_state_flags (widget)) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_widget_queue_draw (widget);

  GTK_WIDGET_CLASS (sp_board_parent_class)->state_flags_changed (widget, previous);
}

/* GObject */

static void
sp_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, SP_BOARD (object)->adjustments.each[id == PROP_VADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
sp_board_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    sp_adjustments_set (&SP_BOARD (object)->adjustments, id == PROP_VADJUSTMENT,
                        g_value_get_object (value));
}

static void
sp_board_dispose (GObject *object)
{
  SpBoard *self = SP_BOARD (object);

  sp_adjustments_set (&self->adjustments, GTK_ORIENTATION_HORIZONTAL, NULL);
  sp_adjustments_set (&self->adjustments, GTK_ORIENTATION_VERTICAL, NULL);
  g_clear_handle_id (&self->label_id, g_source_remove);
  sp_voice_clear (&self->voice);
  sp_animation_stop (&self->confetti);
  sp_animation_stop (&self->lifebuoy.animation);
  g_clear_pointer (&self->glow, sp_glow_free);
  g_clear_pointer (&self->chunks, sp_chunks_free);
  g_clear_pointer (&self->atlas, sp_atlas_free);
  g_clear_object (&self->scene);

  G_OBJECT_CLASS (sp_board_parent_class)->dispose (object);
}

static void
sp_board_class_init (SpBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = sp_board_get_property;
  object_class->set_property = sp_board_set_property;
  object_class->dispose = sp_board_dispose;
  widget_class->size_allocate = sp_board_size_allocate;
  widget_class->realize = sp_board_realize;
  widget_class->snapshot = sp_board_snapshot;
  widget_class->grab_focus = sp_board_grab_focus;
  widget_class->focus = sp_board_focus;
  widget_class->state_flags_changed = sp_board_state_flags_changed;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");

  signals[INPUT] = g_signal_new ("input", SP_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[VIEW_CHANGED] = g_signal_new ("view-changed", SP_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
  signals[SCROLLED] = g_signal_new ("scrolled", SP_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
sp_board_init (SpBoard *self)
{
  self->scene = sp_scene_new ();
  self->viewport = SP_VIEWPORT_INIT;
  self->adjustments = (SpAdjustments){ &self->viewport, scrolled, self };
  self->chunks = sp_chunks_new ();
  self->glow = sp_glow_new (GTK_WIDGET (self));
  self->lifebuoy.animation.widget = GTK_WIDGET (self);
  self->confetti.widget = GTK_WIDGET (self);
  self->pointer_x = self->pointer_y = -1;
  self->long_pressed = SP_NO_CELL;
  sp_voice_init (&self->voice, GTK_WIDGET (self));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);

  sp_follow (self, self->scene, "shown", G_CALLBACK (scene_shown));
  sp_follow (self, self->scene, "moved", G_CALLBACK (scene_moved));
  sp_follow (self, self->scene, "damaged", G_CALLBACK (scene_damaged));
  sp_follow (self, sp_theme_get_default (), "changed", G_CALLBACK (theme_changed));
  sp_follow (self, sp_settings_get (), "changed::dim-satisfied", G_CALLBACK (number_aids_changed));
  sp_follow (self, sp_settings_get (), "changed::mark-crowded", G_CALLBACK (number_aids_changed));
  sp_follow (self, self, "notify::scale-factor", G_CALLBACK (redraw_view));
  theme_changed (self);
  number_aids_changed (self);
}
