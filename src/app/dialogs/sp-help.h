/* The windows that only inform. Each function returns a new one, to be given a parent. */

#pragma once

#include <gtk/gtk.h>

GtkWindow *sp_how_to_play_window_new (void);
GtkWindow *sp_shortcuts_window_new (void);
GtkWindow *sp_about_window_new (void);
