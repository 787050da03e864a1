/* EVF replays of Metasweeper, and its EVFS sets of them. Versions 0 to 4 of EVF are read, and
 * version 4 is written. */

#include "formats/sp-encoding.h"
#include "formats/sp-mines.h"
#include "formats/sp-replay-writer.h"

#define VERSION 4
#define OLD_CHECKSUM_BYTES 32
#define MIN_CELL_PX 5

enum
{
  SUMMARY_WON = 0x80,
  SUMMARY_OFFICIAL = 0x40,
  SUMMARY_FAIR = 0x20,
  SUMMARY_FLAGLESS = 0x10,
  SUMMARY_CONVERTED = 0x08,
  SETTINGS_QUESTION_MARKS = 0x80,
};

enum
{
  CODE_END = 0,
  CODE_FIRST_STATE = 81,
  CODE_LAST_STATE = 83,
  CODE_ERROR = 99,
  CODE_FIRST_LOOK = 100,
  CODE_LAST_LOOK = 121,
  CODE_NUMBER_METRIC = 200,
  CODE_TEXT_METRIC = 201,
  CODE_PAUSE = 255,        /* in version 4 */
  CODE_UNSIGNED_END = 255, /* before it */
};

typedef struct
{
  int version;
  SpSize size;
  SpReplaySetup setup;
  const char *program;
  const char *player;
} Header;

static gboolean
sniff (SpSource *source)
{
  return sp_cursor_u8 (&source->cursor) <= VERSION;
}

static void
skip_texts (SpCursor *cursor, int n)
{
  while (n-- > 0)
    sp_cursor_zstr (cursor);
}

static void
read_old_names (SpCursor *cursor, Header *header)
{
  header->program = sp_cursor_zstr (cursor);
  header->player = sp_cursor_zstr (cursor);
  skip_texts (cursor, 2); /* tags */
  header->setup.date_us = sp_date_parse (sp_cursor_zstr (cursor));
  skip_texts (cursor, header->version >= 2 ? 3 : 2); /* the end, the country and the device */
}

static gboolean
read_names (SpCursor *cursor, Header *header, int summary, GError **error)
{
  sp_cursor_take (cursor, 2); /* the country */
  header->setup.date_us = sp_date_from_us (sp_cursor_uint (cursor, 8));
  sp_cursor_take (cursor, 8); /* the end */
  header->program = sp_cursor_zstr (cursor);
  if (!sp_replay_reader_check_utf8 (header->program, error))
    return FALSE;

  skip_texts (cursor, summary & SUMMARY_CONVERTED ? 2 : 0);
  header->player = sp_cursor_zstr (cursor);
  if (!sp_replay_reader_check_utf8 (header->player, error))
    return FALSE;

  skip_texts (cursor, 2);                          /* tags */
  sp_cursor_take (cursor, sp_cursor_u16 (cursor)); /* the device */
  return TRUE;
}

static gboolean
read_header (SpCursor *cursor, Header *header, GError **error)
{
  SpSize turned;
  int summary;

  header->version = sp_cursor_u8 (cursor);
  if (header->version > VERSION)
    return sp_fail_on_version (error, header->version);

  summary = sp_cursor_u8 (cursor);
  header->setup.question_marks =
    header->version >= 3 && sp_cursor_u8 (cursor) & SETTINGS_QUESTION_MARKS;
  turned = sp_mines_read_size (cursor);
  header->size = (SpSize){ turned.height, turned.width, turned.mines };
  if (!sp_size_check (header->size, error))
    return FALSE;

  header->setup.cell_px = sp_cursor_u8 (cursor);
  header->setup.mode = sp_cursor_u16 (cursor);
  sp_cursor_take (cursor, header->version == VERSION ? 6 : 5); /* the 3BV and time it claims */
  if (header->version == VERSION)
    return read_names (cursor, header, summary, error);

  read_old_names (cursor, header);
  return TRUE;
}

static gboolean
is_mouse (int code)
{
  return code >= SP_MOUSE_MOTION && code <= SP_MOUSE_MIDDLE_CHANGE;
}

