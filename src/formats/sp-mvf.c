/* MVF replays of Minesweeper Clone. They hold snapshots of the mouse rather than events: plain up
 * to its version 0.96, and with their bits shuffled from 0.97 on. */

#include <math.h>
#include <string.h>

#include "formats/sp-mines.h"
#include "formats/sp-replay-reader.h"

#define PROGRAM "Minesweeper Clone"
#define SIGNATURE "\x11\x4d"
#define VERSION_OFFSET 27
#define MAX_SNAPSHOT_BYTES 6

#define PLAIN_SNAPSHOT_BYTES 8
#define PLAIN_NAME_BYTES 100

typedef struct
{
  int time_ms;
  guint held; /* a mask of SpButton */
  int x, y;
} Snapshot;

/* How the versions with shuffled snapshots differ. */
typedef struct
{
  gsize body_offset;
  gboolean is_2006;
} Variant;

/* Plays the events that lead from @last, or from no button held if that is NULL, to @now. */
static void
feed_snapshot (SpReplayReader *reader, const Snapshot *last, Snapshot now)
{
  static const SpButton buttons[] = { SP_BUTTON_LEFT, SP_BUTTON_RIGHT, SP_BUTTON_MIDDLE };
  static const SpMouse changes[2][3] = {
    { SP_MOUSE_LEFT_PRESS, SP_MOUSE_RIGHT_PRESS, SP_MOUSE_MIDDLE_PRESS },
    { SP_MOUSE_LEFT_RELEASE, SP_MOUSE_RIGHT_RELEASE, SP_MOUSE_MIDDLE_RELEASE },
  };
  guint was_held = last != NULL ? last->held : 0;
  guint changed[2] = { now.held & ~was_held, was_held & ~now.held };

  if (last != NULL && (now.x != last->x || now.y != last->y))
    sp_replay_reader_feed (reader, now.time_ms, SP_MOUSE_MOTION, now.x, now.y);

  for (int way = 0; way < 2; way++)
    for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
      if (changed[way] & buttons[i])
        sp_replay_reader_feed (reader, now.time_ms, changes[way][i], now.x, now.y);
}

static guint
get_held (gboolean left, gboolean middle, gboolean right)
{
  return (left ? SP_BUTTON_LEFT : 0) | (middle ? SP_BUTTON_MIDDLE : 0) |
         (right ? SP_BUTTON_RIGHT : 0);
}

/* The file's key gives a string of digits. Sorting their places by digit gives, for each plain
 * bit, the stored bit that holds it. */
static void
make_bit_order (int key, int n_bytes, guint8 order[8 * MAX_SNAPSHOT_BYTES])
{
  double a = sqrt (key), b = sqrt (key + 1000), c = sqrt (a + 1000), d = sqrt (b + 1000);
  double values[] = { cos (c + 1000),        sin (sqrt (b)), cos (c),
                      sin (sqrt (a) + 1000), cos (d),        sin (d) };
  char digits[8 * MAX_SNAPSHOT_BYTES + 1];
  int n = 0;

  for (int i = 0; i < n_bytes; i++)
    g_snprintf (digits + 8 * i, 9, "%08ld", lround (fabs (values[i]) * 1e8));

  for (int digit = '0'; digit <= '9'; digit++)
    for (int place = 0; place < 8 * n_bytes; place++)
      if (digits[place] == digit)
        order[n++] = place;
}

static int
get_bits (guint64 bits, int first, int last)
{
  return bits >> first & ((1U << (last - first + 1)) - 1);
}

static Snapshot
parse_snapshot (guint64 bits, gboolean is_2006)
{
  guint held = get_held (bits & 4, bits & 2, bits & 1);

  if (is_2006)
    return (Snapshot){ get_bits (bits, 25, 46), held, get_bits (bits, 14, 24) - 32,
                       get_bits (bits, 3, 13) - 32 };

  return (Snapshot){ get_bits (bits, 28, 37) * 1000 + get_bits (bits, 21, 27) * 10, held,
                     get_bits (bits, 12, 20), get_bits (bits, 3, 11) };
}

