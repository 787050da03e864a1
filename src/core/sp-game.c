/* The rules of Minesweeper.
 *
 * Every change to a cell goes into one log, which serves three ends: the tail is the queue of a
 * flood, a move's slice is the list of what it changed, and swapping a slice with the board undoes
 * or redoes that move. So each costs only as much as the cells it touches. */

#include "core/sp-game.h"

#include <string.h>

struct _SpGame
{
  SpRecord *record;
  SpRules rules;
  SpPosition *position;
  guint n_played;
  int tally[SP_N_CELL_VALUES]; /* cells by value; the state is derived from it */

  GArray *log;        /* of SpChange */
  GArray *move_ends;  /* the log's length after each move that changed the board */
  guint n_moves;      /* those in force; the rest can be redone */
  guint changes_from; /* the slice of the log that the last event changed */
  guint changes_to;

  SpPosition *seen; /* NULL once the game plays as Classic */
  int n_seen;

  gboolean started;
  gboolean has_undone;
  guint aids;
  guint n_opening_moves;
  guint32 start_ms;
  guint32 now_ms;
};

static void
note_seen (SpGame *game, int cell)
{
  guint8 value = game->position->cells[cell];

  if (game->seen == NULL || !sp_cell_is_number (value))
    return;

  game->n_seen += game->seen->cells[cell] != value;
  game->seen->cells[cell] = value;
}

SpGame *
sp_game_new (SpRecord *record)
{
  SpGame *game = g_new0 (SpGame, 1);
  SpSize size = sp_record_get_size (record);
  const SpPosition *setup = sp_record_get_setup (record);

  game->record = sp_record_ref (record);
  game->rules = sp_record_get_rules (record);
  game->position = setup != NULL ? sp_position_copy (setup) : sp_position_new (size);
  game->seen = game->rules.mode != SP_MODE_CLASSIC ? sp_position_new (size) : NULL;
  game->tally[SP_CELL_COVERED] = setup != NULL ? 0 : sp_size_get_cells (size);
  for (int cell = 0; setup != NULL && cell < sp_size_get_cells (size); cell++)
    {
      game->tally[setup->cells[cell]]++;
      note_seen (game, cell);
    }

  game->log = g_array_new (FALSE, FALSE, sizeof (SpChange));
  game->move_ends = g_array_new (FALSE, FALSE, sizeof (guint));
  return game;
}

void
sp_game_free (SpGame *game)
{
  sp_record_unref (game->record);
  sp_position_unref (game->position);
  sp_position_unref (game->seen);
  g_array_unref (game->log);
  g_array_unref (game->move_ends);
  g_free (game);
}

/* The length of the log after the first @n_moves moves. */
static guint
log_length_after (const SpGame *game, guint n_moves)
{
  return n_moves > 0 ? g_array_index (game->move_ends, guint, n_moves - 1) : 0;
}

static guint8
swap_cell (SpGame *game, int cell, guint8 value)
{
  guint8 before = game->position->cells[cell];

  game->position->cells[cell] = value;
  game->tally[before]--;
  game->tally[value]++;
  return before;
}

static void
change_cell (SpGame *game, int cell, guint8 value)
{
  SpChange change = { cell, swap_cell (game, cell, value) };

  /* Only a move that changes something forfeits the moves that could be redone. */
  if (game->changes_to == game->changes_from)
    {
      g_array_set_size (game->log, game->changes_from);
      g_array_set_size (game->move_ends, game->n_moves);
    }

  g_array_append_val (game->log, change);
  game->changes_to++;
  note_seen (game, cell);
}

static void
uncover (SpGame *game, const SpLayout *layout, int cell)
{
  if (sp_cell_is_covered (game->position->cells[cell]))
    change_cell (game, cell, sp_layout_is_mine (layout, cell) ? SP_CELL_HIT : layout->cells[cell]);
}

/* Opens @cells and floods outward from every zero. */
static void
open_cells (SpGame *game, const int *cells, int n_cells)
{
  const SpLayout *layout = sp_record_get_layout (game->record);

  if (layout == NULL)
    return;

  for (int i = 0; i < n_cells; i++)
    uncover (game, layout, cells[i]);
  if (game->changes_to > game->changes_from)
    {
      game->started = TRUE;
      game->n_opening_moves += game->n_played > sp_record_get_info (game->record)->n_replayed;
    }

  for (guint next = game->changes_from; next < game->changes_to; next++)
    {
      int cell = g_array_index (game->log, SpChange, next).cell;
      int around[8];
      int n = layout->cells[cell] == 0 ? sp_size_get_neighbours (layout->size, cell, around) : 0;

      for (int i = 0; i < n; i++)
        uncover (game, layout, around[i]);
    }
}

static void
flag (SpGame *game, int cell)
{
  guint8 value = game->position->cells[cell];

  if (value == SP_CELL_COVERED)
    change_cell (game, cell, SP_CELL_FLAG);
  else if (value == SP_CELL_FLAG && game->rules.question_marks)
    change_cell (game, cell, SP_CELL_QUESTION);
  else if (!sp_cell_is_number (value))
    change_cell (game, cell, SP_CELL_COVERED);
}

