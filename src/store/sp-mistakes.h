/* Brings the mistakes of the player's own games, played or imported, into their reviews. */

#pragma once

#include <gio/gio.h>

#include "store/sp-db.h"

/* Only these are looked at, so that a large import costs no more than a small one. */
#define SP_LATEST_OWN_GAMES                                                                        \
  "(SELECT id, game, date_us, mistakes FROM history INDEXED BY own_games"                          \
  "  WHERE own AND game NOT NULL ORDER BY date_us DESC, id DESC LIMIT 200)"

/* Counts the mistakes of each of those that has no count yet, and makes their patterns due on @day,
 * as it does those of the drills that earlier releases kept. It makes its own transactions, and
 * holds no lock while it thinks. */
gboolean sp_mistakes_settle (SpDb *db, int day, GCancellable *cancellable, GError **error);
