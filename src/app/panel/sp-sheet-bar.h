/* The top edge of the panel where that is a sheet: the player pulls it up by this, or folds it.
 *
 * Signals:
 *
 *   void pulled (SpSheetBar *bar, int pixels)   a drag is this far above where it took the bar
 *   void flipped (SpSheetBar *bar)              its handle was pressed */

#pragma once

#include <gtk/gtk.h>

#define SP_TYPE_SHEET_BAR (sp_sheet_bar_get_type ())
G_DECLARE_FINAL_TYPE (SpSheetBar, sp_sheet_bar, SP, SHEET_BAR, GtkBox)

/* While @folded, the bar says @headline, which may be NULL. */
void sp_sheet_bar_show (SpSheetBar *self, gboolean folded, const char *headline);
