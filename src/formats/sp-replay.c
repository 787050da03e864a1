/* Makes a record from the mouse events of a tournament replay. */

#include "formats/sp-replay.h"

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
  [SP_MOUSE_MARKS] = SP_EVENT_MARKS,
};

static gboolean
check_setup (SpReplaySetup setup, GError **error)
{
  if (setup.mode >= SP_MODE_FIRST_RECURSIVE && setup.mode <= SP_MODE_LAST_RECURSIVE)
    return sp_fail (error, SP_ERROR_UNSUPPORTED,
                    _ ("The game has recursive chords or flags, which Sapper cannot play"));
  if (setup.cell_px < 1 || setup.cell_px > SP_MAX_CELL_PX)
    return sp_fail (error, SP_ERROR_INVALID, _ ("The size of a cell must be from 1 to %d pixels"),
                    SP_MAX_CELL_PX);

  return TRUE;
}

SpReplay *
sp_replay_new (SpLayout *layout, SpReplaySetup setup, GError **error)
{
  gboolean no_guess = setup.mode >= SP_MODE_NO_GUESS && setup.mode < SP_MODE_FIRST_RECURSIVE;
  SpRules rules = {
    .safety = no_guess || setup.mode == SP_MODE_SAFE_AREA ? SP_SAFETY_AREA : SP_SAFETY_CELL,
    .no_guess = no_guess ? SP_NO_GUESS_ANY : SP_NO_GUESS_OFF,
    .question_marks = setup.question_marks,
    .controls = SP_CONTROLS_CLASSIC,
  };
  SpReplay *replay;

  if (!check_setup (setup, error))
    return NULL;

  replay = g_new0 (SpReplay, 1);
  replay->record = sp_record_new (layout->size, rules);
  replay->game = sp_game_new (replay->record);
  sp_record_set_layout (replay->record, layout);
  sp_record_edit_info (replay->record)->cell_px = setup.cell_px;
  sp_record_edit_info (replay->record)->date_us = setup.date_us;

  /* A game in a mode that is not known to be fair stays out of the best times. */
  if (setup.mode == SP_MODE_KNOWN_BOARD)
    sp_game_play (replay->game, (SpEvent){ 0, SP_EVENT_AID, SP_AID_KNOWN_BOARD });
  else if (setup.mode == SP_MODE_CHEAT || setup.mode > SP_MODE_LAST_RECURSIVE)
    sp_game_play (replay->game, (SpEvent){ 0, SP_EVENT_AID, SP_AID_SHOW_MINES });

  return replay;
}

void
sp_replay_free (SpReplay *replay)
{
  sp_game_free (replay->game);
  sp_record_unref (replay->record);
  g_free (replay);
}

static void
point (SpReplay *replay, SpEvent event, SpEventKind kind)
{
  const SpPosition *position = sp_game_get_position (replay->game);
  SpEvent moves[SP_POINTER_MAX_EVENTS];
  guint n_moves;

  event.kind = kind;
  n_moves = sp_pointer_feed (&replay->pointer, replay->record, position, event, moves);
  sp_game_play (replay->game, event);
  for (guint i = 0; i < n_moves; i++)
    sp_game_play (replay->game, moves[i]);
}

static void
play (SpReplay *replay, SpMouse mouse, SpEvent at)
{
  SpSize size = sp_record_get_size (replay->record);
  gboolean left = replay->pointer.held & SP_BUTTON_LEFT;
  gboolean right = replay->pointer.held & SP_BUTTON_RIGHT;
  gboolean middle = replay->pointer.held & SP_BUTTON_MIDDLE;

  switch (mouse)
    {
    case SP_MOUSE_PREFLAG:
      sp_game_play (replay->game, sp_event_click (at.time_ms, SP_EVENT_FLAG, size,
                                                  sp_record_locate (replay->record, at)));
      break;

    case SP_MOUSE_MARKS:
      sp_game_play (replay->game, (SpEvent){ at.time_ms, SP_EVENT_MARKS });
      break;

    case SP_MOUSE_SECOND_PRESS:
      /* If neither was down, left goes first: right alone would flag. */
      if (!left)
        point (replay, at, SP_EVENT_LEFT_PRESS);
      if (!right || left)
        point (replay, at, right ? SP_EVENT_MOTION : SP_EVENT_RIGHT_PRESS);
      break;

    case SP_MOUSE_LEFT_CHANGE:
      point (replay, at, left ? SP_EVENT_LEFT_RELEASE : SP_EVENT_LEFT_PRESS);
      break;

    case SP_MOUSE_RIGHT_CHANGE:
      point (replay, at, right ? SP_EVENT_RIGHT_RELEASE : SP_EVENT_RIGHT_PRESS);
      break;

    case SP_MOUSE_MIDDLE_CHANGE:
      point (replay, at, middle ? SP_EVENT_MIDDLE_RELEASE : SP_EVENT_MIDDLE_PRESS);
      break;

    default:
      point (replay, at, kinds[mouse]);
    }
}

void
sp_replay_feed (SpReplay *replay, gint64 time_ms, SpMouse mouse, gint64 x, gint64 y)
{
  if (sp_record_get_n_events (replay->record) > SP_MAX_EVENTS ||
      sp_state_is_over (sp_game_get_state (replay->game)))
    return;

  if (time_ms > G_MAXUINT32)
    replay->overlong = TRUE;
  else
    play (replay, mouse,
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
sp_replay_finish (SpReplay *replay, SpSource *source, const char *player, const char *program,
                  GError **error)
{
  SpRecordInfo *info = sp_record_edit_info (replay->record);

  if (replay->overlong)
    return sp_fail (error, SP_ERROR_LIMIT, _ ("A game may last at most 49 days"));
  if (!sp_check_n_events (sp_record_get_n_events (replay->record), error))
    return FALSE;

  info->player = sp_encoding_dup_name (player, TRUE);
  info->program = dup_program (program);

  /* A record that names no program is one of Sapper's own. */
  if (info->program == NULL)
    info->program = g_ascii_strup (source->format->id, -1);

  return sp_source_add (source, sp_document_new_game (replay->record), error);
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
sp_replay_fail_on_code (GError **error, int code)
{
  return sp_fail (error, SP_ERROR_INVALID, _ ("There is no event with the code %d"), code);
}

gboolean
sp_replay_check_utf8 (const char *name, GError **error)
{
  return g_utf8_validate (name, -1, NULL) ||
         sp_fail (error, SP_ERROR_INVALID, _ ("A name is not valid UTF-8"));
}

SpSize
sp_level_get_size (int level)
{
  static const SpSize sizes[SP_N_LEVELS] = { { 8, 8, 10 }, { 16, 16, 40 }, { 30, 16, 99 } };

  return sizes[level];
}

int
sp_level_from_size (SpSize size)
{
  int level = 0;

  while (level < SP_N_LEVELS && !sp_size_equal (size, sp_level_get_size (level)))
    level++;

  return level;
}
