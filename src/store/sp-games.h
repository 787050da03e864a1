/* Records in the database, finished or not, and the slots that name the ones to go on with. */

#pragma once

#include "core/sp-game.h"
#include "store/sp-db.h"

/* The database holds these values. */
typedef enum
{
  SP_SLOT_CURRENT,
  SP_SLOT_ABANDONED, /* the last game that was replaced in mid-play */
} SpSlot;

/* How much of a record the database holds. All zero is none of it. */
typedef struct
{
  gint64 id;
  gint64 stamp; /* changes with every write, which shows when somebody else has written */
  guint n_events;
  gboolean has_layout;
} SpStored;

/* Writes what @stored lacks of the record of @game, and returns what is then stored. The cost
 * follows what is new. If the stored game is gone, or another process has gone on with it, the
 * record is stored whole as a game of its own. */
SpStored sp_games_write (SpDb *db, SpStored stored, const SpGame *game, guint32 clock_ms);

/* Returns NULL if there is no such game. If it cannot be made sense of, that also fails the
 * transaction, with SP_ERROR_INVALID. @stored and @clock_ms may be NULL. */
SpRecord *sp_games_read (SpDb *db, gint64 id, SpStored *stored, guint32 *clock_ms);

/* Leaves alone a game that is in a slot. */
void sp_games_delete (SpDb *db, gint64 id);

/* The game that it replaces is deleted if it never started, and abandoned if it is not over.
 * Returns the id of a deleted game, which SQLite may give to a later one; otherwise 0. */
gint64 sp_games_make_current (SpDb *db, gint64 id);

/* The id of the game in @slot, or 0. */
gint64 sp_games_get_slot (SpDb *db, SpSlot slot);

/* Whether a game other than the current one has opened a cell of @layout. */
gboolean sp_games_has_played (SpDb *db, const SpLayout *layout);
