/* Lays out a board with all that goes around it. */

#include "app/pages/sp-page-layout.h"

#include <adwaita.h>
#include <math.h>

#include "app/board/sp-board-input.h"
#include "app/board/sp-overview.h"
#include "app/common/sp-placing.h"
#include "app/common/sp-widgets.h"
#include "app/model/sp-settings.h"
#include "app/panel/sp-sheet-bar.h"

/* In pixels, which do not grow with the text. */
#define MIN_WIDTH 350 /* 360 with the border that a window has without a compositor */
#define MIN_HEIGHT 400
#define GAP 10
#define USABLE_WIDTH 420 /* of the board's view beside the panel */
#define USABLE_MIN_HEIGHT 220
#define USABLE_MAX_HEIGHT 280
#define PULLED_UP_HEIGHT 164
#define MAP_SIDE 140
#define SHEET_MAP_SIDE 44

/* In lines of text. */
#define PANEL_MIN_WIDTH 12
#define PANEL_WIDTH 15
#define PANEL_MAX_WIDTH 18
#define SHEET_HEIGHT 12
#define SNUG_PANEL_HEIGHT 26
#define SNUG_SPARE_WIDTH 4 /* for the name of the game in the header bar */

enum
{
  PROP_HEADER = 1,
  PROP_FOOTER,
  PROP_FOLDED,
  PROP_NARROW,
  PROP_HEADLINE,
  N_PROPS,
};

typedef struct
{
  GtkWidget *header;
  GtkWidget *view;
  GtkWidget *backdrop; /* of the bar, the panel and the map */
  GtkWidget *bar;
  GtkWidget *panel;
  GtkWidget *map;
  GtkWidget *footer;
  SpBoard *board;

  gboolean narrow;
  gboolean folded;
  int pull;      /* how far the player wants the sheet above its rest */
  int last_pull; /* how far it was last laid out so */
} SpPageLayoutPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SpPageLayout, sp_page_layout, GTK_TYPE_WIDGET)

static GParamSpec *properties[N_PROPS];

static SpPageLayoutPrivate *
get_private (gpointer self)
{
  return sp_page_layout_get_instance_private (self);
}

SpBoard *
sp_page_layout_get_board (SpPageLayout *self)
{
  return get_private (self)->board;
}

SpPanel *
sp_page_layout_get_panel (SpPageLayout *self)
{
  return SP_PANEL (get_private (self)->panel);
}

gboolean
sp_page_layout_is_narrow (SpPageLayout *self)
{
  return get_private (self)->narrow;
}

gboolean
sp_page_layout_is_folded (SpPageLayout *self)
{
  return get_private (self)->folded;
}

const char *
sp_page_layout_get_headline (SpPageLayout *self)
{
  SpPageLayoutPrivate *priv = get_private (self);

  return priv->folded && !priv->narrow ? sp_panel_get_headline (SP_PANEL (priv->panel)) : NULL;
}

/* The overlays are the children between the view and the backdrop. */
void
sp_page_layout_add_overlay (SpPageLayout *self, GtkWidget *widget)
{
  gtk_widget_set_can_target (widget, FALSE);
  gtk_widget_insert_before (widget, GTK_WIDGET (self), get_private (self)->backdrop);
}

/* Folding and pulling */

static void
update_parts (SpPageLayout *self)
{
  SpPageLayoutPrivate *priv = get_private (self);

  gtk_widget_set_visible (priv->panel, !priv->folded);
  gtk_widget_set_visible (priv->backdrop, !priv->folded || priv->narrow);
  gtk_widget_set_visible (priv->bar, priv->narrow);
  sp_widget_set_css_class (GTK_WIDGET (self), "narrow", priv->narrow);
  if (priv->narrow)
    sp_sheet_bar_show (SP_SHEET_BAR (priv->bar), priv->folded,
                       sp_panel_get_headline (SP_PANEL (priv->panel)));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HEADLINE]);
}

static void
set_folded (SpPageLayout *self, gboolean folded)
{
  SpPageLayoutPrivate *priv = get_private (self);

  if (folded == priv->folded)
    return;

  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) == priv->panel)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  priv->folded = folded;
  priv->pull = 0;
  update_parts (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FOLDED]);
}

