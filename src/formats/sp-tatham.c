/* Game IDs of Simon Tatham's Mines, such as "9x9:4,4,m1c0f…", alone or in its saved games. */

#include <string.h>

#include "formats/sp-mines.h"

#define SHA1_BYTES 20

typedef struct
{
  gint64 width, height;
  const char *description; /* NULL for a seed */
  gboolean is_certain;     /* so that a fault in it is an error, rather than a sign of prose */
  gboolean is_saved;
} Id;

/* XORs @part with the hashes of @key followed by "0", "1" and so on. */
static void
mix (guint8 *part, gsize length, const guint8 *key, gsize key_length)
{
  g_autoptr (GChecksum) keyed = g_checksum_new (G_CHECKSUM_SHA1);

  g_checksum_update (keyed, key, key_length);
  for (gsize from = 0; from < length; from += SHA1_BYTES)
    {
      g_autoptr (GChecksum) checksum = g_checksum_copy (keyed);
      g_autofree char *counter = g_strdup_printf ("%zu", from / SHA1_BYTES);
      guint8 digest[SHA1_BYTES];
      gsize digest_length = sizeof digest;

      g_checksum_update (checksum, (const guint8 *) counter, -1);
      g_checksum_get_digest (checksum, digest, &digest_length);
      for (gsize i = from; i < MIN (length, from + SHA1_BYTES); i++)
        part[i] ^= digest[i - from];
    }
}

/* Masking mixes the first half of the bitmap and then the second; unmasking goes the other way. */
static void
mix_halves (guint8 *bitmap, SpSize size, gboolean unmask)
{
  gsize length = sp_bitmap_get_length (size);
  gsize half = length / 2;
  guint8 used_bits = 0xff << (8 * length - sp_size_get_cells (size));

  for (int step = 0; step < 2; step++)
    {
      if (step == unmask)
        mix (bitmap, half, bitmap + half, length - half);
      else
        mix (bitmap + half, length - half, bitmap, half);
      bitmap[length - 1] &= used_bits;
    }
}

static int
count_digits (SpSize size)
{
  return (sp_size_get_cells (size) + 3) / 4;
}

static const char *
skip_word (const char *text)
{
  while (g_ascii_isalnum (*text))
    text++;

  return text;
}

/* Reads "9x9n10" or "9", and returns what follows; or NULL. */
static const char *
parse_params (const char *text, Id *id)
{
  if (!g_ascii_isdigit (*text) || !sp_text_read_int (&text, &id->width))
    return NULL;
  if (!sp_text_skip (&text, "x") || !sp_text_read_int (&text, &id->height))
    id->height = id->width;

  return skip_word (text);
}

/* "12:30" is no ID, so one without a height counts only at the start of a line. */
static gboolean
find_id_in_line (const char *line, Id *id)
{
  gboolean is_one_word = strchr (line, ' ') == NULL;

  for (const char *word = line; *word != '\0'; word = MAX (skip_word (word), word + 1))
    {
      const char *end = parse_params (word, id);

      if (end == NULL || (*end != ':' && *end != '#') || !g_ascii_isalnum (end[1]))
        continue;

      id->description = *end == ':' ? end + 1 : NULL;
      if (memchr (word, 'x', end - word) || memchr (word, 'X', end - word) ||
          (word == line && is_one_word && strchr (end + 1, ':') == NULL))
        return TRUE;
    }

  return FALSE;
}

/* Takes out the space that a keyboard or a typist puts after a colon or comma. */
static const char *
close_up (const char *line, GString *buffer)
{
  g_autoptr (GString) closed = g_string_new (NULL);

  for (const char *at = line; *at != '\0'; at++)
    if (*at != ' ' || at == line || strchr (":,", at[-1]) == NULL)
      g_string_append_c (closed, *at);

  return g_string_assign (buffer, closed->str)->str;
}

