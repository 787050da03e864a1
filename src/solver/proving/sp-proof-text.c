/* Tells a proof: first the mines that it takes as known, then the reason, then what follows. */

#include "solver/proving/sp-proof-text.h"

#include <glib/gi18n.h>

typedef struct
{
  SpExplanation *explanation;
  const SpPosition *position;
  const SpProof *proof;
  SpTerms terms;
  guint n_safe, n_mines; /* that follow from the proof */
} Lesson;

static void
say (Lesson *lesson, const char *sentence, int n)
{
  lesson->terms.n = n;
  sp_explanation_say (lesson->explanation, lesson->position, sentence, lesson->terms);
}

static void
set_title (Lesson *lesson, const char *title)
{
  sp_explanation_set_title (lesson->explanation, title);
}

static void
set_pattern (Lesson *lesson, const char *pattern)
{
  g_autofree char *title = g_strdup_printf (
    /* Translators: %s is as in "1-2-1". It is hidden if the numbers read so only once their known
     * mines are subtracted. */
    lesson->proof->reduced ? _ ("A hidden %s pattern") : _ ("The %s pattern"), pattern);

  lesson->terms.pattern = pattern;
  set_title (lesson, title);
}

static void
conclude (Lesson *lesson)
{
  if (lesson->n_mines > 0)
    say (lesson,
         ngettext ("So {mines} must be a mine.", "So {mines} must be mines.", lesson->n_mines), 0);
  else
    say (lesson, ngettext ("So {safe} is safe.", "So {safe} are safe.", lesson->n_safe), 0);
}

static void
tell_full (Lesson *lesson)
{
  guint n = lesson->position->cells[lesson->terms.a];

  set_title (lesson, _ ("No room to spare"));
  if (lesson->n_mines == n)
    say (lesson,
         /* Translators: keep each {placeholder} as it is, here and in the other hints. {a} and {b}
          * become "the ringed 2" or "the 2 at row 1 column 5"; {numbers} and {rest} "the (other)
          * ringed numbers"; {safe}, {mines}, {known} and {others} "the dotted cell" and the
          * like; {n} a count; {risk} a percentage. */
         ngettext ("{a} needs {n} mine, and touches only {n} unopened cell.",
                   "{a} needs {n} mines, and touches only {n} unopened cells.", n),
         n);
  else
    say (lesson,
         ngettext ("{a} needs {n} mine, and touches only {n} unopened cell, flagged or not.",
                   "{a} needs {n} mines, and touches only {n} unopened cells, flagged or not.", n),
         n);
  conclude (lesson);
}

static void
tell_satisfied (Lesson *lesson)
{
  int n = lesson->position->cells[lesson->terms.a];

  set_title (lesson, _ ("A finished number"));
  if (n == 0)
    say (lesson, _ ("{a} has no mine around it."), 0);
  else
    say (lesson,
         ngettext ("{a} already touches {n} proven mine, and can have no more.",
                   "{a} already touches {n} proven mines, and can have no more.", n),
         n);
  conclude (lesson);
}

static void
tell_pair (Lesson *lesson)
{
  int greater = lesson->proof->needs[0], lesser = lesson->proof->needs[1];

  if (greater <= 2 && lesser == 1)
    set_pattern (lesson, greater == 1 ? "1-1" : "1-2");
  else
    set_title (lesson, _ ("Two numbers together"));

  if (greater == lesser)
    {
      say (lesson,
           ngettext ("{a} still needs {n} mine, and only {others} can hold it.",
                     "{a} still needs {n} mines, and only {others} can hold them.", greater),
           greater);
      say (lesson, _ ("{b} touches the same cells, and needs no more than that."), 0);
      conclude (lesson);
      return;
    }

  say (lesson, ngettext ("{a} still needs {n} mine.", "{a} still needs {n} mines.", greater),
       greater);
  say (lesson,
       ngettext ("{others} can give it only {n} mine, because {b} has room for no more.",
                 "{others} can give it only {n} mines, because {b} has room for no more.", lesser),
       lesser);
  conclude (lesson);
  if (lesson->n_safe > 0)
    say (lesson,
         ngettext ("{b} is then full, so {safe} is safe.", "{b} is then full, so {safe} are safe.",
                   lesson->n_safe),
         0);
}

