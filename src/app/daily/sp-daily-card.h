/* The daily board's card: today's date, the last seven days, the streak, and the ways to today's
 * board and to the calendar. While a past day's board is in hand, it is about that day. It keeps
 * itself up to date. */

#pragma once

#include <gtk/gtk.h>

#include "app/model/sp-daily.h"

/* It uses the actions "game.daily" and "game.calendar". */
GtkWidget *sp_daily_card_new (SpDaily *daily);