static void
pull (SpPageLayout *self, int pixels)
{
  SpPageLayoutPrivate *priv = get_private (self);

  if (priv->folded && pixels > 0)
    set_folded (self, FALSE);
  else
    priv->pull = priv->last_pull + pixels;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
flip (SpPageLayout *self)
{
  int last_pull = get_private (self)->last_pull;

  pull (self, last_pull > 0 ? -last_pull : gtk_widget_get_height (GTK_WIDGET (self)));
}

/* Placing */

/* Gives @part, which may be NULL, the bottom of @room, which shrinks by as much. */
static void
place_at_bottom (GtkWidget *part, GtkAllocation *room)
{
  int height = part != NULL ? sp_widget_get_natural_height (part, room->width) : 0;

  room->height -= height;
  if (part != NULL)
    sp_widget_place (part, (GtkAllocation){ room->x, room->y + room->height, room->width, height });
}

static SpViewport
get_viewport_in (SpPageLayout *self, GtkAllocation room)
{
  SpViewport viewport = *sp_board_get_viewport (get_private (self)->board);

  sp_viewport_set_view (&viewport, room.width * viewport.scale, room.height * viewport.scale,
                        viewport.scale);
  return viewport;
}

/* The map's size within the given one, or nothing if the board is whole in @room. */
static GtkAllocation
show_map (SpPageLayout *self, GtkAllocation room, int width, int height)
{
  SpViewport viewport = get_viewport_in (self, room);
  SpSize size = viewport.size;
  double zoom = MIN ((double) width / size.width, (double) height / size.height);
  gboolean shown = !get_private (self)->folded && sp_viewport_overflows (&viewport);

  gtk_widget_set_child_visible (get_private (self)->map, shown);
  if (!shown)
    return (GtkAllocation){ 0 };

  return (GtkAllocation){ 0, 0, MAX (size.width * zoom, 2 * GAP),
                          MAX (size.height * zoom, 2 * GAP) };
}

static void
place_panel (SpPageLayout *self, GtkAllocation box)
{
  SpPageLayoutPrivate *priv = get_private (self);

  sp_panel_prepare (SP_PANEL (priv->panel), priv->narrow, box.height);
  sp_widget_place (priv->panel, box);
}

static int
get_least_wide_width (int line)
{
  return USABLE_WIDTH + PANEL_MIN_WIDTH * line;
}

static int
get_panel_width (SpPageLayout *self, int page_width, int line)
{
  int wanted = CLAMP (page_width / 5, PANEL_WIDTH * line, PANEL_MAX_WIDTH * line);

  return get_private (self)->folded
           ? 0
           : MIN (wanted, MAX (page_width * 2 / 5, PANEL_MIN_WIDTH * line));
}

void
sp_page_layout_get_snug_size (SpPageLayout *self, int *width, int *height)
{
  SpPageLayoutPrivate *priv = get_private (self);
  int line = sp_widget_get_line_height (GTK_WIDGET (self));
  int view_width, view_height;

  sp_viewport_get_fixed_view (sp_board_get_viewport (priv->board), &view_width, &view_height);
  *width = MAX (view_width, get_least_wide_width (line) + SNUG_SPARE_WIDTH * line);
  while (*width - get_panel_width (self, *width, line) < view_width)
    ++*width;

  *height = sp_widget_get_natural_height (priv->header, *width) +
            MAX (view_height, priv->folded ? 0 : SNUG_PANEL_HEIGHT * line);
}

static void
place_beside (SpPageLayout *self, GtkAllocation *room, int line)
{
  SpPageLayoutPrivate *priv = get_private (self);
  int width = get_panel_width (self, room->width, line);
  GtkAllocation side = { room->width - width, room->y, width - GAP, room->height - GAP };
  GtkAllocation map;

  room->width -= width;
  place_at_bottom (priv->footer, room);
  map = show_map (self, *room, side.width - 2 * GAP, MIN (MAP_SIDE, side.height / 5));
  sp_widget_place (priv->backdrop, side);
  if (map.height > 0)
    {
      side.height -= map.height + GAP;
      map.x = side.x + (side.width - map.width) / 2;
      map.y = side.y + side.height;
      sp_widget_place (priv->map, map);
    }

  place_panel (self, side);
}

static int
get_snug_height (SpPageLayout *self, int width)
{
  SpViewport viewport = get_viewport_in (self, (GtkAllocation){ .width = width });

  return ceil (sp_viewport_get_snug_height (&viewport) / viewport.scale);
}

/* At rest, the sheet has all that the board can spare, and its lines unless the board would then
 * be too small to use. */
static int
get_sheet_height (SpPageLayout *self, GtkAllocation room, int line)
{
  SpPageLayoutPrivate *priv = get_private (self);
  int snug = get_snug_height (self, room.width);
  int usable = MIN (CLAMP (get_snug_height (self, 0), USABLE_MIN_HEIGHT, USABLE_MAX_HEIGHT),
                    room.height * 3 / 5);
  int rest = MAX (room.height - snug, MIN (SHEET_HEIGHT * line, room.height - usable));

  priv->last_pull = CLAMP (priv->pull, 0, MAX (room.height - PULLED_UP_HEIGHT - rest, 0));
  return rest + priv->last_pull;
}

static void
place_under (SpPageLayout *self, GtkAllocation *room, int line)
{
  SpPageLayoutPrivate *priv = get_private (self);
  GtkAllocation bar = { 0, 0, room->width, sp_widget_get_natural_height (priv->bar, room->width) };
  GtkAllocation sheet = *room;
  GtkAllocation map;

  place_at_bottom (priv->footer, room);

  /* Folded, the bar has room for a headline even while it has none. */
  bar.height = priv->folded ? MAX (2 * line, bar.height) : bar.height;
  sheet.height = priv->folded ? bar.height : get_sheet_height (self, *room, line);
  room->height -= sheet.height;
  sheet.y = bar.y = room->y + room->height;
  sp_widget_place (priv->backdrop,
                   (GtkAllocation){ 0, sheet.y, sheet.width,
                                    gtk_widget_get_height (GTK_WIDGET (self)) - sheet.y });

  map = show_map (self, *room, room->width / 4, SHEET_MAP_SIDE);
  if (map.height > 0)
    {
      bar.height = MAX (bar.height, map.height + GAP);
      sp_widget_place (priv->map, (GtkAllocation){ GAP, bar.y + (bar.height - map.height) / 2 + 1,
                                                   map.width, map.height });
    }

  sp_widget_place (priv->bar, bar);
  place_panel (self,
               (GtkAllocation){ 0, bar.y + bar.height, sheet.width, sheet.height - bar.height });
}

static void
sp_page_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SpPageLayout *self = SP_PAGE_LAYOUT (widget);
  SpPageLayoutPrivate *priv = get_private (self);
  int line = sp_widget_get_line_height (widget);
  GtkAllocation room = { 0, 0, width, height };

  /* A resize that is queued here is dropped, but every part is measured after it. */
  if (priv->narrow != (width < get_least_wide_width (line)))
    {
      priv->narrow = !priv->narrow;
      update_parts (self);
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NARROW]);
    }

  room.y = sp_widget_get_natural_height (priv->header, width);
  room.height -= room.y;
  if (priv->narrow)
    place_under (self, &room, line);
  else
    place_beside (self, &room, line);

  for (GtkWidget *part = priv->view; part != priv->backdrop;
       part = gtk_widget_get_next_sibling (part))
    sp_widget_place (part, room);

  /* Last, so that it can see where the board is. */
  sp_widget_place (priv->header, (GtkAllocation){ 0, 0, width, room.y });
}