static void
read_shuffled_snapshots (SpCursor *cursor, gboolean is_2006, SpReplayReader *reader)
{
  int n_bytes = is_2006 ? 6 : 5;
  guint8 order[8 * MAX_SNAPSHOT_BYTES] = { 0 };
  const guint8 *stored;
  Snapshot last;
  int n_snapshots;

  make_bit_order (sp_cursor_u16 (cursor), n_bytes, order);
  n_snapshots = sp_cursor_uint (cursor, 3);
  for (int i = 0; i < n_snapshots && (stored = sp_cursor_take (cursor, n_bytes)) != NULL; i++)
    {
      guint64 bits = 0;
      Snapshot now;

      for (int bit = 0; bit < 8 * n_bytes; bit++)
        bits |= (guint64) (stored[order[bit] / 8] >> order[bit] % 8 & 1) << bit;

      now = parse_snapshot (bits, is_2006);
      feed_snapshot (reader, i > 0 ? &last : NULL, now);
      last = now;
    }
}

static SpReplaySetup
read_setup (SpCursor *cursor, gboolean is_2006)
{
  SpReplaySetup setup = { .cell_px = SP_DEFAULT_CELL_PX };
  const guint8 *date = sp_cursor_take (cursor, 7);
  int mode = sp_cursor_u16 (cursor) & 0xff; /* after the level */

  if (date != NULL)
    setup.date_us =
      sp_date_from_local (date[2] << 8 | date[3], date[0], date[1], date[4], date[5], date[6]);

  setup.mode = mode == 3   ? SP_REPLAY_MODE_KNOWN_BOARD
               : mode == 4 ? SP_REPLAY_MODE_CHEAT
                           : SP_REPLAY_MODE_STANDARD;
  sp_cursor_take (cursor, is_2006 ? 3 : 13); /* the figures that the file claims */
  setup.question_marks = sp_cursor_u8 (cursor) != 0;
  return setup;
}

static SpLayout *
read_layout (SpCursor *cursor, SpMinesOrder order, GError **error)
{
  return sp_mines_read_list (cursor, sp_mines_read_size (cursor), order, error);
}

static gboolean
read_shuffled (SpSource *source, Variant variant, GError **error)
{
  SpCursor *cursor = &source->cursor;
  g_autoptr (SpLayout) layout = NULL;
  g_autoptr (SpReplayReader) reader = NULL;
  g_autofree char *player = NULL;
  SpReplaySetup setup;

  sp_cursor_seek (cursor, variant.body_offset);
  setup = read_setup (cursor, variant.is_2006);
  layout = read_layout (cursor, SP_MINES_FROM_ONE, error);
  reader = layout != NULL ? sp_replay_reader_new (layout, setup, error) : NULL;
  if (reader == NULL)
    return FALSE;

  player = sp_cursor_dup_counted (cursor);
  read_shuffled_snapshots (cursor, variant.is_2006, reader);
  return sp_replay_reader_finish (reader, source, player, PROGRAM, error);
}

/* The tail has the game's time, from version 0.76 on a name, and a checksum. */
static gsize
measure_plain_tail (const SpCursor *cursor)
{
  const guint8 *end = cursor->data + cursor->length;

  if (cursor->length >= 22 && !g_ascii_isdigit (end[-1]) && !g_ascii_isdigit (end[-22]))
    return 125;

  return cursor->length >= 13 && memcmp (end - 13, "   ", 3) == 0 ? 113 : 13;
}

/* Junk follows the real snapshots, and shows by its times. */
static void
read_plain_snapshots (SpCursor *cursor, gsize end, int claimed_ms, SpReplayReader *reader)
{
  Snapshot last = { 0 };

  for (int i = 0; cursor->offset + PLAIN_SNAPSHOT_BYTES <= end; i++)
    {
      guint64 bits = sp_cursor_uint (cursor, PLAIN_SNAPSHOT_BYTES);
      int buttons = get_bits (bits, 40, 47);
      Snapshot now = { get_bits (bits, 56, 63) * 1000 + get_bits (bits, 48, 55) * 10,
                       get_held (buttons & 1, buttons & 2, buttons & 4),
                       (gint16) get_bits (bits, 24, 39), (gint16) get_bits (bits, 8, 23) };

      if (now.time_ms < last.time_ms || now.time_ms > claimed_ms)
        break;
      feed_snapshot (reader, i > 0 ? &last : NULL, now);
      last = now;
    }

  feed_snapshot (reader, &last, (Snapshot){ last.time_ms, 0, last.x, last.y });
}

