/* The names that an import found, for the player to tick those that are theirs. Each tick
 * claims its name at once, and activates "progress.changed". */

#pragma once

#include <gtk/gtk.h>

#include "store/sp-store.h"

#define SP_TYPE_NAME_LIST (sp_name_list_get_type ())
G_DECLARE_FINAL_TYPE (SpNameList, sp_name_list, SP, NAME_LIST, GtkBox)

/* @names are of SpFoundName. Returns NULL if none is left to claim. */
GtkWidget *sp_name_list_new (SpStore *store, const GArray *names);