static gboolean
read_old_events (SpCursor *cursor, SpReplayReader *reader, GError **error)
{
  int code;

  while (is_mouse (code = sp_cursor_u8 (cursor)))
    {
      guint64 event = sp_cursor_uint (cursor, 7);

      sp_replay_reader_feed (reader, event >> 32, code, event >> 16 & 0xffff, event & 0xffff);
    }

  if (code == CODE_END)
    sp_cursor_take (cursor, OLD_CHECKSUM_BYTES);

  return code == CODE_END || code == CODE_UNSIGNED_END ||
         sp_replay_reader_fail_on_code (error, code);
}

/* The length of what follows the time of an event that is of no use here, or -1. */
static int
get_skipped_length (int code)
{
  if ((code >= CODE_FIRST_STATE && code <= CODE_LAST_STATE) || code == CODE_ERROR ||
      code == CODE_PAUSE)
    return 0;
  if ((code >= CODE_FIRST_LOOK && code <= CODE_LAST_LOOK) || code == CODE_TEXT_METRIC)
    return 2;

  return code == CODE_NUMBER_METRIC ? 10 : -1;
}

static gboolean
read_events (SpCursor *cursor, SpReplayReader *reader, GError **error)
{
  gint64 time_ms = 0, x = 0, y = 0;
  int code;

  skip_texts (cursor, sp_cursor_u16 (cursor)); /* the names of metrics */
  while ((code = sp_cursor_u8 (cursor)) != CODE_END)
    {
      if (!is_mouse (code) && get_skipped_length (code) < 0)
        return sp_replay_reader_fail_on_code (error, code);

      time_ms += sp_cursor_uint (cursor, code == CODE_PAUSE ? 2 : 1);
      if (is_mouse (code))
        {
          x += sp_cursor_s16 (cursor);
          y += sp_cursor_s16 (cursor);
          sp_replay_reader_feed (reader, time_ms, code, x, y);
        }
      else
        {
          sp_cursor_take (cursor, get_skipped_length (code));
          skip_texts (cursor, code == CODE_TEXT_METRIC);
        }
    }

  sp_cursor_take (cursor, sp_cursor_u16 (cursor)); /* the checksum */
  return TRUE;
}

static gboolean
read_replay (SpSource *source, GError **error)
{
  SpCursor *cursor = &source->cursor;
  g_autoptr (SpLayout) layout = NULL;
  g_autoptr (SpReplayReader) reader = NULL;
  Header header = { 0 };
  const guint8 *bitmap;

  if (!read_header (cursor, &header, error))
    return FALSE;

  bitmap = sp_cursor_take (cursor, sp_bitmap_get_length (header.size));
  if (bitmap == NULL)
    return FALSE;

  layout = sp_bitmap_to_layout (bitmap, header.size.width, header.size.height, SP_NO_CELL);
  if (!sp_check_mine_count (layout->size.mines, header.size, error))
    return FALSE;

  reader = sp_replay_reader_new (layout, header.setup, error);
  return reader != NULL &&
         (header.version == VERSION ? read_events : read_old_events) (cursor, reader, error) &&
         sp_replay_reader_finish (reader, source, header.player, header.program, error);
}

/* Sets */

/* Passes over the version, and returns the length of each game's checksum. */
static int
read_set_header (SpCursor *cursor)
{
  return sp_cursor_uint (cursor, 3) & 0xffff;
}

/* Returns a cursor that ends with the next game of a set, and counts bytes as @cursor does. */
static SpCursor
take_game (SpCursor *cursor, int checksum_bytes)
{
  gsize length, start;

  sp_cursor_zstr (cursor); /* its name */
  length = sp_cursor_uint (cursor, 4);
  start = cursor->offset;
  sp_cursor_take (cursor, length);
  sp_cursor_take (cursor, checksum_bytes);
  return (SpCursor){ cursor->data, cursor->overrun ? start : start + length, start, start };
}

/* An EVF of version 0 begins with a zero as well. A set shows by a first game that is whole, so
 * that one which is cut later on is still known for what it is. */
