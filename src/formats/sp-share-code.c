/* Share codes: a layout and its start cell as one word. A code means the same board in every
 * release, so any change here needs a new version. docs/formats.md describes the bits.
 *
 * A code tells its own length, so it is found amid chat and survives being wrapped over lines. */

#include <string.h>

#include "formats/sp-codec.h"
#include "formats/sp-time-tag.h"

#define PREFIX "SAP"
#define GRID_VERSION 2 /* it begins with the grid; a square board is still written as version 1 */
#define NEWEST_VERSION 2
#define GRID_BITS 5
#define SYMBOL_BITS 5
#define SIDE_BITS 10
#define SHIFT_BITS 5
#define MAX_SHIFT 20
#define CHECKSUM_BITS 30

/* Each may claim a million cells, and be followed to the end of the text before it fails. */
#define MAX_DOUBTFUL_CODES 10

/* Crockford's base 32: no two symbols look alike, and the letter case does not matter. */
static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/* A stream of bits, the highest first, on their way to or from symbols. */
typedef struct
{
  GString *symbols; /* all so far, without the prefix */
  guint64 held;
  int n_held;

  /* For reading. */
  SpLines *lines;
  GString *buffer; /* for the line, made plain */
  const char *at;
  gboolean ended;
} Bits;

static guint32
get_checksum (const GString *symbols)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, symbols->str, -1);

  digest[8] = '\0';
  return g_ascii_strtoull (digest, NULL, 16) >> (32 - CHECKSUM_BITS);
}

static void
put_bits (Bits *bits, guint32 value, int n_bits)
{
  bits->held = bits->held << n_bits | (value & ((1U << n_bits) - 1));
  for (bits->n_held += n_bits; bits->n_held >= SYMBOL_BITS; bits->n_held -= SYMBOL_BITS)
    g_string_append_c (bits->symbols, alphabet[bits->held >> (bits->n_held - SYMBOL_BITS) & 31]);
}

/* The gaps between mines are Rice-coded: the high part in unary, then @shift low bits. */
static void
put_gap (Bits *bits, int gap, int shift)
{
  for (int high = gap >> shift; high > 0; high--)
    put_bits (bits, 0, 1);
  put_bits (bits, 1, 1);
  put_bits (bits, gap, shift);
}

/* The best shift for mines laid at random is about the logarithm of the mean gap. */
static int
choose_shift (SpSize size)
{
  return g_bit_storage (sp_size_get_cells (size) / (size.mines + 1)) - 1;
}

char *
sp_share_code_new (const SpLayout *layout)
{
  SpSize size = layout->size;
  int cell_bits = g_bit_storage (sp_size_get_cells (size));
  int shift = choose_shift (size);
  g_autoptr (GString) symbols = g_string_new (NULL);
  Bits bits = { symbols };
  int version = size.grid != SP_GRID_SQUARE ? GRID_VERSION : 1;

  if (version >= GRID_VERSION)
    put_bits (&bits, size.grid, GRID_BITS);
  put_bits (&bits, size.width, SIDE_BITS);
  put_bits (&bits, size.height, SIDE_BITS);
  put_bits (&bits, size.mines, cell_bits);
  put_bits (&bits, layout->start + 1, cell_bits);
  put_bits (&bits, shift, SHIFT_BITS);
  for (int cell = 0, after_mine = 0; cell < sp_size_get_cells (size); cell++)
    if (sp_layout_is_mine (layout, cell))
      {
        put_gap (&bits, cell - after_mine, shift);
        after_mine = cell + 1;
      }

  put_bits (&bits, 0, (SYMBOL_BITS - bits.n_held) % SYMBOL_BITS);
  put_bits (&bits, get_checksum (symbols), CHECKSUM_BITS);
  return g_strdup_printf (PREFIX "%d-%s", version, symbols->str);
}

char *
sp_share_code_new_challenge (const SpLayout *layout, const SpTimeToBeat *time_to_beat)
{
  g_autofree char *code = sp_share_code_new (layout);
  g_autofree char *tag = sp_time_tag_new (time_to_beat);

  return g_strjoin (" ", code, tag, NULL);
}

