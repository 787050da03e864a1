/* RAWVF replays: the plain text that the other replay formats are converted to. */

#include <string.h>

#include "formats/sp-replay-writer.h"
#include "formats/sp-text-rows.h"

#define MISSING G_MININT

/* For each SpMouse; empty where the format has no such event. */
static const char *const words[] = {
  "", "mv", "lc", "lr", "rc", "rr", "mc", "mr", "", "", "", "", "", "sc", "mt", NULL,
};

G_STATIC_ASSERT (G_N_ELEMENTS (words) == SP_N_MOUSE_EVENTS + 1);

/* For each SpReplayMode. The format names the first four; the rest are Sapper's own. */
static const char *const modes[] = {
  "Classic", "UPK",           "Cheat",  "Density", "SafeArea",
  "NoGuess", "NoGuessStrict", "Strict", "Fair",    NULL,
};

G_STATIC_ASSERT (G_N_ELEMENTS (modes) == SP_REPLAY_MODE_FAIR + 2);

typedef struct
{
  SpSize size;
  SpReplaySetup setup;
  const char *player, *program, *version;
} Header;

/* A board's title may be "Board:" too, so that line alone does not decide. */
static gboolean
sniff (SpSource *source)
{
  gboolean has_size = FALSE;
  const char *line;

  while ((line = sp_lines_next (&source->lines)) != NULL)
    if (sp_text_get_value (line, "RawVF_Version") ||
        (has_size && sp_text_get_value (line, "Board")))
      return TRUE;
    else if (sp_text_get_value (line, "Width") || sp_text_get_value (line, "Height"))
      has_size = TRUE;

  return FALSE;
}

static gboolean
says (const char *line, const char *key, const char *word)
{
  const char *value = sp_text_get_value (line, key);

  return value != NULL && sp_text_read_word (&value, (const char *const[]){ word, NULL }) == 0;
}

static SpReplayMode
read_mode (const char *text)
{
  int mode = sp_text_read_word (&text, modes);

  return mode >= 0 ? mode : SP_REPLAY_MODE_STANDARD;
}

static gboolean
read_header_line (const char *line, Header *header, GError **error)
{
  const char *value;

  if ((value = sp_text_get_value (line, "Width")) != NULL)
    return sp_read_line_number (line, value, &header->size.width, error);
  if ((value = sp_text_get_value (line, "Height")) != NULL)
    return sp_read_line_number (line, value, &header->size.height, error);
  if ((value = sp_text_get_value (line, "Mines")) != NULL)
    return sp_read_line_number (line, value, &header->size.mines, error);
  if ((value = sp_text_get_value (line, "SquareSize")) != NULL)
    return sp_read_line_number (line, value, &header->setup.cell_px, error);
  if (says (line, "Level", "Marathon") || says (line, "Mode", "Cheat"))
    return sp_fail (error, SP_ERROR_UNSUPPORTED,
                    _ ("Marathon and cheat games have other rules, which Sapper cannot play"));

  if (says (line, "Marks", "On") || says (line, "QuestionMarks", "On"))
    header->setup.question_marks = TRUE;
  else if ((value = sp_text_get_value (line, "Mode")) != NULL)
    header->setup.mode = read_mode (value);
  else if ((value = sp_text_get_value (line, "Timestamp")) != NULL)
    header->setup.date_us = sp_date_parse (value);
  else if ((value = sp_text_get_value (line, "Player")) != NULL)
    header->player = value;
  else if ((value = sp_text_get_value (line, "Program")) != NULL)
    header->program = value;
  else if ((value = sp_text_get_value (line, "Version")) != NULL)
    header->version = value;

  return TRUE;
}

static gboolean
read_header (SpLines *lines, Header *header, GError **error)
{
  const SpSize *size = &header->size;
  const char *line, *missing;

  while ((line = sp_lines_next (lines)) != NULL && !sp_text_get_value (line, "Board"))
    if (!read_header_line (line, header, error))
      return FALSE;

  missing = size->width == MISSING    ? "Width:"
            : size->height == MISSING ? "Height:"
            : size->mines == MISSING  ? "Mines:"
            : line == NULL            ? "Board:"
                                      : NULL;
  return missing == NULL || sp_fail_on_missing_line (error, missing);
}

/* Reads the digits as they are: a double would lose a millisecond now and then. */
static gboolean
read_seconds (const char **text, gint64 *time_ms)
{
  gboolean negative = sp_text_skip (text, "-");
  const char *at = *text;
  gint64 seconds, tenths_of_ms = 0;

  if (!g_ascii_isdigit (*at) || !sp_text_read_int (&at, &seconds))
    return FALSE;

  if (*at == '.' || *at == ',')
    for (int weight = 1000; g_ascii_isdigit (*++at); weight /= 10)
      tenths_of_ms += (*at - '0') * weight;

  *time_ms = (MIN (seconds, G_MAXUINT32) * 1000 + (tenths_of_ms + 5) / 10) * (negative ? -1 : 1);
  *text = at;
  return TRUE;
}

/* The first bracketed pair. */
static gboolean
read_place (const char *text, gint64 *x, gint64 *y)
{
  text += strcspn (text, "(");
  return sp_text_skip (&text, "(") && sp_text_read_field (&text, x) &&
         sp_text_read_field (&text, y) && *text == ')';
}

/* Stops before the header of a further replay. A line that is no mouse event is a comment or tells
 * what the mouse brought about, but one with a place in it is counted as @skipped. */
