/* Choosing files and folders. Each dialog belongs to the window of @owner, and calls back only if
 * the player chose something and @owner is still there. */

#pragma once

#include <gtk/gtk.h>

#include "formats/sp-document.h"

typedef void (*SpFileChosenFunc) (GtkWidget *owner, GFile *file);

/* @detail may be NULL. */
typedef void (*SpSavedFunc) (GtkWidget *owner, const char *summary, const char *detail,
                             gboolean failed);

void sp_open_dialog_run (GtkWidget *owner, SpFileChosenFunc chosen);
void sp_folder_dialog_run (GtkWidget *owner, const char *title, SpFileChosenFunc chosen);

/* Takes @document, and writes it in another thread, even if @owner has gone by then. */
void sp_save_dialog_run (GtkWidget *owner, SpDocument *document, SpSavedFunc saved);
