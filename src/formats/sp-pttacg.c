/* PTTACG strings, such as "b=1&m=004g00a80g2005200": a layout as the query of a web address, which
 * is how LlamaSweeper links to a board. */

#include <string.h>

#include "formats/sp-codec.h"

#define SYMBOL_BITS 5
#define MAX_SIZE_DIGITS 8

static const char alphabet[] = "0123456789abcdefghijklmnopqrstuv";

/* The values of the two parameters, in a plain line. */
typedef struct
{
  const char *size, *mines;
} Query;

static int
count_symbols (SpSize size)
{
  return (sp_size_get_cells (size) + SYMBOL_BITS - 1) / SYMBOL_BITS;
}

static gsize
count_alphanumerics (const char *text)
{
  return strspn (text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS);
}

/* Looks on from *@at in a line. The parameters stand in one word, in any order and among others. */
static gboolean
find_query_in_line (const char **at, Query *query)
{
  *query = (Query){ 0 };
  while (**at != '\0' && (query->size == NULL || query->mines == NULL))
    if (sp_text_skip (at, "b="))
      query->size = g_ascii_isdigit (**at) ? *at : NULL;
    else if (sp_text_skip (at, "m="))
      query->mines = *at;
    else if (sp_text_skip (at, " & ") || sp_text_skip (at, "& "))
      continue;
    else if (**at == ' ')
      {
        *query = (Query){ 0 };
        (*at)++;
      }
    else
      *at += MAX (count_alphanumerics (*at), 1);

  return query->size != NULL && query->mines != NULL;
}

/* Looks on from *@at, and then in the lines that follow. */
static gboolean
find_query (SpLines *lines, GString *buffer, const char **at, Query *query)
{
  for (; *at != NULL; *at = sp_lines_next_plain (lines, buffer))
    if (find_query_in_line (at, query))
      return TRUE;

  return FALSE;
}

static gboolean
sniff (SpSource *source)
{
  g_autoptr (GString) buffer = g_string_new (NULL);
  const char *at = "";
  Query query;

  return find_query (&source->lines, buffer, &at, &query);
}

static int
parse_digits (const char *digits, int n_digits)
{
  g_autofree char *number = g_strndup (digits, n_digits);

  return g_ascii_strtoll (number, NULL, 10);
}

/* The height has as many digits as the width, or more. So "5120" is 51×20, unless only 5×120 has
 * @n_symbols. */
static SpSize
parse_size (const char *text, int n_symbols)
{
  int n_digits = strspn (text, G_CSET_DIGITS);
  SpSize first = { 0 };

  if (n_digits == 1 && *text >= '1' && *text <= '3')
    return sp_size_for_preset (*text - '1', SP_GRID_SQUARE);

  for (int split = n_digits / 2; split > 0 && n_digits <= MAX_SIZE_DIGITS; split--)
    {
      SpSize size = { parse_digits (text, split), parse_digits (text + split, n_digits - split) };

      if (sp_size_check (size, NULL) && count_symbols (size) == n_symbols)
        return size;
      if (!sp_size_check (first, NULL))
        first = size;
    }

  return first;
}

static gboolean
read_board (SpSource *source, Query query, GError **error)
{
  SpSize size = parse_size (query.size, count_alphanumerics (query.mines));
  g_autofree char *symbols = NULL;
  g_autofree guint8 *is_mine = NULL;
  g_autoptr (SpLayout) layout = NULL;
  int n_symbols;

  if (!sp_size_check (size, NULL))
    return sp_fail (error, SP_ERROR_INVALID,
                    _ ("“b=” must be followed by 1, 2 or 3, or by a width and height as in 1209"));

  n_symbols = count_symbols (size);
  symbols = sp_lines_dup_word (&source->lines, query.mines, n_symbols);
  if (symbols == NULL || strpbrk (symbols, "wxyzWXYZ") != NULL)
    return sp_fail (error, SP_ERROR_INVALID,
                    ngettext ("At this size, “m=” takes exactly %d character of 0 to 9 and a to v",
                              "At this size, “m=” takes exactly %d characters of 0 to 9 and a to v",
                              n_symbols),
                    n_symbols);

  is_mine = g_malloc_n (n_symbols, SYMBOL_BITS);
  for (int bit = 0; bit < n_symbols * SYMBOL_BITS; bit++)
    {
      int value = strchr (alphabet, g_ascii_tolower (symbols[bit / SYMBOL_BITS])) - alphabet;

      is_mine[bit] = value >> (SYMBOL_BITS - 1 - bit % SYMBOL_BITS) & 1;
      if (is_mine[bit] && bit >= sp_size_get_cells (size))
        return sp_fail (error, SP_ERROR_INVALID, _ ("A mine lies outside the board"));
    }

  layout = sp_layout_new (size, is_mine, SP_NO_CELL);
  return sp_source_add (source, sp_document_new_board (layout), error);
}

static gboolean
read_boards (SpSource *source, GError **error)
{
  g_autoptr (GString) buffer = g_string_new (NULL);
  const char *at = "";
  Query query;

  while (find_query (&source->lines, buffer, &at, &query))
    if (!read_board (source, query, error))
      return FALSE;

  return source->documents->len > 0 ||
         sp_fail (error, SP_ERROR_INVALID, _ ("No word has both “b=” and “m=”"));
}

static char *
size_to_string (SpSize size)
{
  g_autofree char *width = g_strdup_printf ("%d", size.width);

  for (SpPreset preset = 0; preset < SP_PRESET_CUSTOM; preset++)
    if (sp_size_for_preset (preset, SP_GRID_SQUARE).width == size.width &&
        sp_size_for_preset (preset, SP_GRID_SQUARE).height == size.height)
      return g_strdup_printf ("%d", preset + 1);

  return g_strdup_printf ("%s%0*d", width, (int) strlen (width), size.height);
}

static gboolean
write_board (const SpDocument *document, SpSink *sink, GError **error)
{
  SpSize size = document->size;
  g_autofree char *digits = size_to_string (size);

  if (parse_size (digits, count_symbols (size)).width != size.width)
    return sp_fail (error, SP_ERROR_UNSUPPORTED,
                    _ ("The format cannot tell this size from another"));

  sp_sink_note_lost_start (sink, document);
  g_string_append_printf (sink->bytes, "b=%s&m=", digits);
  for (int first = 0; first < sp_size_get_cells (size); first += SYMBOL_BITS)
    {
      int value = 0;

      for (int cell = first; cell < first + SYMBOL_BITS; cell++)
        value = value << 1 |
                (cell < sp_size_get_cells (size) && sp_layout_is_mine (document->layout, cell));
      g_string_append_c (sink->bytes, alphabet[value]);
    }

  g_string_append_c (sink->bytes, '\n');
  return TRUE;
}

const SpFormat sp_format_pttacg = {
  .id = "pttacg",
  .title = N_ ("PTTACG string"),
  .kind = SP_DOCUMENT_BOARD,
  .extensions = { "pttacg" },
  .mime_type = "text/x-minesweeper-pttacg",
  .is_text = TRUE,
  .sniff = sniff,
  .read = read_boards,
  .write = write_board,
};