static gboolean
find_id_as_typed (const char *line, GString *buffer, Id *id)
{
  const char *plain = sp_text_make_plain (line, buffer);

  id->is_certain = plain == line;
  if (find_id_in_line (plain, id))
    return TRUE;
  if (strchr (plain, ':') == NULL || strchr (plain, ',') == NULL)
    return FALSE;

  id->is_certain = FALSE;
  return find_id_in_line (close_up (plain, buffer), id) && id->description != NULL &&
         g_ascii_isdigit (*id->description) && *skip_word (id->description) == ',';
}

/* A line of a saved game is "KEY:length:value". */
static const char *
get_saved_value (const char *line, const char *key)
{
  const char *value = sp_text_get_value (line, key);
  gint64 length;

  return value && sp_text_read_int (&value, &length) && sp_text_skip (&value, ":") ? value : NULL;
}

/* The description may lie in @buffer. */
static gboolean
find_id (SpLines *lines, GString *buffer, Id *id)
{
  gboolean has_size = FALSE;
  const char *line, *value;

  *id = (Id){ 0 };
  while ((line = sp_lines_next (lines)) != NULL)
    if ((value = get_saved_value (line, "PARAMS")) != NULL)
      {
        id->is_saved = *value != '\0';
        has_size = parse_params (sp_text_make_plain (value, buffer), id) != NULL;
      }
    else if ((value = get_saved_value (line, "DESC")) != NULL)
      {
        id->description = sp_text_make_plain (value, buffer);
        id->is_certain = TRUE;
        return has_size;
      }
    else if (!id->is_saved && find_id_as_typed (line, buffer, id))
      return TRUE;

  return FALSE;
}

static guint8 *
read_bitmap (SpLines *lines, const char *text, SpSize size, GError **error)
{
  gboolean masked = sp_text_skip (&text, "m");
  int n_digits = count_digits (size);
  g_autofree char *digits =
    sp_lines_dup_word (lines, text + (!masked && g_ascii_tolower (*text) == 'u'), n_digits);
  guint8 *bitmap;

  if (digits == NULL || strspn (digits, "0123456789abcdefABCDEF") != (gsize) n_digits)
    {
      sp_fail (error, SP_ERROR_INVALID,
               ngettext ("A board of this size takes exactly %d hexadecimal digit",
                         "A board of this size takes exactly %d hexadecimal digits", n_digits),
               n_digits);
      return NULL;
    }

  bitmap = g_malloc0 (sp_bitmap_get_length (size));
  for (int i = 0; i < n_digits; i++)
    bitmap[i / 2] |= g_ascii_xdigit_value (digits[i]) << (i % 2 == 0 ? 4 : 0);
  if (masked)
    mix_halves (bitmap, size, TRUE);

  return bitmap;
}

static SpLayout *
read_layout (SpLines *lines, Id id, GError **error)
{
  SpSize size = { sp_clamp_int (id.width), sp_clamp_int (id.height) };
  const char *rest = id.description;
  g_autofree guint8 *bitmap = NULL;
  gboolean has_start;
  gint64 x, y;
  int start;

  if (rest == NULL || sp_text_skip (&rest, "r"))
    {
      sp_fail (error, SP_ERROR_UNSUPPORTED,
               _ ("This ID holds a seed, not a board: copy the game ID that is shown after "
                  "the first click"));
      return NULL;
    }
  if (!sp_size_check (size, error))
    return NULL;

  has_start = sp_text_read_int (&rest, &x) && sp_text_skip (&rest, ",") &&
              sp_text_read_int (&rest, &y) && sp_text_skip (&rest, ",");
  bitmap = read_bitmap (lines, has_start ? rest : id.description, size, error);
  if (bitmap == NULL)
    return NULL;

  start = has_start ? sp_size_get_cell (size, sp_clamp_int (x), sp_clamp_int (y)) : SP_NO_CELL;
  if (!has_start || (start != SP_NO_CELL && !sp_bitmap_get (bitmap, start)))
    return sp_bitmap_to_layout (bitmap, size.width, size.height, start);

  sp_fail (error, SP_ERROR_INVALID, _ ("The start is not a safe cell of the board"));
  return NULL;
}

