/* Plots of a player's recent wins: time, 3BV/s and the spread of times, each also in words. */

#pragma once

#include <gtk/gtk.h>

#define SP_TYPE_WIN_PLOTS (sp_win_plots_get_type ())
G_DECLARE_FINAL_TYPE (SpWinPlots, sp_win_plots, SP, WIN_PLOTS, GtkBox)

/* @wins, of SpWin, are the last of @n_wins. It keeps a reference, and hides if they are too few. */
void sp_win_plots_show (SpWinPlots *self, GArray *wins, gint64 n_wins);
