/* A new game from a recorded one. */

#include "core/sp-resume.h"

/* Plays @game up to its first open, but no more than @n_events events. */
static void
play_to_start (SpGame *game, guint n_events)
{
  while (!sp_game_has_started (game) && sp_game_get_n_played (game) < n_events &&
         sp_game_step (game, NULL))
    continue;
}

/* A setup has no first move, so its lowest number stands in: a blank, if it has one. */
static int
find_start (SpRecord *record)
{
  g_autoptr (SpGame) game = sp_game_new (record);
  const SpPosition *position = sp_game_get_position (game);
  int start = 0;

  if (sp_game_get_state (game) != SP_STATE_READY)
    {
      for (int cell = 1; cell < sp_size_get_cells (position->size); cell++)
        start = position->cells[cell] < position->cells[start] ? cell : start;
      return start;
    }

  play_to_start (game, G_MAXUINT);
  if (!sp_game_has_started (game) || sp_game_get_state (game) == SP_STATE_LOST)
    return SP_NO_CELL;

  return sp_record_locate (record, sp_game_get_last_move (game).event);
}

SpLayout *
sp_resume_dup_layout (SpRecord *record)
{
  SpLayout *layout = sp_record_get_layout (record);

  return layout->start != SP_NO_CELL ? sp_layout_ref (layout)
                                     : sp_layout_new_with_start (layout, find_start (record));
}

/* Rounds down, so that a place stays in its cell. Anywhere above or left of the board is alike. */
static int
scale (int px, int cell_px)
{
  return px < 0 ? -1 : MIN ((gint64) px * SP_DEFAULT_CELL_PX / cell_px, G_MAXINT);
}

/* Another program's clock may run before the first open. Ours reads zero until then. */
SpRecord *
sp_resume_new (SpRecord *record, guint n_events, guint32 time_ms, SpRules preferred)
{
  const SpRecordInfo *info = sp_record_get_info (record);
  SpRules rules = sp_record_get_rules (record);
  g_autoptr (SpLayout) layout = sp_resume_dup_layout (record);
  g_autoptr (SpGame) game = sp_game_new (record);
  guint32 start_ms = G_MAXUINT32;
  SpRecord *resumed;

  play_to_start (game, n_events);
  if (sp_game_has_started (game))
    start_ms = sp_game_get_last_move (game).event.time_ms;
  if (info->program != NULL)
    {
      rules.controls = preferred.controls;
      rules.left_chords = preferred.left_chords;
    }

  resumed = sp_record_new (layout->size, rules);
  sp_record_set_layout (resumed, layout);
  if (sp_record_get_setup (record) != NULL)
    sp_record_set_setup (resumed, sp_record_get_setup (record));

  for (guint i = 0; i < MIN (n_events, sp_record_get_n_events (record)); i++)
    {
      SpEvent event = sp_record_get_event (record, i);

      event.time_ms -= MIN (event.time_ms, start_ms);
      if (sp_event_is_pointer (event))
        event = (SpEvent){ event.time_ms, event.kind, scale (event.x, info->cell_px),
                           scale (event.y, info->cell_px) };
      sp_record_append (resumed, event);
    }

  sp_record_append (
    resumed, (SpEvent){ time_ms - MIN (time_ms, start_ms), SP_EVENT_AID, SP_AID_KNOWN_BOARD });
  sp_record_edit_info (resumed)->n_replayed = sp_record_get_n_events (resumed);
  return resumed;
}

/* The index of the first move from @index on, or the number of events. */
static guint
find_move (const SpRecord *record, guint index)
{
  while (index < sp_record_get_n_events (record) &&
         !sp_event_is_move (sp_record_get_event (record, index)))
    index++;

  return index;
}

gboolean
sp_resume_is_same_game (const SpRecord *record, const SpRecord *other)
{
  guint i = find_move (record, 0), j = find_move (other, 0);

  if (!sp_layout_has_same_mines (sp_record_get_layout (record), sp_record_get_layout (other)))
    return FALSE;

  for (; i < sp_record_get_n_events (record) && j < sp_record_get_n_events (other);
       i = find_move (record, i + 1), j = find_move (other, j + 1))
    {
      SpEvent a = sp_record_get_event (record, i), b = sp_record_get_event (other, j);

      if (a.time_ms != b.time_ms || a.kind != b.kind || a.x != b.x || a.y != b.y)
        return FALSE;
    }

  return i == sp_record_get_n_events (record) && j == sp_record_get_n_events (other);
}
