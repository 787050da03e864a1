/* Imports files and folders: shows the progress, can be cancelled, and lists the files skipped.
 *
 * Its signal "ended" tells that the import has stopped. Closing the dialog cancels it. */

#pragma once

#include "app/common/sp-dialog.h"
#include "store/sp-store.h"

#define SP_TYPE_IMPORT_DIALOG (sp_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SpImportDialog, sp_import_dialog, SP, IMPORT_DIALOG, SpDialog)

/* The import starts at once. */
SpImportDialog *sp_import_dialog_new (SpStore *store, const char *const *paths);
