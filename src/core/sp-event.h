/* One timed entry of a record. Stored games hold these values, so add to the enumerations only at
 * their ends, and give a new kind its row in sp_event_traits. */

#pragma once

#include "core/sp-size.h"

typedef enum
{
  /* Clicks, whether or not they changed anything. x and y are a column and row, -1 off the
   * board. */
  SP_EVENT_OPEN,
  SP_EVENT_FLAG,
  SP_EVENT_CHORD,

  /* The other moves. x and y are 0. */
  SP_EVENT_UNDO,
  SP_EVENT_REDO,
  SP_EVENT_QUESTION_MARKS, /* question marks were switched on or off */

  /* Notes. */
  SP_EVENT_AID,     /* x is an SpAid */
  SP_EVENT_UNCOUNT, /* the last flag click only began a chord, and is no click of its own */

  /* What the pointer did. x and y are pixels from the top left of the board, at the record's
   * cell size, and may be off the board. Every grid is taken for one of squares here; see
   * sp_grid_get_point(). */
  SP_EVENT_MOTION,
  SP_EVENT_LEFT_PRESS,
  SP_EVENT_LEFT_RELEASE,
  SP_EVENT_RIGHT_PRESS,
  SP_EVENT_RIGHT_RELEASE,
  SP_EVENT_MIDDLE_PRESS,
  SP_EVENT_MIDDLE_RELEASE,
  SP_EVENT_SHIFT_PRESS, /* left, with Shift held */
  SP_EVENT_CANCEL,      /* the held buttons were lost, and will not act */

  SP_N_EVENT_KINDS,
} SpEventKind;

/* What can make a game assisted, besides an undo. */
typedef enum
{
  SP_AID_KNOWN_BOARD,
  SP_AID_STOP_CLOCK,
  SP_AID_SHOW_MINES,
  SP_AID_HINT,
  SP_AID_PROBABILITIES,
  SP_AID_SOLVER,
  SP_N_AIDS,
} SpAid;

/* The bits of the aids that a player asks for within a game. */
#define SP_PLAYERS_AIDS (~(1U << SP_AID_KNOWN_BOARD))

typedef struct
{
  guint32 time_ms; /* on the game's own clock, which stands still during a pause */
  SpEventKind kind;
  int x;
  int y;
} SpEvent;

typedef enum
{
  SP_EVENT_CLASS_CLICK = 1,
  SP_EVENT_CLASS_OTHER_MOVE,
  SP_EVENT_CLASS_NOTE,
  SP_EVENT_CLASS_POINTER,
} SpEventClass;

typedef enum
{
  SP_BUTTON_LEFT = 1 << 0,
  SP_BUTTON_RIGHT = 1 << 1,
  SP_BUTTON_MIDDLE = 1 << 2,
} SpButton;

/* What all events of one kind have in common. */
typedef struct
{
  SpEventClass class;
  SpButton pressed; /* or 0 */
  SpButton released;
} SpEventTraits;

/* A row for each SpEventKind. Nothing may be told from the order of the kinds. */
extern const SpEventTraits sp_event_traits[SP_N_EVENT_KINDS];

static inline gboolean
sp_event_is_click (SpEvent event)
{
  return sp_event_traits[event.kind].class == SP_EVENT_CLASS_CLICK;
}

static inline gboolean
sp_event_is_move (SpEvent event)
{
  return sp_event_is_click (event) ||
         sp_event_traits[event.kind].class == SP_EVENT_CLASS_OTHER_MOVE;
}

static inline gboolean
sp_event_is_pointer (SpEvent event)
{
  return sp_event_traits[event.kind].class == SP_EVENT_CLASS_POINTER;
}

/* 1 << the SpAid that @event notes, or 0 if it notes none. An unknown aid still sets a bit. */
static inline guint
sp_event_get_aid_bit (SpEvent event)
{
  return event.kind == SP_EVENT_AID ? 1U << MIN ((guint) event.x, SP_N_AIDS) : 0;
}

/* A click of @kind on @cell, which may be SP_NO_CELL. */
static inline SpEvent
sp_event_click (guint32 time_ms, SpEventKind kind, SpSize size, int cell)
{
  if (cell == SP_NO_CELL)
    return (SpEvent){ time_ms, kind, -1, -1 };

  return (SpEvent){ time_ms, kind, cell % size.width, cell / size.width };
}

/* The cell that a click or pointer event is on; SP_NO_CELL off the board and for other events. */
static inline int
sp_event_locate (SpEvent event, SpSize size, int cell_px)
{
  if (sp_event_is_click (event))
    return sp_size_get_cell (size, event.x, event.y);
  if (sp_event_is_pointer (event) && event.x >= 0 && event.y >= 0)
    return sp_size_get_cell (size, event.x / cell_px, event.y / cell_px);

  return SP_NO_CELL;
}
