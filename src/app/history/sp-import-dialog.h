/* Imports files and folders, and then offers the names in them to be claimed. */

#pragma once

#include "app/history/sp-progress-dialog.h"
#include "store/sp-store.h"

/* The import starts at once. */
SpProgressDialog *sp_import_dialog_new (SpStore *store, const char *const *paths);
