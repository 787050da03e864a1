/* Lays out a board with all that goes around it. */

#include "app/pages/sp-page-layout.h"

#include "app/board/sp-board-input.h"
#include "app/board/sp-overview.h"
#include "app/common/sp-widgets.h"

#define MIN_WIDTH 360
#define MIN_HEIGHT 400
#define GAP 10
#define MAP_SIDE 120
#define HEADER_BUTTONS_WIDTH 320

/* In lines of text. */
#define HEADER_TEXT_WIDTH 14
#define NARROW_WIDTH 35
#define PANEL_WIDTH 15

/* The first three are also the numbers of their properties. */
typedef enum
{
  PART_HEADER = 1,
  PART_PANEL,
  PART_FOOTER,
  PART_VIEW,
  PART_OVERLAY,
  PART_STRIP,
  PART_MAP,
  N_PARTS,
} Part;

typedef struct
{
  GtkWidget *parts[N_PARTS];
  SpBoard *board;
  gboolean narrow;
} SpPageLayoutPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SpPageLayout, sp_page_layout, GTK_TYPE_WIDGET)

static GParamSpec *narrow_property;

SpBoard *
sp_page_layout_get_board (SpPageLayout *self)
{
  return ((SpPageLayoutPrivate *) sp_page_layout_get_instance_private (self))->board;
}

gboolean
sp_page_layout_is_narrow (SpPageLayout *self)
{
  return ((SpPageLayoutPrivate *) sp_page_layout_get_instance_private (self))->narrow;
}

static GtkWidget *
get_part (SpPageLayout *self, Part part)
{
  return ((SpPageLayoutPrivate *) sp_page_layout_get_instance_private (self))->parts[part];
}

SpStrip *
sp_page_layout_get_strip (SpPageLayout *self)
{
  return SP_STRIP (get_part (self, PART_STRIP));
}

void
sp_page_layout_add_overlay (SpPageLayout *self, GtkWidget *widget)
{
  gtk_widget_set_can_target (widget, FALSE);
  ((SpPageLayoutPrivate *) sp_page_layout_get_instance_private (self))->parts[PART_OVERLAY] =
    widget;
  gtk_widget_insert_after (widget, GTK_WIDGET (self), get_part (self, PART_VIEW));
}

static gboolean
has_part (SpPageLayout *self, Part part)
{
  return get_part (self, part) != NULL && gtk_widget_get_visible (get_part (self, part));
}

static int
get_min_width (GtkWidget *widget)
{
  int width;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width;
}

static int
get_natural_height (SpPageLayout *self, Part part, int width)
{
  GtkWidget *widget = get_part (self, part);
  int height = 0;

  if (has_part (self, part))
    gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, MAX (width, get_min_width (widget)), NULL,
                        &height, NULL, NULL);
  return height;
}

static void
place (SpPageLayout *self, Part part, GtkAllocation box)
{
  GtkWidget *widget = get_part (self, part);
  int min_height;

  if (!has_part (self, part))
    return;

  box.width = MAX (box.width, get_min_width (widget));
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, box.width, &min_height, NULL, NULL, NULL);
  box.height = MAX (box.height, min_height);
  if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
    box.x = gtk_widget_get_width (GTK_WIDGET (self)) - box.x - box.width;

  gtk_widget_size_allocate (widget, &box, -1);
}

/* Gives @part the lowest @height pixels of @room, which shrinks by as much. */
static void
place_at_bottom (SpPageLayout *self, Part part, GtkAllocation *room, int height)
{
  room->height -= height;
  place (self, part, (GtkAllocation){ room->x, room->y + room->height, room->width, height });
}

/* Judged without the map, so that the room which the map takes cannot call for it. */
static gboolean
needs_map (SpPageLayout *self, int width, int height)
{
  SpViewport viewport = *sp_board_get_viewport (sp_page_layout_get_board (self));

  sp_viewport_set_view (&viewport, width * viewport.scale, height * viewport.scale, viewport.scale);
  return sp_viewport_overflows (&viewport);
}

