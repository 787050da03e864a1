/* Figures of a layout alone. Each takes time about linear in the cells. */

#pragma once

#include "core/sp-layout.h"

typedef struct
{
  int bbbv;     /* 3BV: the clicks that clear the board without a flag */
  int openings; /* connected groups of zeros */
  int islands;  /* connected groups of lone cells: numbers with no zero beside them */
} SpBoardMetrics;

typedef enum
{
  SP_ZINI_GREEDY,
  SP_ZINI_HUMAN, /* clicks the openings first, and chords only cells that are open */
} SpZini;

SpBoardMetrics sp_board_metrics_measure (const SpLayout *layout);

/* ZiNi: an estimate of the fewest clicks that clear the board with flags and chords. */
int sp_zini_measure (const SpLayout *layout, SpZini kind);
