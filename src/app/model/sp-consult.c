/* Between a scene and the solver. */

#include "app/model/sp-consult.h"

SpQuestion *
sp_question_new (SpScene *scene)
{
  SpQuestion *question = g_new (SpQuestion, 1);

  question->position = sp_position_copy (sp_scene_get_position (scene));
  question->last_move = sp_scene_get_last_move (scene);
  return question;
}

void
sp_question_free (gpointer question)
{
  sp_position_free (((SpQuestion *) question)->position);
  g_free (question);
}

gpointer
sp_probabilities_work (gpointer position, SpJob *job, GError **error)
{
  return sp_probabilities_new (position, sp_job_get_cancellable (job), error);
}

static void
append_click (GArray *moves, const SpPosition *position, SpEventKind kind, int cell)
{
  SpEvent click = sp_event_click (0, kind, position->size, cell);

  g_array_append_val (moves, click);
}

void
sp_moves_append_open (GArray *moves, const SpPosition *position, int cell)
{
  if (position->cells[cell] == SP_CELL_FLAG)
    append_click (moves, position, SP_EVENT_FLAG, cell);
  append_click (moves, position, SP_EVENT_OPEN, cell);
}

void
sp_moves_append (GArray *moves, const SpPosition *position, const GArray *mines, const GArray *safe)
{
  for (guint i = 0; i < mines->len; i++)
    {
      int cell = g_array_index (mines, int, i);

      /* A question mark is two clicks from a flag. */
      if (position->cells[cell] == SP_CELL_QUESTION)
        append_click (moves, position, SP_EVENT_FLAG, cell);
      if (sp_cell_is_covered (position->cells[cell]))
        append_click (moves, position, SP_EVENT_FLAG, cell);
    }

  for (guint i = 0; i < safe->len; i++)
    sp_moves_append_open (moves, position, g_array_index (safe, int, i));
}

gboolean
sp_move_is_due (SpEvent move, const SpPosition *position)
{
  return !sp_cell_is_number (position->cells[sp_size_get_cell (position->size, move.x, move.y)]);
}