static gboolean
sniff_set (SpSource *source)
{
  Header header = { 0 };
  SpCursor game;

  if (source->named == &sp_format_evfs)
    return TRUE;
  if (sp_cursor_peek (&source->cursor, 0) != 0)
    return FALSE;

  game = take_game (&source->cursor, read_set_header (&source->cursor));
  return read_header (&game, &header, NULL) && !game.overrun;
}

/* A game under rules that Sapper cannot play does not hold up the others. */
static gboolean
read_set (SpSource *source, GError **error)
{
  SpCursor set = source->cursor;
  int version = sp_cursor_peek (&set, 0);
  int checksum_bytes = read_set_header (&set);
  g_autoptr (GError) first_refusal = NULL;
  int n_refused = 0;

  if (version != 0)
    return sp_fail_on_version (error, version);

  while (!set.overrun && sp_cursor_get_left (&set) > 0)
    {
      g_autoptr (GError) refusal = NULL;

      source->cursor = take_game (&set, checksum_bytes);
      if (set.overrun || (read_replay (source, &refusal) && !source->cursor.overrun))
        continue;
      if (source->cursor.overrun)
        return FALSE;
      if (!g_error_matches (refusal, SP_ERROR, SP_ERROR_UNSUPPORTED))
        {
          g_propagate_error (error, g_steal_pointer (&refusal));
          return FALSE;
        }
      if (n_refused++ == 0)
        first_refusal = g_steal_pointer (&refusal);
    }

  source->cursor = set;
  if (source->documents->len == 0)
    return sp_fail (error, SP_ERROR_UNSUPPORTED, "%s",
                    first_refusal != NULL ? first_refusal->message : _ ("The set holds no game"));
  if (first_refusal != NULL)
    sp_document_add_note (source->documents->pdata[0],
                          /* Translators: %s is the reason, a whole sentence. */
                          ngettext ("%d game of the set is left out: %s",
                                    "%d games of the set are left out: %s", n_refused),
                          n_refused, first_refusal->message);

  return TRUE;
}

/* Writing */

static void
put_text (SpSink *sink, const char *text)
{
  g_autofree char *clean = sp_encoding_dup_name (text, TRUE);

  g_string_append (sink->bytes, clean != NULL ? clean : "");
  sp_sink_put (sink, 0, 1);
}

static int
get_summary (const SpReplayWriter *writer)
{
  return (writer->metrics.state == SP_STATE_WON ? SUMMARY_WON : 0) |
         (writer->is_official ? SUMMARY_OFFICIAL : 0) | (writer->is_fair ? SUMMARY_FAIR : 0) |
         (sp_metrics_is_flagless (&writer->metrics) ? SUMMARY_FLAGLESS : 0);
}

static void
write_header (const SpReplayWriter *writer, const SpRecordInfo *info, SpSink *sink)
{
  const SpLayout *layout = sp_record_get_layout (writer->record);
  g_autofree guint8 *bitmap = sp_bitmap_new (layout);
  gint64 duration_us = writer->metrics.time_ms * G_TIME_SPAN_MILLISECOND;

  sp_sink_put (sink, VERSION, 1);
  sp_sink_put (sink, get_summary (writer), 1);
  sp_sink_put (
    sink, sp_record_get_rules (writer->record).question_marks ? SETTINGS_QUESTION_MARKS : 0, 1);
  sp_sink_put (sink, layout->size.height, 1);
  sp_sink_put (sink, layout->size.width, 1);
  sp_sink_put (sink, layout->size.mines, 2);
  sp_sink_put (sink, sp_record_get_info (writer->record)->cell_px, 1);
  sp_sink_put (sink, writer->mode, 2);
  sp_sink_put (sink, writer->metrics.bbbv, 2);
  sp_sink_put (sink, writer->metrics.time_ms, 4);
  g_string_append (sink->bytes, "XX"); /* no country */
  sp_sink_put (sink, info->date_us, 8);
  sp_sink_put (sink, info->date_us != 0 ? info->date_us + duration_us : 0, 8);
  put_text (sink, SP_REPLAY_WRITER_PROGRAM " " SP_VERSION);
  put_text (sink, info->player);
  sp_sink_put (sink, 0, 4); /* two empty tags, and no device */
  g_string_append_len (sink->bytes, (const char *) bitmap, sp_bitmap_get_length (layout->size));
  sp_sink_put (sink, 0, 2); /* no metrics */
}

