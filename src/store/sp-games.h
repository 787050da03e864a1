/* Records in the database, finished or not. Those that can be gone on with are "kept". */

#pragma once

#include "core/sp-game.h"
#include "store/sp-db.h"

/* Where play of a kept game left off. The store gives these no meaning, but for the last two,
 * which are for the daily log and are not read back. */
typedef struct
{
  gint64 turn; /* kept games are listed in this order */
  guint32 clock_ms;
  guint switches;
  gboolean is_try; /* at its daily board */
  int days_behind; /* from the day of that board to today */
} SpBookmark;

typedef struct
{
  SpRecord *record;
  SpBookmark bookmark;

  /* These two spare a reader from playing the record. */
  gboolean has_started; /* by a move made here, and not one taken over from a replay */
  gboolean is_over;
} SpKeptGame;

/* How much of a record the database holds. All zero is none of it. */
typedef struct
{
  gint64 id;
  gint64 stamp; /* changes with every write, which shows when somebody else has written */
  guint n_events;
  gboolean has_layout; /* the one that the record has now */
} SpStored;

/* Writes what @stored lacks of the record of @game, and returns what is then stored. The cost
 * follows what is new. If the stored game is gone, or another process has gone on with it, the
 * record is stored whole as a game of its own. With a @bookmark the game is kept. */
SpStored sp_games_write (SpDb *db, SpStored stored, const SpGame *game, const SpBookmark *bookmark);

/* Returns NULL if there is no such game. If it cannot be made sense of, that also fails the
 * transaction, with SP_ERROR_INVALID. */
SpRecord *sp_games_read (SpDb *db, gint64 id);

/* The ids of the kept games by turn, as gint64. */
GArray *sp_games_list_kept (SpDb *db);

/* As sp_games_read(), with no record in what it returns where that gives NULL. */
SpKeptGame sp_games_read_kept (SpDb *db, gint64 id, SpStored *stored);

/* The game is kept no longer, and is deleted unless the history has it or expects it. Returns
 * whether it was deleted. Does nothing if another process has gone on with it. */
gboolean sp_games_release (SpDb *db, SpStored stored);

/* Stops keeping a game that cannot be read, but leaves what there is of it. */
void sp_games_pass_over (SpDb *db, gint64 id);

/* Deletes a game, unless it is kept or the history has it or expects it. Returns whether it did. */
gboolean sp_games_delete (SpDb *db, gint64 id);

/* Notes that the player has been shown @layout. */
void sp_games_note_known (SpDb *db, const SpLayout *layout);

/* Whether that was noted, or a game that is not kept has opened a cell of @layout. */
gboolean sp_games_is_known (SpDb *db, const SpLayout *layout);