static gboolean
read_events (SpLines *lines, SpReplayReader *reader, SpSkipped *skipped, GError **error)
{
  g_autoptr (GString) buffer = g_string_new (NULL);
  gint64 origin_ms = 1; /* a record has no times before 0, so those are moved up */
  const char *line;

  for (SpLines before = *lines; (line = sp_lines_next_plain (lines, buffer)); before = *lines)
    {
      const char *at = line;
      gint64 time_ms, x = 0, y = 0;
      int mouse = read_seconds (&at, &time_ms) ? sp_text_read_word (&at, words) : -1;

      if (mouse < 0 && origin_ms <= 0 && sp_text_get_value (line, "RawVF_Version"))
        {
          *lines = before;
          break;
        }
      if (mouse < 0 && read_place (line, &x, &y))
        sp_skipped_add (skipped, lines->number, 1);
      if (mouse < 0)
        continue;
      if (mouse != SP_MOUSE_QUESTION_MARKS && !read_place (at, &x, &y))
        return sp_fail_on_line (error, line);

      if (origin_ms > 0)
        origin_ms = MIN (time_ms, 0);
      sp_replay_reader_feed (reader, time_ms - origin_ms, mouse, x, y);
    }

  return TRUE;
}

static gboolean
read_replay (SpSource *source, GError **error)
{
  Header header = { { MISSING, MISSING, MISSING }, { .cell_px = SP_DEFAULT_CELL_PX }, "", "", "" };
  g_autoptr (SpLayout) layout = NULL;
  g_autoptr (SpReplayReader) reader = NULL;
  g_autofree char *program = NULL;
  SpSkipped skipped = { 0 };

  if (!read_header (&source->lines, &header, error))
    return FALSE;

  layout = sp_text_rows_read_layout (&source->lines, header.size, NULL, error);
  if (layout == NULL || !sp_text_rows_check_end (&source->lines, header.size, "0*", error))
    return FALSE;

  reader = sp_replay_reader_new (layout, header.setup, error);
  program = g_strconcat (header.program, " ", header.version, NULL);
  if (reader == NULL || !read_events (&source->lines, reader, &skipped, error) ||
      !sp_replay_reader_finish (reader, source, header.player, program, error))
    return FALSE;

  sp_note_skipped (sp_source_get_last (source), skipped);
  return TRUE;
}

static void
write_header (const SpReplayWriter *writer, const SpRecordInfo *info, SpSink *sink)
{
  static const char *const levels[] = { "Beginner", "Intermediate", "Expert", "Custom" };
  g_autofree char *date = sp_date_to_string (info->date_us);
  const SpMetrics *metrics = &writer->metrics;
  SpSize size = metrics->size;
  /* Other readers refuse the cheat mode, so any aid is written as a known board. */
  SpReplayMode mode =
    writer->mode == SP_REPLAY_MODE_CHEAT ? SP_REPLAY_MODE_KNOWN_BOARD : writer->mode;

  g_string_append (sink->bytes, "RawVF_Version: Rev6\n"
                                "Program: " SP_REPLAY_WRITER_PROGRAM "\nVersion: " SP_VERSION "\n");
  sp_sink_put_name_line (sink, "Player", info->player);
  sp_sink_put_name_line (sink, "Timestamp", date);

  g_string_append_printf (
    sink->bytes,
    "Level: %s\nWidth: %d\nHeight: %d\nMines: %d\nMarks: %s\nTime: %u.%03u\nBBBV: %d\nMode: %s\n",
    levels[sp_size_get_level (size)], size.width, size.height, size.mines,
    sp_record_get_rules (writer->record).question_marks ? "On" : "Off", metrics->time_ms / 1000,
    metrics->time_ms % 1000, metrics->bbbv, modes[mode]);
}

/* Other readers take the last time for the game's, so all that precedes the start is at 0. */
static void
write_event (SpEvent event, guint32 start_ms, GString *text)
{
  SpMouse mouse = sp_mouse_from_event (event);
  guint32 time_ms = MAX (event.time_ms, start_ms) - start_ms;

  if (mouse == SP_MOUSE_NONE)
    return;

  g_string_append_printf (text, "%u.%03u %s %d %d (%d %d)\n", time_ms / 1000, time_ms % 1000,
                          words[mouse], event.x < 0 ? 0 : event.x / SP_DEFAULT_CELL_PX + 1,
                          event.y < 0 ? 0 : event.y / SP_DEFAULT_CELL_PX + 1, event.x, event.y);
}

static gboolean
write_replay (const SpDocument *document, SpSink *sink, GError **error)
{
  SpReplayTarget target = { SP_DEFAULT_CELL_PX, .has_shift = TRUE,
                            .switches_question_marks = TRUE };
  g_auto (SpReplayWriter) writer = { 0 };
  guint32 start_ms;

  if (!sp_replay_writer_init (&writer, document, target, sink, error))
    return FALSE;

  write_header (&writer, sp_record_get_info (document->record), sink);
  g_string_append (sink->bytes, "Board:\n");
  sp_text_rows_append_layout (sink->bytes, sp_record_get_layout (writer.record), "0*0");

  g_string_append (sink->bytes, "Events:\n");
  start_ms = sp_record_get_duration_ms (writer.record) - writer.metrics.time_ms;
  for (guint i = 0; i < sp_record_get_n_events (writer.record); i++)
    write_event (sp_record_get_event (writer.record, i), start_ms, sink->bytes);

  return TRUE;
}

const SpFormat sp_format_rawvf = {
  .id = "rawvf",
  .title = N_ ("RAWVF replay"),
  .kind = SP_DOCUMENT_GAME,
  .extensions = { "rawvf" },
  .mime_type = "text/x-minesweeper-rawvf",
  .is_text = TRUE,
  .sniff = sniff,
  .read = read_replay,
  .write = write_replay,
};
