/* A box that sets its children like words: side by side at their natural widths, and in further
 * lines where they do not fit. A child that expands is content with some twenty letters, and gets
 * the spare width of its line.
 *
 * Add children with gtk_widget_set_parent(). The property "spacing" is the gap in both ways. */

#pragma once

#include <gtk/gtk.h>

#define SP_TYPE_WRAP_BOX (sp_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (SpWrapBox, sp_wrap_box, SP, WRAP_BOX, GtkWidget)

GtkWidget *sp_wrap_box_new (int spacing);
