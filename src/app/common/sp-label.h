/* Labels and buttons that are on show only while they have something to say. Setting what one
 * already says costs no layout, so that a view can be refreshed after every move. */

#pragma once

#include <gtk/gtk.h>

/* A hidden label that wraps, and starts at the edge unless it is @centred. @style is a CSS class,
 * or NULL. */
GtkLabel *sp_label_new (const char *style, gboolean centred);

/* Plain @text, or NULL to hide it. */
void sp_label_show (GtkLabel *label, const char *text);

/* Likewise. @action is a detailed name. */
void sp_button_show (GtkButton *button, const char *label, const char *action);
