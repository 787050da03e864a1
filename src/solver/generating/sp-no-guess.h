/* Layouts that logic alone can clear from their start cell. */

#pragma once

#include "core/sp-layout.h"
#include "solver/sp-work.h"

/* A layout that starts at @start and meets @level, which is not SP_NO_GUESS_OFF. @size is within
 * the limits of a new game. The same arguments give the same layout within one release. Fails with
 * SP_ERROR_GAVE_UP after a bounded search. @progress may be NULL. */
SpLayout *sp_no_guess_generate (SpSize size, int start, SpSafety safety, SpNoGuess level,
                                guint64 seed, GCancellable *cancellable,
                                SpSolverProgressFunc progress, gpointer user_data, GError **error);

/* Whether @size has so few mines that fewer cannot help a search that gave up. */
gboolean sp_no_guess_is_sparse (SpSize size);

/* A mine count below that of @size to offer after the search gave up. */
int sp_no_guess_suggest_mines (SpSize size);

#define SP_DAILY_SIZE ((SpSize){ 16, 16, 40 })

/* The board of @day, given as YYYYMMDD: Intermediate, started at the centre, and the same in every
 * release. It takes well under a millisecond. */
SpLayout *sp_no_guess_daily (int day);
