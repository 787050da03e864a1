/* Digests of the history. Those with no range of dates are stored, and brought up to date by the
 * rows added since, so their cost does not grow with the history. One of a range reads its rows. */

#pragma once

#include "store/sp-digest.h"
#include "store/sp-scope.h"

SpDigest *sp_digests_read (SpDb *db, SpCategory category, SpScope scope);

/* Stores that digest anew if it has fallen far behind, in transactions of its own. Reading is right
 * without it, so a database that cannot be written is no fault. */
gboolean sp_digests_update (SpDb *db, SpCategory category, SpScope scope, GError **error);
