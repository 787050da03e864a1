/* A new game from a recorded one, whose mines must be laid. */

#pragma once

#include "core/sp-game.h"

/* The layout of @record with a start marked: its own, or else a safe cell that the game began on.
 */
SpLayout *sp_resume_dup_layout (SpRecord *record);

/* The player's own game, on a known board, that has the first @n_events events of @record behind it
 * and stands at @time_ms on that record's clock. The rules that those moves were made under stay.
 * Only the buttons of another program's replay give way to the @preferred ones. */
SpRecord *sp_resume_new (SpRecord *record, guint n_events, guint32 time_ms, SpRules preferred);

/* Whether both have the same mines and the same moves at the same times. */
gboolean sp_resume_is_same_game (const SpRecord *record, const SpRecord *other);
