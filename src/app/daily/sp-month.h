/* One month of daily boards at a time, each day a button with its mark. The days take one stop of
 * the Tab key; the arrows, Page Up, Page Down, Home and End move among them.
 *
 * Signals:
 *
 *   void chosen (SpMonth *month, int day)
 */

#pragma once

#include <gtk/gtk.h>

#include "app/model/sp-daily.h"

#define SP_TYPE_MONTH (sp_month_get_type ())
G_DECLARE_FINAL_TYPE (SpMonth, sp_month, SP, MONTH, GtkBox)

SpMonth *sp_month_new (SpDaily *daily);

/* The button of the day that the keys start from. */
GtkWidget *sp_month_get_cursor (SpMonth *self);
