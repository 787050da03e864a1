/* Builds explanations, and names their cells. */

#include "solver/proving/sp-explanation.h"

#include <glib/gi18n.h>

#define MOST_LISTED_CELLS 8

typedef struct
{
  const SpExplanation *explanation;
  const SpPosition *position;
  SpNaming naming;
  SpTerms terms;
} Voice;

static void
step_free (gpointer data)
{
  SpStep *step = data;

  g_array_unref (step->numbers);
  g_array_unref (step->safe);
  g_array_unref (step->mines);
  g_array_unref (step->others);
  g_array_unref (step->group_sizes);
  for (int i = 0; i < SP_N_NAMINGS; i++)
    g_free (step->text[i]);
  g_free (step);
}

SpStep *
sp_explanation_add_step (SpExplanation *explanation, SpStepKind kind, int depth)
{
  SpStep *step = g_new (SpStep, 1);

  *step = (SpStep){
    .kind = kind,
    .depth = depth,
    .numbers = g_array_new (FALSE, FALSE, sizeof (int)),
    .safe = g_array_new (FALSE, FALSE, sizeof (int)),
    .mines = g_array_new (FALSE, FALSE, sizeof (int)),
    .others = g_array_new (FALSE, FALSE, sizeof (int)),
    .group_sizes = g_array_new (FALSE, FALSE, sizeof (int)),
  };
  g_ptr_array_add (explanation->steps, step);
  return step;
}

void
sp_explanation_init (SpExplanation *explanation)
{
  *explanation = (SpExplanation){
    .steps = g_ptr_array_new_with_free_func (step_free),
    .because = g_array_new (FALSE, FALSE, sizeof (int)),
    .safe = g_array_new (FALSE, FALSE, sizeof (int)),
    .mines = g_array_new (FALSE, FALSE, sizeof (int)),
    .others = g_array_new (FALSE, FALSE, sizeof (int)),
    .supposed = SP_NO_CELL,
    .unmet = SP_NO_CELL,
    .wrong_flag = SP_NO_CELL,
  };
}

void
sp_explanation_clear (SpExplanation *explanation)
{
  g_ptr_array_unref (explanation->steps);
  g_array_unref (explanation->because);
  g_array_unref (explanation->safe);
  g_array_unref (explanation->mines);
  g_array_unref (explanation->others);
  g_free (explanation->title);
  for (int i = 0; i < SP_N_NAMINGS; i++)
    {
      g_free (explanation->intro[i]);
      g_free (explanation->text[i]);
    }
}

void
sp_explanation_set_title (SpExplanation *explanation, const char *title)
{
  g_free (explanation->title);
  explanation->title = g_strdup (title);
}

static char *
name_place (const Voice *voice, int cell)
{
  int x = cell % voice->position->size.width;
  int y = cell / voice->position->size.width;

  if (voice->naming == SP_NAMING_XY)
    return g_strdup_printf ("%d,%d", x, y);

  return g_strdup_printf (_ ("row %d column %d"), y + 1, x + 1);
}

static char *
list_places (const Voice *voice, const int *cells, guint n_cells)
{
  guint n_first = n_cells > MOST_LISTED_CELLS ? MOST_LISTED_CELLS - 1 : n_cells - 1;
  guint n_rest = n_cells - n_first;
  g_autoptr (GString) first = g_string_new (NULL);
  g_autofree char *last = name_place (voice, cells[n_cells - 1]);

  for (guint i = 0; i < n_first; i++)
    {
      g_autofree char *place = name_place (voice, cells[i]);

      /* Translators: goes between the places of cells in a list. */
      g_string_append_printf (first, "%s%s", i > 0 ? _ ("; ") : "", place);
    }

  if (n_first == 0)
    return g_steal_pointer (&last);
  if (n_rest > 1)
    /* Translators: a list of the places of cells, and how many it leaves out. */
    return g_strdup_printf (ngettext ("%s and %u more", "%s and %u more", n_rest), first->str,
                            n_rest);

  /* Translators: a list of the places of cells, and the last of them. */
  return g_strdup_printf (_ ("%s and %s"), first->str, last);
}

