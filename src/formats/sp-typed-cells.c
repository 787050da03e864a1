/* Works out what the symbols of a typed board or position stand for.
 *
 * A reading gives each symbol one of its meanings. Whoever wrote both "H" and "." meant two things
 * by them, so a symbol with a choice never shares a meaning. That leaves few readings. Each is held
 * against the numbers and the mine count, and among those that fit best the most usual one wins. */

#include "formats/sp-typed-cells.h"

#include <string.h>

#include "formats/sp-replay-reader.h"
#include "formats/sp-symbols.h"
#include "formats/sp-typed-header.h"
#include "formats/sp-typed-rows.h"

#define OPEN (SP_MEANS_ZERO | SP_MEANS_NUMBER)
#define MAX_SYMBOLS 256 /* more than the table has */

typedef struct
{
  gunichar c;
  SpMeanings meanings;
  int first_cell, count;
  guint8 choices; /* the set of meanings in the search at hand */
  guint8 meaning; /* in the reading at hand */
  guint8 best;    /* in the best reading so far */
} Symbol;

typedef enum
{
  FIT_NO_READING,
  FIT_IMPOSSIBLE, /* against a number */
  FIT_ODD,        /* a board's mines are miscounted, or a position's zero has opened nothing */
  FIT_GOOD,
} Fit;

typedef struct
{
  SpSize size;
  guint8 *cells; /* each an index into @symbols */
  Symbol symbols[MAX_SYMBOLS];
  int n_symbols;
  gboolean has_numbers;

  /* The search at hand. */
  gboolean is_board;
  Fit fit;
  int n_unusual;
  const Symbol *disputed; /* differs between the best reading and one as good, or NULL */
} Picture;

static void
picture_free (Picture *picture)
{
  g_free (picture->cells);
  g_free (picture);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Picture, picture_free)

/* Letter case makes no other symbol, as a word processor changes it; but "M" and "m" differ. */
static gboolean
is_same_symbol (gunichar a, gunichar b)
{
  return a == b || (g_unichar_tolower (a) == g_unichar_tolower (b) && g_unichar_tolower (a) != 'm');
}

static int
find_symbol (Picture *picture, gunichar c, int cell)
{
  for (int i = 0; i < picture->n_symbols; i++)
    if (is_same_symbol (picture->symbols[i].c, c))
      return i;

  picture->symbols[picture->n_symbols] = (Symbol){ c, sp_symbol_get_meanings (c), cell };
  picture->has_numbers |= sp_symbol_get_meanings (c).usual == SP_MEANS_NUMBER;
  return picture->n_symbols++;
}

static Picture *
picture_new (const char *cells, SpSize size)
{
  Picture *picture = g_new0 (Picture, 1);
  guint8 ascii[0x80] = { 0 }; /* one more than the index */

  picture->size = size;
  picture->cells = g_malloc0 (sp_size_get_cells (size));
  for (int cell = 0; cell < sp_size_get_cells (size); cell++, cells = g_utf8_next_char (cells))
    {
      guchar byte = *cells;
      int index = byte < 0x80 && ascii[byte] > 0
                    ? ascii[byte] - 1
                    : find_symbol (picture, g_utf8_get_char (cells), cell);

      if (byte < 0x80)
        ascii[byte] = index + 1;
      picture->cells[cell] = index;
      picture->symbols[index].count++;
    }

  return picture;
}

static const Symbol *
get_symbol (const Picture *picture, int cell)
{
  return &picture->symbols[picture->cells[cell]];
}

static gboolean
has_choice (const Symbol *symbol)
{
  return (symbol->choices & (symbol->choices - 1)) != 0;
}

static int
get_number (const Symbol *symbol)
{
  return symbol->meaning == SP_MEANS_NUMBER ? (int) symbol->c - '0' : 0;
}

static int
count_cells (const Picture *picture, guint meanings)
{
  int n_cells = 0;

  for (int i = 0; i < picture->n_symbols; i++)
    n_cells += picture->symbols[i].meaning & meanings ? picture->symbols[i].count : 0;

  return n_cells;
}

/* Judging a reading */

/* A player's flag may be wrong, but a symbol is taken for a flag only where flags would be right.
 */
static gboolean
is_known_mine (const Symbol *symbol)
{
  return symbol->meaning & (SP_MEANS_MINE | SP_MEANS_HIT) ||
         (symbol->meaning == SP_MEANS_FLAG && has_choice (symbol));
}

