/* `.sapper` files: a record as text, with nothing lost. Players keep these, so every version that
 * was ever written must stay readable. docs/formats.md describes them.
 *
 * Version 1 passes over a key that it does not know, so it can gain only facts that leave the game
 * as it is. A game that needs more is written as version 2, where an unknown key is refused. */

#include <string.h>

#include "core/sp-day.h"
#include "core/sp-game.h"
#include "formats/sp-encoding.h"
#include "formats/sp-text-rows.h"

#define SIGNATURE "Sapper game "
#define NEWEST_VERSION 2

/* In the order of a cell's values, and then the letters again in lower case. */
static const char setup_cells[] = "012345678HFhf";

/* Every field of SpRules is an enumeration or a gboolean, and is handled as an int. */
static const struct
{
  const char *key;
  gsize offset;
  const char *words[6];
  int version; /* the first that has it, if that is not 1 */
} rule_fields[] = {
  { "safety", offsetof (SpRules, safety), { "area", "cell" } },
  { "no-guess", offsetof (SpRules, no_guess), { "off", "any", "easy", "medium", "hard" } },
  { "chord", offsetof (SpRules, chord), { "exact", "at-least" } },
  { "auto-flag", offsetof (SpRules, auto_flag), { "off", "on" } },
  { "question-marks", offsetof (SpRules, question_marks), { "off", "on" } },
  { "controls", offsetof (SpRules, controls), { "careful", "classic" } },
  { "left-chords", offsetof (SpRules, left_chords), { "off", "on" } },
  { "mode", offsetof (SpRules, mode), { SP_MODE_IDS }, 2 },
};

G_STATIC_ASSERT (sizeof (SpRules) == G_N_ELEMENTS (rule_fields) * sizeof (int));

static const char *const event_words[] = {
  "open",     "flag",        "chord",     "undo",       "redo",    "marks",
  "aid",      "uncount",     "to",        "left-down",  "left-up", "right-down",
  "right-up", "middle-down", "middle-up", "shift-down", "cancel",  NULL,
};

static const char *const aid_words[] = {
  "known-board", "stop-clock", "show-mines", "hint", "probabilities", "solver", NULL,
};

G_STATIC_ASSERT (G_N_ELEMENTS (event_words) == SP_N_EVENT_KINDS + 1);
G_STATIC_ASSERT (G_N_ELEMENTS (aid_words) == SP_N_AIDS + 1);

typedef struct
{
  gint64 version;
  SpSize size;
  SpGrid grid;
  SpRules rules;
  gboolean was_paused;
  gint64 cell_px, date_us, daily, n_replayed, to_beat_ms;
  const char *player, *program, *challenger;
} Header;

/* The oldest version that holds @record, so that as many releases as possible can read it. */
static int
choose_version (const SpRecord *record)
{
  gboolean is_classic = sp_record_get_rules (record).mode == SP_MODE_CLASSIC &&
                        sp_record_get_size (record).grid == SP_GRID_SQUARE;

  return sp_record_get_setup (record) == NULL && is_classic ? 1 : 2;
}

static gboolean
has_place (SpEvent event)
{
  return sp_event_is_click (event) || sp_event_is_pointer (event);
}

/* Returns the version, or 0 if there is no signature. */
static gint64
read_signature (SpLines *lines)
{
  const char *line;
  gint64 version;

  while ((line = sp_lines_next (lines)) != NULL)
    if (sp_text_skip (&line, SIGNATURE) && sp_text_read_int (&line, &version) && *line == '\0')
      return MAX (version, 0);

  return 0;
}

/* A board may have the signature's words for a title, but no size line after them. */
static gboolean
sniff (SpSource *source)
{
  gint64 version = read_signature (&source->lines);
  const char *line = sp_lines_next (&source->lines);

  return version > 0 && (line == NULL || strchr (line, ':') != NULL);
}

static gboolean
read_number (const char *value, gint64 min, gint64 max, gint64 *number)
{
  return sp_text_read_int (&value, number) && *value == '\0' && *number >= min && *number <= max;
}