typedef struct
{
  int covered[8];
  int n_covered;
  gboolean opens; /* those cells */
  gboolean flags;
} Chord;

static Chord
plan_chord (const SpGame *game, int cell)
{
  const guint8 *cells = game->position->cells;
  int number = cells[cell];
  int around[8];
  int n_around = sp_size_get_neighbours (game->position->size, cell, around);
  int n_flags = 0;
  Chord plan = { 0 };

  if (!sp_cell_is_number (number))
    return plan;

  for (int i = 0; i < n_around; i++)
    {
      n_flags += cells[around[i]] == SP_CELL_FLAG;
      if (sp_cell_is_covered (cells[around[i]]))
        plan.covered[plan.n_covered++] = around[i];
    }

  plan.opens = n_flags == number || (n_flags > number && game->rules.chord == SP_CHORD_AT_LEAST);
  plan.flags = game->rules.auto_flag && n_flags + plan.n_covered == number;
  return plan;
}

static void
chord (SpGame *game, int cell)
{
  Chord plan = plan_chord (game, cell);

  if (plan.opens)
    open_cells (game, plan.covered, plan.n_covered);
  else if (plan.flags)
    for (int i = 0; i < plan.n_covered; i++)
      change_cell (game, plan.covered[i], SP_CELL_FLAG);
}

static void
click (SpGame *game, SpEventKind kind, int cell)
{
  if (kind == SP_EVENT_OPEN)
    open_cells (game, &cell, 1);
  else if (kind == SP_EVENT_FLAG)
    flag (game, cell);
  else
    chord (game, cell);

  if (game->changes_to > game->changes_from)
    {
      g_array_append_val (game->move_ends, game->changes_to);
      game->n_moves++;
    }
}

/* Undoes the move at @index, or redoes it if it is undone. */
static void
swap_move (SpGame *game, guint index)
{
  game->changes_from = log_length_after (game, index);
  game->changes_to = log_length_after (game, index + 1);

  for (guint i = game->changes_from; i < game->changes_to; i++)
    {
      SpChange *change = &g_array_index (game->log, SpChange, i);

      change->before = swap_cell (game, change->cell, change->before);
    }
}

static void
apply (SpGame *game, SpEvent event)
{
  gboolean over = sp_state_is_over (sp_game_get_state (game));
  gboolean had_started = game->started;
  int cell = sp_record_locate (game->record, event);

  game->changes_from = game->changes_to = log_length_after (game, game->n_moves);
  if (!over)
    game->now_ms = event.time_ms;

  if (sp_event_is_click (event) && !over && cell != SP_NO_CELL)
    click (game, event.kind, cell);
  else if (event.kind == SP_EVENT_UNDO && sp_game_can_undo (game))
    {
      swap_move (game, --game->n_moves);
      game->has_undone = TRUE;
    }
  else if (event.kind == SP_EVENT_REDO && sp_game_can_redo (game))
    swap_move (game, game->n_moves++);
  else if (event.kind == SP_EVENT_QUESTION_MARKS)
    game->rules.question_marks = !game->rules.question_marks;
  game->aids |= sp_event_get_aid_bit (event);

  /* The mines have been shown, so they stay where they are. */
  if (game->seen != NULL &&
      (game->aids & 1 << SP_AID_SHOW_MINES || sp_state_is_over (sp_game_get_state (game))))
    g_clear_pointer (&game->seen, sp_position_unref);

  if (!had_started)
    game->start_ms = game->now_ms = event.time_ms;
}

gboolean
sp_game_step (SpGame *game, SpEvent *event)
{
  SpEvent next;

  if (game->n_played == sp_record_get_n_events (game->record))
    return FALSE;

  next = sp_record_get_event (game->record, game->n_played++);
  apply (game, next);
  if (event != NULL)
    *event = next;
  return TRUE;
}

void
sp_game_catch_up (SpGame *game)
{
  while (sp_game_step (game, NULL))
    continue;
}

SpPosition *
sp_game_dup_position (const SpGame *game)
{
  SpPosition *position = sp_position_copy (game->position);

  for (int cell = 0; game->seen != NULL && cell < sp_size_get_cells (position->size); cell++)
    if (sp_cell_is_number (game->seen->cells[cell]))
      position->cells[cell] = game->seen->cells[cell];

  return position;
}

SpPosition *
sp_game_dup_position_before (SpRecord *record, guint index)
{
  g_autoptr (SpGame) game = sp_game_new (record);

  while (sp_game_get_n_played (game) < index && sp_game_step (game, NULL))
    continue;

  return sp_game_dup_position (game);
}

gboolean
sp_game_play (SpGame *game, SpEvent event)
{
  g_return_val_if_fail (game->n_played == sp_record_get_n_events (game->record), FALSE);

  sp_record_append (game->record, event);
  sp_game_step (game, NULL);
  return game->changes_to > game->changes_from;
}

