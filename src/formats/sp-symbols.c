/* The one table of the symbols that people write. docs/formats.md shows it to them. */

#include "formats/sp-symbols.h"

#include <string.h>

#define ZERO SP_MEANS_ZERO
#define COVERED SP_MEANS_COVERED
#define FLAG SP_MEANS_FLAG
#define MINE SP_MEANS_MINE

typedef struct
{
  const char *symbols;
  const char *look_alikes; /* of the first symbol, besides those that Unicode itself gives */
  SpMeanings meanings;
} Row;

/* The letters among the look-alikes are Cyrillic and Greek. */
static const Row table[] = {
  { "0", "⓿", { ZERO, 0, ZERO } },
  { "12345678", "", { SP_MEANS_NUMBER, 0, SP_MEANS_NUMBER } },
  { "3", "З", { SP_MEANS_NUMBER, 0, SP_MEANS_NUMBER } },
  { " ", "", { ZERO, 0, ZERO } },
  { "-", "‐‑‒–—―−⁃﹘﹣ー➖", { COVERED | ZERO, 0, ZERO } },
  { ".", "。", { COVERED | ZERO, 0, ZERO } },
  { "_·・∙⋅□▢▫◻◽☐⬜🔲🔳○◯⚪░🟦🟩🟨🟧🟪🟫"
    "⏹" SP_EMPTY_FIELD,
    "",
    { COVERED | ZERO, 0, ZERO } },
  { "•●⚫⬛◼◾▪🟥", "", { COVERED | ZERO, 0, ZERO | MINE } },
  { "■█▓▒", "", { COVERED, ZERO, MINE } },
  { "#", "♯", { COVERED, 0, MINE } },
  { "HhUu", "НΗ", { COVERED, 0, ZERO } },
  { "x", "×хχ✕✖⨯", { COVERED, FLAG | MINE, MINE } },
  { "X❌✗✘", "ХΧ", { COVERED, FLAG | MINE, MINE } },
  { "?", "❓❔", { COVERED, SP_MEANS_DOUBT, 0 } },
  { "Ff🚩⚑⚐⛳🏳🏴🏁", "Ϝ", { FLAG, 0, 0 } },
  { "!", "❗❕", { FLAG, 0, 0 } },
  { "M", "МΜ", { FLAG, 0, MINE } },
  { "*", "∗⁎✱✳", { MINE, COVERED, MINE } },
  { "m💣☀☼✹", "", { MINE, 0, MINE } },
  { "💥", "", { SP_MEANS_HIT, 0, MINE } },
  { "Bb@", "ВΒ", { 0, 0, MINE } },
  { "o", "оο", { ZERO, COVERED, SP_MEANS_START | ZERO } },
  { "O", "ОΟ", { ZERO, COVERED, SP_MEANS_START | ZERO } },

  { "\"", "“”„‟«»" },
  { "'", "‘’‚‛" },
  { "|", "¦∣" },
  { ",", "、" },
  { ":", "∶꞉" },
  { "/", "⁄∕" },
  { "A", "АΑ" },
  { "a", "а" },
  { "C", "СϹ" },
  { "c", "сϲ" },
  { "d", "ԁ" },
  { "E", "ЕΕ" },
  { "e", "е" },
  { "h", "һ", { COVERED, 0, ZERO } },
  { "I", "ІΙ" },
  { "i", "і" },
  { "J", "Ј" },
  { "j", "ј" },
  { "K", "КΚ" },
  { "k", "кκ" },
  { "N", "Ν" },
  { "P", "РΡ" },
  { "p", "рρ" },
  { "S", "Ѕ" },
  { "s", "ѕ" },
  { "T", "ТΤ" },
  { "v", "ν" },
  { "Y", "УΥ" },
  { "y", "у" },
  { "Z", "Ζ" },
};

