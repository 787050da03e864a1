/* The coach for speed: what became of each click of a game, up to its first end. None of what it
 * finds is a mistake. It takes time about linear in the cells and the events. */

#pragma once

#include "solver/reviewing/sp-coach.h"

/* Of each kind. Later ones are counted, but not explained. */
#define SP_MAX_SPEED_FINDINGS 1000

typedef enum
{
  SP_USE_OPEN,
  SP_USE_FLAG, /* a chord used it, or still could have when the game stopped */
  SP_USE_CHORD,
  SP_USE_UNPAID_FLAG, /* it put down any other flag, or took one away */
  SP_USE_NONE,        /* it changed nothing */
  SP_N_USES,
} SpClickUse;

typedef struct
{
  int counts[SP_N_USES];
  guint8 *cells; /* for each, a bit for each SpClickUse that was made of it */
} SpClickMap;

typedef struct
{
  SpClickMap played; /* the same clicks as the metrics count */
  SpClickMap zini;   /* those of greedy ZiNi */
  gboolean is_whole; /* the game cleared the whole board, as ZiNi does */

  GPtrArray *findings; /* of SpFinding, in the order of their events */
  guint counts[SP_N_FINDING_KINDS];
  int clicks_to_save; /* by the missed chords */
} SpSpeedReview;

/* The mines of @record must be laid. */
SpSpeedReview *sp_speed_review_new (SpRecord *record);
SpSpeedReview *sp_speed_review_ref (SpSpeedReview *review);
void sp_speed_review_unref (SpSpeedReview *review);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpSpeedReview, sp_speed_review_unref)