/* The parts adapt to whatever size they get, so their own needs in a wide window do not count. */
static void
sp_page_layout_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? MIN_WIDTH : MIN_HEIGHT;
}

static gboolean
sp_page_layout_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (get_private (widget)->board));
}

/* GObject */

static void
sp_page_layout_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HEADLINE)
    g_value_set_string (value, sp_page_layout_get_headline (SP_PAGE_LAYOUT (object)));
  else
    g_value_set_boolean (value, id == PROP_FOLDED ? get_private (object)->folded
                                                  : get_private (object)->narrow);
}

static void
sp_page_layout_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SpPageLayoutPrivate *priv = get_private (object);

  if (id == PROP_FOLDED)
    set_folded (SP_PAGE_LAYOUT (object), g_value_get_boolean (value));
  else if (id == PROP_HEADER)
    gtk_widget_insert_after (priv->header = g_value_get_object (value), GTK_WIDGET (object), NULL);
  else
    gtk_widget_set_parent (priv->footer = g_value_get_object (value), GTK_WIDGET (object));
}

static void
sp_page_layout_dispose (GObject *object)
{
  sp_widget_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (sp_page_layout_parent_class)->dispose (object);
}

static void
sp_page_layout_class_init (SpPageLayoutClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags readable = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GParamFlags writable = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = sp_page_layout_get_property;
  object_class->set_property = sp_page_layout_set_property;
  object_class->dispose = sp_page_layout_dispose;
  widget_class->measure = sp_page_layout_measure;
  widget_class->size_allocate = sp_page_layout_size_allocate;
  widget_class->focus = sp_widget_focus_in_order;
  widget_class->grab_focus = sp_page_layout_grab_focus;

  properties[PROP_HEADER] = g_param_spec_object ("header", NULL, NULL, GTK_TYPE_WIDGET, writable);
  properties[PROP_FOOTER] = g_param_spec_object ("footer", NULL, NULL, GTK_TYPE_WIDGET, writable);
  properties[PROP_FOLDED] = g_param_spec_boolean ("folded", NULL, NULL, FALSE, readable | writable);
  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, readable);
  properties[PROP_HEADLINE] = g_param_spec_string ("headline", NULL, NULL, NULL, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static GtkWidget *
view_new (SpBoard *board)
{
  /* Scroll bars would take the clicks on the cells under them, and the map does their job. The
   * board reads from left to right in every language. */
  GtkScrolledWindow *scroller =
    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", board, "focusable", FALSE, "hscrollbar-policy",
                  GTK_POLICY_EXTERNAL, "vscrollbar-policy", GTK_POLICY_EXTERNAL, NULL);

  gtk_widget_set_direction (GTK_WIDGET (scroller), GTK_TEXT_DIR_LTR);

  /* GTK restyles every visible widget at each press and release, even a scroll bar not on show. */
  gtk_widget_set_visible (gtk_scrolled_window_get_hscrollbar (scroller), FALSE);
  gtk_widget_set_visible (gtk_scrolled_window_get_vscrollbar (scroller), FALSE);
  return GTK_WIDGET (scroller);
}