/* Passes over line breaks, and the blanks, quoting and hyphens that come with them. */
static char
next_character (Bits *bits)
{
  while (bits->at != NULL)
    {
      char c = *bits->at;

      bits->at = c != '\0' ? bits->at + 1 : sp_lines_next_plain (bits->lines, bits->buffer);
      if (strchr (" >-", c) == NULL)
        return g_ascii_toupper (c);
    }

  return '?';
}

static void
take_symbol (Bits *bits)
{
  char c = next_character (bits);
  const char *symbol = strchr (alphabet, c == 'O' ? '0' : c == 'I' || c == 'L' ? '1' : c);

  if (symbol == NULL)
    {
      bits->ended = TRUE;
      return;
    }

  g_string_append_c (bits->symbols, *symbol);
  bits->held = bits->held << SYMBOL_BITS | (symbol - alphabet);
  bits->n_held += SYMBOL_BITS;
}

/* Gives 0 once the code has ended. */
static guint32
take_bits (Bits *bits, int n_bits)
{
  while (!bits->ended && bits->n_held < n_bits)
    take_symbol (bits);
  if (bits->ended)
    return 0;

  bits->n_held -= n_bits;
  return bits->held >> bits->n_held & ((1U << n_bits) - 1);
}

static gboolean
take_mines (Bits *bits, SpSize size, guint8 *is_mine)
{
  int n_cells = sp_size_get_cells (size);
  int shift = take_bits (bits, SHIFT_BITS);
  int cell = 0;

  if (shift > MAX_SHIFT)
    return FALSE;

  for (int i = 0; i < size.mines; i++)
    {
      while (cell < n_cells && take_bits (bits, 1) == 0)
        cell += 1 << shift;
      cell += take_bits (bits, shift);
      if (cell >= n_cells)
        return FALSE;
      is_mine[cell++] = TRUE;
    }

  return TRUE;
}

static SpLayout *
take_layout (Bits *bits, gint64 version)
{
  g_autofree guint8 *is_mine = NULL;
  SpSize size = { 0 };
  int n_cells, start;
  guint32 checksum;

  size.grid = version >= GRID_VERSION ? take_bits (bits, GRID_BITS) : SP_GRID_SQUARE;
  size.width = take_bits (bits, SIDE_BITS);
  size.height = take_bits (bits, SIDE_BITS);
  if (size.grid >= SP_N_GRIDS || !sp_size_check (size, NULL))
    return NULL;

  n_cells = sp_size_get_cells (size);
  size.mines = take_bits (bits, g_bit_storage (n_cells));
  start = (int) take_bits (bits, g_bit_storage (n_cells)) - 1;
  is_mine = g_malloc0 (n_cells);
  if (!take_mines (bits, size, is_mine) || start >= n_cells || (start >= 0 && is_mine[start]))
    return NULL;

  bits->n_held = 0;
  checksum = get_checksum (bits->symbols);
  if (take_bits (bits, CHECKSUM_BITS) != checksum || bits->ended)
    return NULL;

  return sp_layout_new (size, is_mine, start);
}

/* Looks on from @at, and then in the lines that follow. Returns the first symbol, or NULL. */
static const char *
find_code (SpLines *lines, GString *buffer, const char *at, gint64 *version)
{
  for (; at != NULL; at = sp_lines_next_plain (lines, buffer))
    for (const char *line = at; (at = strpbrk (at, "Ss")) != NULL; at++)
      {
        const char *rest = at;

        if ((at == line || !g_ascii_isalnum (at[-1])) && sp_text_skip (&rest, PREFIX) &&
            sp_text_read_int (&rest, version) && *version > 0 && sp_text_skip (&rest, "-"))
          return rest;
      }

  return NULL;
}