static void
tell_wall (Lesson *lesson)
{
  set_pattern (lesson, lesson->proof->numbers->len == 3 ? "1-2-1" : "1-2-2-1");
  say (lesson,
       lesson->proof->reduced ? _ ("Minus their known mines, {numbers} read {pattern}.")
                              : _ ("{numbers} read {pattern}."),
       0);
  say (lesson, _ ("A 2 can share only one mine with a 1, so {mines} are mines."), 0);
  say (lesson,
       ngettext ("They fill both 1s, so {safe} is safe.", "They fill both 1s, so {safe} are safe.",
                 lesson->n_safe),
       0);
}

static void
tell_sum (Lesson *lesson)
{
  int n = lesson->proof->needs[0];

  set_title (lesson, _ ("Numbers that add up"));
  say (lesson, ngettext ("{a} still needs {n} mine.", "{a} still needs {n} mines.", n), n);
  say (lesson, _ ("{others} hold that many, because {rest} have no other room for theirs."), 0);
  conclude (lesson);
}

static void
tell_group (Lesson *lesson)
{
  set_title (lesson, _ ("What if?"));
  if (lesson->proof->rule == SP_RULE_CHAIN)
    lesson->explanation->unmet = lesson->terms.a;
  say (lesson,
       lesson->n_safe > 0 ? _ ("Suppose {safe} were a mine.") : _ ("Suppose {mines} were safe."),
       0);
  if (lesson->proof->rule == SP_RULE_GROUP)
    say (lesson, _ ("Then {numbers} could not all be met, wherever the other mines lay."), 0);
  else if (lesson->proof->too_many)
    say (lesson,
         _ ("{numbers} would then force one cell after another, until {a} had too many mines."), 0);
  else
    say (lesson,
         _ ("{numbers} would then force one cell after another, until {a} had too few mines."), 0);
  say (lesson, lesson->n_safe > 0 ? _ ("So it is safe.") : _ ("So it must be a mine."), 0);
}

static void
tell_count (Lesson *lesson)
{
  int n = lesson->proof->mines_left;
  guint n_numbers = lesson->proof->numbers->len;

  set_title (lesson, _ ("Count the mines"));
  if (n == 0)
    say (lesson, _ ("Every mine on the board has been found."), 0);
  else
    say (lesson,
         ngettext ("Exactly {n} mine is left to find.", "Exactly {n} mines are left to find.", n),
         n);

  if (n_numbers > 0 && !lesson->proof->is_elsewhere)
    {
      say (lesson,
           lesson->n_safe > 0
             ? _ ("If {safe} were a mine, {numbers} could not be met with that many.")
             : _ ("If {mines} were safe, {numbers} could not be met with that many."),
           0);
      say (lesson, lesson->n_safe > 0 ? _ ("So it is safe.") : _ ("So it must be a mine."), 0);
      return;
    }

  if (n_numbers > 0 && lesson->n_safe > 0)
    say (lesson, _ ("{others} must hold that many, or else {numbers} cannot be met."), 0);
  else if (n_numbers > 0)
    say (lesson, _ ("{others} can hold so few that the rest fill every other cell."), 0);
  else if (n > 0)
    say (lesson, _ ("There are no more cells than that to hold them."), 0);
  conclude (lesson);
}

static void
tell_stock (Lesson *lesson)
{
  set_title (lesson, _ ("Flag the known mines"));
  say (lesson,
       _ ("The next step is to count the mines that are left, so every known one needs a flag."),
       0);
  say (lesson,
       ngettext ("{mines} is a mine, as nearby numbers show.",
                 "{mines} are mines, as nearby numbers show.", lesson->n_mines),
       0);
}

