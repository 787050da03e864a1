/* For widgets that lay out their children themselves. A hidden widget measures nothing. */

#pragma once

#include <gtk/gtk.h>

int sp_widget_get_min_width (GtkWidget *widget);
int sp_widget_get_natural_width (GtkWidget *widget);
int sp_widget_get_natural_height (GtkWidget *widget, int width);

/* Gives @widget @box of its parent, grown to its least size and mirrored in a language that reads
 * from right to left. */
void sp_widget_place (GtkWidget *widget, GtkAllocation box);

/* A focus function that takes the children in their order. GTK would go by where their middles
 * lie, which a pixel can change. */
gboolean sp_widget_focus_in_order (GtkWidget *widget, GtkDirectionType direction);

void sp_widget_unparent_children (GtkWidget *widget);
