/* The statistics dialog: a summary and a list of games for each board size and mode, and the way
 * to import and export games.
 *
 * Signals, whose record is lent and may be kept with a reference:
 *   void watch (SpHistoryDialog *dialog, SpRecord *record)
 *   void play-again (SpHistoryDialog *dialog, SpRecord *record)
 *   void learn (SpHistoryDialog *dialog, const char *action)   the detailed name of the window's */

#pragma once

#include "app/common/sp-dialog.h"
#include "core/sp-credit.h"
#include "store/sp-store.h"

#define SP_TYPE_HISTORY_DIALOG (sp_history_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SpHistoryDialog, sp_history_dialog, SP, HISTORY_DIALOG, SpDialog)

/* It opens on @category, and follows the games that @store records. */
SpHistoryDialog *sp_history_dialog_new (SpStore *store, SpCategory category);

/* Call it when the dialog is presented again, to give the focus to the game that was watched. */
void sp_history_dialog_resume (SpHistoryDialog *self);

/* Imports files and folders, showing the progress in a dialog. */
void sp_history_dialog_import (SpHistoryDialog *self, const char *const *paths);
