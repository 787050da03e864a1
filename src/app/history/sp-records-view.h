/* The records that speed players keep, folded away until they are asked for. Choosing one activates
 * "history.watch" with the id of its row. */

#pragma once

#include <adwaita.h>

#include "store/sp-digest.h"

#define SP_TYPE_RECORDS_VIEW (sp_records_view_get_type ())
G_DECLARE_FINAL_TYPE (SpRecordsView, sp_records_view, SP, RECORDS_VIEW, AdwBin)

void sp_records_view_show (SpRecordsView *self, const SpDigest *digest);
