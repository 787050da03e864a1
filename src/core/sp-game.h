/* The rules of Minesweeper: a record, played forward. */

#pragma once

#include "core/sp-position.h"
#include "core/sp-record.h"

typedef struct _SpGame SpGame;

typedef enum
{
  SP_STATE_READY, /* no cell is open */
  SP_STATE_PLAYING,
  SP_STATE_WON,
  SP_STATE_LOST,
} SpState;

typedef struct
{
  unsigned cell : 28;
  unsigned before : 4; /* what the cell held */
} SpChange;

/* What a move did, for whatever draws, speaks or sounds it. */
typedef enum
{
  SP_MOVE_IDLE, /* nothing changed */
  SP_MOVE_OPENED,
  SP_MOVE_FLAGGED,
  SP_MOVE_UNFLAGGED, /* a flag or a question mark went */
  SP_MOVE_UNDONE,
  SP_MOVE_WON,
  SP_MOVE_LOST,
} SpMoveKind;

typedef struct
{
  SpEvent event;
  const SpChange *changes;
  guint n_changes;
  SpMoveKind kind;
  gboolean is_rescue; /* the mines were just drawn again to save it; a record does not tell */
} SpMove;

/* The move that made @changes, which it borrows, and so led to @position and @state. */
SpMove sp_move_describe (SpEvent event, const SpChange *changes, guint n_changes,
                         const SpPosition *position, SpState state);

/* A game that stands before the first event of @record, and keeps a reference to it. */
SpGame *sp_game_new (SpRecord *record);
void sp_game_free (SpGame *game);

/* Plays the record's next event and stores it in @event, which may be NULL. Returns FALSE if
 * none is left. */
gboolean sp_game_step (SpGame *game, SpEvent *event);

/* Plays all the events that are left. */
void sp_game_catch_up (SpGame *game);

/* A new copy of the position that the next move is judged in: in Fair and Strict, the cells that an
 * undo has covered are open. */
SpPosition *sp_game_dup_position (const SpGame *game);

/* The same for the event of @record numbered @index. */
SpPosition *sp_game_dup_position_before (SpRecord *record, guint index);

/* Appends @event to the record, which must be played to its end, and plays it. Returns whether
 * the board changed. */
gboolean sp_game_play (SpGame *game, SpEvent event);

/* Whether @event would open a cell but for mines not being laid. Lay them, then play it. */
gboolean sp_game_needs_layout (const SpGame *game, SpEvent event);

/* Lists the covered cells that @event would open, without any flood, and returns their number. */
int sp_game_list_targets (const SpGame *game, SpEvent event, int cells[8]);

/* The mode in force: that of the rules until the first end or Show Mines, and then Classic. */
SpMode sp_game_get_mode (const SpGame *game);

/* What Fair and Strict judge a move by: the number of every cell that was ever open, and no flag.
 * NULL while the game plays as Classic. */
const SpPosition *sp_game_get_seen (const SpGame *game);
int sp_game_get_n_seen (const SpGame *game);

/* One of those cells that an undo has covered again, or SP_NO_CELL. */
int sp_game_find_undone (const SpGame *game);

/* The cells that the last event changed, each once, valid until the next event. */
const SpChange *sp_game_get_changes (const SpGame *game, guint *n_changes);

/* The last event played, of which there must be one, with those cells. */
SpMove sp_game_get_last_move (const SpGame *game);

SpRecord *sp_game_get_record (const SpGame *game);
guint sp_game_get_n_played (const SpGame *game);
const SpPosition *sp_game_get_position (const SpGame *game);
SpState sp_game_get_state (const SpGame *game);
int sp_game_get_n_open (const SpGame *game);
int sp_game_get_n_flags (const SpGame *game);
gboolean sp_game_can_undo (const SpGame *game);
gboolean sp_game_can_redo (const SpGame *game);

/* Whether a move has opened a cell, even if that was undone. */
gboolean sp_game_has_started (const SpGame *game);

/* How many have, but for those taken over from a replay. */
guint sp_game_get_n_opening_moves (const SpGame *game);

/* From the first open to the end, or else to the last event played. */
guint32 sp_game_get_time_ms (const SpGame *game);

/* A bit for each SpAid among the events played. */
guint sp_game_get_aids (const SpGame *game);

/* Whether an aid or an undo is among the events played. */
gboolean sp_game_is_assisted (const SpGame *game);

static inline gboolean
sp_state_is_over (SpState state)
{
  return state == SP_STATE_WON || state == SP_STATE_LOST;
}

/* "ready", "playing", "won" or "lost". */
const char *sp_state_to_string (SpState state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpGame, sp_game_free)
