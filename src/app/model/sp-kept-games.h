/* Which game is current, set aside, a day's try, or no longer kept. These rules are nowhere else.
 *
 * @games is an array of SpKeptGame in the order that they were last played, so the last is the
 * current one. The functions read it and change nothing. */

#pragma once

#include "store/sp-games.h"

typedef enum
{
  SP_FATE_CURRENT,
  SP_FATE_SET_ASIDE, /* the last unfinished game that is no day's try */
  SP_FATE_DAILY_TRY, /* unfinished, and kept whatever else is played */
  SP_FATE_RELEASED,  /* it stays in the history if it ever ended, and is deleted otherwise */
} SpFate;

SpFate sp_kept_games_get_fate (const GArray *games, guint index);

/* Whether the game is the try at its day's board. A try begins at its first open or aid. */
gboolean sp_kept_games_is_try (const GArray *games, guint index);

/* The unfinished game that asking for the board of @day goes on with, or NULL. */
const SpKeptGame *sp_kept_games_find_daily (const GArray *games, int day);

/* Whether the current game is untouched, and took the place of an unfinished one with none played
 * between. For this and the next, none of @games may be released. */
gboolean sp_kept_games_was_just_left (const GArray *games);

/* The game that going back leads to: the one just left, or else the one set aside, or else the try
 * played last. NULL if there is none. */
const SpKeptGame *sp_kept_games_find_unfinished (const GArray *games);

/* The turn of the game that takes the place of the current one. Only a game that was begun uses up
 * a turn. */
gint64 sp_kept_games_get_next_turn (const GArray *games);