gboolean
sp_game_needs_layout (const SpGame *game, SpEvent event)
{
  int cell = sp_record_locate (game->record, event);

  return sp_record_get_layout (game->record) == NULL && event.kind == SP_EVENT_OPEN &&
         cell != SP_NO_CELL && sp_cell_is_covered (game->position->cells[cell]);
}

int
sp_game_list_targets (const SpGame *game, SpEvent event, int cells[8])
{
  int cell = sp_record_locate (game->record, event);
  Chord plan;

  if (cell == SP_NO_CELL || sp_state_is_over (sp_game_get_state (game)))
    return 0;

  cells[0] = cell;
  if (event.kind != SP_EVENT_CHORD)
    return event.kind == SP_EVENT_OPEN && sp_cell_is_covered (game->position->cells[cell]);

  plan = plan_chord (game, cell);
  memcpy (cells, plan.covered, sizeof plan.covered);
  return plan.opens ? plan.n_covered : 0;
}

SpMode
sp_game_get_mode (const SpGame *game)
{
  return game->seen != NULL ? game->rules.mode : SP_MODE_CLASSIC;
}

const SpPosition *
sp_game_get_seen (const SpGame *game)
{
  return game->seen;
}

int
sp_game_get_n_seen (const SpGame *game)
{
  return game->seen != NULL ? game->n_seen : 0;
}

int
sp_game_find_undone (const SpGame *game)
{
  int cell = 0;

  if (sp_game_get_n_seen (game) <= sp_game_get_n_open (game))
    return SP_NO_CELL;

  while (!sp_cell_is_number (game->seen->cells[cell]) ||
         sp_cell_is_number (game->position->cells[cell]))
    cell++;

  return cell;
}

const SpChange *
sp_game_get_changes (const SpGame *game, guint *n_changes)
{
  *n_changes = game->changes_to - game->changes_from;
  return *n_changes > 0 ? &g_array_index (game->log, SpChange, game->changes_from) : NULL;
}

SpRecord *
sp_game_get_record (const SpGame *game)
{
  return game->record;
}

guint
sp_game_get_n_played (const SpGame *game)
{
  return game->n_played;
}

const SpPosition *
sp_game_get_position (const SpGame *game)
{
  return game->position;
}

SpState
sp_game_get_state (const SpGame *game)
{
  SpSize size = game->position->size;
  int n_open = sp_game_get_n_open (game);

  if (game->tally[SP_CELL_HIT] > 0)
    return SP_STATE_LOST;
  if (n_open == 0)
    return SP_STATE_READY;

  return n_open + size.mines == sp_size_get_cells (size) ? SP_STATE_WON : SP_STATE_PLAYING;
}

int
sp_game_get_n_open (const SpGame *game)
{
  int n_open = 0;

  for (int number = 0; sp_cell_is_number (number); number++)
    n_open += game->tally[number];

  return n_open;
}

int
sp_game_get_n_flags (const SpGame *game)
{
  return game->tally[SP_CELL_FLAG];
}

gboolean
sp_game_can_undo (const SpGame *game)
{
  return game->n_moves > 0;
}

gboolean
sp_game_can_redo (const SpGame *game)
{
  return game->n_moves < game->move_ends->len;
}

gboolean
sp_game_has_started (const SpGame *game)
{
  return game->started;
}

guint32
sp_game_get_time_ms (const SpGame *game)
{
  return game->now_ms - game->start_ms;
}

guint
sp_game_get_n_opening_moves (const SpGame *game)
{
  return game->n_opening_moves;
}

guint
sp_game_get_aids (const SpGame *game)
{
  return game->aids;
}

gboolean
sp_game_is_assisted (const SpGame *game)
{
  return game->aids != 0 || game->has_undone;
}

SpMove
sp_game_get_last_move (const SpGame *game)
{
  guint n_changes;
  const SpChange *changes = sp_game_get_changes (game, &n_changes);

  return sp_move_describe (sp_record_get_event (game->record, game->n_played - 1), changes,
                           n_changes, game->position, sp_game_get_state (game));
}

static SpMoveKind
classify (const SpMove *move, const SpPosition *position, SpState state)
{
  guint8 value;

  if (move->n_changes == 0)
    return SP_MOVE_IDLE;
  if (sp_state_is_over (state))
    return state == SP_STATE_WON ? SP_MOVE_WON : SP_MOVE_LOST;
  if (move->event.kind == SP_EVENT_UNDO)
    return SP_MOVE_UNDONE;

  value = position->cells[move->changes[0].cell];
  if (sp_cell_is_number (value))
    return SP_MOVE_OPENED;

  return value == SP_CELL_FLAG ? SP_MOVE_FLAGGED : SP_MOVE_UNFLAGGED;
}

SpMove
sp_move_describe (SpEvent event, const SpChange *changes, guint n_changes,
                  const SpPosition *position, SpState state)
{
  SpMove move = { event, changes, n_changes };

  move.kind = classify (&move, position, state);
  return move;
}

const char *
sp_state_to_string (SpState state)
{
  static const char *const names[] = { "ready", "playing", "won", "lost" };

  return names[state];
}
