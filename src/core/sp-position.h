/* What a player sees: open numbers, flags, question marks and the total number of mines. A position
 * holds no way to reach the layout, which is why the solver is given nothing else. */

#pragma once

#include "core/sp-size.h"

/* A cell holds its number, 0 to 8, or one of these. */
enum
{
  SP_CELL_COVERED = 9,
  SP_CELL_FLAG,
  SP_CELL_QUESTION,
  SP_CELL_HIT, /* a mine that was opened */
  SP_N_CELL_VALUES,
};

typedef struct
{
  SpSize size;
  guint8 cells[];
} SpPosition;

/* A position with every cell covered. */
SpPosition *sp_position_new (SpSize size);
SpPosition *sp_position_copy (const SpPosition *position);
SpPosition *sp_position_ref (const SpPosition *position);

/* @position may be NULL. */
void sp_position_unref (SpPosition *position);

typedef struct
{
  int n_flags;
  int n_covered;
  int n_numbers;
} SpSurroundings;

SpSurroundings sp_position_look_around (const SpPosition *position, int cell);

/* The first number after @cell, in reading order and going round at the end, that still has a
 * covered neighbour. SP_NO_CELL if there is none. */
int sp_position_find_unfinished (const SpPosition *position, int cell);

/* '0' to '8', 'H' for covered, 'F', '?' and '*' for a hit mine. */
char sp_cell_to_char (guint8 value);

static inline gboolean
sp_cell_is_number (guint8 value)
{
  return value < SP_CELL_COVERED;
}

/* Whether a move can open the cell: a question mark counts as covered, a flag does not. */
static inline gboolean
sp_cell_is_covered (guint8 value)
{
  return value == SP_CELL_COVERED || value == SP_CELL_QUESTION;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpPosition, sp_position_unref)
