/* Turns a game into tournament mouse events.
 *
 * The game is played twice side by side: as it was recorded, and as a reader will play what is
 * written. Its real buttons are tried first. If they give another game, as careful controls or
 * at-least chords may, they are dropped, and each move gets plain clicks made for it. */

#include "formats/sp-replay-writer.h"

#include <string.h>

#include "core/sp-credit.h"

typedef struct
{
  SpGame *game; /* the original */
  SpPointer pointer;
  SpReplayTarget target;
  SpReplayReader *reader;
  gboolean same_question_marks;
  SpEvent place; /* the time now, and where the written pointer is */
  gboolean made_clicks;
} Conversion;

static gboolean
has_event (const SpRecord *record, SpEventKind kind)
{
  for (guint i = 0; i < sp_record_get_n_events (record); i++)
    if (sp_record_get_event (record, i).kind == kind)
      return TRUE;

  return FALSE;
}

static void
feed (Conversion *conversion, SpMouse mouse)
{
  sp_replay_reader_feed (conversion->reader, conversion->place.time_ms, mouse, conversion->place.x,
                         conversion->place.y);
}

/* Clicks where the pointer is if that is on @cell, so that its path stays as it was. */
static void
click (Conversion *conversion, SpEventKind kind, int cell)
{
  static const SpMouse buttons[][2] = {
    [SP_EVENT_OPEN] = { SP_MOUSE_LEFT_PRESS, SP_MOUSE_LEFT_RELEASE },
    [SP_EVENT_FLAG] = { SP_MOUSE_RIGHT_PRESS, SP_MOUSE_RIGHT_RELEASE },
    [SP_EVENT_CHORD] = { SP_MOUSE_MIDDLE_PRESS, SP_MOUSE_MIDDLE_RELEASE },
  };
  const SpRecord *record = conversion->reader->record;
  SpEvent move = sp_event_click (0, kind, sp_record_get_size (record), cell);
  int cell_px = conversion->target.cell_px;

  if (sp_record_locate (record, conversion->place) != cell)
    {
      conversion->place.x = move.x * cell_px + cell_px / 2;
      conversion->place.y = move.y * cell_px + cell_px / 2;
    }

  feed (conversion, buttons[kind][0]);
  feed (conversion, buttons[kind][1]);
  conversion->made_clicks |= sp_game_has_started (conversion->reader->game);
}

/* It takes up to two clicks, by way of a question mark. */
static void
match_flag (Conversion *conversion, int cell)
{
  const guint8 *original = sp_game_get_position (conversion->game)->cells;
  const guint8 *written = sp_game_get_position (conversion->reader->game)->cells;

  for (int i = 0; i < 2; i++)
    if ((written[cell] == SP_CELL_FLAG) != (original[cell] == SP_CELL_FLAG))
      click (conversion, SP_EVENT_FLAG, cell);
}

/* Clicks each cell that a chord changed. A mine comes last, unless the others would win first. */
static void
click_around (Conversion *conversion, int centre)
{
  const SpPosition *original = sp_game_get_position (conversion->game);
  const guint8 *written = sp_game_get_position (conversion->reader->game)->cells;
  gboolean cleared = sp_game_get_n_open (conversion->game) + original->size.mines ==
                     sp_size_get_cells (original->size);
  int around[8];
  int n_around = sp_size_get_neighbours (original->size, centre, around);
  int hit = SP_NO_CELL;

  for (int i = 0; i < n_around; i++)
    if (original->cells[around[i]] == SP_CELL_HIT)
      hit = around[i];

  for (int i = 0; i < n_around && !(cleared && hit != SP_NO_CELL); i++)
    if (!sp_cell_is_number (original->cells[around[i]]))
      match_flag (conversion, around[i]);
    else if (sp_cell_is_covered (written[around[i]]))
      click (conversion, SP_EVENT_OPEN, around[i]);

  if (hit != SP_NO_CELL)
    click (conversion, SP_EVENT_OPEN, hit);
}

