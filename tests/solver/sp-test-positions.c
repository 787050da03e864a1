/* Positions for the solver's tests and benchmarks, and a slow referee. */

#include "sp-test-positions.h"

#include <string.h>

#include "formats/sp-formats.h"
#include "solver/reviewing/sp-coach.h"

enum
{
  SAFE,
  MINE,
  UNDECIDED,
  OPEN,
};

typedef struct
{
  const SpPosition *position;
  const GArray *numbers;
  gboolean uses_count;
  guint8 *cells;
  int n_mines, n_undecided;
  double *mine_layouts; /* by cell; NULL to stop at the first layout */
  double n_layouts;
} Search;

SpPosition *
sp_test_position_new_scattered (SpSize size, int open_percent, int flag_percent, SpRandom *random)
{
  int start = sp_random_below (random, sp_size_get_cells (size));
  g_autoptr (SpLayout) layout = sp_layout_new_random (size, start, SP_SAFETY_CELL, random);

  return sp_test_position_new_showing (layout, open_percent, flag_percent, random);
}

SpPosition *
sp_test_position_new_showing (const SpLayout *layout, int open_percent, int flag_percent,
                              SpRandom *random)
{
  SpSize size = layout->size;
  SpPosition *position = sp_position_new (size);

  for (int cell = 0; cell < sp_size_get_cells (size); cell++)
    if (!sp_layout_is_mine (layout, cell) && (int) sp_random_below (random, 100) < open_percent)
      position->cells[cell] = layout->cells[cell];
    else if ((int) sp_random_below (random, 100) < flag_percent)
      position->cells[cell] = SP_CELL_FLAG;

  return position;
}

SpPosition *
sp_test_position_new_lattice (SpSize size, SpRandom *random)
{
  g_autofree guint8 *is_mine = g_malloc0 (sp_size_get_cells (size));
  g_autoptr (SpLayout) layout = NULL;
  SpPosition *position = sp_position_new (size);

  for (int n_laid = 0; n_laid < size.mines;)
    {
      int cell = sp_random_below (random, sp_size_get_cells (size));

      if (!is_mine[cell] && (cell % size.width % 2 == 0 || cell / size.width % 2 == 0))
        n_laid += is_mine[cell] = TRUE;
    }

  layout = sp_layout_new (size, is_mine, SP_NO_CELL);
  for (int y = 1; y < size.height; y += 2)
    for (int x = 1; x < size.width; x += 2)
      position->cells[y * size.width + x] = layout->cells[y * size.width + x];

  return position;
}

void
sp_test_mask_neighbours (SpSize size, guint32 *masks)
{
  for (int cell = 0; cell < sp_size_get_cells (size); cell++)
    {
      int around[8];

      masks[cell] = 0;
      for (int i = sp_test_list_neighbours (size, cell, around); i-- > 0;)
        masks[cell] |= 1U << around[i];
    }
}

GArray *
sp_test_list_layouts (SpSize size)
{
  GArray *layouts = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint32 mines = (1U << size.mines) - 1; mines < 1U << sp_size_get_cells (size);)
    {
      guint32 carried = mines + (mines & -mines);

      g_array_append_val (layouts, mines);
      mines = carried | (carried ^ mines) >> (__builtin_ctz (mines) + 2);
    }

  return layouts;
}

SpPosition *
sp_test_position_load (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) documents = sp_formats_load_path (path, &error);

  g_assert_no_error (error);
  return sp_document_dup_position (documents->pdata[0]);
}

/* Stores in @next an undecided cell by the number that has the least choice, if there is one.
 * Returns FALSE if a number cannot be met. */
static gboolean
check_numbers (const Search *search, int *next)
{
  int least_choice = G_MAXINT;

  for (guint i = 0; i < search->numbers->len; i++)
    {
      int number = g_array_index (search->numbers, int, i);
      int need = search->position->cells[number], room = 0, undecided = SP_NO_CELL, choice;
      int around[8];

      for (int j = sp_test_list_neighbours (search->position->size, number, around); j-- > 0;)
        {
          need -= search->cells[around[j]] == MINE;
          room += search->cells[around[j]] == UNDECIDED;
          undecided = search->cells[around[j]] == UNDECIDED ? around[j] : undecided;
        }

      choice = need * (room - need);
      if (choice < 0 || (room == 0 && need != 0))
        return FALSE;
      if (room > 0 && choice < least_choice)
        {
          least_choice = choice;
          *next = undecided;
        }
    }

  return TRUE;
}

