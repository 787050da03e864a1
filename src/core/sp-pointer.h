/* The pointer machine: turns presses and releases into moves, under both control schemes. With
 * classic controls it is the tournament mouse machine, so imported replays run through it too. */

#pragma once

#include "core/sp-position.h"
#include "core/sp-record.h"

#define SP_POINTER_MAX_EVENTS 2

typedef enum
{
  SP_INTENT_NONE,
  SP_INTENT_OPEN,
  SP_INTENT_FLAG,
  SP_INTENT_CHORD,
} SpIntent;

/* A plain value: it may be copied, and all zero is "nothing held". Its owner sets
 * @flag_mode, and only reads the rest. */
typedef struct
{
  guint held;          /* a mask of SpButton */
  SpIntent intent;     /* what the next release will do */
  int origin;          /* the cell where that intent began */
  int cell;            /* the cell under the pointer */
  gboolean idle_right; /* classic: the held right press was on nothing it could flag */
  gboolean flag_mode;  /* what would open flags, and what would flag opens */
} SpPointer;

/* Takes one pointer @event of @record, at @position. Stores the events that follow from it in
 * @out, for the caller to play after @event itself, and returns how many there are. */
guint sp_pointer_feed (SpPointer *pointer, const SpRecord *record, const SpPosition *position,
                       SpEvent event, SpEvent out[SP_POINTER_MAX_EVENTS]);

/* Forgets the held buttons, so that their releases do nothing. The end of a game does that too,
 * with no event to say so. */
void sp_pointer_let_go (SpPointer *pointer);

/* Whether the pointer events of @record leave a button down. */
gboolean sp_pointer_ends_held (const SpRecord *record);

/* Lists the cells that look pressed in and returns how many there are. */
int sp_pointer_get_pressed (const SpPointer *pointer, SpRules rules, const SpPosition *position,
                            int cells[SP_BLOCK_CELLS]);

/* Lists the covered, unflagged cells of the 3×3 block around @centre: those a chord presses. */
int sp_pointer_list_block (const SpPosition *position, int centre, int cells[SP_BLOCK_CELLS]);