static const char *const names[][2] = {
  { ":zero:", "0" },
  { ":one:", "1" },
  { ":two:", "2" },
  { ":three:", "3" },
  { ":four:", "4" },
  { ":five:", "5" },
  { ":six:", "6" },
  { ":seven:", "7" },
  { ":eight:", "8" },
  { ":bomb:", "💣" },
  { ":boom:", "💥" },
  { ":collision:", "💥" },
  { ":triangular_flag_on_post:", "🚩" },
  { ":question:", "?" },
  { ":grey_question:", "?" },
  { ":x:", "❌" },
  { ":white_large_square:", "⬜" },
  { ":black_large_square:", "⬛" },
  { ":blue_square:", "🟦" },
  { ":green_square:", "🟩" },
};

/* From a character to the row that has it. ASCII is nearly all that is ever looked up. */
typedef struct
{
  const Row *ascii[0x80];
  GHashTable *symbols;
  GHashTable *look_alikes;
} Index;

static void
index_row (Index *index, const Row *row)
{
  for (const char *at = row->symbols; *at != '\0'; at = g_utf8_next_char (at))
    if (*at & 0x80)
      g_hash_table_insert (index->symbols, GUINT_TO_POINTER (g_utf8_get_char (at)), (gpointer) row);
    else
      index->ascii[(guchar) *at] = row;

  for (const char *at = row->look_alikes; *at != '\0'; at = g_utf8_next_char (at))
    g_hash_table_insert (index->look_alikes, GUINT_TO_POINTER (g_utf8_get_char (at)),
                         (gpointer) row);
}

static const Index *
get_index (void)
{
  static Index index;
  static gsize is_made;

  if (g_once_init_enter (&is_made))
    {
      index.symbols = g_hash_table_new (NULL, NULL);
      index.look_alikes = g_hash_table_new (NULL, NULL);
      for (gsize i = 0; i < G_N_ELEMENTS (table); i++)
        index_row (&index, &table[i]);
      g_once_init_leave (&is_made, TRUE);
    }

  return &index;
}

/* Stores the plain form of @c, which is not ASCII, in @parts and returns its length. */
static gsize
decompose (gunichar c, gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH])
{
  gsize n_parts = g_unichar_fully_decompose (c, TRUE, parts, G_UNICHAR_MAX_DECOMPOSITION_LENGTH);
  gboolean is_ascii = TRUE;
  const Row *row;

  for (gsize i = 0; i < n_parts; i++)
    is_ascii &= parts[i] < 0x80;
  if (is_ascii)
    return n_parts;
  if (g_unichar_type (c) == G_UNICODE_FORMAT || g_unichar_ismark (c))
    return 0;

  row = g_hash_table_lookup (get_index ()->look_alikes, GUINT_TO_POINTER (c));
  parts[0] = row != NULL             ? (gunichar) row->symbols[0]
             : g_unichar_isdigit (c) ? (gunichar) '0' + g_unichar_digit_value (c)
             : g_unichar_isspace (c) ? ' '
                                     : c;
  return 1;
}

gunichar
sp_symbol_make_plain (gunichar c)
{
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
  gsize n_parts;

  if (c < 0x80)
    return c != 0 && c < ' ' ? ' ' : c;

  n_parts = decompose (c, parts);
  return n_parts == 0 ? 0 : n_parts == 1 ? parts[0] : c;
}

void
sp_symbol_append_plain (GString *text, gunichar c)
{
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];

  if (c < 0x80)
    g_string_append_c (text, MAX (c, ' '));
  else
    for (gsize i = 0, n_parts = decompose (c, parts); i < n_parts; i++)
      g_string_append_unichar (text, parts[i]);
}

SpMeanings
sp_symbol_get_meanings (gunichar c)
{
  const Index *index = get_index ();
  const Row *row =
    c < 0x80 ? index->ascii[c] : g_hash_table_lookup (index->symbols, GUINT_TO_POINTER (c));

  return row != NULL ? row->meanings : (SpMeanings){ 0 };
}

gboolean
sp_symbol_is_cell (gunichar c)
{
  SpMeanings meanings = sp_symbol_get_meanings (c);

  return (meanings.usual | meanings.on_board) != 0;
}

const char *
sp_symbol_read_name (const char **text)
{
  for (gsize i = 0; **text == ':' && i < G_N_ELEMENTS (names); i++)
    if (strncmp (*text, names[i][0], strlen (names[i][0])) == 0)
      {
        *text += strlen (names[i][0]);
        return names[i][1];
      }

  return NULL;
}
