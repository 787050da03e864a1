/* Writes the games of a listing to a folder. */

#pragma once

#include "app/history/sp-progress-dialog.h"
#include "formats/sp-formats.h"
#include "store/sp-statistics.h"
#include "store/sp-store.h"

/* The export starts at once. */
SpProgressDialog *sp_export_dialog_new (SpStore *store, SpListing listing, const SpFormat *format,
                                        GFile *folder);
