/* The dialogs that only inform. Each function returns a new one, for sp_dialog_present(). */

#pragma once

#include <gtk/gtk.h>

GtkWidget *sp_how_to_play_dialog_new (void);
GtkWidget *sp_shortcuts_dialog_new (void);
GtkWidget *sp_about_dialog_new (void);