static void explore (Search *search);

static void
suppose (Search *search, int cell, int value)
{
  search->cells[cell] = value;
  search->n_mines += value;
  search->n_undecided--;
  explore (search);
  search->cells[cell] = UNDECIDED;
  search->n_mines -= value;
  search->n_undecided++;
}

static void
explore (Search *search)
{
  int n_cells = sp_size_get_cells (search->position->size);
  int left = search->position->size.mines - search->n_mines;
  int next = SP_NO_CELL;
  double ways = 1;

  if ((search->mine_layouts == NULL && search->n_layouts > 0) ||
      (search->uses_count && (left < 0 || left > search->n_undecided)) ||
      !check_numbers (search, &next))
    return;

  if (next != SP_NO_CELL)
    {
      suppose (search, next, SAFE);
      suppose (search, next, MINE);
      return;
    }

  /* The cells that are still undecided touch no number. */
  for (int i = 0; search->mine_layouts != NULL && i < left; i++)
    ways = ways * (search->n_undecided - i) / (i + 1);
  for (int cell = 0; search->mine_layouts != NULL && cell < n_cells; cell++)
    if (search->cells[cell] == MINE || search->cells[cell] == UNDECIDED)
      search->mine_layouts[cell] +=
        search->cells[cell] == MINE ? ways : ways * ((double) left / search->n_undecided);
  search->n_layouts += ways;
}

static Search
begin_search (const SpPosition *position, const GArray *numbers, gboolean uses_count)
{
  Search search = { position, numbers, uses_count, g_malloc (sp_size_get_cells (position->size)) };

  for (int cell = 0; cell < sp_size_get_cells (position->size); cell++)
    {
      search.cells[cell] = sp_cell_is_number (position->cells[cell]) ? OPEN : UNDECIDED;
      search.n_undecided += search.cells[cell] == UNDECIDED;
    }

  return search;
}

gboolean
sp_test_count_risks (const SpPosition *position, double *risks)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (int));
  Search search = begin_search (position, numbers, TRUE);

  search.mine_layouts = risks;
  for (int cell = 0; cell < sp_size_get_cells (position->size); cell++)
    {
      risks[cell] = 0;
      if (sp_cell_is_number (position->cells[cell]))
        g_array_append_val (numbers, cell);
    }

  explore (&search);
  for (int cell = 0; cell < sp_size_get_cells (position->size); cell++)
    risks[cell] /= MAX (search.n_layouts, 1);

  g_free (search.cells);
  return search.n_layouts > 0;
}

/* Whether some layout meets @numbers, and the mine count if @uses_count, with @cell as given. */
static gboolean
can_fit (const SpPosition *position, const GArray *numbers, gboolean uses_count, int cell,
         gboolean is_mine)
{
  Search search = begin_search (position, numbers, uses_count);

  g_assert_cmpint (search.cells[cell], ==, UNDECIDED);
  suppose (&search, cell, is_mine ? MINE : SAFE);
  g_free (search.cells);
  return search.n_layouts > 0;
}

static void
assert_proven (const SpPosition *position, const SpExplanation *explanation, const GArray *cells,
               gboolean are_mines)
{
  for (guint i = 0; i < cells->len; i++)
    g_assert_false (can_fit (position, explanation->because, explanation->uses_count,
                             g_array_index (cells, int, i), !are_mines));
}

/* The words of a step name a sign only if it is drawn, and the dots whenever they are. */
static void
assert_step_is_drawn (const SpStep *step)
{
  const char *text = step->text[SP_NAMING_PICTURE];
  guint n_grouped = 0;

  g_assert_null (strpbrk (text, "{}"));
  g_assert_cmpint (strstr (text, "dotted") != NULL, ==, step->others->len > 0);
  g_assert_true (strstr (text, "in red") == NULL || step->kind == SP_STEP_CONFLICT);
  g_assert_true (strstr (text, "marked") == NULL || step->depth > 0);
  g_assert_true (strstr (text, "ghost") == NULL || step->mines->len > 0);
  g_assert_true (strstr (text, "green") == NULL || step->safe->len > 0);

  for (guint i = 0; i < step->group_sizes->len; i++)
    n_grouped += g_array_index (step->group_sizes, int, i);
  g_assert_cmpuint (n_grouped, ==, step->uses_count ? step->others->len : 0);
}

