/* RMV replays of Viennasweeper, versions 1 and 2: a table of lengths, then the sections. */

#include <string.h>

#include "formats/sp-encoding.h"
#include "formats/sp-mines.h"
#include "formats/sp-replay-reader.h"

#define SIGNATURE "*rmv"

/* Version 1 measures from the corner of the window. */
#define WINDOW_LEFT 12
#define WINDOW_TOP 56

typedef enum
{
  SECTION_RESULT,
  SECTION_PROGRAM,
  SECTION_PLAYER,
  SECTION_BOARD,
  SECTION_PREFLAGS,
  SECTION_PROPERTIES,
  SECTION_EXTENSIONS,
  SECTION_EVENTS,
  SECTION_CHECKSUM,
  N_SECTIONS,
} Section;

enum
{
  CODE_TIMESTAMP = 0,
  CODE_FIRST_LOOK = 9,
  CODE_FIRST_END = 15,
  CODE_LAST_END = 17,
  CODE_LAST_LOOK = 27,
  CODE_STEP = 28,
};

typedef struct
{
  SpCursor *cursor;
  int version;
  gsize starts[N_SECTIONS + 1];
  gboolean is_utf8;
} Rmv;

static gboolean
sniff (SpSource *source)
{
  return sp_cursor_match (&source->cursor, SIGNATURE);
}

static gboolean
read_header (Rmv *rmv, GError **error)
{
  /* The bytes that the length of each section takes, in each version. */
  static const guint8 widths[][N_SECTIONS] = { { 2, 2, 2, 2, 2, 2, 0, 4, 2 },
                                               { 0, 2, 2, 2, 2, 2, 2, 4, 2 } };
  SpCursor *cursor = rmv->cursor;
  gsize lengths[N_SECTIONS];

  if (!sp_cursor_match (cursor, SIGNATURE))
    return sp_fail (error, SP_ERROR_INVALID, _ ("The file does not begin with “%s”"), SIGNATURE);

  rmv->version = sp_cursor_u16 (cursor);
  if (rmv->version != 1 && rmv->version != 2)
    return sp_fail_on_version (error, rmv->version);

  sp_cursor_take (cursor, rmv->version == 1 ? 4 : 6); /* the program's id, and the file's size */
  for (Section section = 0; section < N_SECTIONS; section++)
    lengths[section] = sp_cursor_uint (cursor, widths[rmv->version - 1][section]);

  for (Section section = 0; section < N_SECTIONS; section++)
    {
      rmv->starts[section] = cursor->offset;
      sp_cursor_take (cursor, lengths[section]);
    }
  rmv->starts[N_SECTIONS] = cursor->offset;

  return !cursor->overrun;
}

/* Confines the cursor to @section, and returns it. */
static SpCursor *
enter (const Rmv *rmv, Section section)
{
  rmv->cursor->length = rmv->starts[section + 1];
  sp_cursor_seek (rmv->cursor, rmv->starts[section]);
  return rmv->cursor;
}

static void
read_properties (Rmv *rmv, SpReplaySetup *setup)
{
  SpCursor *cursor = enter (rmv, SECTION_PROPERTIES);

  setup->question_marks = sp_cursor_u8 (cursor) != 0;
  sp_cursor_take (cursor, 1); /* whether flags were used */
  setup->mode = sp_cursor_u8 (cursor);
  sp_cursor_take (cursor, 1); /* the level */

  rmv->is_utf8 = rmv->version == 2 || sp_cursor_peek (cursor, 0) == 1;
  setup->cell_px = SP_DEFAULT_CELL_PX;
  if (rmv->version == 2)
    {
      sp_cursor_take (cursor, 2); /* the 3BV */
      setup->cell_px = sp_cursor_u8 (cursor);
    }
}

static SpReplayReader *
read_setup (Rmv *rmv, GError **error)
{
  SpCursor *cursor = enter (rmv, SECTION_BOARD);
  SpReplaySetup setup = { .date_us = sp_cursor_uint (cursor, 4) * G_USEC_PER_SEC };
  SpSize size = sp_mines_read_size (cursor);
  g_autoptr (SpLayout) layout = sp_mines_read_list (cursor, size, SP_MINES_COLUMN_ROW, error);

  if (layout == NULL)
    return NULL;

  read_properties (rmv, &setup);
  return sp_replay_reader_new (layout, setup, error);
}

/* An empty section is an empty list. */
static int
read_count (SpCursor *cursor)
{
  return sp_cursor_get_left (cursor) > 0 ? sp_cursor_u16 (cursor) : 0;
}

