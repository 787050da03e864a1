/* Makes a record from the mouse events of a tournament replay. */

#include "formats/sp-replay-reader.h"

#include <string.h>

#include "formats/sp-encoding.h"

static const SpEventKind kinds[] = {
  [SP_MOUSE_MOTION] = SP_EVENT_MOTION,
  [SP_MOUSE_LEFT_PRESS] = SP_EVENT_LEFT_PRESS,
  [SP_MOUSE_LEFT_RELEASE] = SP_EVENT_LEFT_RELEASE,
  [SP_MOUSE_RIGHT_PRESS] = SP_EVENT_RIGHT_PRESS,
  [SP_MOUSE_RIGHT_RELEASE] = SP_EVENT_RIGHT_RELEASE,
  [SP_MOUSE_MIDDLE_PRESS] = SP_EVENT_MIDDLE_PRESS,
  [SP_MOUSE_MIDDLE_RELEASE] = SP_EVENT_MIDDLE_RELEASE,
  [SP_MOUSE_SHIFT_PRESS] = SP_EVENT_SHIFT_PRESS,
  [SP_MOUSE_QUESTION_MARKS] = SP_EVENT_QUESTION_MARKS,
};

static gboolean
check_setup (SpReplaySetup setup, GError **error)
{
  if (setup.mode >= SP_REPLAY_MODE_FIRST_RECURSIVE && setup.mode <= SP_REPLAY_MODE_LAST_RECURSIVE)
    return sp_fail (error, SP_ERROR_UNSUPPORTED,
                    _ ("The game has recursive chords or flags, which Sapper cannot play"));
  if (setup.cell_px < 1 || setup.cell_px > SP_MAX_CELL_PX)
    return sp_fail (error, SP_ERROR_INVALID, _ ("The size of a cell must be from 1 to %d pixels"),
                    SP_MAX_CELL_PX);

  return TRUE;
}

static SpRules
get_rules (SpReplaySetup setup)
{
  gboolean opens_area =
    setup.mode >= SP_REPLAY_MODE_SAFE_AREA && setup.mode < SP_REPLAY_MODE_FIRST_RECURSIVE;
  SpRules rules = {
    .safety = opens_area ? SP_SAFETY_AREA : SP_SAFETY_CELL,
    .question_marks = setup.question_marks,
    .controls = SP_CONTROLS_CLASSIC,
  };

  if (setup.mode == SP_REPLAY_MODE_FAIR || setup.mode == SP_REPLAY_MODE_STRICT)
    rules.mode = setup.mode == SP_REPLAY_MODE_FAIR ? SP_MODE_FAIR : SP_MODE_STRICT;
  else if (opens_area && setup.mode != SP_REPLAY_MODE_SAFE_AREA)
    rules.no_guess = SP_NO_GUESS_ANY;
  if (setup.mode == SP_REPLAY_MODE_STRICT_NO_GUESS)
    rules.mode = SP_MODE_STRICT;

  return rules;
}

SpReplayReader *
sp_replay_reader_new (SpLayout *layout, SpReplaySetup setup, GError **error)
{
  SpReplayReader *reader;

  if (!check_setup (setup, error))
    return NULL;

  reader = g_new0 (SpReplayReader, 1);
  reader->record = sp_record_new (layout->size, get_rules (setup));
  reader->game = sp_game_new (reader->record);
  sp_record_set_layout (reader->record, layout);
  sp_record_edit_info (reader->record)->cell_px = setup.cell_px;
  sp_record_edit_info (reader->record)->date_us = setup.date_us;

  /* A game in a mode that is not known to be fair stays out of the best times. */
  if (setup.mode == SP_REPLAY_MODE_KNOWN_BOARD)
    sp_game_play (reader->game, (SpEvent){ 0, SP_EVENT_AID, SP_AID_KNOWN_BOARD });
  else if (setup.mode == SP_REPLAY_MODE_CHEAT || setup.mode > SP_REPLAY_MODE_LAST_RECURSIVE)
    sp_game_play (reader->game, (SpEvent){ 0, SP_EVENT_AID, SP_AID_SHOW_MINES });

  return reader;
}

void
sp_replay_reader_free (SpReplayReader *reader)
{
  sp_game_free (reader->game);
  sp_record_unref (reader->record);
  g_free (reader);
}

static void
point (SpReplayReader *reader, SpEvent event, SpEventKind kind)
{
  const SpPosition *position = sp_game_get_position (reader->game);
  SpEvent moves[SP_POINTER_MAX_EVENTS];
  guint n_moves;

  event.kind = kind;
  n_moves = sp_pointer_feed (&reader->pointer, reader->record, position, event, moves);
  sp_game_play (reader->game, event);
  for (guint i = 0; i < n_moves; i++)
    sp_game_play (reader->game, moves[i]);
}