static Fit
judge_number (const Picture *picture, int cell)
{
  const Symbol *symbol = get_symbol (picture, cell);
  int around[8], n_mines = 0, n_unopened = 0;
  int n_around = sp_size_get_neighbours (picture->size, cell, around);

  for (int i = 0; i < n_around; i++)
    {
      n_mines += is_known_mine (get_symbol (picture, around[i]));
      n_unopened += !(get_symbol (picture, around[i])->meaning & OPEN);
    }

  if (get_number (symbol) < n_mines ||
      get_number (symbol) > (picture->is_board ? n_mines : n_unopened))
    return FIT_IMPOSSIBLE;

  return !picture->is_board && symbol->meaning == SP_MEANS_ZERO && symbol->c != '0' &&
             n_unopened > 0
           ? FIT_ODD
           : FIT_GOOD;
}

static Fit
judge_counts (const Picture *picture)
{
  int n_mines = count_cells (picture, SP_MEANS_MINE | SP_MEANS_HIT);
  int n_cells = sp_size_get_cells (picture->size);
  int claimed = picture->size.mines;

  if (!picture->is_board)
    return n_mines <= claimed && claimed <= n_cells - count_cells (picture, OPEN) ? FIT_GOOD
                                                                                  : FIT_IMPOSSIBLE;
  if (claimed == SP_UNTOLD && (n_mines == 0 || n_mines == n_cells))
    return FIT_IMPOSSIBLE;

  return (claimed == SP_UNTOLD || claimed == n_mines) && count_cells (picture, SP_MEANS_START) <= 1
           ? FIT_GOOD
           : FIT_ODD;
}

static Fit
judge (const Picture *picture)
{
  Fit fit = judge_counts (picture);

  if (picture->is_board && !picture->has_numbers)
    return fit;

  for (int cell = 0; fit > FIT_IMPOSSIBLE && cell < sp_size_get_cells (picture->size); cell++)
    if (get_symbol (picture, cell)->meaning & OPEN)
      {
        Fit number_fit = judge_number (picture, cell);

        fit = MIN (fit, number_fit);
      }

  return fit;
}

static gboolean
is_unusual (const Picture *picture, const Symbol *symbol)
{
  return picture->is_board ? symbol->choices & SP_MEANS_START && symbol->meaning != SP_MEANS_START
                           : !(symbol->meanings.usual & symbol->meaning);
}

/* Searching */

static void
weigh (Picture *picture)
{
  Fit fit = judge (picture);
  int n_unusual = 0;
  gboolean is_better;

  for (int i = 0; i < picture->n_symbols; i++)
    n_unusual += is_unusual (picture, &picture->symbols[i]);
  if (fit < picture->fit || (fit == picture->fit && n_unusual > picture->n_unusual))
    return;

  is_better = fit > picture->fit || n_unusual < picture->n_unusual;
  picture->fit = fit;
  picture->n_unusual = n_unusual;
  picture->disputed = NULL;
  for (Symbol *symbol = picture->symbols; symbol < picture->symbols + picture->n_symbols; symbol++)
    if (is_better)
      symbol->best = symbol->meaning;
    else if (symbol->best != symbol->meaning)
      picture->disputed = symbol;
}

/* Tries every way to give the symbols from @index on a meaning that is not @taken. */
static void
try_readings (Picture *picture, int index, guint taken)
{
  Symbol *symbol = &picture->symbols[index];

  if (index == picture->n_symbols)
    {
      weigh (picture);
      return;
    }

  for (guint meaning = 1; meaning <= symbol->choices; meaning <<= 1)
    if (symbol->choices & meaning && !(taken & meaning && has_choice (symbol)))
      {
        symbol->meaning = meaning;
        try_readings (picture, index + 1, taken | meaning);
      }
}

/* Leaves the best reading at hand. */
static Fit
search (Picture *picture, gboolean is_board)
{
  int n_zeros = 0;
  guint taken = 0;

  for (Symbol *symbol = picture->symbols; symbol < picture->symbols + picture->n_symbols; symbol++)
    {
      SpMeanings meanings = symbol->meanings;

      /* Among numbers, "#" or "x" is a covered cell even if all that are covered must be mines. */
      if (picture->has_numbers && meanings.usual == SP_MEANS_COVERED)
        meanings.on_board = 0;

      symbol->choices = is_board ? meanings.on_board : meanings.usual | meanings.rare;
      taken |= has_choice (symbol) ? 0 : symbol->choices;
      n_zeros += symbol->choices == SP_MEANS_ZERO;
    }

  picture->is_board = is_board;
  picture->fit = FIT_NO_READING;
  picture->disputed = NULL;
  if (n_zeros <= 1)
    try_readings (picture, 0, taken);

  for (int i = 0; i < picture->n_symbols; i++)
    picture->symbols[i].meaning = picture->symbols[i].best;

  return picture->fit;
}

