/* The signs that one step of a proof puts on the board. */

#pragma once

#include "picture/sp-look.h"
#include "solver/proving/sp-explanation.h"

typedef struct
{
  SpOverlay overlay;
  gboolean is_faint; /* an earlier step found it */
  int step;          /* of a supposed cell: the step that found it, counted from one; or 0 */
  int group;         /* of a cell in a group of the mine count, counted from one; or 0 */
} SpSign;

/* A new table from cells to SpSigns. */
GHashTable *sp_signs_new (void);

/* @cell may be SP_NO_CELL. */
void sp_signs_put (GHashTable *signs, int cell, SpSign sign);

/* Adds those of @explanation at its step @index: the step's own, and what still holds of the steps
 * before it. */
void sp_signs_put_proof (GHashTable *signs, const SpExplanation *explanation, guint index);
