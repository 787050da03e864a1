/* Changes to the history of finished games. sp-statistics.h reads it. */

#pragma once

#include "store/sp-history-row.h"

/* Stores @row, and sets its id. */
void sp_history_add (SpDb *db, SpHistoryRow *row);

/* Whether the game of @row is there already. Two players can tie on one board, so two names
 * make two games; but a file may have lost its name. */
gboolean sp_history_contains (SpDb *db, const SpHistoryRow *row);

/* Deletes a row, and its record unless that is kept. The games dropped before it still count. */
void sp_history_delete (SpDb *db, const SpHistoryRow *row);

/* Notes that the stored game @game has ended. It is said in the transaction that saves the last
 * move, so the game gets its row even if the process dies next. */
void sp_history_expect (SpDb *db, gint64 game, SpCategory category);

/* Counts a game that was dropped for good, and gets no row, as not won. */
void sp_history_count_drop (SpDb *db, SpCategory category);

/* Reads a stored game in a transaction of its own. One that is unreadable must not hold up the
 * others, so it gives no record and no fault. */
gboolean sp_history_read_game (SpDb *db, gint64 game, SpRecord **record, GError **error);

/* Judges again the rows that an upgrade has listed, then measures and judges the games that are
 * expected, and adds their rows. It makes its own transactions, and holds no lock while it thinks.
 */
gboolean sp_history_settle (SpDb *db, GCancellable *cancellable, GError **error);

/* Whether imported games under @name are the player's own. The account's names are from the
 * start. @name is UTF-8, and NULL stands for the games with none. */
gboolean sp_history_is_own_name (SpDb *db, const char *name);

/* @names end in NULL, so here "" stands for the games with none. */
void sp_history_set_own_names (SpDb *db, const char *const *names, gboolean own);