/* Writes @event as a step from @last, and makes it the last. */
static void
write_event (SpSink *sink, SpMouse mouse, SpEvent event, SpEvent *last)
{
  guint32 gap_ms = event.time_ms - last->time_ms;

  for (; gap_ms > G_MAXUINT8; gap_ms -= MIN (gap_ms, G_MAXUINT16))
    {
      sp_sink_put (sink, CODE_PAUSE, 1);
      sp_sink_put (sink, MIN (gap_ms, G_MAXUINT16), 2);
    }

  sp_sink_put (sink, mouse, 1);
  sp_sink_put (sink, gap_ms, 1);
  sp_sink_put (sink, event.x - last->x, 2);
  sp_sink_put (sink, event.y - last->y, 2);
  *last = event;
}

/* Other readers expect the first event to be at time 0, on the board, and a motion or a left or
 * right press; one place for all that is off the board; and no middle release there. */
static void
write_events (const SpRecord *record, SpSink *sink)
{
  SpSize size = sp_record_get_size (record);
  int cell_px = sp_record_get_info (record)->cell_px;
  SpEvent last = { sp_record_get_event (record, 0).time_ms };

  for (guint i = 0; i < sp_record_get_n_events (record); i++)
    {
      SpEvent event = sp_record_get_event (record, i);
      SpMouse mouse = sp_mouse_from_event (event);
      gboolean on_board = sp_record_locate (record, event) != SP_NO_CELL;

      if (i == 0 && !(on_board && (mouse == SP_MOUSE_MOTION || mouse == SP_MOUSE_LEFT_PRESS ||
                                   mouse == SP_MOUSE_RIGHT_PRESS)))
        write_event (sink, SP_MOUSE_MOTION, on_board ? event : last, &last);

      if (!on_board)
        event = (SpEvent){ event.time_ms, event.kind, size.width * cell_px, size.height * cell_px };
      if (!on_board && mouse == SP_MOUSE_MIDDLE_RELEASE)
        mouse = SP_MOUSE_MOTION;
      if (mouse != SP_MOUSE_NONE)
        write_event (sink, mouse, event, &last);
    }

  sp_sink_put (sink, CODE_END, 1);
  sp_sink_put (sink, 0, 2); /* no checksum: the method is not ours to imitate */
}

static int
choose_cell_px (const SpDocument *document)
{
  int cell_px = document->record != NULL ? sp_record_get_info (document->record)->cell_px : 0;

  if (cell_px < MIN_CELL_PX || cell_px > G_MAXUINT8 ||
      cell_px * MAX (document->size.width, document->size.height) > G_MAXINT16)
    return SP_DEFAULT_CELL_PX;

  return cell_px;
}

static gboolean
write_replay (const SpDocument *document, SpSink *sink, GError **error)
{
  SpReplayTarget target = { .cell_px = choose_cell_px (document) };
  g_auto (SpReplayWriter) writer = { 0 };

  if (!sp_mines_check_byte_sides (document->size, error) ||
      !sp_replay_writer_init (&writer, document, target, sink, error))
    return FALSE;

  if (sp_record_get_rules (writer.record).question_marks)
    sp_sink_note (sink, _ ("Other programs ignore question marks in this format, and may misjudge "
                           "a game that used them"));

  write_header (&writer, sp_record_get_info (document->record), sink);
  write_events (writer.record, sink);
  return TRUE;
}

const SpFormat sp_format_evf = {
  .id = "evf",
  .title = N_ ("EVF replay"),
  .kind = SP_DOCUMENT_GAME,
  .extensions = { "evf" },
  .mime_type = "application/x-minesweeper-evf",
  .sniff = sniff,
  .read = read_replay,
  .write = write_replay,
};

const SpFormat sp_format_evfs = {
  .id = "evfs",
  .title = N_ ("EVFS set of replays"),
  .kind = SP_DOCUMENT_GAME,
  .extensions = { "evfs" },
  .mime_type = "application/x-minesweeper-evfs",
  .sniff = sniff_set,
  .read = read_set,
};