/* Names @n_cells of @cells, from @first on, which a picture calls @drawn. */
static char *
name_cells (const Voice *voice, const GArray *cells, guint first, guint n_cells, const char *drawn)
{
  g_autofree char *places = NULL;

  if (voice->naming == SP_NAMING_PICTURE)
    return g_strdup (drawn);

  places = list_places (voice, &g_array_index (cells, int, first), n_cells);
  /* Translators: this and the other names of cells and numbers fill the {placeholders} of hints.
   * Each is always the subject of its clause, and gets a capital where it begins a sentence. */
  return g_strdup_printf (ngettext ("the cell at %s", "the cells at %s", n_cells), places);
}

/* Tells the ringed number at @cell from those of the same value, by where it lies. */
static char *
name_drawn_number (const Voice *voice, int cell)
{
  int width = voice->position->size.width;
  int number = voice->position->cells[cell];
  int n_twins = 0, n_left = 0, n_right = 0, n_above = 0, n_below = 0;

  for (guint i = 0; i < voice->explanation->n_ringed; i++)
    {
      int other = g_array_index (voice->explanation->because, int, i);

      if (other == cell || voice->position->cells[other] != number)
        continue;

      n_twins++;
      n_left += other % width < cell % width;
      n_right += other % width > cell % width;
      n_above += other / width < cell / width;
      n_below += other / width > cell / width;
    }

  if (n_twins == 0)
    return g_strdup_printf (_ ("the ringed %d"), number);
  if (n_right == n_twins)
    return g_strdup_printf (_ ("the left %d"), number);
  if (n_left == n_twins)
    return g_strdup_printf (_ ("the right %d"), number);
  if (n_below == n_twins)
    return g_strdup_printf (_ ("the upper %d"), number);
  if (n_above == n_twins)
    return g_strdup_printf (_ ("the lower %d"), number);
  if (n_twins == 2 && ((n_left == 1 && n_right == 1) || (n_above == 1 && n_below == 1)))
    return g_strdup_printf (_ ("the middle %d"), number);

  return g_strdup_printf (_ ("a ringed %d"), number);
}

static char *
name_number (const Voice *voice, int cell)
{
  g_autofree char *place = name_place (voice, cell);
  int number = voice->position->cells[cell];

  if (voice->naming != SP_NAMING_PICTURE)
    return g_strdup_printf (_ ("the %d at %s"), number, place);
  if (cell == voice->explanation->unmet)
    return g_strdup_printf (_ ("the %d ringed in red"), number);

  return number > 0 ? name_drawn_number (voice, cell) : g_strdup (_ ("the ringed blank"));
}

/* Names the ringed numbers, or all but the first. */
static char *
name_numbers (const Voice *voice, gboolean but_first)
{
  guint n = voice->explanation->n_ringed - but_first;
  g_autofree char *places =
    list_places (voice, &g_array_index (voice->explanation->because, int, but_first), n);

  if (voice->naming == SP_NAMING_PICTURE && but_first)
    return g_strdup (ngettext ("the other ringed number", "the other ringed numbers", n));
  if (voice->naming == SP_NAMING_PICTURE)
    return g_strdup (ngettext ("the ringed number", "the ringed numbers", n));

  return g_strdup_printf (ngettext ("the number at %s", "the numbers at %s", n), places);
}

static const char *
name_drawn_safe (const Voice *voice)
{
  const GArray *safe = voice->explanation->safe;
  guint n_flags = 0;

  for (guint i = 0; i < safe->len; i++)
    n_flags += voice->position->cells[g_array_index (safe, int, i)] == SP_CELL_FLAG;

  if (voice->explanation->supposed != SP_NO_CELL)
    return _ ("the outlined cell");
  if (n_flags == 0)
    return ngettext ("the cell with the green ring", "the cells with green rings", safe->len);
  if (n_flags == safe->len)
    return ngettext ("the cell with the crossed-out flag", "the cells with crossed-out flags",
                     safe->len);

  return _ ("the cells with a green ring or a crossed-out flag");
}

/* A picture draws the same ghost on the mines that are known and on those that follow, unless one
 * is only supposed. */