static void
place_strip_and_map (SpPageLayout *self, GtkAllocation *room)
{
  SpSize size = sp_board_get_viewport (sp_page_layout_get_board (self))->size;
  GtkAllocation strip = { GAP, 0, room->width - 2 * GAP };
  gboolean has_map;

  strip.height =
    sp_strip_get_steady_height (sp_page_layout_get_strip (self), strip.width, room->height / 3);

  /* A narrow window has room beside the text for the map or a button, but not both;
   * and with a panel, it has no room to spare. */
  has_map =
    needs_map (self, room->width, room->height - strip.height - GAP) &&
    !(sp_page_layout_is_narrow (self) &&
      (sp_strip_has_button (sp_page_layout_get_strip (self)) || has_part (self, PART_PANEL)));
  gtk_widget_set_child_visible (get_part (self, PART_MAP), has_map);
  if (has_map)
    {
      double zoom = MIN (room->width / 4.0 / size.width, (double) MAP_SIDE / size.height);
      GtkAllocation map = { 0, 0, MAX (size.width * zoom, 2 * GAP),
                            MAX (size.height * zoom, 2 * GAP) };

      strip.width -= map.width + GAP;
      strip.height = MAX (strip.height, map.height);
      map.x = strip.x + strip.width + GAP;
      map.y = room->y + room->height - GAP - (strip.height + map.height) / 2;
      place (self, PART_MAP, map);
    }

  room->height -= strip.height + GAP;
  strip.y = room->y + room->height;
  place (self, PART_STRIP, strip);
  room->height -= has_map ? GAP / 2 : 0;
}

/* Large text leaves a wide window few characters too, but there a panel still does better beside
 * the board than under it. */
static gboolean
is_narrow (int width, int height, int line)
{
  return width < HEADER_BUTTONS_WIDTH + HEADER_TEXT_WIDTH * line ||
         (width < NARROW_WIDTH * line && width < height * 4 / 3);
}

static void
sp_page_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SpPageLayout *self = SP_PAGE_LAYOUT (widget);
  SpPageLayoutPrivate *priv = sp_page_layout_get_instance_private (self);
  int line = sp_widget_get_line_height (widget);
  GtkAllocation room = { 0, 0, width, height };
  gboolean has_strip;

  /* A resize that the handlers queue here is dropped, but every part is measured after them. */
  if (priv->narrow != is_narrow (width, height, line))
    {
      priv->narrow = !priv->narrow;
      g_object_notify_by_pspec (G_OBJECT (self), narrow_property);
    }

  room.y = get_natural_height (self, PART_HEADER, width);
  room.height -= room.y;
  place (self, PART_HEADER, (GtkAllocation){ 0, 0, width, room.y });

  if (has_part (self, PART_PANEL) && !priv->narrow)
    {
      room.width -=
        MAX (MIN (PANEL_WIDTH * line, width / 2), get_min_width (priv->parts[PART_PANEL]));
      place (self, PART_PANEL,
             (GtkAllocation){ room.width, room.y, width - room.width, room.height });
    }

  place_at_bottom (self, PART_FOOTER, &room, get_natural_height (self, PART_FOOTER, room.width));

  has_strip = !(priv->narrow && has_part (self, PART_PANEL) &&
                sp_strip_is_filler (sp_page_layout_get_strip (self)));
  if (priv->narrow)
    place_at_bottom (
      self, PART_PANEL, &room,
      MIN (get_natural_height (self, PART_PANEL, width), room.height / (has_strip ? 4 : 2)));

  gtk_widget_set_child_visible (priv->parts[PART_STRIP], has_strip);
  if (has_strip)
    place_strip_and_map (self, &room);
  else
    gtk_widget_set_child_visible (priv->parts[PART_MAP], FALSE);

  place (self, PART_VIEW, room);
  place (self, PART_OVERLAY, room);
}