static void
play (SpReplayReader *reader, SpMouse mouse, SpEvent at)
{
  SpSize size = sp_record_get_size (reader->record);
  gboolean left = reader->pointer.held & SP_BUTTON_LEFT;
  gboolean right = reader->pointer.held & SP_BUTTON_RIGHT;
  gboolean middle = reader->pointer.held & SP_BUTTON_MIDDLE;

  switch (mouse)
    {
    case SP_MOUSE_PREFLAG:
      sp_game_play (reader->game, sp_event_click (at.time_ms, SP_EVENT_FLAG, size,
                                                  sp_record_locate (reader->record, at)));
      break;

    case SP_MOUSE_QUESTION_MARKS:
      sp_game_play (reader->game, (SpEvent){ at.time_ms, SP_EVENT_QUESTION_MARKS });
      break;

    case SP_MOUSE_SECOND_PRESS:
      /* If neither was down, left goes first: right alone would flag. */
      if (!left)
        point (reader, at, SP_EVENT_LEFT_PRESS);
      if (!right || left)
        point (reader, at, right ? SP_EVENT_MOTION : SP_EVENT_RIGHT_PRESS);
      break;

    case SP_MOUSE_LEFT_CHANGE:
      point (reader, at, left ? SP_EVENT_LEFT_RELEASE : SP_EVENT_LEFT_PRESS);
      break;

    case SP_MOUSE_RIGHT_CHANGE:
      point (reader, at, right ? SP_EVENT_RIGHT_RELEASE : SP_EVENT_RIGHT_PRESS);
      break;

    case SP_MOUSE_MIDDLE_CHANGE:
      point (reader, at, middle ? SP_EVENT_MIDDLE_RELEASE : SP_EVENT_MIDDLE_PRESS);
      break;

    default:
      point (reader, at, kinds[mouse]);
    }
}

void
sp_replay_reader_feed (SpReplayReader *reader, gint64 time_ms, SpMouse mouse, gint64 x, gint64 y)
{
  if (sp_record_get_n_events (reader->record) > SP_MAX_EVENTS ||
      sp_state_is_over (sp_game_get_state (reader->game)))
    return;

  if (time_ms > G_MAXUINT32)
    reader->overlong = TRUE;
  else
    play (reader, mouse,
          (SpEvent){ MAX (time_ms, 0), SP_EVENT_MOTION, sp_clamp_int (x), sp_clamp_int (y) });
}

/* Without the copyright notice that some programs add. */
static char *
dup_program (const char *text)
{
  const char *notice = strstr (text, " Copyright");
  g_autofree char *name = g_strndup (text, notice ? notice - text : (gssize) strlen (text));

  if (g_str_has_suffix (name, "."))
    name[strlen (name) - 1] = '\0';

  return sp_encoding_dup_name (name, TRUE);
}

gboolean
sp_replay_reader_finish (SpReplayReader *reader, SpSource *source, const char *player,
                         const char *program, GError **error)
{
  SpRecordInfo *info = sp_record_edit_info (reader->record);

  if (reader->overlong)
    return sp_fail (error, SP_ERROR_LIMIT, _ ("A game may last at most 49 days"));
  if (!sp_check_n_events (sp_record_get_n_events (reader->record), error))
    return FALSE;

  info->player = sp_encoding_dup_name (player, TRUE);
  info->program = dup_program (program);

  /* A record that names no program is one of Sapper's own. */
  if (info->program == NULL)
    info->program = g_ascii_strup (source->format->id, -1);

  return sp_source_add (source, sp_document_new_game (reader->record), error);
}

SpMouse
sp_mouse_from_event (SpEvent event)
{
  /* The gaps in the table are zero, which is a click. */
  for (SpMouse mouse = 0; !sp_event_is_click (event) && mouse < G_N_ELEMENTS (kinds); mouse++)
    if (kinds[mouse] == event.kind)
      return mouse;

  return SP_MOUSE_NONE;
}

gboolean
sp_replay_reader_fail_on_code (GError **error, int code)
{
  return sp_fail (error, SP_ERROR_INVALID, _ ("There is no event with the code %d"), code);
}

gboolean
sp_replay_reader_check_utf8 (const char *name, GError **error)
{
  return g_utf8_validate (name, -1, NULL) ||
         sp_fail (error, SP_ERROR_INVALID, _ ("A name is not valid UTF-8"));
}