/* Only a chord with exactly its number of flags does anything in a tournament. */
static void
convert_chord (Conversion *conversion, int cell)
{
  const SpPosition *written = sp_game_get_position (conversion->reader->game);

  if (sp_position_look_around (written, cell).n_flags == written->cells[cell])
    click (conversion, SP_EVENT_CHORD, cell);
  else
    click_around (conversion, cell);
}

/* @move has just been played in the original. */
static void
convert_click (Conversion *conversion, SpEvent move)
{
  int cell = sp_record_locate (sp_game_get_record (conversion->game), move);
  guint n_changes;

  sp_game_get_changes (conversion->game, &n_changes);
  if (n_changes > 0 && move.kind == SP_EVENT_CHORD)
    convert_chord (conversion, cell);
  else if (n_changes > 0 && move.kind == SP_EVENT_FLAG && !conversion->same_question_marks)
    match_flag (conversion, cell);
  else
    click (conversion, move.kind, cell);
}

/* Rounds down, so that a place stays in its cell, or off the board. */
static int
scale (int px, int from_cell_px, int to_cell_px)
{
  return sp_clamp_int (((gint64) px * to_cell_px - (px < 0 ? from_cell_px - 1 : 0)) / from_cell_px);
}

/* Returns how many of the events that follow are only what @event caused. */
static guint
convert_pointer (Conversion *conversion, SpEvent event)
{
  const SpRecord *record = sp_game_get_record (conversion->game);
  int cell_px = sp_record_get_info (record)->cell_px;
  SpMouse mouse = sp_mouse_from_event (event);
  SpEvent moves[SP_POINTER_MAX_EVENTS];

  if (mouse == SP_MOUSE_SHIFT_PRESS && !conversion->target.has_shift)
    mouse = SP_MOUSE_LEFT_PRESS;

  conversion->place.x = scale (event.x, cell_px, conversion->target.cell_px);
  conversion->place.y = scale (event.y, cell_px, conversion->target.cell_px);
  feed (conversion, mouse != SP_MOUSE_NONE ? mouse : SP_MOUSE_MOTION);

  return sp_pointer_feed (&conversion->pointer, record, sp_game_get_position (conversion->game),
                          event, moves);
}

/* Sets @made_clicks if the game has clicks now that no button made. */
static SpRecord *
convert (SpRecord *record, SpReplayTarget target, gboolean *made_clicks)
{
  gboolean same_question_marks =
    target.switches_question_marks || !has_event (record, SP_EVENT_QUESTION_MARKS);
  SpReplaySetup setup = {
    .question_marks = same_question_marks && sp_record_get_rules (record).question_marks,
    .cell_px = target.cell_px,
  };
  g_autoptr (SpReplayReader) reader =
    sp_replay_reader_new (sp_record_get_layout (record), setup, NULL);
  g_autoptr (SpGame) game = sp_game_new (record);
  Conversion conversion = {
    game, { 0 }, target, reader, same_question_marks, { 0, SP_EVENT_MOTION, -1, -1 }
  };
  guint n_caused = 0;
  SpEvent event;

  while (sp_game_step (game, &event))
    {
      conversion.place.time_ms = event.time_ms;
      if (sp_event_is_pointer (event))
        n_caused = convert_pointer (&conversion, event);
      else if (n_caused > 0)
        n_caused--;
      else if (sp_event_is_click (event))
        convert_click (&conversion, event);
      else if (event.kind == SP_EVENT_QUESTION_MARKS && same_question_marks)
        feed (&conversion, SP_MOUSE_QUESTION_MARKS);
    }

  /* The time of an unfinished game is that of its last event, whatever kind that was. */
  if (sp_record_get_n_events (reader->record) == 0 ||
      sp_record_get_duration_ms (reader->record) < conversion.place.time_ms)
    feed (&conversion, SP_MOUSE_MOTION);

  *made_clicks = conversion.made_clicks;
  return sp_record_ref (reader->record);
}

/* Finds the clicks that count: not a right press that only began a chord, and in a game with undo
 * only the moves in force at its end, since any other might act on the board that those leave. */