static gboolean
guess (SpSource *source)
{
  g_autoptr (GString) buffer = g_string_new (NULL);
  gint64 version;

  return find_code (&source->lines, buffer, "", &version) != NULL;
}

/* Tries to read the code whose symbols begin at @at. Only a whole one moves @lines and @at on. */
static SpLayout *
read_code (SpLines *lines, GString *buffer, const char **at, gint64 version)
{
  g_autoptr (GString) symbols = g_string_new (NULL);
  g_autoptr (GString) later = g_string_new (NULL);
  SpLines ahead = *lines;
  Bits bits = { symbols, .lines = &ahead, .buffer = later, .at = *at };
  SpLayout *layout = take_layout (&bits, version);

  if (layout != NULL)
    {
      *at = ahead.number != lines->number ? g_string_assign (buffer, bits.at)->str : bits.at;
      *lines = ahead;
    }

  return layout;
}

/* In a line that had to be made plain, the prefix may be chance, and only a whole code is sure. */
static gboolean
sniff (SpSource *source)
{
  g_autoptr (GString) buffer = g_string_new (NULL);
  g_autoptr (SpLayout) layout = NULL;
  const char *at = "";
  gint64 version;

  for (int n_tries = 0; layout == NULL && n_tries < MAX_DOUBTFUL_CODES; n_tries++)
    if ((at = find_code (&source->lines, buffer, at, &version)) == NULL || buffer->len == 0)
      return at != NULL;
    else
      layout = read_code (&source->lines, buffer, &at, version);

  return TRUE;
}

/* Only the first board of a text is played, so only its time is looked for. */
static gboolean
add_board (SpSource *source, SpLayout *layout, const char *rest, GError **error)
{
  SpDocument *document = sp_document_new_board (layout);

  if (source->documents->len == 0 &&
      !sp_time_tag_read (source->lines, rest, &document->time_to_beat))
    sp_document_add_note (document, _ ("The time to beat is cut off, and is left out"));

  return sp_source_add (source, document, error);
}

static gboolean
read_codes (SpSource *source, GError **error)
{
  g_autoptr (GString) buffer = g_string_new (NULL);
  SpSkipped skipped = { 0 };
  const char *at = "";
  gint64 version;

  while ((at = find_code (&source->lines, buffer, at, &version)) != NULL)
    {
      g_autoptr (SpLayout) layout = NULL;

      if (version > NEWEST_VERSION)
        return sp_fail (error, SP_ERROR_TOO_NEW, _ ("It was made by a newer release of Sapper"));

      layout = read_code (&source->lines, buffer, &at, version);
      if (layout == NULL)
        sp_skipped_add (&skipped, source->lines.number, 1);
      if (layout == NULL && (buffer->len == 0 || skipped.n_lines >= MAX_DOUBTFUL_CODES))
        break;
      if (layout != NULL && !add_board (source, layout, at, error))
        return FALSE;
    }

  if (at != NULL || (source->documents->len == 0 && skipped.n_lines > 0))
    {
      source->lines.number = skipped.first;
      return sp_fail (error, SP_ERROR_INVALID, _ ("The code is incomplete or mistyped"));
    }
  if (source->documents->len == 0)
    return sp_fail (error, SP_ERROR_INVALID, _ ("No word begins with “%s”"), PREFIX "1-");

  sp_note_skipped (source->documents->pdata[0], skipped);
  return TRUE;
}

static gboolean
write_code (const SpDocument *document, SpSink *sink, GError **error)
{
  g_autofree char *code = sp_share_code_new_challenge (document->layout, &document->time_to_beat);

  g_string_append_printf (sink->bytes, "%s\n", code);
  return TRUE;
}

const SpFormat sp_format_share_code = {
  .id = "share-code",
  .title = N_ ("Share code"),
  .kind = SP_DOCUMENT_BOARD,
  .extensions = { "code" },
  .mime_type = "text/x-sapper-code",
  .is_text = TRUE,
  .has_grids = TRUE,
  .sniff = sniff,
  .guess = guess,
  .read = read_codes,
  .write = write_code,
};
