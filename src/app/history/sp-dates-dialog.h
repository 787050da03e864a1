/* Asks for a range of days. */

#pragma once

#include <gtk/gtk.h>

/* Days are YYYYMMDD, or 0 for an end that is open. */
typedef void (*SpDatesChosenFunc) (GtkWidget *owner, int first_day, int last_day);

/* It begins with these days, and calls back only if the player confirms. */
void sp_dates_dialog_run (GtkWidget *owner, int first_day, int last_day, SpDatesChosenFunc chosen);
