/* The size of a board as people write it. A line is boiled down to its shape, a letter for each
 * part, and the patterns of a header are looked for in that. */

#include "formats/sp-typed-header.h"

#include <string.h>

#include "formats/sp-text-rows.h"

#define MAX_PARTS 63

/* 'n' is a number, 'x' a times sign and ':' a colon or equals sign. 'W', 'H' and 'M' are words for
 * the width, height and mines, 'G', 'Q' and 'R' for hexagons, squares and wrapping, and 'w' is any
 * other. A part that was used becomes '-'. */
typedef struct
{
  char letters[MAX_PARTS + 1];
  int values[MAX_PARTS];
  int length;
  SpGrid grid;
} Shape;

/* A text may come from anyone, so the words of every translation are known in all of them. */
static const struct
{
  char letter;
  const char *words[20];
} vocabulary[] = {
  { 'x', { "x", "by" } },
  { 'W', { "width", "w", "wide", "columns", "cols", "breite", "ancho", "ширина", "宽", "宽度" } },
  { 'H', { "height", "h", "high", "rows", "höhe", "alto", "высота", "高", "高度" } },
  { 'M',
    { "mines", "mine", "m", "n", "bombs", "bomb", "minen", "minas", "mina", "мин", "мина", "мины",
      "雷", "个雷", "颗雷", "雷数", "地雷" } },
  { 'G', { "hex", "hexagon", "hexagons", "hexagonal" } },
  { 'Q', { "square", "squares" } },
  { 'R', { "wrap", "wrapping" } },
  { 'L', { "left", "remaining", "remain", "flagged", "found" } },
  { '\0',
    { "total", "count", "number", "of", "size", "beginner", "intermediate", "expert", "custom" } },
};

static char
classify_word (const char *start, const char *end)
{
  for (gsize i = 0; i < G_N_ELEMENTS (vocabulary); i++)
    for (const char *const *word = vocabulary[i].words; *word != NULL; word++)
      {
        const char *at = start;

        if (sp_text_skip (&at, *word) && at == end)
          return vocabulary[i].letter;
      }

  return 'w';
}

static gunichar
peek (const char *text)
{
  return sp_text_read_char (&text);
}

static gboolean
ends_with (const Shape *shape, const char *letters)
{
  return g_str_has_suffix (shape->letters, letters);
}

/* A fraction or a time of day is no number of a header. */
static char
read_number (const char **text, Shape *shape)
{
  gboolean is_whole = TRUE;
  gint64 value = 0;

  sp_text_read_int (text, &value);
  shape->values[shape->length] = sp_clamp_int (value);
  while ((**text == '.' || (**text == ':' && !ends_with (shape, "x"))) &&
         g_ascii_isdigit ((*text)[1]))
    {
      (*text)++;
      is_whole = !sp_text_read_int (text, &value);
    }

  return is_whole ? 'n' : 'w';
}

/* Gives 0 for a part that does not matter. */
static char
read_part (const char **text, Shape *shape)
{
  const char *start = *text;
  gunichar c = peek (start);

  if (c >= '0' && c <= '9')
    return read_number (text, shape);

  sp_text_read_char (text);
  if (g_unichar_isalpha (c))
    {
      while (g_unichar_isalpha (peek (*text)))
        sp_text_read_char (text);
      return classify_word (start, *text);
    }

  if ((c == '*' && ends_with (shape, "n") && **text != '*') ||
      (c == '/' && ends_with (shape, "nxn")))
    return 'x';

  return c == ':' || c == '=' ? ':' : c == g_utf8_get_char ("💣") ? 'M' : '\0';
}

/* Amid other words, "wrap" may mean anything. */
static SpGrid
find_grid (const Shape *shape)
{
  gboolean wraps = ends_with (shape, "nR") || ends_with (shape, "MR") ||
                   (strchr (shape->letters, 'R') != NULL && strpbrk (shape->letters, "GQ") != NULL);

  if (strchr (shape->letters, 'G') != NULL)
    return wraps ? SP_GRID_HEX_WRAP : SP_GRID_HEX;

  return wraps ? SP_GRID_SQUARE_WRAP : SP_GRID_SQUARE;
}

static Shape
get_shape (const char *line)
{
  Shape shape = { 0 };
  char *left;

  while (*line != '\0' && shape.length < MAX_PARTS)
    if ((shape.letters[shape.length] = read_part (&line, &shape)) != '\0')
      shape.length++;

  /* The mines that are left are not all the mines. */
  while ((left = strstr (shape.letters, "ML")) || (left = strstr (shape.letters, "LM")))
    left[0] = left[1] = 'w';

  shape.grid = find_grid (&shape);
  g_strdelimit (shape.letters, "LGQR", 'w');
  return shape;
}

