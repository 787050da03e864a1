/* AVF replays of Minesweeper Arbiter. Much of the file is opaque, so its parts are found by
 * searching for how they begin. */

#include <string.h>

#include "formats/sp-mines.h"
#include "formats/sp-replay-reader.h"

#define LEVEL_OFFSET 5
#define FIRST_LEVEL 3
#define QUESTION_MARKS_ON 17
#define QUESTION_MARKS_OFF 127
#define EVENT_BYTES 8
#define CHECKSUM_BYTES 16
#define MAX_TRAILER_BYTES 65536

static const SpMouse mice[256] = {
  [1] = SP_MOUSE_MOTION,           [3] = SP_MOUSE_LEFT_PRESS,    [5] = SP_MOUSE_LEFT_RELEASE,
  [21] = SP_MOUSE_LEFT_RELEASE,    [9] = SP_MOUSE_RIGHT_PRESS,   [17] = SP_MOUSE_RIGHT_RELEASE,
  [145] = SP_MOUSE_RIGHT_RELEASE,  [33] = SP_MOUSE_MIDDLE_PRESS, [65] = SP_MOUSE_MIDDLE_RELEASE,
  [193] = SP_MOUSE_MIDDLE_RELEASE, [11] = SP_MOUSE_SHIFT_PRESS,
};

static gboolean
is_level (int level)
{
  return level >= 0 && level <= SP_PRESET_CUSTOM;
}

static gboolean
sniff (SpSource *source)
{
  int version = sp_cursor_peek (&source->cursor, 0);

  return version >= 35 && version <= 52 &&
         is_level (sp_cursor_peek (&source->cursor, LEVEL_OFFSET) - FIRST_LEVEL);
}

static SpLayout *
read_layout (SpCursor *cursor, GError **error)
{
  SpSize size;
  int level;

  sp_cursor_take (cursor, LEVEL_OFFSET);
  level = sp_cursor_u8 (cursor) - FIRST_LEVEL;
  if (!is_level (level))
    {
      sp_fail (error, SP_ERROR_INVALID, _ ("The level is not one that the format has"));
      return NULL;
    }

  if (level < SP_PRESET_CUSTOM)
    size = sp_size_for_level (level);
  else
    {
      size = sp_mines_read_size (cursor);
      size.width++;
      size.height++;
    }

  return sp_mines_read_list (cursor, size, SP_MINES_ROW_COLUMN | SP_MINES_FROM_ONE, error);
}

/* The question marks' byte and a length come before the info: "[2|start|…]" or
 * "[3|W9H12M20|start|…]". */
static gboolean
read_info (SpCursor *cursor, SpReplaySetup *setup, GError **error)
{
  g_autofree char *info = NULL;
  const char *date;
  int question_marks;

  while (!cursor->overrun &&
         !(sp_cursor_peek (cursor, 2) == '[' && is_level (sp_cursor_peek (cursor, 3) - '0') &&
           sp_cursor_peek (cursor, 4) == '|'))
    sp_cursor_take (cursor, 1);

  question_marks = sp_cursor_u8 (cursor);
  if (question_marks != QUESTION_MARKS_ON && question_marks != QUESTION_MARKS_OFF)
    return sp_fail (error, SP_ERROR_INVALID, _ ("Question marks are neither on nor off"));
  setup->question_marks = question_marks == QUESTION_MARKS_ON;

  sp_cursor_take (cursor, strlen ("n[0|"));
  info = sp_cursor_dup_until (cursor, ']');
  date = info[0] == 'W' && strchr (info, '|') != NULL ? strchr (info, '|') + 1 : info;
  setup->date_us = sp_date_parse (date);
  return TRUE;
}

static gboolean
read_events (SpCursor *cursor, SpReplayReader *reader, GError **error)
{
  const guint8 *event;

  /* The first event is in the first second, less than 512 pixels from the left. */
  while (!cursor->overrun && !(sp_cursor_peek (cursor, 1) <= 1 && sp_cursor_peek (cursor, 2) == 1))
    sp_cursor_take (cursor, 1);

  while ((event = sp_cursor_take (cursor, EVENT_BYTES)) != NULL)
    {
      int seconds = event[6] << 8 | event[2];

      if (seconds == 0)
        break;
      if (mice[event[0]] == SP_MOUSE_NONE)
        return sp_replay_reader_fail_on_code (error, event[0]);

      sp_replay_reader_feed (reader, (seconds - 1) * 1000 + event[4] * 10, mice[event[0]],
                             (gint16) (event[1] << 8 | event[3]),
                             (gint16) (event[5] << 8 | event[7]));
    }

  return TRUE;
}

/* The last line names the program and the one before it the player. A file that was cut has one of
 * the earlier lines in the player's place. */
static gboolean
read_trailer (SpSource *source, SpReplayReader *reader, GError **error)
{
  SpCursor *cursor = &source->cursor;
  g_autofree char *trailer = NULL;
  g_auto (GStrv) lines = NULL;
  guint n;

  sp_cursor_skip_past (cursor, "cs=");
  sp_cursor_take (cursor, CHECKSUM_BYTES);
  trailer = sp_cursor_dup_text (cursor, MIN (sp_cursor_get_left (cursor), MAX_TRAILER_BYTES));
  lines = g_strsplit (g_strchomp (trailer), "\r", -1);
  n = g_strv_length (lines);
  if (n < 3 || g_str_has_prefix (lines[n - 2], "RealTime:") ||
      g_str_has_prefix (lines[n - 2], "Skin:"))
    return sp_fail_cut (error);

  return sp_replay_reader_finish (reader, source, lines[n - 2], lines[n - 1], error);
}

static gboolean
read_replay (SpSource *source, GError **error)
{
  g_autoptr (SpLayout) layout = read_layout (&source->cursor, error);
  SpReplaySetup setup = { .cell_px = SP_DEFAULT_CELL_PX };
  g_autoptr (SpReplayReader) reader = NULL;

  if (layout == NULL || !read_info (&source->cursor, &setup, error))
    return FALSE;

  reader = sp_replay_reader_new (layout, setup, error);
  return reader != NULL && read_events (&source->cursor, reader, error) &&
         read_trailer (source, reader, error);
}

const SpFormat sp_format_avf = {
  .id = "avf",
  .title = N_ ("AVF replay"),
  .kind = SP_DOCUMENT_GAME,
  .extensions = { "avf" },
  .mime_type = "application/x-minesweeper-avf",
  .sniff = sniff,
  .read = read_replay,
};
