/* The truth about one game. */

#include "core/sp-record.h"

const SpEventTraits sp_event_traits[SP_N_EVENT_KINDS] = {
  [SP_EVENT_OPEN] = { SP_EVENT_CLASS_CLICK },
  [SP_EVENT_FLAG] = { SP_EVENT_CLASS_CLICK },
  [SP_EVENT_CHORD] = { SP_EVENT_CLASS_CLICK },
  [SP_EVENT_UNDO] = { SP_EVENT_CLASS_OTHER_MOVE },
  [SP_EVENT_REDO] = { SP_EVENT_CLASS_OTHER_MOVE },
  [SP_EVENT_QUESTION_MARKS] = { SP_EVENT_CLASS_OTHER_MOVE },
  [SP_EVENT_AID] = { SP_EVENT_CLASS_NOTE },
  [SP_EVENT_UNCOUNT] = { SP_EVENT_CLASS_NOTE },
  [SP_EVENT_MOTION] = { SP_EVENT_CLASS_POINTER },
  [SP_EVENT_LEFT_PRESS] = { SP_EVENT_CLASS_POINTER, .pressed = SP_BUTTON_LEFT },
  [SP_EVENT_LEFT_RELEASE] = { SP_EVENT_CLASS_POINTER, .released = SP_BUTTON_LEFT },
  [SP_EVENT_RIGHT_PRESS] = { SP_EVENT_CLASS_POINTER, .pressed = SP_BUTTON_RIGHT },
  [SP_EVENT_RIGHT_RELEASE] = { SP_EVENT_CLASS_POINTER, .released = SP_BUTTON_RIGHT },
  [SP_EVENT_MIDDLE_PRESS] = { SP_EVENT_CLASS_POINTER, .pressed = SP_BUTTON_MIDDLE },
  [SP_EVENT_MIDDLE_RELEASE] = { SP_EVENT_CLASS_POINTER, .released = SP_BUTTON_MIDDLE },
  [SP_EVENT_SHIFT_PRESS] = { SP_EVENT_CLASS_POINTER, .pressed = SP_BUTTON_LEFT },
  [SP_EVENT_CANCEL] = { SP_EVENT_CLASS_POINTER },
};

struct _SpRecord
{
  SpSize size;
  SpRules rules;
  SpRecordInfo info;
  SpLayout *layout;
  SpPosition *setup; /* which copies share */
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
  if (record->setup != NULL)
    copy->setup = sp_position_ref (record->setup);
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
  g_clear_pointer (&record->setup, sp_position_unref);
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
  SpLayout *previous = record->layout;

  g_return_if_fail (sp_size_equal (layout->size, record->size));

  record->layout = sp_layout_ref (layout);
  g_clear_pointer (&previous, sp_layout_unref);
}

const SpPosition *
sp_record_get_setup (const SpRecord *record)
{
  return record->setup;
}

gboolean
sp_record_set_setup (SpRecord *record, const SpPosition *position)
{
  int n_cells = sp_size_get_cells (record->size);
  g_autoptr (SpPosition) setup = sp_position_new (record->size);
  gboolean is_blank = TRUE;

  g_return_val_if_fail (record->layout != NULL && record->setup == NULL, FALSE);
  g_return_val_if_fail (sp_size_equal (position->size, record->size), FALSE);

  for (int cell = 0; cell < n_cells; cell++)
    {
      guint8 value = position->cells[cell];

      if (sp_cell_is_number (value) && value != record->layout->cells[cell])
        return FALSE;
      if (sp_cell_is_number (value) || value == SP_CELL_FLAG)
        {
          setup->cells[cell] = value;
          is_blank = FALSE;
        }
    }

  if (!is_blank)
    record->setup = g_steal_pointer (&setup);
  return TRUE;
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

guint
sp_record_list_aids (const SpRecord *record)
{
  guint aids = 0;

  for (guint i = 0; i < record->events->len; i++)
    aids |= sp_event_get_aid_bit (sp_record_get_event (record, i));

  return aids;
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
