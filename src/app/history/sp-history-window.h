/* The statistics window: a summary and a list of games for each board size and mode, and the way
 * to import games.
 *
 * Signals, whose record is lent and may be kept with a reference:
 *   void watch (SpHistoryWindow *window, SpRecord *record)
 *   void play-again (SpHistoryWindow *window, SpRecord *record) */

#pragma once

#include <adwaita.h>

#include "store/sp-store.h"

#define SP_TYPE_HISTORY_WINDOW (sp_history_window_get_type ())
G_DECLARE_FINAL_TYPE (SpHistoryWindow, sp_history_window, SP, HISTORY_WINDOW, AdwWindow)

/* It opens on the category of the latest game, and follows the games that @store records. */
SpHistoryWindow *sp_history_window_new (SpStore *store);

/* Imports files and folders, showing the progress in a dialog. */
void sp_history_window_import (SpHistoryWindow *self, const char *const *paths);
