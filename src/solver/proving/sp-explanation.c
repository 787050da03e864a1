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
    .numbers = sp_ints_new (),
    .safe = sp_ints_new (),
    .mines = sp_ints_new (),
    .others = sp_ints_new (),
    .group_sizes = sp_ints_new (),
  };
  g_ptr_array_add (explanation->steps, step);
  return step;
}

void
sp_explanation_init (SpExplanation *explanation)
{
  *explanation = (SpExplanation){
    .steps = g_ptr_array_new_with_free_func (step_free),
    .given = sp_ints_new (),
    .because = sp_ints_new (),
    .safe = sp_ints_new (),
    .mines = sp_ints_new (),
    .others = sp_ints_new (),
    .wrong_flag = SP_NO_CELL,
  };
}

void
sp_explanation_clear (SpExplanation *explanation)
{
  g_ptr_array_unref (explanation->steps);
  g_array_unref (explanation->given);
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

/* Names @cells, which a picture calls @drawn. */
static char *
name_cells (const Voice *voice, const GArray *cells, const char *drawn)
{
  g_autofree char *places = NULL;

  if (voice->naming == SP_NAMING_PICTURE)
    return g_strdup (drawn);

  places = list_places (voice, (const int *) cells->data, cells->len);
  /* Translators: this and the other names of cells and numbers fill the {placeholders} of hints.
   * Each is always the subject of its clause, and gets a capital where it begins a sentence. */
  return g_strdup_printf (ngettext ("the cell at %s", "the cells at %s", cells->len), places);
}

/* Tells the ringed number at @cell from those of the same value, by where it lies. */
static char *
name_drawn_number (const Voice *voice, int cell)
{
  SpSize size = voice->position->size;
  int number = voice->position->cells[cell];
  int n_twins = 0, n_left = 0, n_right = 0, n_above = 0, n_below = 0;

  for (guint i = 0; i < voice->terms.step->numbers->len; i++)
    {
      int other = g_array_index (voice->terms.step->numbers, int, i);
      SpPlace way =
        sp_size_get_way (size, sp_size_get_place (size, cell), sp_size_get_place (size, other));

      if (other == cell || voice->position->cells[other] != number)
        continue;

      n_twins++;
      n_left += way.x < 0;
      n_right += way.x > 0;
      n_above += way.y < 0;
      n_below += way.y > 0;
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

  return g_strdup_printf (_ ("the middle %d"), number);
}

/* Returns NULL if the step has no number at @index. */
static char *
name_number (const Voice *voice, guint index)
{
  const SpStep *step = voice->terms.step;
  g_autofree char *place = NULL;
  int cell, number;

  if (index >= step->numbers->len)
    return NULL;

  cell = g_array_index (step->numbers, int, index);
  number = voice->position->cells[cell];
  place = name_place (voice, cell);
  if (voice->naming != SP_NAMING_PICTURE)
    return g_strdup_printf (_ ("the %d at %s"), number, place);
  if (step->kind == SP_STEP_CONFLICT && step->numbers->len == 1)
    return g_strdup_printf (_ ("the %d ringed in red"), number);

  return number > 0 ? name_drawn_number (voice, cell) : g_strdup (_ ("the ringed blank"));
}

static char *
name_numbers (const Voice *voice)
{
  const GArray *numbers = voice->terms.step->numbers;
  g_autofree char *places = list_places (voice, (const int *) numbers->data, numbers->len);

  if (voice->naming == SP_NAMING_PICTURE)
    return g_strdup (ngettext ("the ringed number", "the ringed numbers", numbers->len));

  return g_strdup_printf (ngettext ("the number at %s", "the numbers at %s", numbers->len), places);
}

static const char *
name_drawn_safe (const Voice *voice, const GArray *safe)
{
  guint n_flags = 0;

  for (guint i = 0; i < safe->len; i++)
    n_flags += voice->position->cells[g_array_index (safe, int, i)] == SP_CELL_FLAG;

  if (n_flags == 0)
    return ngettext ("the cell with the green ring", "the cells with green rings", safe->len);
  if (n_flags == safe->len)
    return ngettext ("the cell with the crossed-out flag", "the cells with crossed-out flags",
                     safe->len);

  return _ ("the cells with a green ring or a crossed-out flag");
}

/* Names the safe @cells of the step, or its mines. Under a supposition they bear its number, which
 * tells them from those of earlier steps. */
static char *
name_decided (const Voice *voice, const GArray *cells)
{
  const SpStep *step = voice->terms.step;
  guint n = cells->len;
  g_autofree char *marked = g_strdup_printf (
    /* Translators: %u is the number of a step, which is drawn on the cell. */
    ngettext ("the cell marked %u", "the cells marked %u", n), voice->explanation->steps->len);

  if (step->is_layout)
    return name_cells (voice, cells, ngettext ("the outlined cell", "the outlined cells", n));
  if (step->depth > 0 && n == step->safe->len + step->mines->len)
    return name_cells (voice, cells, marked);

  return name_cells (voice, cells,
                     cells == step->safe ? name_drawn_safe (voice, cells)
                                         : ngettext ("the cell with the ghost mine",
                                                     "the cells with ghost mines", n));
}

static char *
name_inside (const Voice *voice, const GArray *cells)
{
  g_autofree char *places = list_places (voice, (const int *) cells->data, cells->len);

  if (voice->naming == SP_NAMING_PICTURE)
    return g_strdup (ngettext ("in the dotted cell", "in the dotted cells", cells->len));

  return g_strdup_printf (ngettext ("in the cell at %s", "in the cells at %s", cells->len), places);
}

static char *fill_in (const Voice *voice, const char *sentence);

static char *
name_result (const Voice *voice)
{
  guint n_mines = voice->terms.step->mines->len, n_safe = voice->terms.step->safe->len;
  const char *mines = ngettext ("{mines} must be a mine", "{mines} must be mines", n_mines);
  const char *safe = ngettext ("{safe} is safe", "{safe} are safe", n_safe);
  /* Translators: joins two whole clauses. */
  g_autofree char *both = g_strdup_printf (_ ("%s, and %s"), mines, safe);

  return fill_in (voice, n_safe == 0 ? mines : n_mines == 0 ? safe : both);
}

static char *
name_groups (const Voice *voice)
{
  return fill_in (voice,
                  voice->terms.step->numbers->len == 1
                    /* Translators: {sum} is a number of mines, or a sum such as "1 + 2 = 3". */
                    ? _ ("{a} needs {sum} {inside}")
                    : _ ("{numbers}, which share no cell, need {sum} {inside}"));
}

static char *
name_flag (const Voice *voice)
{
  g_autofree char *place = name_place (voice, voice->terms.flag);

  if (voice->naming == SP_NAMING_PICTURE)
    return g_strdup (_ ("a flag beside the number you clicked"));

  return g_strdup_printf (_ ("the flag at %s"), place);
}

static char *
name_answered (const Voice *voice)
{
  g_autoptr (GArray) cells = g_array_append_val (sp_ints_new (), voice->terms.cell);

  return name_cells (voice, cells,
                     voice->position->cells[voice->terms.cell] == SP_CELL_FLAG
                       ? name_drawn_safe (voice, cells)
                       : _ ("the red cell"));
}

/* Only a certainty reads 0% or 100%. */
static char *
name_risk (double risk)
{
  /* Translators: a percentage, as in "12.5%". */
  return g_strdup_printf (_ ("%.3g%%"), CLAMP ((int) (risk * 1000 + 0.5), 1, 999) / 10.0);
}

/* These return NULL for a placeholder that the sentence cannot have, as a translation might. */
static char *
name_step_term (const Voice *voice, const char *key)
{
  const SpStep *step = voice->terms.step;

  if (key[0] >= 'a' && key[0] <= 'c' && key[1] == '\0')
    return name_number (voice, key[0] - 'a');
  if (g_str_equal (key, "numbers") && step->numbers->len > 0)
    return name_numbers (voice);
  if (g_str_equal (key, "safe") && step->safe->len > 0)
    return name_decided (voice, step->safe);
  if (g_str_equal (key, "mines") && step->mines->len > 0)
    return name_decided (voice, step->mines);
  if (g_str_equal (key, "inside") && step->others->len > 0)
    return name_inside (voice, step->others);
  if (g_str_equal (key, "result"))
    return name_result (voice);
  if (g_str_equal (key, "groups"))
    return name_groups (voice);
  if (g_str_equal (key, "n") || g_str_equal (key, "m"))
    return g_strdup_printf ("%d", *key == 'n' ? voice->terms.n : voice->terms.m);
  if (g_str_equal (key, "sum"))
    return g_strdup (voice->terms.sum);

  return g_str_equal (key, "pattern") ? g_strdup (voice->terms.pattern) : NULL;
}

static char *
name_intro_term (const Voice *voice, const char *key)
{
  const GArray *others = voice->explanation->others;

  if (g_str_equal (key, "others") && others->len > 0)
    return name_cells (voice, others,
                       ngettext ("the dotted cell", "the dotted cells", others->len));
  if (g_str_equal (key, "risk") || g_str_equal (key, "best"))
    return name_risk (*key == 'r' ? voice->terms.risk : voice->terms.best);
  if (g_str_equal (key, "win"))
    return name_risk (voice->terms.win);
  if (g_str_equal (key, "cell"))
    return name_answered (voice);
  if (g_str_equal (key, "n"))
    return g_strdup_printf ("%d", voice->terms.n);

  return g_str_equal (key, "flag") ? name_flag (voice) : NULL;
}

static char *
fill_in (const Voice *voice, const char *sentence)
{
  g_auto (GStrv) pieces = g_strsplit_set (sentence, "{}", -1);
  GString *text = g_string_new (NULL);

  for (int i = 0; pieces[i] != NULL; i++)
    {
      g_autofree char *name = i % 2 == 0                  ? NULL
                              : voice->terms.step != NULL ? name_step_term (voice, pieces[i])
                                                          : name_intro_term (voice, pieces[i]);

      g_string_append (text, name != NULL ? name : pieces[i]);
    }

  return g_string_free (text, FALSE);
}

void
sp_explanation_say (SpExplanation *explanation, const SpPosition *position, const char *sentence,
                    SpTerms terms)
{
  for (SpNaming naming = 0; naming < SP_N_NAMINGS; naming++)
    {
      char **text = terms.step != NULL ? &terms.step->text[naming] : &explanation->intro[naming];
      g_autofree char *before = *text;
      g_autofree char *filled =
        fill_in (&(Voice){ explanation, position, naming, terms }, sentence);
      char capital[7] = { 0 };

      g_unichar_to_utf8 (g_unichar_totitle (g_utf8_get_char (filled)), capital);
      *text = g_strconcat (before != NULL ? before : "", before != NULL ? " " : "", capital,
                           g_utf8_next_char (filled), NULL);
    }

  if (terms.step == NULL)
    sp_explanation_join_text (explanation);
}

void
sp_explanation_join_text (SpExplanation *explanation)
{
  const GPtrArray *steps = explanation->steps;

  for (SpNaming naming = 0; naming < SP_N_NAMINGS; naming++)
    {
      GString *text = g_string_new (explanation->intro[naming]);
      SpNaming of_steps = naming == SP_NAMING_PICTURE && steps->len > 1 ? SP_NAMING_SPEECH : naming;

      for (guint i = 0; i < steps->len; i++)
        g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "",
                                ((const SpStep *) steps->pdata[i])->text[of_steps]);

      g_free (explanation->text[naming]);
      explanation->text[naming] = g_string_free (text, FALSE);
    }
}
