/* Plots of a player's wins: time and 3BV/s by date, and the spread of times, each also in words. */

#pragma once

#include <gtk/gtk.h>

#include "store/sp-digest.h"

#define SP_TYPE_WIN_PLOTS (sp_win_plots_get_type ())
G_DECLARE_FINAL_TYPE (SpWinPlots, sp_win_plots, SP, WIN_PLOTS, GtkBox)

/* It hides if the wins are too few. */
void sp_win_plots_show (SpWinPlots *self, const SpDigest *digest);