/* The cell of which @proof supposes the opposite, unless a flag is drawn there. */
static int
find_supposed (const SpPosition *position, const SpProof *proof)
{
  gboolean counts_around =
    proof->rule == SP_RULE_COUNT && proof->numbers->len > 0 && !proof->is_elsewhere;
  int cell;

  if (proof->rule != SP_RULE_CHAIN && proof->rule != SP_RULE_GROUP && !counts_around)
    return SP_NO_CELL;

  cell = g_array_index (proof->safe->len > 0 ? proof->safe : proof->mines, int, 0);
  return sp_cell_is_covered (position->cells[cell]) ? cell : SP_NO_CELL;
}

static void
copy_cells (SpExplanation *explanation, const SpPosition *position, const SpProof *proof)
{
  g_array_append_vals (explanation->because, proof->numbers->data, proof->numbers->len);
  g_array_append_vals (explanation->because, proof->support->data, proof->support->len);
  explanation->n_ringed = proof->numbers->len;
  explanation->uses_count = proof->rule == SP_RULE_COUNT;
  explanation->supposed = find_supposed (position, proof);
  g_array_append_vals (explanation->safe, proof->safe->data, proof->safe->len);
  g_array_append_vals (explanation->others, proof->shared->data, proof->shared->len);
  g_array_append_vals (explanation->mines, proof->premises->data, proof->premises->len);

  /* A flag says as much as a ghost mine, so its cell is left out if another remains. */
  for (guint i = 0; i < proof->mines->len; i++)
    if (sp_cell_is_covered (position->cells[g_array_index (proof->mines, int, i)]))
      g_array_append_val (explanation->mines, g_array_index (proof->mines, int, i));
  if (explanation->mines->len == proof->premises->len)
    g_array_append_vals (explanation->mines, proof->mines->data, proof->mines->len);
}

void
sp_proof_text_append (SpExplanation *explanation, const SpPosition *position, const SpProof *proof)
{
  static void (*const tellers[]) (Lesson *) = {
    [SP_RULE_FULL] = tell_full,   [SP_RULE_SATISFIED] = tell_satisfied,
    [SP_RULE_PAIR] = tell_pair,   [SP_RULE_WALL] = tell_wall,
    [SP_RULE_SUM] = tell_sum,     [SP_RULE_CHAIN] = tell_group,
    [SP_RULE_GROUP] = tell_group, [SP_RULE_COUNT] = tell_count,
    [SP_RULE_STOCK] = tell_stock,
  };
  const int *numbers = (const int *) proof->numbers->data;
  guint n_known = proof->premises->len;
  Lesson lesson = { explanation, position, proof, { .n_known = n_known }, proof->safe->len };
  SpStep *step = lesson.terms.step = sp_explanation_add_step (explanation, SP_STEP_DEDUCE, 0);

  copy_cells (explanation, position, proof);
  step->uses_count = explanation->uses_count;
  g_array_append_vals (step->numbers, numbers, proof->numbers->len);
  g_array_append_vals (step->safe, explanation->safe->data, explanation->safe->len);
  g_array_append_vals (step->mines, explanation->mines->data, explanation->mines->len);
  g_array_append_vals (step->others, explanation->others->data, explanation->others->len);
  lesson.n_mines = explanation->mines->len - n_known;
  lesson.terms.a = proof->numbers->len > 0 ? numbers[0] : SP_NO_CELL;
  lesson.terms.b = proof->numbers->len > 1 ? numbers[1] : SP_NO_CELL;

  if (n_known > 0)
    say (&lesson,
         ngettext ("{known} is a mine, as nearby numbers show.",
                   "{known} are mines, as nearby numbers show.", n_known),
         0);
  tellers[proof->rule](&lesson);
}
