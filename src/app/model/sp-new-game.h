/* The one way that the player's games start. The preferences only remember: a change to one is
 * applied to a game that has not begun, and otherwise waits for the next. */

#pragma once

#include "app/model/sp-autosave.h"
#include "formats/sp-document.h"

#define SP_TYPE_NEW_GAME (sp_new_game_get_type ())
G_DECLARE_FINAL_TYPE (SpNewGame, sp_new_game, SP, NEW_GAME, GObject)

typedef enum
{
  SP_START_NEW,        /* fresh mines; it reads @size, @no_guess, @seed, @mode and @bbbv */
  SP_START_LAUNCH,     /* the game that was current if it is unfinished, or else a new one */
  SP_START_UNFINISHED, /* the game that can be gone back to, if there is one */
  SP_START_DAILY,      /* the unfinished try at the board of @day, or else a new one */
  SP_START_BOARD,      /* @layout, and from @position if there is one */
  SP_START_DOCUMENT,   /* the board of @document, with any time to beat */
  SP_START_AGAIN,      /* the board of @record, covered, with any time to beat */
  SP_START_RACE,       /* the board of @record as it began, for an SpRace against it */
  SP_START_REPLAY,     /* @record after its first @n_events events, at @time_ms on its clock */
} SpStartKind;

/* What to start. All that it points to is borrowed. */
typedef struct
{
  SpStartKind kind;

  SpSize size;         /* all zero for the preferred one; another is remembered */
  gboolean no_guess;   /* asks for such a board, and is remembered */
  const guint64 *seed; /* or NULL. Its board is the same whatever mode is preferred. */
  const SpMode *mode;  /* or NULL; it is remembered */
  SpBbbvRange bbbv;    /* if set, it is remembered for the size */

  int day; /* YYYYMMDD, or 0 for today; a day to come starts nothing */

  SpLayout *layout;
  const SpPosition *position;
  const SpDocument *document;

  SpRecord *record; /* its mines must be laid */
  guint n_events;
  guint32 time_ms;
} SpStart;

SpNewGame *sp_new_game_new (SpAutosave *autosave);

void sp_new_game_start (SpNewGame *self, SpStart start);

/* Adds "new", "retry", "daily", "daily-try" (with its day), "go-back", "any-3bv", and for the
 * search for a board "cancel-search", "fewer-mines" and "ordinary-board". The caller enables
 * "retry" only once the game has started. */
void sp_new_game_add_actions (SpNewGame *self, GActionMap *actions);
