/* The window's size: the one that the player gave it or, with tiles of a fixed size, the one that
 * fits the board. */

#pragma once

#include "app/pages/sp-page-layout.h"

/* Sizes @window, which holds @game, and gives the board of @game the fixed tile size if there is
 * one; both again whenever they should change. Zooming such a board changes that size. */
void sp_window_size_attach (GtkWindow *window, SpPageLayout *game);

/* Remembers the size for the next launch. */
void sp_window_size_save (GtkWindow *window);