/* The parts adapt to whatever size they get, so their own needs in a wide window do not count. */
static void
sp_page_layout_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  int line = sp_widget_get_line_height (widget);

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                          ? MAX (MIN_WIDTH, MIN_WIDTH / 2 + PANEL_WIDTH * line / 2)
                          : MIN_HEIGHT;
}

static gboolean
sp_page_layout_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (sp_page_layout_get_board (SP_PAGE_LAYOUT (widget))));
}

static void
set_part (SpPageLayout *self, Part part, GtkWidget *widget)
{
  SpPageLayoutPrivate *priv = sp_page_layout_get_instance_private (self);

  priv->parts[part] = widget;
  if (part == PART_HEADER)
    gtk_widget_insert_after (widget, GTK_WIDGET (self), NULL);
  else
    gtk_widget_set_parent (widget, GTK_WIDGET (self));
}

static void
sp_page_layout_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, sp_page_layout_is_narrow (SP_PAGE_LAYOUT (object)));
}

static void
sp_page_layout_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  set_part (SP_PAGE_LAYOUT (object), id, g_value_get_object (value));
}

static void
sp_page_layout_dispose (GObject *object)
{
  SpPageLayoutPrivate *priv = sp_page_layout_get_instance_private (SP_PAGE_LAYOUT (object));

  for (Part part = PART_HEADER; part < N_PARTS; part++)
    g_clear_pointer (&priv->parts[part], gtk_widget_unparent);

  G_OBJECT_CLASS (sp_page_layout_parent_class)->dispose (object);
}

static void
sp_page_layout_class_init (SpPageLayoutClass *klass)
{
  static const char *const names[] = { [PART_HEADER] = "header", "panel", "footer" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = sp_page_layout_get_property;
  object_class->set_property = sp_page_layout_set_property;
  object_class->dispose = sp_page_layout_dispose;
  widget_class->measure = sp_page_layout_measure;
  widget_class->size_allocate = sp_page_layout_size_allocate;
  widget_class->grab_focus = sp_page_layout_grab_focus;

  for (Part part = PART_HEADER; part <= PART_FOOTER; part++)
    g_object_class_install_property (
      object_class, part,
      g_param_spec_object (names[part], NULL, NULL, GTK_TYPE_WIDGET,
                           G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  narrow_property =
    g_param_spec_boolean ("narrow", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, N_PARTS, narrow_property);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sp_page_layout_init (SpPageLayout *self)
{
  SpPageLayoutPrivate *priv = sp_page_layout_get_instance_private (self);
  GtkScrolledWindow *scroller;

  priv->board = g_object_new (SP_TYPE_BOARD, NULL);
  sp_board_add_mouse (priv->board);
  sp_board_add_wheel (priv->board);
  sp_board_add_touch (priv->board);
  sp_board_add_keys (priv->board);
  sp_follow (self, priv->board, "view-changed", G_CALLBACK (gtk_widget_queue_allocate));

  /* Scroll bars would take the clicks on the cells under them, and the map does their job. The
   * board reads from left to right in every language. */
  scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", priv->board, "focusable", FALSE,
                           "hscrollbar-policy", GTK_POLICY_EXTERNAL, "vscrollbar-policy",
                           GTK_POLICY_EXTERNAL, NULL);
  gtk_widget_set_direction (GTK_WIDGET (scroller), GTK_TEXT_DIR_LTR);

  /* GTK restyles every visible widget at each press and release, even a scroll bar not on show. */
  gtk_widget_set_visible (gtk_scrolled_window_get_hscrollbar (scroller), FALSE);
  gtk_widget_set_visible (gtk_scrolled_window_get_vscrollbar (scroller), FALSE);

  set_part (self, PART_VIEW, GTK_WIDGET (scroller));
  set_part (self, PART_STRIP, g_object_new (SP_TYPE_STRIP, NULL));
  set_part (self, PART_MAP, sp_overview_new (priv->board));
}