/* Sets @is_unknown if that is all that is wrong with the key. */
static gboolean
read_header_line (const char *line, Header *header, gboolean *is_unknown)
{
  const char *value;

  for (gsize i = 0; i < G_N_ELEMENTS (rule_fields); i++)
    if (header->version >= rule_fields[i].version &&
        (value = sp_text_get_value (line, rule_fields[i].key)) != NULL)
      {
        int *field = G_STRUCT_MEMBER_P (&header->rules, rule_fields[i].offset);

        *field = sp_text_read_word (&value, rule_fields[i].words);
        return *field >= 0 && *value == '\0';
      }

  if ((value = sp_text_get_value (line, "size")) != NULL)
    return sp_text_rows_parse_size (value, &header->size) && header->size.grid == SP_GRID_SQUARE;
  if (header->version >= 2 && (value = sp_text_get_value (line, "grid")) != NULL)
    return (header->grid = sp_grid_find (value)) != SP_N_GRIDS;
  if ((value = sp_text_get_value (line, "cell-px")) != NULL)
    return read_number (value, 1, SP_MAX_CELL_PX, &header->cell_px);
  if ((value = sp_text_get_value (line, "date-us")) != NULL)
    return read_number (value, 0, SP_MAX_DATE_US, &header->date_us);
  if ((value = sp_text_get_value (line, "replayed")) != NULL)
    return read_number (value, 0, SP_MAX_EVENTS, &header->n_replayed);
  if ((value = sp_text_get_value (line, "to-beat-ms")) != NULL)
    return read_number (value, 0, G_MAXUINT32, &header->to_beat_ms);
  if ((value = sp_text_get_value (line, "daily")) != NULL)
    return read_number (value, 0, 99991231, &header->daily) && sp_day_is_valid (header->daily);

  if ((value = sp_text_get_value (line, "player")) != NULL)
    header->player = value;
  else if ((value = sp_text_get_value (line, "program")) != NULL)
    header->program = value;
  else if ((value = sp_text_get_value (line, "challenger")) != NULL)
    header->challenger = value;
  else if ((value = sp_text_get_value (line, "paused")) != NULL)
    header->was_paused = g_ascii_strcasecmp (value, "no") != 0;
  else
    *is_unknown = TRUE;

  return strchr (line, ':') != NULL;
}

static gboolean
take_header_line (const char *line, int number, Header *header, SpSkipped *skipped, GError **error)
{
  gboolean is_unknown = FALSE;
  g_autofree char *key = NULL;

  if (!read_header_line (line, header, &is_unknown))
    return sp_fail_on_line (error, line);

  sp_skipped_add (skipped, number, is_unknown);
  if (!is_unknown || header->version == 1)
    return TRUE;

  key = g_utf8_substring (line, 0, MIN (g_utf8_strlen (line, strcspn (line, ":")), 40));
  return sp_fail (error, SP_ERROR_TOO_NEW,
                  _ ("The game has the rule “%s”, which needs a newer release of Sapper"), key);
}

static gboolean
read_setup (SpLines *lines, SpRecord *record, GError **error)
{
  SpSize size = sp_record_get_size (record);
  g_autofree char *cells = sp_text_rows_read (lines, size, setup_cells, error);
  g_autoptr (SpPosition) setup = sp_position_new (size);

  if (cells == NULL)
    return FALSE;

  for (int cell = 0; cell < sp_size_get_cells (size); cell++)
    setup->cells[cell] = strchr (setup_cells, g_ascii_toupper (cells[cell])) - setup_cells;

  return sp_record_set_setup (record, setup) ||
         sp_fail (error, SP_ERROR_INVALID, _ ("The numbers of the setup do not fit the board"));
}

static SpRecord *
record_new (const Header *header)
{
  SpRecord *record = sp_record_new (header->size, header->rules);

  *sp_record_edit_info (record) = (SpRecordInfo){
    .date_us = header->date_us,
    .daily = header->daily,
    .was_paused = header->was_paused,
    .n_replayed = header->n_replayed,
    .cell_px = header->cell_px,
    .player = sp_encoding_dup_name (header->player, TRUE),
    .program = sp_encoding_dup_name (header->program, TRUE),
    .time_to_beat = sp_time_to_beat_make (header->to_beat_ms, header->challenger),
  };
  return record;
}

static gboolean
ends_header (const char *line)
{
  return line == NULL || sp_text_get_value (line, "events") != NULL;
}

