/* Has the referee of Fair and Strict look at each move before it is played. Nearly always that is
 * done at once. Otherwise it goes to a thread, and all input waits its turn behind the move. */

#pragma once

#include "app/model/sp-job.h"
#include "solver/refereeing/sp-referee.h"

/* Its owner sets the first three fields. The rest start as zero. */
typedef struct
{
  gpointer owner;

  /* Plays a move that has been judged, on @layout if that is not NULL. Returns whether the board
   * changed. */
  gboolean (*play) (gpointer owner, SpEvent move, SpLayout *layout);

  /* Deals with input whose turn has come. */
  void (*take) (gpointer owner, SpEvent event);

  SpJob *job;
  SpEvent move;     /* that is being judged */
  SpLayout *ruling; /* for that move, while it is held back */
  GQueue waiting;   /* of SpEvent */
  gboolean is_held;
} SpMoveQueue;

/* Passes @event to the owner, now or once all before it are done with. */
void sp_move_queue_add (SpMoveQueue *queue, SpEvent event);

/* For the owner's take(): has @move played in @game. Returns FALSE if it changed nothing. */
gboolean sp_move_queue_judge (SpMoveQueue *queue, const SpGame *game, SpEvent move, guint64 seed);

/* While it is held, as in a pause, a move that has been judged is not played yet. */
void sp_move_queue_set_held (SpMoveQueue *queue, gboolean is_held);

gboolean sp_move_queue_is_busy (const SpMoveQueue *queue);

/* Forgets all that waits. This frees all that @queue holds. */
void sp_move_queue_clear (SpMoveQueue *queue);
