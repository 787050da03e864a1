/* The second page of the statistics: the list of games, filtered and sorted. */

#pragma once

#include <gtk/gtk.h>

#include "store/sp-statistics.h"
#include "store/sp-store.h"

#define SP_TYPE_GAMES_PAGE (sp_games_page_get_type ())
G_DECLARE_FINAL_TYPE (SpGamesPage, sp_games_page, SP, GAMES_PAGE, GtkBox)

/* The button for the filter and the order, to put in a toolbar. */
GtkWidget *sp_games_page_get_button (SpGamesPage *self);

SpListing sp_games_page_get_listing (SpGamesPage *self);

/* Lists the games of @category, or reads them afresh. Nothing is read while the page is hidden. */
void sp_games_page_show (SpGamesPage *self, SpStore *store, SpCategory category, SpScope scope);
