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

/* The label of a zero is the index of its opening. Any other cell has one of these. */
enum
{
  SP_REGION_LONE = -1,  /* a number with no zero beside it */
  SP_REGION_OTHER = -2, /* a mine, or a number on the border of an opening */
};

/* The parts of a layout that 3BV counts. */
typedef struct
{
  int n_openings;
  int n_lone;
  int labels[];
} SpRegions;

SpBoardMetrics sp_board_metrics_measure (const SpLayout *layout);

/* ZiNi: an estimate of the fewest clicks that clear the board with flags and chords. */
int sp_zini_measure (const SpLayout *layout, SpZini kind);

/* Those clicks, as a new array of SpEvent in the order that they can be played. */
GArray *sp_zini_list_clicks (const SpLayout *layout, SpZini kind);

/* Free it with g_free(). */
SpRegions *sp_regions_new (const SpLayout *layout);

static inline int
sp_regions_get_bbbv (const SpRegions *regions)
{
  return regions->n_openings + regions->n_lone;
}
