/* The pace bar. It draws its own words, since a label would have the panel laid out anew for each
 * change. A move does not redraw it, and so has its frame to itself. */

#include "app/play/sp-pace-bar.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/common/sp-widgets.h"
#include "app/model/sp-race-text.h"
#include "app/play/sp-ghost.h"

#define FRAME_MS 200
#define BAR_PX 8
#define MARK_WIDTH 4
#define MARK_HEIGHT 18

struct _SpPaceBar
{
  GtkWidget parent_instance;

  SpSession *session;
  SpPaceFunc get_pace;
  gpointer owner;
  guint frame_id;

  char *lead;
  double own_share;
  double other_share;
};

G_DEFINE_FINAL_TYPE (SpPaceBar, sp_pace_bar, GTK_TYPE_WIDGET)

/* Before the first open, the other game must not tell how much that will open. */
static const SpPace *
get_running_pace (SpPaceBar *self)
{
  return sp_game_has_started (sp_session_get_game (self->session)) ? self->get_pace (self->owner)
                                                                   : NULL;
}

/* While the lead changes, the bus is told only once a second. */
static void
name_by_lead (SpPaceBar *self)
{
  if (self->lead != NULL)
    sp_widget_set_accessible_name (self, self->lead);
}

static void
update (gpointer data)
{
  SpPaceBar *self = data;
  const SpGame *game = sp_session_get_game (self->session);
  const SpPace *pace = get_running_pace (self);
  SpSize size = sp_game_get_position (game)->size;
  double n_safe = MAX (sp_size_get_cells (size) - size.mines, 1);
  guint32 time_ms = sp_session_get_time_ms (self->session);
  int n_open = sp_game_get_n_open (game);

  g_free (self->lead);
  self->lead = pace != NULL ? sp_race_text_dup_lead (pace, n_open, time_ms)
                            : g_strdup (_ ("Starts with your first cell"));
  self->own_share = n_open / n_safe;
  self->other_share = pace != NULL ? sp_pace_get_n_open (pace, time_ms) / n_safe : 0;
  if (!sp_session_expects_move (self->session))
    gtk_widget_queue_draw (data);
  self->frame_id = pace != NULL ? g_timeout_add_once (FRAME_MS, update, self) : 0;
  if (pace == NULL)
    name_by_lead (self);
}

static char *
dup_remark (SpPaceBar *self, int cell)
{
  const SpGame *game = sp_session_get_game (self->session);
  const SpPace *pace = cell == SP_NO_CELL ? get_running_pace (self) : NULL;

  if (pace == NULL || sp_state_is_over (sp_game_get_state (game)))
    return NULL;

  return sp_race_text_dup_lead (pace, sp_game_get_n_open (game),
                                sp_session_get_time_ms (self->session));
}

static void
wake (SpPaceBar *self)
{
  if (self->frame_id != 0 || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  update (self);
  name_by_lead (self);
}

static void
append_bar (GtkSnapshot *snapshot, float x, float width, float height, GdkRGBA colour)
{
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (x, (MARK_HEIGHT - height) / 2, width, height);
  GskRoundedRect outline;

  gtk_snapshot_push_rounded_clip (
    snapshot, gsk_rounded_rect_init_from_rect (&outline, &bounds, MIN (width, height) / 2));
  gtk_snapshot_append_color (snapshot, &colour, &bounds);
  gtk_snapshot_pop (snapshot);
}

static void
sp_pace_bar_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SpPaceBar *self = SP_PACE_BAR (widget);
  g_autoptr (PangoLayout) words = gtk_widget_create_pango_layout (widget, self->lead);
  int width = gtk_widget_get_width (widget);
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &ink);
  append_bar (snapshot, 0, width, BAR_PX, (GdkRGBA){ ink.red, ink.green, ink.blue, 0.15F });
  append_bar (snapshot, 0, round (self->own_share * width), BAR_PX, ink);
  append_bar (snapshot, round (self->other_share * (width - MARK_WIDTH)), MARK_WIDTH, MARK_HEIGHT,
              SP_GHOST_COLOUR (1));

  pango_layout_set_width (words, width * PANGO_SCALE);
  pango_layout_set_ellipsize (words, PANGO_ELLIPSIZE_END);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, MARK_HEIGHT));
  gtk_snapshot_append_layout (snapshot, words, &ink);
}

static void
sp_pace_bar_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL
                          ? MARK_HEIGHT + sp_widget_get_line_height (widget)
                          : MARK_WIDTH;
}

static void
sp_pace_bar_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sp_pace_bar_parent_class)->map (widget);
  wake (SP_PACE_BAR (widget));
}

static void
sp_pace_bar_unmap (GtkWidget *widget)
{
  g_clear_handle_id (&SP_PACE_BAR (widget)->frame_id, g_source_remove);
  g_clear_pointer (&SP_PACE_BAR (widget)->lead, g_free);
  GTK_WIDGET_CLASS (sp_pace_bar_parent_class)->unmap (widget);
}

static void
sp_pace_bar_class_init (SpPaceBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = sp_pace_bar_snapshot;
  widget_class->measure = sp_pace_bar_measure;
  widget_class->map = sp_pace_bar_map;
  widget_class->unmap = sp_pace_bar_unmap;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sp_pace_bar_init (SpPaceBar *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "numeric");
}

GtkWidget *
sp_pace_bar_new (SpSession *session, SpPaceFunc get_pace, gpointer owner)
{
  SpPaceBar *self = g_object_new (SP_TYPE_PACE_BAR, NULL);

  self->session = session;
  self->get_pace = get_pace;
  self->owner = owner;
  sp_follow (self, sp_session_get_scene (session), "remark", G_CALLBACK (dup_remark));
  sp_follow (self, session, "changed", G_CALLBACK (wake));
  sp_follow (self, session, "ticked", G_CALLBACK (name_by_lead));
  return GTK_WIDGET (self);
}
