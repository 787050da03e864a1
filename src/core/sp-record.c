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
  int cell_px = record->info.cell_px;

  if (sp_event_is_click (event))
    return sp_size_get_cell (record->size, event.x, event.y);
  if (sp_event_is_pointer (event) && event.x >= 0 && event.y >= 0)
    return sp_size_get_cell (record->size, event.x / cell_px, event.y / cell_px);

  return SP_NO_CELL;
}
