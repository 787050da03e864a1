/* For widgets that lay out their children themselves. */

#include "app/common/sp-placing.h"

static GtkRequestedSize
measure (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  GtkRequestedSize size = { 0 };

  gtk_widget_measure (widget, orientation, for_size, &size.minimum_size, &size.natural_size, NULL,
                      NULL);
  return size;
}

int
sp_widget_get_min_width (GtkWidget *widget)
{
  return measure (widget, GTK_ORIENTATION_HORIZONTAL, -1).minimum_size;
}

int
sp_widget_get_natural_width (GtkWidget *widget)
{
  return measure (widget, GTK_ORIENTATION_HORIZONTAL, -1).natural_size;
}

int
sp_widget_get_natural_height (GtkWidget *widget, int width)
{
  return measure (widget, GTK_ORIENTATION_VERTICAL, MAX (width, sp_widget_get_min_width (widget)))
    .natural_size;
}

void
sp_widget_place (GtkWidget *widget, GtkAllocation box)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (!gtk_widget_should_layout (widget))
    return;

  box.width = MAX (box.width, sp_widget_get_min_width (widget));
  box.height = MAX (box.height, measure (widget, GTK_ORIENTATION_VERTICAL, box.width).minimum_size);
  if (gtk_widget_get_direction (parent) == GTK_TEXT_DIR_RTL)
    box.x = gtk_widget_get_width (parent) - box.x - box.width;

  gtk_widget_size_allocate (widget, &box, -1);
}

/* A scrolled window claims the focus even if it cannot take it, so its child is asked instead. */
static gboolean
move_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (GTK_IS_SCROLLED_WINDOW (widget) && !gtk_widget_get_focusable (widget))
    widget = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (widget));

  return gtk_widget_child_focus (widget, direction);
}

gboolean
sp_widget_focus_in_order (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean forward =
    direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_DOWN || direction == GTK_DIR_RIGHT;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (child == NULL)
    child = forward ? gtk_widget_get_first_child (widget) : gtk_widget_get_last_child (widget);
  while (child != NULL && !move_focus (child, direction))
    child = forward ? gtk_widget_get_next_sibling (child) : gtk_widget_get_prev_sibling (child);

  return child != NULL;
}

void
sp_widget_unparent_children (GtkWidget *widget)
{
  while (gtk_widget_get_first_child (widget) != NULL)
    gtk_widget_unparent (gtk_widget_get_first_child (widget));
}