static char *
name_mines (const Voice *voice, gboolean known)
{
  const GArray *mines = voice->explanation->mines;
  gboolean supposes = voice->explanation->supposed != SP_NO_CELL;
  guint n_known = voice->terms.n_known;
  guint n = known ? n_known : mines->len - n_known;
  g_autofree char *drawn = NULL;

  if (supposes && !known)
    drawn = g_strdup (_ ("the outlined cell"));
  else if (supposes || n == mines->len)
    drawn = g_strdup (ngettext ("the cell with the ghost mine", "the cells with ghost mines", n));
  else if (known)
    drawn =
      g_strdup_printf (ngettext ("%u cell with a ghost mine", "%u cells with ghost mines", n), n);
  else
    drawn = g_strdup (
      ngettext ("the other cell with a ghost mine", "the other cells with ghost mines", n));

  return name_cells (voice, mines, known ? 0 : n_known, n, drawn);
}

static char *
name_flag (const Voice *voice)
{
  g_autofree char *place = name_place (voice, voice->terms.flag);

  if (voice->naming == SP_NAMING_PICTURE)
    return g_strdup (_ ("a flag beside the number you clicked"));

  return g_strdup_printf (_ ("the flag at %s"), place);
}

/* Only a certainty reads 0% or 100%. */
static char *
name_risk (double risk)
{
  /* Translators: a percentage, as in "12.5%". */
  return g_strdup_printf (_ ("%.3g%%"), CLAMP ((int) (risk * 1000 + 0.5), 1, 999) / 10.0);
}

/* Returns NULL for a placeholder that is not known. */
static char *
name_term (const Voice *voice, const char *key)
{
  const GArray *safe = voice->explanation->safe;
  const GArray *others = voice->explanation->others;

  if (g_str_equal (key, "a") || g_str_equal (key, "b"))
    return name_number (voice, *key == 'a' ? voice->terms.a : voice->terms.b);
  if (g_str_equal (key, "numbers") || g_str_equal (key, "rest"))
    return name_numbers (voice, *key == 'r');
  if (g_str_equal (key, "safe"))
    return name_cells (voice, safe, 0, safe->len, name_drawn_safe (voice));
  if (g_str_equal (key, "others"))
    return name_cells (voice, others, 0, others->len,
                       ngettext ("the dotted cell", "the dotted cells", others->len));
  if (g_str_equal (key, "mines") || g_str_equal (key, "known"))
    return name_mines (voice, *key == 'k');
  if (g_str_equal (key, "flag"))
    return name_flag (voice);
  if (g_str_equal (key, "risk") || g_str_equal (key, "best"))
    return name_risk (*key == 'r' ? voice->terms.risk : voice->terms.best);
  if (g_str_equal (key, "n"))
    return g_strdup_printf ("%d", voice->terms.n);

  return g_str_equal (key, "pattern") ? g_strdup (voice->terms.pattern) : NULL;
}

static char *
fill_in (const Voice *voice, const char *sentence)
{
  g_auto (GStrv) pieces = g_strsplit_set (sentence, "{}", -1);
  g_autoptr (GString) text = g_string_new (NULL);
  char capital[7] = { 0 };

  for (int i = 0; pieces[i] != NULL; i++)
    {
      g_autofree char *name = i % 2 == 1 ? name_term (voice, pieces[i]) : NULL;

      g_string_append (text, name != NULL ? name : pieces[i]);
    }

  g_unichar_to_utf8 (g_unichar_totitle (g_utf8_get_char (text->str)), capital);
  return g_strconcat (capital, g_utf8_next_char (text->str), NULL);
}

static void
append_sentence (char **text, const char *sentence)
{
  g_autofree char *before = *text;

  *text = before != NULL ? g_strjoin (" ", before, sentence, NULL) : g_strdup (sentence);
}

void
sp_explanation_say (SpExplanation *explanation, const SpPosition *position, const char *sentence,
                    SpTerms terms)
{
  for (SpNaming naming = 0; naming < SP_N_NAMINGS; naming++)
    {
      g_autofree char *filled =
        fill_in (&(Voice){ explanation, position, naming, terms }, sentence);

      append_sentence (terms.step != NULL ? &terms.step->text[naming] : &explanation->intro[naming],
                       filled);
      append_sentence (&explanation->text[naming], filled);
    }
}