/* Names the symbol in dispute; or else one with no meaning here, or the rarest with a choice. */
static void
fail_on_symbol (const Picture *picture, GError **error)
{
  const Symbol *named = picture->symbols;
  char text[8] = { 0 };

  for (const Symbol *symbol = named; symbol < picture->symbols + picture->n_symbols; symbol++)
    if (named->choices != 0 &&
        (symbol->choices == 0 ||
         (has_choice (symbol) && (!has_choice (named) || symbol->count < named->count))))
      named = symbol;
  if (picture->disputed != NULL)
    named = picture->disputed;

  g_unichar_to_utf8 (named->c, text);
  sp_fail (error, SP_ERROR_INVALID,
           /* Translators: the last %s is a sentence on which symbols are allowed. */
           _ ("Cell %d of row %d is “%s”, whose meaning is not clear here. %s"),
           named->first_cell % picture->size.width + 1, named->first_cell / picture->size.width + 1,
           text, sp_typed_rows_get_advice ());
}

/* Making the document */

static void
note_rare_meanings (const Picture *picture, SpDocument *document)
{
  for (int i = 0; i < picture->n_symbols; i++)
    {
      const Symbol *symbol = &picture->symbols[i];
      char text[8] = { 0 };

      g_unichar_to_utf8 (symbol->c, text);
      if (symbol->c == SP_SPACE_CELL)
        sp_document_add_note (document, "%s", _ ("Spaces are taken for empty cells"));
      else if (symbol->meanings.usual & (symbol->meaning | SP_MEANS_HIT) ||
               (picture->is_board && symbol->meaning != SP_MEANS_MINE))
        continue;
      else if (symbol->meaning == SP_MEANS_MINE)
        sp_document_add_note (document, _ ("“%s” is taken for a mine"), text);
      else if (symbol->meaning == SP_MEANS_FLAG)
        sp_document_add_note (document, _ ("“%s” is taken for a flag"), text);
      else if (symbol->meaning == SP_MEANS_COVERED)
        sp_document_add_note (document, _ ("“%s” is taken for a covered cell"), text);
      else if (symbol->meaning == SP_MEANS_ZERO)
        sp_document_add_note (document, _ ("“%s” is taken for an empty cell"), text);
    }
}

static SpLayout *
make_layout (const Picture *picture)
{
  g_autofree guint8 *is_mine = g_malloc (sp_size_get_cells (picture->size));
  int start = SP_NO_CELL;

  /* In a `.mine` file, "?" is a mine that its writer knows of. */
  for (int cell = 0; cell < sp_size_get_cells (picture->size); cell++)
    {
      const Symbol *symbol = get_symbol (picture, cell);

      is_mine[cell] =
        symbol->meaning & (SP_MEANS_MINE | SP_MEANS_HIT | SP_MEANS_FLAG) || symbol->c == '?';
      start = symbol->meaning == SP_MEANS_START ? cell : start;
    }

  return sp_layout_new (picture->size, is_mine, start);
}

static SpDocument *
make_board (const Picture *picture, GError **error)
{
  g_autoptr (SpLayout) layout = make_layout (picture);
  SpDocument *document;

  if (!sp_text_rows_check_starts (count_cells (picture, SP_MEANS_START), error) ||
      (picture->size.mines != SP_UNTOLD &&
       !sp_check_mine_count (layout->size.mines, picture->size, error)))
    return NULL;

  document = sp_document_new_board (layout);
  note_rare_meanings (picture, document);
  return document;
}