/* Reads up to the events: the keys, then any board, then any setup. */
static SpRecord *
read_header (SpLines *lines, gint64 version, SpSkipped *skipped, GError **error)
{
  Header header = { version, .cell_px = SP_DEFAULT_CELL_PX };
  g_autoptr (SpRecord) record = NULL;
  g_autoptr (SpLayout) layout = NULL;
  const char *line;

  while (!ends_header (line = sp_lines_next (lines)) && !sp_text_get_value (line, "board"))
    if (!take_header_line (line, lines->number, &header, skipped, error))
      return NULL;

  header.size.grid = header.grid;
  if (!sp_size_check (header.size, error))
    return NULL;

  record = record_new (&header);
  if (ends_header (line))
    return g_steal_pointer (&record);

  layout = sp_text_rows_read_layout (lines, header.size, SP_TEXT_ROWS_BOARD_CELLS, error);
  if (layout == NULL)
    return NULL;

  sp_record_set_layout (record, layout);
  line = sp_lines_next (lines);
  if (version >= 2 && line != NULL && sp_text_get_value (line, "setup"))
    {
      if (!read_setup (lines, record, error))
        return NULL;
      line = sp_lines_next (lines);
    }

  return ends_header (line) || sp_fail_on_line (error, line) ? g_steal_pointer (&record) : NULL;
}

static gboolean
parse_event (const char *line, const SpRecord *record, SpEvent *event)
{
  gint64 time_ms, x = 0, y = 0;
  int kind;

  if (!sp_text_read_field (&line, &time_ms) || (kind = sp_text_read_word (&line, event_words)) < 0)
    return FALSE;
  if (time_ms < sp_record_get_duration_ms (record) || time_ms > G_MAXUINT32)
    return FALSE;

  *event = (SpEvent){ time_ms, kind };
  if (kind == SP_EVENT_AID && (x = sp_text_read_word (&line, aid_words)) < 0)
    return FALSE;
  if (has_place (*event) && !(sp_text_read_field (&line, &x) && sp_text_read_field (&line, &y)))
    return FALSE;

  event->x = sp_clamp_int (x);
  event->y = sp_clamp_int (y);
  if (sp_event_is_click (*event) && sp_record_locate (record, *event) == SP_NO_CELL)
    return x == -1 && y == -1 && *line == '\0';

  return *line == '\0';
}

/* A few lines of undo and redo could otherwise have a million cells flood for hours. */
static gboolean
check_changes (SpRecord *record, GError **error)
{
  g_autoptr (SpGame) game = sp_game_new (record);
  guint n_changes;

  for (guint total = 0; total <= SP_MAX_CHANGES; total += n_changes)
    {
      if (!sp_game_step (game, NULL))
        return TRUE;
      sp_game_get_changes (game, &n_changes);
    }

  return sp_fail (error, SP_ERROR_LIMIT, _ ("The moves of a game may change at most %d cells"),
                  SP_MAX_CHANGES);
}

static gboolean
read_events (SpLines *lines, SpRecord *record, GError **error)
{
  const char *line;
  SpEvent event;

  while ((line = sp_lines_next (lines)) != NULL && g_ascii_strcasecmp (line, "end") != 0)
    {
      if (!parse_event (line, record, &event))
        return sp_fail_on_line (error, line);
      if (!sp_check_n_events (sp_record_get_n_events (record) + 1, error))
        return FALSE;
      sp_record_append (record, event);
    }

  return line != NULL ? check_changes (record, error) : sp_fail_cut (error);
}

static gboolean
read_game (SpSource *source, GError **error)
{
  gint64 version = read_signature (&source->lines);
  g_autoptr (SpRecord) record = NULL;
  SpSkipped skipped = { 0 };

  if (version == 0)
    return sp_fail_on_missing_line (error, SIGNATURE "1");
  if (version > NEWEST_VERSION)
    return sp_fail (error, SP_ERROR_TOO_NEW, _ ("It was made by a newer release of Sapper"));

  record = read_header (&source->lines, version, &skipped, error);
  if (record == NULL || !read_events (&source->lines, record, error) ||
      !sp_source_add (source, sp_document_new_game (record), error))
    return FALSE;

  sp_note_skipped (sp_source_get_last (source), skipped);
  return TRUE;
}

