/* The truth about one game. */

#include "core/sp-record.h"

struct _SpRecord
{
  SpSize size;
  SpRules rules;
  SpRecordInfo info;
  SpLayout *layout;
  GArray *events;
};

SpRecord *
sp_record_new (SpSize size, SpRules rules)
{
  SpRecord *record = g_atomic_rc_box_new0 (SpRecord);

  record->size = size;
  record->rules = rules;
  record->info.cell_px = SP_DEFAULT_CELL_PX;
  record->events = g_array_new (FALSE, FALSE, sizeof (SpEvent));
  return record;
}

SpRecord *
sp_record_new_known (SpLayout *layout, SpRules rules)
{
  SpRecord *record = sp_record_new (layout->size, rules);

  sp_record_set_layout (record, layout);
  sp_record_append (record, (SpEvent){ 0, SP_EVENT_AID, SP_AID_KNOWN_BOARD });
  return record;
}

SpRecord *
sp_record_copy (const SpRecord *record, guint n_events)
{
  SpRecord *copy = sp_record_new (record->size, record->rules);

  copy->info = record->info;
  copy->info.player = g_strdup (record->info.player);
  copy->info.program = g_strdup (record->info.program);
  if (record->layout != NULL)
    sp_record_set_layout (copy, record->layout);
  g_array_append_vals (copy->events, record->events->data, MIN (n_events, record->events->len));
  return copy;
}

SpRecord *
sp_record_ref (SpRecord *record)
{
  return g_atomic_rc_box_acquire (record);
}

static void
record_clear (gpointer data)
{
  SpRecord *record = data;

  g_free (record->info.player);
  g_free (record->info.program);
  g_clear_pointer (&record->layout, sp_layout_unref);
  g_array_unref (record->events);
}

void
sp_record_unref (SpRecord *record)
{
  g_atomic_rc_box_release_full (record, record_clear);
}

SpSize
sp_record_get_size (const SpRecord *record)
{
  return record->size;
}

SpRules
sp_record_get_rules (const SpRecord *record)
{
  return record->rules;
}

const SpRecordInfo *
sp_record_get_info (const SpRecord *record)
{
  return &record->info;
}

SpRecordInfo *
sp_record_edit_info (SpRecord *record)
{
  return &record->info;
}

SpLayout *
sp_record_get_layout (const SpRecord *record)
{
  return record->layout;
}

void
sp_record_set_layout (SpRecord *record, SpLayout *layout)
{
  g_return_if_fail (record->layout == NULL);
  g_return_if_fail (sp_size_equal (layout->size, record->size));

  record->layout = sp_layout_ref (layout);
}

void
sp_record_append (SpRecord *record, SpEvent event)
{
  event.time_ms = MAX (event.time_ms, sp_record_get_duration_ms (record));
  g_array_append_val (record->events, event);
}

/* Flags go first, so that they stop floods as they did in the game that the position is from. */
void
sp_record_append_position (SpRecord *record, const SpPosition *position)
{
  int n_cells = sp_size_get_cells (record->size);

  for (int cell = 0; cell < n_cells; cell++)
    if (position->cells[cell] == SP_CELL_FLAG)
      sp_record_append (record, sp_event_click (0, SP_EVENT_FLAG, record->size, cell));

  for (int cell = 0; cell < n_cells; cell++)
    if (sp_cell_is_number (position->cells[cell]))
      sp_record_append (record, sp_event_click (0, SP_EVENT_OPEN, record->size, cell));
}

guint
sp_record_get_n_events (const SpRecord *record)
{
  return record->events->len;
}

SpEvent
sp_record_get_event (const SpRecord *record, guint index)
{
  g_assert (index < record->events->len);

  return g_array_index (record->events, SpEvent, index);
}

guint32
sp_record_get_duration_ms (const SpRecord *record)
{
  guint n_events = record->events->len;

  return n_events > 0 ? sp_record_get_event (record, n_events - 1).time_ms : 0;
}

int
sp_record_locate (const SpRecord *record, SpEvent event)
{
  return sp_event_locate (event, record->size, record->info.cell_px);
}
