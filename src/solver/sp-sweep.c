/* A board that is played by logic, always the simplest that makes progress. */

#include "solver/sp-sweep.h"

#include <string.h>

SpSweep *
sp_sweep_new (SpSize size, gsize budget, GCancellable *cancellable)
{
  SpSweep *sweep = g_new0 (SpSweep, 1);

  sweep->census = sp_census_new (size, NULL, budget, cancellable);
  sweep->field = sweep->census->field;
  sweep->is_mine = g_malloc0 (sweep->field->n_spots);
  return sweep;
}

void
sp_sweep_free (SpSweep *sweep)
{
  sp_census_free (sweep->census);
  g_free (sweep->is_mine);
  g_free (sweep);
}

void
sp_sweep_lay (SpSweep *sweep, const SpLayout *layout)
{
  const SpField *field = sweep->field;
  int cell = 0;

  for (int row = field->first; row < field->end; row += field->stride)
    for (int x = 0; x < layout->size.width; x++)
      sweep->is_mine[row + x] = sp_layout_is_mine (layout, cell++);

  sweep->start = sp_field_get_spot (field, layout->start);
  sp_sweep_restart (sweep);
}

SpLayout *
sp_sweep_dup_layout (const SpSweep *sweep)
{
  const SpField *field = sweep->field;
  SpSize size = field->size;
  g_autofree guint8 *is_mine = g_malloc (sp_size_get_cells (size));

  for (int y = 0; y < size.height; y++)
    memcpy (is_mine + y * size.width, sweep->is_mine + field->first + y * field->stride,
            size.width);

  return sp_layout_new (size.width, size.height, is_mine, sp_field_get_cell (field, sweep->start));
}

void
sp_sweep_restart (SpSweep *sweep)
{
  sweep->level = SP_NO_GUESS_EASY;
  sp_field_clear (sweep->field);
  sp_sweep_open (sweep, sweep->start);
}

gboolean
sp_sweep_open (SpSweep *sweep, int spot)
{
  if (sweep->is_mine[spot])
    return FALSE;

  sp_field_open (sweep->field, spot, sp_sweep_count_mines_around (sweep, spot));
  return TRUE;
}

static gboolean
apply_census (SpCensus *census)
{
  return sp_census_take (census, SP_EVIDENCE_ALL) &&
         !g_cancellable_is_cancelled (census->cancellable) && sp_census_settle (census);
}

gboolean
sp_sweep_advance (SpSweep *sweep, SpNoGuess level)
{
  SpField *field = sweep->field;

  for (;;)
    {
      while (field->safe.length > 0)
        sp_sweep_open (sweep, field->safe.spots[--field->safe.length]);

      sp_field_apply_singles (field);
      if (field->safe.length > 0)
        continue;
      if (field->n_unknown == field->mines_left)
        return TRUE;

      if (level >= SP_NO_GUESS_MEDIUM && sp_field_apply_pair (field))
        sweep->level = MAX (sweep->level, SP_NO_GUESS_MEDIUM);
      else if (level == SP_NO_GUESS_HARD && apply_census (sweep->census))
        sweep->level = SP_NO_GUESS_HARD;
      else
        return FALSE;
    }
}