static guint8 *
find_kept_clicks (SpRecord *record)
{
  guint8 *kept = g_new0 (guint8, sp_record_get_n_events (record));
  gboolean has_undo = has_event (record, SP_EVENT_UNDO);
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (SpGame) game = sp_game_new (record);
  guint8 *idle_flag = NULL;
  guint n_in_force = 0;
  SpEvent event;

  for (guint i = 0, n_changes; sp_game_step (game, &event); i++)
    {
      sp_game_get_changes (game, &n_changes);
      if (n_changes == 0 && event.kind == SP_EVENT_UNCOUNT && idle_flag != NULL)
        *idle_flag = FALSE;
      else if (n_changes == 0)
        {
          kept[i] = !has_undo;
          idle_flag = event.kind == SP_EVENT_FLAG ? &kept[i] : idle_flag;
        }
      else if (event.kind == SP_EVENT_UNDO)
        n_in_force--;
      else if (event.kind == SP_EVENT_REDO)
        n_in_force++;
      else
        g_array_append_val (g_array_set_size (moves, n_in_force++), i);
    }

  for (guint i = 0; i < n_in_force; i++)
    kept[g_array_index (moves, guint, i)] = TRUE;

  return kept;
}

/* The same game with its pointer's path, but without buttons and without undo. */
static SpRecord *
strip (SpRecord *record)
{
  g_autofree guint8 *kept = find_kept_clicks (record);
  SpRecord *stripped = sp_record_copy (record, 0);

  for (guint i = 0; i < sp_record_get_n_events (record); i++)
    {
      SpEvent event = sp_record_get_event (record, i);

      if (sp_event_is_pointer (event))
        event.kind = SP_EVENT_MOTION;
      if (sp_event_is_click (event) ? kept[i]
                                    : event.kind != SP_EVENT_UNDO && event.kind != SP_EVENT_REDO)
        sp_record_append (stripped, event);
    }

  return stripped;
}

static gboolean
have_same_clicks (const SpMetrics *a, const SpMetrics *b)
{
  return memcmp (&a->clicks, &b->clicks, sizeof (SpClicks)) == 0 &&
         memcmp (&a->effective, &b->effective, sizeof (SpClicks)) == 0;
}

static gboolean
is_same_game (const SpReplayWriter *writer, SpRecord *record, const SpMetrics *metrics)
{
  g_autoptr (SpGame) original = sp_game_new (record);
  g_autoptr (SpGame) written = sp_game_new (writer->record);

  sp_game_catch_up (original);
  sp_game_catch_up (written);
  return have_same_clicks (&writer->metrics, metrics) &&
         writer->metrics.time_ms == metrics->time_ms &&
         memcmp (sp_game_get_position (original)->cells, sp_game_get_position (written)->cells,
                 sp_size_get_cells (metrics->size)) == 0;
}

static SpReplayMode
get_mode (const SpRecord *record)
{
  static const SpReplayMode by_category[SP_N_CATEGORY_MODES] = {
    [SP_CATEGORY_NO_GUESS] = SP_REPLAY_MODE_NO_GUESS,
    [SP_CATEGORY_DAILY] = SP_REPLAY_MODE_NO_GUESS,
    [SP_CATEGORY_FAIR] = SP_REPLAY_MODE_FAIR,
    [SP_CATEGORY_STRICT] = SP_REPLAY_MODE_STRICT,
    [SP_CATEGORY_STRICT_NO_GUESS] = SP_REPLAY_MODE_STRICT_NO_GUESS,
  };
  SpReplayMode mode = by_category[sp_category_of (record).mode];

  if (mode == SP_REPLAY_MODE_STANDARD && sp_record_get_rules (record).safety == SP_SAFETY_AREA)
    mode = SP_REPLAY_MODE_SAFE_AREA;

  for (guint i = 0; i < sp_record_get_n_events (record); i++)
    {
      SpEvent event = sp_record_get_event (record, i);

      if (event.kind == SP_EVENT_AID && event.x == SP_AID_KNOWN_BOARD)
        mode = SP_REPLAY_MODE_KNOWN_BOARD;
      else if (event.kind == SP_EVENT_AID || event.kind == SP_EVENT_UNDO)
        return SP_REPLAY_MODE_CHEAT;
    }

  return mode;
}