/* Only a whole ID is a sure sign: "1x1#2" may as well be a row of a position. */
static gboolean
sniff (SpSource *source)
{
  g_autoptr (GString) buffer = g_string_new (NULL);
  g_autoptr (SpLayout) layout = NULL;
  Id id;

  while (layout == NULL && find_id (&source->lines, buffer, &id))
    layout = read_layout (&source->lines, id, NULL);

  return layout != NULL;
}

static gboolean
guess (SpSource *source)
{
  g_autoptr (GString) buffer = g_string_new (NULL);
  Id id;

  return find_id (&source->lines, buffer, &id);
}

/* A saved game lists its moves after the description, up to the next saved game. */
static void
note_moves (SpDocument *document, SpLines lines)
{
  const char *line;
  int n_moves = 0;

  while ((line = sp_lines_next (&lines)) != NULL && !get_saved_value (line, "DESC"))
    n_moves += get_saved_value (line, "MOVE") || get_saved_value (line, "SOLVE");

  if (n_moves > 0)
    sp_document_add_note (
      document,
      ngettext ("Only the board is read: %d move of the saved game is left out",
                "Only the board is read: %d moves of the saved game are left out", n_moves),
      n_moves);
}

static gboolean
read_ids (SpSource *source, GError **error)
{
  g_autoptr (GString) buffer = g_string_new (NULL);
  SpSource ahead = *source;
  gboolean has_whole_id = sniff (&ahead);
  SpSkipped skipped = { 0 };
  Id id;

  while (find_id (&source->lines, buffer, &id))
    {
      gboolean may_be_prose = has_whole_id && !id.is_certain;
      g_autoptr (SpLayout) layout = read_layout (&source->lines, id, may_be_prose ? NULL : error);

      if (layout == NULL && may_be_prose)
        sp_skipped_add (&skipped, source->lines.number, 1);
      else if (layout == NULL || !sp_source_add (source, sp_document_new_board (layout), error))
        return FALSE;
      else if (id.is_saved)
        note_moves (sp_source_get_last (source), source->lines);
    }

  if (source->documents->len == 0)
    return sp_fail (error, SP_ERROR_INVALID, _ ("There is no game ID"));

  sp_note_skipped (source->documents->pdata[0], skipped);
  return TRUE;
}

/* Masked, so that whoever is sent the ID cannot read the mines off it. */
static gboolean
write_id (const SpDocument *document, SpSink *sink, GError **error)
{
  g_autofree guint8 *bitmap = sp_bitmap_new (document->layout);
  SpSize size = document->size;
  int start = document->layout->start;

  g_string_append_printf (sink->bytes, "%dx%d:", size.width, size.height);
  if (start != SP_NO_CELL)
    g_string_append_printf (sink->bytes, "%d,%d,", start % size.width, start / size.width);

  mix_halves (bitmap, size, FALSE);
  g_string_append_c (sink->bytes, 'm');
  for (int i = 0; i < count_digits (size); i++)
    g_string_append_c (sink->bytes, "0123456789abcdef"[bitmap[i / 2] >> (i % 2 == 0 ? 4 : 0) & 15]);
  g_string_append_c (sink->bytes, '\n');
  return TRUE;
}

const SpFormat sp_format_tatham = {
  .id = "tatham",
  .title = N_ ("Tatham’s Mines game ID"),
  .kind = SP_DOCUMENT_BOARD,
  .extensions = { "tatham", "sgt" },
  .mime_type = "text/x-tatham-mines-id",
  .is_text = TRUE,
  .sniff = sniff,
  .guess = guess,
  .read = read_ids,
  .write = write_id,
};
