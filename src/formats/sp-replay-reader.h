/* Makes a record from the mouse events of a tournament replay, by playing them through the same
 * pointer machine and rules as a live game. */

#pragma once

#include "core/sp-game.h"
#include "core/sp-pointer.h"
#include "formats/sp-codec.h"

/* Up to SP_MOUSE_MIDDLE_CHANGE these are the codes of EVF, and up to SP_MOUSE_MIDDLE_RELEASE those
 * of RMV. */
typedef enum
{
  SP_MOUSE_NONE,
  SP_MOUSE_MOTION,
  SP_MOUSE_LEFT_PRESS,
  SP_MOUSE_LEFT_RELEASE,
  SP_MOUSE_RIGHT_PRESS,
  SP_MOUSE_RIGHT_RELEASE,
  SP_MOUSE_MIDDLE_PRESS,
  SP_MOUSE_MIDDLE_RELEASE,
  SP_MOUSE_PREFLAG,      /* a flag placed before the recording began */
  SP_MOUSE_SECOND_PRESS, /* left and right are both down now */
  SP_MOUSE_LEFT_CHANGE,  /* the button went down or up */
  SP_MOUSE_RIGHT_CHANGE,
  SP_MOUSE_MIDDLE_CHANGE,
  SP_MOUSE_SHIFT_PRESS,
  SP_MOUSE_QUESTION_MARKS,
  SP_N_MOUSE_EVENTS,
} SpMouse;

/* The numbers are those of EVF and RMV. */
typedef enum
{
  SP_REPLAY_MODE_STANDARD,
  SP_REPLAY_MODE_KNOWN_BOARD,
  SP_REPLAY_MODE_CHEAT,
  SP_REPLAY_MODE_DENSITY,
  SP_REPLAY_MODE_SAFE_AREA,
  SP_REPLAY_MODE_NO_GUESS,
  SP_REPLAY_MODE_STRICT_NO_GUESS,
  SP_REPLAY_MODE_STRICT,
  SP_REPLAY_MODE_FAIR, /* the two after it are other ways to do without guesses */
  SP_REPLAY_MODE_FIRST_RECURSIVE = 11,
  SP_REPLAY_MODE_LAST_RECURSIVE = 16,
} SpReplayMode;

/* What a replay tells before its events. */
typedef struct
{
  SpReplayMode mode;
  gboolean question_marks;
  int cell_px;
  gint64 date_us;
} SpReplaySetup;

/* Only read its fields. */
typedef struct
{
  SpRecord *record;
  SpGame *game;
  SpPointer pointer;
  gboolean overlong; /* an event came later than a record's clock can show */
} SpReplayReader;

/* Fails on a setup that cannot be played. */
SpReplayReader *sp_replay_reader_new (SpLayout *layout, SpReplaySetup setup, GError **error);
void sp_replay_reader_free (SpReplayReader *reader);

/* Plays one event, at a place in pixels. Events after the end of the game, or past a limit, are
 * dropped. */
void sp_replay_reader_feed (SpReplayReader *reader, gint64 time_ms, SpMouse mouse, gint64 x,
                            gint64 y);

/* Names the player, who may be NULL, and the program, from text in any encoding, and adds the game
 * to @source. Fails if it went past a limit. */
gboolean sp_replay_reader_finish (SpReplayReader *reader, SpSource *source, const char *player,
                                  const char *program, GError **error);

/* The mouse event that @event of a record stands for, or SP_MOUSE_NONE. */
SpMouse sp_mouse_from_event (SpEvent event);

/* Fails, naming @code as an event that the format does not have. */
gboolean sp_replay_reader_fail_on_code (GError **error, int code);

/* Fails unless @name, which its format promises to be UTF-8, is. */
gboolean sp_replay_reader_check_utf8 (const char *name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpReplayReader, sp_replay_reader_free)
