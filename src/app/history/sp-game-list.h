/* The games of a listing as a GListModel that reads only the pages that are looked at. */

#pragma once

#include "store/sp-statistics.h"
#include "store/sp-store.h"

/* An item of the list. Its "row" property, a pointer to an SpHistoryRow, is NULL until its page
 * has been read. */
#define SP_TYPE_GAME_ITEM (sp_game_item_get_type ())
G_DECLARE_FINAL_TYPE (SpGameItem, sp_game_item, SP, GAME_ITEM, GObject)

/* Its "empty" property is TRUE once a listing has been found to have no game. */
#define SP_TYPE_GAME_LIST (sp_game_list_get_type ())
G_DECLARE_FINAL_TYPE (SpGameList, sp_game_list, SP, GAME_LIST, GObject)

SpHistoryRow *sp_game_item_get_row (SpGameItem *self);

/* Reads the list afresh. The old items stay until the new ones are there. */
void sp_game_list_load (SpGameList *self, SpStore *store, SpListing listing);
