/* The pointer machine. Both schemes share the held buttons and the intent that a release carries
 * out. They differ in three ways: classic flags on the press, acts wherever the release lands, and
 * treats the middle button apart from the other two. */

#include "core/sp-pointer.h"

#define BOTH_BUTTONS (SP_BUTTON_LEFT | SP_BUTTON_RIGHT)

static gboolean
is_number (const SpPosition *position, int cell)
{
  return cell != SP_NO_CELL && sp_cell_is_number (position->cells[cell]);
}

/* What a release would do with the pointer where it is. */
static SpIntent
resolve_intent (const SpPointer *pointer, SpRules rules, const SpPosition *position)
{
  gboolean careful = rules.controls == SP_CONTROLS_CAREFUL;

  if (careful && (pointer->cell != pointer->origin || pointer->cell == SP_NO_CELL))
    return SP_INTENT_NONE;
  if (pointer->intent == SP_INTENT_OPEN && (careful || rules.left_chords) &&
      is_number (position, pointer->cell))
    return SP_INTENT_CHORD;

  return pointer->intent;
}

static SpIntent
press (SpPointer *pointer, SpRules rules, const SpPosition *position, SpButton button,
       gboolean shift)
{
  gboolean classic = rules.controls == SP_CONTROLS_CLASSIC;
  guint chord_buttons;

  if (pointer->held & button)
    return SP_INTENT_NONE;

  pointer->held |= button;
  if (classic && button == SP_BUTTON_MIDDLE)
    return SP_INTENT_NONE;

  pointer->origin = pointer->cell;
  chord_buttons = classic ? pointer->held & BOTH_BUTTONS : pointer->held;
  if (shift || (chord_buttons != SP_BUTTON_LEFT && chord_buttons != SP_BUTTON_RIGHT))
    pointer->intent = SP_INTENT_CHORD;
  else if (button == SP_BUTTON_LEFT)
    pointer->intent = SP_INTENT_OPEN;
  else if (!classic)
    pointer->intent = SP_INTENT_FLAG;
  else
    {
      pointer->idle_right = pointer->cell == SP_NO_CELL || is_number (position, pointer->cell);
      return SP_INTENT_FLAG;
    }

  return SP_INTENT_NONE;
}

/* Sets @uncount if the right press behind a chord turns out not to be a click of its own. */
static SpIntent
release (SpPointer *pointer, SpRules rules, const SpPosition *position, SpButton button,
         gboolean *uncount)
{
  gboolean was_held = pointer->held & button;
  SpIntent intent = resolve_intent (pointer, rules, position);

  pointer->held &= ~button;
  if (rules.controls == SP_CONTROLS_CLASSIC && button == SP_BUTTON_MIDDLE)
    return SP_INTENT_CHORD;
  if (!was_held)
    return SP_INTENT_NONE;

  *uncount = pointer->idle_right && intent == SP_INTENT_CHORD;
  pointer->idle_right = FALSE;
  pointer->intent = SP_INTENT_NONE;
  return intent;
}

static SpEventKind
choose_move (const SpPointer *pointer, SpIntent intent)
{
  if (intent == SP_INTENT_CHORD)
    return SP_EVENT_CHORD;
  if (intent == SP_INTENT_OPEN)
    return pointer->flag_mode ? SP_EVENT_FLAG : SP_EVENT_OPEN;

  return pointer->flag_mode ? SP_EVENT_OPEN : SP_EVENT_FLAG;
}

void
sp_pointer_let_go (SpPointer *pointer)
{
  *pointer = (SpPointer){ .cell = pointer->cell, .flag_mode = pointer->flag_mode };
}

gboolean
sp_pointer_ends_held (const SpRecord *record)
{
  guint held = 0;

  for (guint i = 0; i < sp_record_get_n_events (record); i++)
    {
      SpEventKind kind = sp_record_get_event (record, i).kind;

      held = (held | sp_event_traits[kind].pressed) & ~sp_event_traits[kind].released;
      if (kind == SP_EVENT_CANCEL)
        held = 0;
    }

  return held != 0;
}

guint
sp_pointer_feed (SpPointer *pointer, const SpRecord *record, const SpPosition *position,
                 SpEvent event, SpEvent out[SP_POINTER_MAX_EVENTS])
{
  SpRules rules = sp_record_get_rules (record);
  SpEventTraits traits = sp_event_traits[event.kind];
  SpIntent intent = SP_INTENT_NONE;
  gboolean uncount = FALSE;
  guint n = 0;

  g_return_val_if_fail (sp_event_is_pointer (event), 0);

  pointer->cell = sp_record_locate (record, event);
  if (event.kind == SP_EVENT_CANCEL)
    sp_pointer_let_go (pointer);
  else if (traits.pressed != 0)
    intent = press (pointer, rules, position, traits.pressed, event.kind == SP_EVENT_SHIFT_PRESS);
  else if (traits.released != 0)
    intent = release (pointer, rules, position, traits.released, &uncount);

  if (uncount)
    out[n++] = (SpEvent){ event.time_ms, SP_EVENT_UNCOUNT };

  /* Tournaments count a left or right click off the board, but not a chord there. */
  if (intent != SP_INTENT_NONE && (intent != SP_INTENT_CHORD || pointer->cell != SP_NO_CELL))
    out[n++] =
      sp_event_click (event.time_ms, choose_move (pointer, intent), position->size, pointer->cell);

  return n;
}

int
sp_pointer_list_block (const SpPosition *position, int centre, int cells[SP_BLOCK_CELLS])
{
  int block[SP_BLOCK_CELLS] = { centre };
  int n_block = 1 + sp_size_get_neighbours (position->size, centre, block + 1);
  int n = 0;

  for (int i = 0; i < n_block; i++)
    if (sp_cell_is_covered (position->cells[block[i]]))
      cells[n++] = block[i];

  return n;
}

int
sp_pointer_get_pressed (const SpPointer *pointer, SpRules rules, const SpPosition *position,
                        int cells[SP_BLOCK_CELLS])
{
  SpIntent intent = resolve_intent (pointer, rules, position);

  if (pointer->cell == SP_NO_CELL)
    return 0;
  if (intent == SP_INTENT_CHORD ||
      (rules.controls == SP_CONTROLS_CLASSIC && (pointer->held & SP_BUTTON_MIDDLE)))
    return sp_pointer_list_block (position, pointer->cell, cells);

  cells[0] = pointer->cell;
  return intent == SP_INTENT_OPEN && sp_cell_is_covered (position->cells[pointer->cell]);
}
