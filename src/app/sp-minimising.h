/* Pauses a game whose window is minimised, or otherwise out of sight. */

#pragma once

#include <gtk/gtk.h>

#include "app/model/sp-session.h"

/* Call it once @window is realized. It lasts as long as the window. */
void sp_pause_when_minimised (GtkWindow *window, SpSession *session);