static GtkWidget *
add_part (SpPageLayout *self, GtkWidget *part)
{
  gtk_widget_set_parent (part, GTK_WIDGET (self));
  return part;
}

static void
sp_page_layout_init (SpPageLayout *self)
{
  SpPageLayoutPrivate *priv = get_private (self);

  priv->board = g_object_new (SP_TYPE_BOARD, NULL);
  sp_board_add_mouse (priv->board);
  sp_board_add_wheel (priv->board);
  sp_board_add_touch (priv->board);
  sp_board_add_keys (priv->board);

  priv->view = add_part (self, view_new (priv->board));
  priv->backdrop =
    add_part (self, g_object_new (ADW_TYPE_BIN, "css-name", "panel-backdrop", "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  priv->bar = add_part (self, g_object_new (SP_TYPE_SHEET_BAR, "visible", FALSE, NULL));
  priv->panel = add_part (self, g_object_new (SP_TYPE_PANEL, NULL));
  priv->map = add_part (self, sp_overview_new (priv->board));

  sp_follow (self, priv->board, "view-changed", G_CALLBACK (gtk_widget_queue_allocate));
  sp_follow (self, priv->panel, "notify::headline", G_CALLBACK (update_parts));
  sp_follow (self, priv->bar, "pulled", G_CALLBACK (pull));
  sp_follow (self, priv->bar, "flipped", G_CALLBACK (flip));
  g_settings_bind (sp_settings_get (), "panel-folded", self, "folded", G_SETTINGS_BIND_DEFAULT);
}
