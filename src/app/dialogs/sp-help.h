/* The dialogs that only inform. Each function returns a new one, for sp_dialog_present(). */

#pragma once

#include <gtk/gtk.h>

#include "core/sp-rules.h"

/* It tells how to make each move under @rules, with the device in use. */
GtkWidget *sp_how_to_play_dialog_new (SpRules rules);

GtkWidget *sp_shortcuts_dialog_new (void);
GtkWidget *sp_about_dialog_new (void);