/* Returns whether it made up clicks. */
static gboolean
fill (SpReplayWriter *writer, SpRecord *record, SpReplayTarget target)
{
  gboolean made_clicks;

  sp_replay_writer_clear (writer);
  writer->record = convert (record, target, &made_clicks);
  writer->metrics = sp_metrics_measure (writer->record, SP_UNTIL_LAST_EVENT);
  return made_clicks;
}

/* No replay has a setup, so clicks stand for it. Flags go first, to stop floods as they once did.
 */
static SpRecord *
spell_out_setup (SpRecord *record)
{
  const SpPosition *setup = sp_record_get_setup (record);
  SpRecord *spelt = sp_record_new (setup->size, sp_record_get_rules (record));
  int n_cells = sp_size_get_cells (setup->size);
  g_autoptr (SpGame) game = NULL;

  sp_record_edit_info (spelt)->cell_px = sp_record_get_info (record)->cell_px;
  sp_record_set_layout (spelt, sp_record_get_layout (record));
  game = sp_game_new (spelt);
  for (int cell = 0; cell < n_cells; cell++)
    if (setup->cells[cell] == SP_CELL_FLAG)
      sp_game_play (game, sp_event_click (0, SP_EVENT_FLAG, setup->size, cell));
  for (int cell = 0; cell < n_cells; cell++)
    if (sp_cell_is_number (setup->cells[cell]) &&
        sp_cell_is_covered (sp_game_get_position (game)->cells[cell]))
      sp_game_play (game, sp_event_click (0, SP_EVENT_OPEN, setup->size, cell));

  for (guint i = 0; i < sp_record_get_n_events (record); i++)
    sp_record_append (spelt, sp_record_get_event (record, i));

  return spelt;
}

gboolean
sp_replay_writer_init (SpReplayWriter *writer, const SpDocument *document, SpReplayTarget target,
                       SpSink *sink, GError **error)
{
  SpRecord *record = document->record;
  g_autoptr (SpRecord) spelt = NULL;
  gboolean has_undo, made_clicks;
  SpMetrics metrics;

  if (record == NULL)
    return sp_fail (error, SP_ERROR_UNSUPPORTED, _ ("There are no moves to make a replay of"));
  if (sp_record_get_layout (record) == NULL)
    return sp_fail (error, SP_ERROR_UNSUPPORTED, _ ("The mines are not laid yet"));

  if (sp_record_get_setup (record) != NULL)
    {
      spelt = spell_out_setup (record);
      record = spelt;
      sp_sink_note (sink, _ ("The position that the game starts from is written as clicks"));
    }

  metrics = sp_metrics_measure (record, SP_UNTIL_LAST_EVENT);
  has_undo = has_event (record, SP_EVENT_UNDO);
  made_clicks = !has_undo && fill (writer, record, target);
  if (has_undo || !is_same_game (writer, record, &metrics))
    {
      g_autoptr (SpRecord) stripped = strip (record);

      made_clicks = fill (writer, stripped, target);
    }

  writer->mode = get_mode (record);
  writer->is_fair = !metrics.assisted && have_same_clicks (&writer->metrics, &metrics);
  writer->is_official = writer->is_fair && spelt == NULL && metrics.state == SP_STATE_WON &&
                        sp_credit_judge (record, &metrics).is_tournament;

  if (has_undo)
    sp_sink_note (sink, _ ("Moves that were undone or changed nothing are left out"));
  if (!target.switches_question_marks && has_event (record, SP_EVENT_QUESTION_MARKS))
    sp_sink_note (sink, _ ("Question marks were switched during the game, so they are left out"));
  if (made_clicks)
    sp_sink_note (sink, have_same_clicks (&writer->metrics, &metrics)
                          ? _ ("Moves are written as mouse clicks that have the same effect")
                          : _ ("Moves are written as mouse clicks that have the same effect, so "
                               "the click counts differ"));

  return sp_check_n_events (sp_record_get_n_events (writer->record), error);
}

void
sp_replay_writer_clear (SpReplayWriter *writer)
{
  g_clear_pointer (&writer->record, sp_record_unref);
}
