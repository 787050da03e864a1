/* Moves that wait for the referee. */

#include "app/model/sp-move-queue.h"

gboolean
sp_move_queue_is_busy (const SpMoveQueue *queue)
{
  return queue->job != NULL || queue->ruling != NULL;
}

void
sp_move_queue_add (SpMoveQueue *queue, SpEvent event)
{
  if (sp_move_queue_is_busy (queue))
    g_queue_push_tail (&queue->waiting, g_memdup2 (&event, sizeof event));
  else
    queue->take (queue->owner, event);
}

static void
go_on (SpMoveQueue *queue)
{
  g_autoptr (SpLayout) layout = queue->is_held ? NULL : g_steal_pointer (&queue->ruling);

  if (layout == NULL)
    return;

  queue->play (queue->owner, queue->move, layout);
  while (!sp_move_queue_is_busy (queue) && !g_queue_is_empty (&queue->waiting))
    {
      g_autofree SpEvent *event = g_queue_pop_head (&queue->waiting);

      queue->take (queue->owner, *event);
    }
}

static gpointer
decide (gpointer referee, SpJob *job, GError **error)
{
  return sp_referee_decide (referee, sp_job_get_cancellable (job));
}

static void
decided (gpointer data, gpointer layout, const GError *error)
{
  SpMoveQueue *queue = data;

  queue->ruling = layout;
  go_on (queue);
}

gboolean
sp_move_queue_judge (SpMoveQueue *queue, const SpGame *game, SpEvent move, guint64 seed)
{
  static const SpJobType type = { decide, decided, (GDestroyNotify) sp_referee_free,
                                  (GDestroyNotify) sp_layout_unref };
  g_autoptr (SpReferee) referee = sp_referee_new (game, move, seed, 0);
  g_autoptr (SpLayout) layout = referee != NULL ? sp_referee_decide_quickly (referee) : NULL;

  if (referee == NULL || layout != NULL)
    return queue->play (queue->owner, move, layout);

  queue->move = move;
  sp_job_start (&queue->job, &type, queue, g_steal_pointer (&referee));
  return TRUE;
}

void
sp_move_queue_set_held (SpMoveQueue *queue, gboolean is_held)
{
  queue->is_held = is_held;
  go_on (queue);
}

void
sp_move_queue_clear (SpMoveQueue *queue)
{
  sp_job_cancel (&queue->job);
  g_clear_pointer (&queue->ruling, sp_layout_unref);
  g_queue_clear_full (&queue->waiting, g_free);
}
