/* How fast a game opened its cells, for another game to be measured against.
 *
 * It counts open cells, which the player sees anyway. Any figure of 3BV would tell of the mines. */

#pragma once

#include "core/sp-game.h"

/* Only read its fields. Times count from the first open. */
typedef struct
{
  guint32 start_ms; /* the first open, on the record's clock */
  guint32 time_ms;  /* to the first end, or else to the last event */
  gboolean won;
  GArray *steps; /* the times at which more cells were open than ever before */
} SpPace;

SpPace *sp_pace_new (SpRecord *record);

/* A game that opens the start of @layout, and the rest evenly until it wins at @time_ms. */
SpPace *sp_pace_new_even (SpLayout *layout, guint32 time_ms);

void sp_pace_free (SpPace *pace);

int sp_pace_get_n_open (const SpPace *pace, guint32 time_ms);

/* Stores by how long a game with @n_open cells open at @time_ms is ahead; behind is negative. It is
 * level for as long as @pace had as many open. Returns FALSE if @pace never got that far. */
gboolean sp_pace_get_lead (const SpPace *pace, int n_open, guint32 time_ms, gint64 *lead_ms);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpPace, sp_pace_free)
