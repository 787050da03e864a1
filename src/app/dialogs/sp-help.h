/* The dialogs that only inform. */

#pragma once

#include <gtk/gtk.h>

#include "core/sp-rules.h"

/* It tells how to make each move under @rules, with the device in use, and leads on to the
 * lessons. */
void sp_how_to_play_present (SpRules rules, GtkWidget *window);

/* These return a new one, for sp_dialog_present(). */
GtkWidget *sp_shortcuts_dialog_new (void);
GtkWidget *sp_about_dialog_new (void);
