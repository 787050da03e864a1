/* The title of the game's header bar, which by itself would centre it over the whole window. */

#include "app/play/sp-header-row.h"

#include "app/common/sp-placing.h"
#include "app/pages/sp-page-layout.h"

/* Large text, a huge board or a long game can make the counters wider than the room there is. They
 * are then drawn smaller, so that the window's own buttons stay in view. */
#define MIN_COUNTERS_WIDTH 100

struct _SpHeaderRow
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (SpHeaderRow, sp_header_row, GTK_TYPE_WIDGET)

static void
sp_header_row_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *menu = gtk_widget_get_first_child (widget);
  GtkWidget *counters = gtk_widget_get_last_child (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = sp_widget_get_min_width (menu) + MIN_COUNTERS_WIDTH;
      *natural = G_MAXINT16;
    }
  else
    *minimum = *natural =
      MAX (sp_widget_get_natural_height (menu, 0), sp_widget_get_natural_height (counters, 0));
}

/* From this widget's start. */
static int
get_board_middle (GtkWidget *widget)
{
  GtkWidget *layout = gtk_widget_get_ancestor (widget, SP_TYPE_PAGE_LAYOUT);
  GtkWidget *board = GTK_WIDGET (sp_page_layout_get_board (SP_PAGE_LAYOUT (layout)));
  graphene_rect_t bounds;
  int middle;

  if (!gtk_widget_compute_bounds (board, widget, &bounds))
    return 0;

  middle = bounds.origin.x + bounds.size.width / 2;
  return gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL
           ? gtk_widget_get_width (widget) - middle
           : middle;
}

static void
place_counters (GtkWidget *counters, GtkAllocation box)
{
  GtkWidget *row = gtk_widget_get_parent (counters);
  int width = sp_widget_get_min_width (counters);
  float scale = (float) box.width / width;
  graphene_point_t corner = { box.x, (int) (box.height * (1 - scale) / 2) };

  if (gtk_widget_get_direction (row) == GTK_TEXT_DIR_RTL)
    corner.x = gtk_widget_get_width (row) - box.x - box.width;
  gtk_widget_allocate (counters, width, box.height, -1,
                       gsk_transform_scale (gsk_transform_translate (NULL, &corner), scale, scale));
}

static void
sp_header_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *menu = gtk_widget_get_first_child (widget);
  GtkWidget *headline = gtk_widget_get_next_sibling (menu);
  GtkWidget *counters = gtk_widget_get_last_child (widget);
  int counters_width =
    MIN (sp_widget_get_min_width (counters), width - sp_widget_get_min_width (menu));
  int x =
    MIN (MAX (get_board_middle (widget) - counters_width / 2, sp_widget_get_natural_width (menu)),
         width - counters_width);
  int after = width - x - counters_width;
  int wanted = sp_widget_get_natural_width (headline);

  /* The headline goes on the side with more room, and the menu's label gives way to it. */
  int menu_width = CLAMP (wanted > after ? x - wanted : x, sp_widget_get_min_width (menu),
                          sp_widget_get_natural_width (menu));
  int before = x - menu_width;

  sp_widget_place (menu, (GtkAllocation){ 0, 0, menu_width, height });
  place_counters (counters, (GtkAllocation){ x, 0, counters_width, height });

  gtk_widget_set_child_visible (headline, MAX (before, after) > sp_widget_get_min_width (headline));
  sp_widget_place (headline, (GtkAllocation){ before > after ? menu_width : x + counters_width, 0,
                                              MAX (before, after), height });
}

static void
sp_header_row_dispose (GObject *object)
{
  sp_widget_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (sp_header_row_parent_class)->dispose (object);
}

static void
sp_header_row_class_init (SpHeaderRowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sp_header_row_dispose;
  GTK_WIDGET_CLASS (klass)->measure = sp_header_row_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = sp_header_row_size_allocate;
  GTK_WIDGET_CLASS (klass)->focus = sp_widget_focus_in_order;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sp_header_row_init (SpHeaderRow *self)
{
}