/* It has a layout if its flags and mines add up and agree with every number. */
static SpDocument *
make_position (const Picture *picture)
{
  g_autoptr (SpPosition) position = sp_position_new (picture->size);
  g_autoptr (SpLayout) layout = make_layout (picture);
  gboolean is_whole = layout->size.mines == picture->size.mines;
  SpDocument *document;

  for (int cell = 0; cell < sp_size_get_cells (picture->size); cell++)
    {
      const Symbol *symbol = get_symbol (picture, cell);

      if (symbol->meaning & OPEN)
        {
          position->cells[cell] = get_number (symbol);
          is_whole &= position->cells[cell] == layout->cells[cell];
        }
      else if (symbol->meaning & (SP_MEANS_FLAG | SP_MEANS_HIT))
        position->cells[cell] = symbol->meaning == SP_MEANS_FLAG ? SP_CELL_FLAG : SP_CELL_HIT;
    }

  document = sp_document_new_position (position, is_whole ? layout : NULL);
  if (is_whole && count_cells (picture, OPEN | SP_MEANS_FLAG | SP_MEANS_HIT) == 0)
    document->kind = SP_DOCUMENT_BOARD;

  note_rare_meanings (picture, document);
  if (!is_whole && count_cells (picture, SP_MEANS_MINE) > 0)
    sp_note_hidden_mines (document);

  return document;
}

/* Sapper's own sizes, and the Beginner of tournaments. */
static gboolean
assume_mines (SpSize *size, GError **error)
{
  for (SpPreset preset = 0; preset <= SP_PRESET_CUSTOM; preset++)
    {
      SpSize standard = preset < SP_PRESET_CUSTOM ? sp_size_for_preset (preset, size->grid)
                                                  : SP_TOURNAMENT_BEGINNER;

      if (standard.width == size->width && standard.height == size->height &&
          standard.grid == size->grid)
        {
          *size = standard;
          return TRUE;
        }
    }

  return sp_fail (error, SP_ERROR_INVALID,
                  _ ("The mine count is needed, as %d × %d is no standard size: put the header "
                     "%dx%dxN above the rows, with the number of mines for N"),
                  size->width, size->height, size->width, size->height);
}

/* Whether the reading at hand is a guess that the numbers do not bear out. Without one, a position
 * that is impossible is read, for the solver to say where. */
static gboolean
is_far_fetched (const Picture *picture)
{
  for (const Symbol *symbol = picture->symbols; symbol < picture->symbols + picture->n_symbols;
       symbol++)
    if (symbol->c == SP_SPACE_CELL ? !picture->has_numbers || picture->fit != FIT_GOOD
                                   : symbol->meaning == SP_MEANS_ZERO && symbol->c != '0' &&
                                       !picture->has_numbers && picture->fit != FIT_GOOD)
      return TRUE;

  return FALSE;
}

static SpDocument *
read_position (Picture *picture, GError **error)
{
  gboolean is_assumed = picture->size.mines == SP_UNTOLD;
  SpDocument *document;

  if (is_assumed && !assume_mines (&picture->size, error))
    return NULL;
  if (search (picture, FALSE) == FIT_NO_READING || picture->disputed != NULL ||
      is_far_fetched (picture))
    {
      fail_on_symbol (picture, error);
      return NULL;
    }

  document = make_position (picture);
  if (is_assumed)
    sp_document_add_note (document,
                          /* Translators: it is 10, 40 or 99. */
                          _ ("The mine count is not given, so the standard %d mines are assumed"),
                          picture->size.mines);

  return document;
}

SpDocument *
sp_typed_cells_read (const char *cells, SpSize size, GError **error)
{
  g_autoptr (Picture) picture = picture_new (cells, size);
  g_autoptr (SpDocument) position = NULL;
  Fit board_fit;

  /* The symbols of the two formats keep their own meanings, whatever might fit better. */
  if (size.mines != SP_UNTOLD && sp_text_is_made_of (cells, SP_POSITION_CELLS))
    return read_position (picture, error);

  board_fit = search (picture, TRUE);
  if (picture->disputed != NULL || (!picture->has_numbers && strchr (cells, SP_SPACE_CELL)))
    board_fit = FIT_NO_READING;
  if (board_fit == FIT_GOOD || (board_fit == FIT_ODD && !picture->has_numbers &&
                                (sp_text_is_made_of (cells, SP_TEXT_ROWS_BOARD_CELLS) ||
                                 strchr (cells, '*') != NULL || strstr (cells, "💣") != NULL)))
    return make_board (picture, error);
  if (board_fit != FIT_ODD)
    return read_position (picture, error);

  /* A miscounted board, unless it makes sense as a position. */
  position = read_position (picture, NULL);
  if (position != NULL && picture->fit > FIT_IMPOSSIBLE)
    return g_steal_pointer (&position);

  search (picture, TRUE);
  return make_board (picture, error);
}