void
sp_test_assert_explanation (const SpPosition *position, const SpExplanation *explanation)
{
  for (guint i = 0; i < explanation->because->len; i++)
    g_assert_true (
      sp_cell_is_number (position->cells[g_array_index (explanation->because, int, i)]));
  assert_proven (position, explanation, explanation->safe, FALSE);
  assert_proven (position, explanation, explanation->mines, TRUE);

  for (guint i = 0; i < explanation->steps->len; i++)
    assert_step_is_drawn (explanation->steps->pdata[i]);

  g_assert_true (g_ascii_isupper (explanation->title[0]));
  for (SpNaming naming = 0; naming < SP_N_NAMINGS; naming++)
    {
      const char *text = explanation->text[naming];

      g_assert_false (g_regex_match_simple ("(^|\\. )[a-z]", text, 0, 0));
      g_assert_true (g_str_has_suffix (text, "."));
      g_assert_null (strpbrk (text, "{}"));
      g_assert_true (naming == SP_NAMING_PICTURE || strstr (text, "ringed") == NULL);
    }
}

static void
draw_cells (char *picture, SpSize size, const GArray *cells, guint n_cells, char sign)
{
  for (guint i = 0; i < n_cells; i++)
    picture[g_array_index (cells, int, i) + g_array_index (cells, int, i) / size.width] = sign;
}

char *
sp_test_explanation_draw (const SpPosition *position, const SpExplanation *explanation)
{
  char *picture = sp_test_position_draw (position);

  draw_cells (picture, position->size, explanation->because, explanation->n_ringed, 'o');
  draw_cells (picture, position->size, explanation->safe, explanation->safe->len, '+');
  draw_cells (picture, position->size, explanation->mines, explanation->mines->len, 'x');
  draw_cells (picture, position->size, explanation->others, explanation->others->len, '.');
  return picture;
}

SpGame *
sp_test_game_new_on (SpLayout *layout)
{
  g_autoptr (SpRecord) record = sp_record_new (layout->size, (SpRules){ 0 });

  sp_record_set_layout (record, layout);
  return sp_game_new (record);
}

void
sp_test_game_click (SpGame *game, SpEventKind kind, int cell)
{
  sp_game_play (game, sp_event_click (0, kind, sp_game_get_position (game)->size, cell));
}

int
sp_test_game_follow_hint (SpGame *game, const SpHint *hint)
{
  const GArray *cells =
    hint->kind == SP_HINT_MINES ? hint->explanation.mines : hint->explanation.safe;

  g_assert_cmpuint (cells->len, >, 0);
  for (guint i = 0; i < cells->len; i++)
    {
      if (sp_cell_is_number (sp_game_get_position (game)->cells[g_array_index (cells, int, i)]))
        continue;
      if (hint->kind != SP_HINT_SAFE)
        sp_test_game_click (game, SP_EVENT_FLAG, g_array_index (cells, int, i));
      if (hint->kind != SP_HINT_MINES)
        sp_test_game_click (game, SP_EVENT_OPEN, g_array_index (cells, int, i));
    }

  return g_array_index (cells, int, 0);
}

double
sp_test_layout_get_clumping (const SpLayout *layout)
{
  double n_touches = 0;

  for (int cell = 0; cell < sp_size_get_cells (layout->size); cell++)
    if (sp_layout_is_mine (layout, cell))
      {
        int around[8];

        for (int i = sp_size_get_neighbours (layout->size, cell, around); i-- > 0;)
          n_touches += sp_layout_is_mine (layout, around[i]);
      }

  return n_touches / layout->size.mines;
}

gboolean
sp_test_cells_contain (const GArray *cells, int cell)
{
  for (guint i = 0; i < cells->len; i++)
    if (g_array_index (cells, int, i) == cell)
      return TRUE;

  return FALSE;
}