static gboolean
read_plain (SpSource *source, GError **error)
{
  SpCursor *cursor = &source->cursor;
  g_autoptr (SpLayout) layout = read_layout (cursor, SP_MINES_COLUMN_ROW, error);
  SpReplaySetup setup = { .cell_px = SP_DEFAULT_CELL_PX };
  gsize tail_bytes = measure_plain_tail (cursor);
  g_autoptr (SpReplayReader) reader = NULL;
  g_autofree char *text = NULL;
  gsize text_bytes;
  int claimed_ms;
  SpCursor tail;

  if (layout == NULL)
    return FALSE;

  setup.question_marks = sp_cursor_u16 (cursor) >> 8 != 0;
  if (sp_cursor_get_left (cursor) < tail_bytes + PLAIN_SNAPSHOT_BYTES)
    return sp_fail_cut (error);

  tail = *cursor;
  sp_cursor_seek (&tail, cursor->length - tail_bytes);
  claimed_ms = sp_cursor_u16 (&tail) * 1000;
  claimed_ms += sp_cursor_u8 (&tail) * 10;
  text_bytes = MIN (sp_cursor_get_left (&tail), PLAIN_NAME_BYTES);
  text = sp_cursor_dup_text (&tail, text_bytes);

  reader = sp_replay_reader_new (layout, setup, error);
  read_plain_snapshots (cursor, cursor->length - tail_bytes, claimed_ms, reader);

  /* Nothing marks the tail, so that of a cut file is made of snapshots. They show by their zero
   * bytes, and by a time that is not when the game ended. */
  if (strlen (text) < text_bytes &&
      (!sp_state_is_over (sp_game_get_state (reader->game)) ||
       claimed_ms - sp_record_get_duration_ms (reader->record) > 1000))
    return sp_fail_cut (error);

  return sp_replay_reader_finish (reader, source, text_bytes == PLAIN_NAME_BYTES ? text : NULL,
                                  PROGRAM, error);
}

static gboolean
starts_with_zeros (const SpCursor *cursor)
{
  return sp_cursor_peek (cursor, 0) == 0 && sp_cursor_peek (cursor, 1) == 0;
}

/* A plain file has no signature, but is always of a standard size. */
static gboolean
sniff (SpSource *source)
{
  SpCursor *cursor = &source->cursor;

  return starts_with_zeros (cursor) || sp_cursor_match (cursor, SIGNATURE) ||
         sp_size_get_level (sp_mines_read_size (cursor)) < SP_PRESET_CUSTOM;
}

static gboolean
read_replay (SpSource *source, GError **error)
{
  SpCursor *cursor = &source->cursor;
  int version;

  if (starts_with_zeros (cursor))
    return read_shuffled (source, (Variant){ 7, FALSE }, error);
  if (!sp_cursor_match (cursor, SIGNATURE))
    return read_plain (source, error);

  sp_cursor_seek (cursor, VERSION_OFFSET);
  version = sp_cursor_u8 (cursor);
  if (version == '5' || version == '8')
    return read_shuffled (source, (Variant){ 74, FALSE }, error);
  if (version == '6' || version == '7')
    return read_shuffled (source, (Variant){ 71, TRUE }, error);

  return sp_fail_on_version (error, version);
}

const SpFormat sp_format_mvf = {
  .id = "mvf",
  .title = N_ ("MVF replay"),
  .kind = SP_DOCUMENT_GAME,
  .extensions = { "mvf" },
  .mime_type = "application/x-minesweeper-mvf",
  .sniff = sniff,
  .read = read_replay,
};