static int *
get_field (SpSize *size, char digit)
{
  return digit == '1' ? &size->width : digit == '2' ? &size->height : &size->mines;
}

/* In @pattern, '1', '2' and '3' are numbers that give the width, height and mines, and '$' is the
 * end of the line. */
static gboolean
take (Shape *shape, const char *pattern, SpSize *size)
{
  int length = strcspn (pattern, "$");
  char letters[8] = { 0 };
  const char *found;

  for (int i = 0; i < length; i++)
    if (!g_ascii_isdigit (pattern[i]))
      letters[i] = pattern[i];
    else if (*get_field (size, pattern[i]) == SP_UNTOLD)
      letters[i] = 'n';
    else
      return FALSE;

  found = strstr (shape->letters, letters);
  if (found == NULL || (pattern[length] == '$' && found[length] != '\0'))
    return FALSE;

  for (int i = 0, part = found - shape->letters; i < length; i++, part++)
    {
      if (g_ascii_isdigit (pattern[i]))
        *get_field (size, pattern[i]) = shape->values[part];
      shape->letters[part] = '-';
    }

  return TRUE;
}

static gboolean
take_all (Shape *shape, const char *const *patterns, SpSize *size)
{
  gboolean took = FALSE;

  for (; *patterns != NULL; patterns++)
    took |= take (shape, *patterns, size);

  return took;
}

static int
count_numbers (const Shape *shape)
{
  int n_numbers = 0;

  for (int i = 0; i < shape->length; i++)
    n_numbers += shape->letters[i] == 'n';

  return n_numbers;
}

static SpHeaderKind
parse_shape (Shape shape, SpSize *size)
{
  static const char *const certain[] = {
    "1x2x3", "1x23$", "1x2:3$", "1x2", "W:1", "H:2", "M:3", NULL,
  };
  static const char *const word_first[] = { "W1", "H2", "M3", NULL };
  static const char *const number_first[] = { "1W", "2H", "3M", NULL };
  gboolean is_labelled = take_all (&shape, certain, size);

  size->grid = shape.grid;
  is_labelled |= take_all (&shape, ends_with (&shape, "n") ? word_first : number_first, size);
  is_labelled |= take_all (&shape, number_first, size);
  is_labelled |= take_all (&shape, word_first, size);

  if ((count_numbers (&shape) == 3 && take (&shape, "123", size)) ||
      (count_numbers (&shape) == 2 && take (&shape, "12", size)))
    return is_labelled ? SP_HEADER_LABELLED : SP_HEADER_NUMBERS;

  /* "I can see 2 mines" does not tell how many there are. */
  if (!is_labelled || (strchr (shape.letters, 'w') != NULL &&
                       (size->width == SP_UNTOLD || size->height == SP_UNTOLD)))
    return SP_HEADER_NONE;

  return SP_HEADER_LABELLED;
}

static const char *
find_rest (const char *line, SpGrid grid)
{
  gint64 number;

  for (int i = 0; i < 3; i++)
    if ((i > 0 && !sp_text_skip (&line, "x")) || !sp_text_read_int (&line, &number))
      return NULL;
  if (grid != SP_GRID_SQUARE &&
      !(sp_text_skip (&line, " ") && sp_text_skip (&line, sp_grid_get_id (grid))))
    return NULL;

  return sp_text_skip (&line, " ") || sp_text_skip (&line, ":") || sp_text_skip (&line, "/") ? line
                                                                                             : NULL;
}

SpTypedHeader
sp_typed_header_parse (const char *line, const char *cells)
{
  SpTypedHeader header = { SP_HEADER_NONE, SP_SIZE_UNTOLD };

  if (sp_text_rows_parse_size (cells, &header.size) && sp_text_rows_is_in_file_form (line))
    return (SpTypedHeader){ SP_HEADER_STANDARD, header.size };

  header.size = SP_SIZE_UNTOLD;
  if (strpbrk (cells, G_CSET_DIGITS) != NULL)
    header.kind = parse_shape (get_shape (line), &header.size);
  if (header.kind == SP_HEADER_NONE)
    header.size = SP_SIZE_UNTOLD;
  else
    header.rest = find_rest (line, header.size.grid);

  return header;
}