static void
write_header (const SpRecord *record, SpSink *sink)
{
  const SpRecordInfo *info = sp_record_get_info (record);
  SpRules rules = sp_record_get_rules (record);
  SpSize size = sp_record_get_size (record);
  GString *text = sink->bytes;

  g_string_append_printf (text, SIGNATURE "%d\nsize: %dx%dx%d\n", choose_version (record),
                          size.width, size.height, size.mines);
  if (size.grid != SP_GRID_SQUARE)
    g_string_append_printf (text, "grid: %s\n", sp_grid_get_id (size.grid));
  for (gsize i = 0; i < G_N_ELEMENTS (rule_fields); i++)
    {
      int value = G_STRUCT_MEMBER (int, &rules, rule_fields[i].offset);

      if (rule_fields[i].version == 0 || value != 0)
        g_string_append_printf (text, "%s: %s\n", rule_fields[i].key, rule_fields[i].words[value]);
    }

  g_string_append_printf (text, "cell-px: %d\n", info->cell_px);
  if (info->date_us > 0)
    g_string_append_printf (text, "date-us: %" G_GINT64_FORMAT "\n", info->date_us);
  if (info->daily != 0)
    g_string_append_printf (text, "daily: %d\n", info->daily);
  if (info->n_replayed > 0)
    g_string_append_printf (text, "replayed: %u\n", info->n_replayed);
  if (info->was_paused)
    g_string_append (text, "paused: yes\n");
  if (info->time_to_beat.time_ms > 0)
    g_string_append_printf (text, "to-beat-ms: %u\n", info->time_to_beat.time_ms);
  sp_sink_put_name_line (sink, "challenger", info->time_to_beat.name);
  sp_sink_put_name_line (sink, "player", info->player);
  sp_sink_put_name_line (sink, "program", info->program);
}

static void
write_setup (const SpPosition *setup, GString *text)
{
  g_string_append (text, "setup:\n");
  for (int cell = 0; cell < sp_size_get_cells (setup->size); cell++)
    {
      g_string_append_c (text, setup_cells[setup->cells[cell]]);
      if ((cell + 1) % setup->size.width == 0)
        g_string_append_c (text, '\n');
    }
}

static void
write_event (SpEvent event, GString *text)
{
  g_string_append_printf (text, "%u %s", event.time_ms, event_words[event.kind]);
  if (event.kind == SP_EVENT_AID)
    g_string_append_printf (text, " %s", aid_words[event.x]);
  else if (has_place (event))
    g_string_append_printf (text, " %d %d", event.x, event.y);
  g_string_append_c (text, '\n');
}

/* A board becomes a game on that board that has yet to start. */
static gboolean
write_game (const SpDocument *document, SpSink *sink, GError **error)
{
  g_autoptr (SpRecord) record = document->record != NULL
                                  ? sp_record_ref (document->record)
                                  : sp_record_new_known (document->layout, (SpRules){ 0 });

  if (document->record == NULL)
    sp_record_edit_info (record)->time_to_beat = document->time_to_beat;
  if (!sp_check_n_events (sp_record_get_n_events (record), error) || !check_changes (record, error))
    return FALSE;

  write_header (record, sink);
  if (sp_record_get_layout (record) != NULL)
    {
      g_string_append (sink->bytes, "board:\n");
      sp_text_rows_append_layout (sink->bytes, sp_record_get_layout (record),
                                  SP_TEXT_ROWS_BOARD_CELLS);
    }
  if (sp_record_get_setup (record) != NULL)
    write_setup (sp_record_get_setup (record), sink->bytes);

  g_string_append (sink->bytes, "events:\n");
  for (guint i = 0; i < sp_record_get_n_events (record); i++)
    write_event (sp_record_get_event (record, i), sink->bytes);
  g_string_append (sink->bytes, "end\n");
  return TRUE;
}

const SpFormat sp_format_sapper = {
  .id = "sapper",
  .title = N_ ("Sapper game"),
  .kind = SP_DOCUMENT_GAME,
  .extensions = { "sapper" },
  .mime_type = "application/x-sapper",
  .is_text = TRUE,
  .has_grids = TRUE,
  .sniff = sniff,
  .read = read_game,
  .write = write_game,
};
