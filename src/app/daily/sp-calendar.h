/* The calendar: a dialog in which any past day's board can be chosen, with the daily board's
 * figures. */

#pragma once

#include <gtk/gtk.h>

#include "app/model/sp-daily.h"

/* Adds "calendar" to @actions. It shows the dialog over the window of @page, whose actions
 * "game.daily-try" and "win.daily-statistics" it uses. @page must hold @daily. */
void sp_calendar_add_action (GActionMap *actions, SpDaily *daily, GtkWidget *page);