static gboolean
read_preflags (SpCursor *cursor, SpReplayReader *reader, GError **error)
{
  int cell_px = sp_record_get_info (reader->record)->cell_px;

  for (int n = read_count (cursor); n > 0; n--)
    {
      int x = sp_cursor_u8 (cursor);
      int y = sp_cursor_u8 (cursor);

      if (sp_size_get_cell (sp_record_get_size (reader->record), x, y) == SP_NO_CELL)
        return sp_fail (error, SP_ERROR_INVALID, _ ("A flag lies outside the board"));
      sp_replay_reader_feed (reader, 0, SP_MOUSE_PREFLAG, x * cell_px, y * cell_px);
    }

  return TRUE;
}

static int
signed_nibble (int nibble)
{
  return nibble < 8 ? nibble : nibble - 16;
}

static gboolean
read_events (const Rmv *rmv, SpReplayReader *reader, GError **error)
{
  SpCursor *cursor = enter (rmv, SECTION_EVENTS);
  gint64 time_ms = 0, x = 0, y = 0;
  gboolean is_first = TRUE;

  while (!cursor->overrun)
    {
      int code = sp_cursor_u8 (cursor);

      if (code >= SP_MOUSE_MOTION && code <= SP_MOUSE_MIDDLE_RELEASE)
        {
          time_ms = sp_cursor_uint (cursor, 4) >> 8; /* without the buttons' bits */
          x = sp_cursor_s16 (cursor) - (rmv->version == 1 ? WINDOW_LEFT : 0);
          y = sp_cursor_s16 (cursor) - (rmv->version == 1 ? WINDOW_TOP : 0);

          /* The recording begins with the release that starts the clock. */
          if (is_first && code == SP_MOUSE_LEFT_RELEASE)
            sp_replay_reader_feed (reader, time_ms, SP_MOUSE_LEFT_PRESS, x, y);
          sp_replay_reader_feed (reader, time_ms, code, x, y);
          is_first = FALSE;
        }
      else if (code == CODE_STEP && rmv->version == 2)
        {
          int step = sp_cursor_u16 (cursor);

          time_ms += step >> 8;
          x += signed_nibble (step >> 4 & 15);
          y += signed_nibble (step & 15);
          sp_replay_reader_feed (reader, time_ms, SP_MOUSE_MOTION, x, y);
        }
      else if (code >= CODE_FIRST_END && code <= CODE_LAST_END)
        break;
      else if (code >= CODE_FIRST_LOOK && code <= CODE_LAST_LOOK)
        sp_cursor_take (cursor, 2);
      else if (code == CODE_TIMESTAMP && rmv->version == 1)
        sp_cursor_take (cursor, 4);
      else
        return sp_replay_reader_fail_on_code (error, code);
    }

  return TRUE;
}

/* The name, or else the nickname. What follows them is private. */
static char *
read_player (const Rmv *rmv)
{
  SpCursor *cursor = enter (rmv, SECTION_PLAYER);
  int n_fields = read_count (cursor);

  for (int i = 0; i < MIN (n_fields, 2); i++)
    {
      g_autofree char *name = sp_cursor_dup_counted (cursor);

      if (*name != '\0')
        return g_steal_pointer (&name);
    }

  return g_strdup ("");
}

static char *
read_program (const Rmv *rmv)
{
  SpCursor *cursor = enter (rmv, SECTION_EXTENSIONS);

  for (int n = read_count (cursor); n > 0; n--)
    {
      g_autofree char *key = sp_cursor_dup_counted (cursor);
      g_autofree char *value = sp_cursor_dup_counted (cursor);

      if (strcmp (key, "clone_name") == 0)
        return g_steal_pointer (&value);
    }

  enter (rmv, SECTION_PROGRAM);
  return sp_cursor_dup_text (cursor, sp_cursor_get_left (cursor));
}

static gboolean
read_replay (SpSource *source, GError **error)
{
  Rmv rmv = { &source->cursor };
  g_autoptr (SpReplayReader) reader = NULL;
  g_autofree char *program = NULL;
  g_autofree char *stored_player = NULL;
  g_autofree char *player = NULL;

  if (!read_header (&rmv, error))
    return FALSE;

  reader = read_setup (&rmv, error);
  if (reader == NULL || !read_preflags (enter (&rmv, SECTION_PREFLAGS), reader, error) ||
      !read_events (&rmv, reader, error))
    return FALSE;

  program = read_program (&rmv);
  stored_player = read_player (&rmv);
  if (rmv.is_utf8 && !sp_replay_reader_check_utf8 (stored_player, error))
    return FALSE;

  player = sp_encoding_dup_name (stored_player, rmv.is_utf8);
  return sp_replay_reader_finish (reader, source, player, program, error);
}

const SpFormat sp_format_rmv = {
  .id = "rmv",
  .title = N_ ("RMV replay"),
  .kind = SP_DOCUMENT_GAME,
  .extensions = { "rmv" },
  .mime_type = "application/x-minesweeper-rmv",
  .sniff = sniff,
  .read = read_replay,
};
