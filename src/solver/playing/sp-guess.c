/* Chooses and judges guesses.
 *
 * A plain coin toss is taken first, since what it reveals then comes free. Otherwise the first part
 * that can be played apart is searched exactly. Failing that, it takes any other toss there, or
 * else looks a move ahead. */

#include "solver/playing/sp-guess.h"

#include "core/sp-ints.h"
#include "solver/playing/sp-endgame.h"
#include "solver/playing/sp-lookahead.h"
#include "solver/playing/sp-toss.h"
#include "solver/refereeing/sp-pockets.h"

/* The work for weighing tosses, and that for this and trying cells. */
#define TOSS_BUDGET ((gint64) SP_BUDGET_QUICK / 2)
#define LOOKAHEAD_BUDGET (2 * (gint64) SP_BUDGET_QUICK)

typedef struct
{
  SpRisks *risks;
  SpRisks *trial;
  GArray *parts;
  float *stakes;
  int toss;         /* a spot, or 0 */
  gboolean can_try; /* the position is quick to count again */
} Guesser;

static Guesser
guesser_init (SpRisks *risks)
{
  Guesser guesser = { risks, sp_risks_new (risks->knowledge->size, NULL, SP_BUDGET_QUICK,
                                           risks->cancellable) };

  if (risks->exact && sp_risks_settle (risks))
    sp_risks_count (risks, SP_EVIDENCE_ALL);

  guesser.parts = sp_parts_new (risks);
  guesser.stakes = g_new0 (float, risks->knowledge->n_spots);
  guesser.can_try = risks->exact && risks->arena.total <= SP_BUDGET_QUICK;
  if (guesser.can_try)
    guesser.toss = sp_tosses_weigh (risks, guesser.trial, TOSS_BUDGET, guesser.stakes);
  return guesser;
}

static void
guesser_clear (Guesser *guesser)
{
  guesser->risks->work += guesser->trial->work;
  sp_risks_free (guesser->trial);
  g_array_unref (guesser->parts);
  g_free (guesser->stakes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Guesser, guesser_clear)

static const SpPart *
get_part (const Guesser *guesser, guint index)
{
  return &g_array_index (guesser->parts, SpPart, index);
}

static int
look_ahead (Guesser *guesser, const SpPart *part)
{
  return sp_lookahead_choose (guesser->risks, part, guesser->stakes, guesser->trial,
                              guesser->can_try ? LOOKAHEAD_BUDGET : 0);
}

static gboolean
has_plain_toss (const Guesser *guesser)
{
  return guesser->toss != 0 && sp_toss_is_plain (guesser->risks, guesser->toss);
}

/* @endgame is the search of the first part, or NULL if that is too long. */
static int
choose (Guesser *guesser, const SpEndgame *endgame)
{
  const SpPart *first = get_part (guesser, 0);

  if (has_plain_toss (guesser))
    return guesser->toss;
  if (endgame != NULL)
    return endgame->best;

  return sp_ints_contain (first->spots, guesser->toss) ? guesser->toss
                                                       : look_ahead (guesser, first);
}

int
sp_guess_choose (SpRisks *risks)
{
  g_auto (Guesser) guesser = guesser_init (risks);
  SpEndgame endgame;
  gboolean is_searched =
    !has_plain_toss (&guesser) && sp_endgame_search (&endgame, risks, get_part (&guesser, 0), 0);

  return choose (&guesser, is_searched ? &endgame : NULL);
}

/* Judging */

static const SpPart *
find_part (const Guesser *guesser, int spot)
{
  guint index = 0;

  while (index + 1 < guesser->parts->len &&
         !sp_ints_contain (get_part (guesser, index)->spots, spot))
    index++;

  return get_part (guesser, index);
}

static gboolean
is_toss (const Guesser *guesser, int spot)
{
  return guesser->can_try && sp_toss_is_whole_risk (guesser->risks, spot, guesser->trial);
}

static SpGuess
describe (const Guesser *guesser, int spot, double win)
{
  const SpRisks *risks = guesser->risks;
  SpGuess guess = { sp_knowledge_get_cell (risks->knowledge, spot), SP_GUESS_PLAIN,
                    sp_risks_get (risks, spot), win };

  if (is_toss (guesser, spot))
    guess.kind = SP_GUESS_TOSS;
  else if (guesser->can_try && sp_lookahead_tells_nothing (risks, spot, guesser->trial))
    guess.kind = SP_GUESS_MUTE;
  else if (guesser->parts->len > 1 && find_part (guesser, spot)->is_sealed)
    guess.kind = SP_GUESS_SEALED;

  return guess;
}

/* The chance of clearing all but @part, or SP_NOT_SEARCHED. */
static double
search_others (const Guesser *guesser, const SpPart *part)
{
  double win = 1;
  SpEndgame endgame;

  if (sp_risks_has_safe (guesser->risks))
    return SP_NOT_SEARCHED;

  /* The rest, which is last, is the likeliest to be too large. */
  for (guint i = guesser->parts->len; i-- > 0;)
    if (get_part (guesser, i) != part)
      {
        if (!sp_endgame_search (&endgame, guesser->risks, get_part (guesser, i), 0))
          return SP_NOT_SEARCHED;
        win *= endgame.win;
      }

  return win;
}

static double
join (double win, double others)
{
  return others != SP_NOT_SEARCHED ? win * others : SP_NOT_SEARCHED;
}

static SpJudgement
judge_exactly (const Guesser *guesser, const SpPart *part, int spot, SpEndgame endgame)
{
  double others = search_others (guesser, part);
  SpGuess own = describe (guesser, spot, join (endgame.own_win, others));

  if (endgame.win - endgame.own_win <= SP_NOTABLY_BETTER)
    return (SpJudgement){ own, own };

  return (SpJudgement){ own, describe (guesser, endgame.best, join (endgame.win, others)),
                        endgame.win - endgame.own_win };
}

/* A look ahead proves nothing, so it faults only a guess that is also riskier than its own. */
SpJudgement
sp_guess_judge (SpRisks *risks, int cell)
{
  g_auto (Guesser) guesser = guesser_init (risks);
  int spot = sp_knowledge_get_spot (risks->knowledge, cell), rival = spot, safest;
  const SpPart *part = find_part (&guesser, spot);
  gboolean has_safe = sp_risks_has_safe (risks);
  SpEndgame endgame;
  SpGuess own;

  if ((part->is_sealed || !has_safe) && sp_endgame_search (&endgame, risks, part, spot))
    return judge_exactly (&guesser, part, spot, endgame);

  own = describe (&guesser, spot, SP_NOT_SEARCHED);
  if (has_safe && sp_pockets_judge (risks, &cell, 1, &safest) == SP_OPEN_FORCED &&
      safest != SP_NO_CELL)
    rival = sp_knowledge_get_spot (risks->knowledge, safest);
  else if (!has_safe && own.risk - sp_risks_get_lowest (risks) > SP_NOTABLY_BETTER)
    rival = look_ahead (&guesser, part);

  if (own.kind == SP_GUESS_TOSS || own.risk - sp_risks_get (risks, rival) <= SP_NOTABLY_BETTER)
    return (SpJudgement){ own, own };

  return (SpJudgement){ own, describe (&guesser, rival, SP_NOT_SEARCHED),
                        own.risk - sp_risks_get (risks, rival) };
}

SpGuess
sp_guess_find_best (SpRisks *risks)
{
  g_auto (Guesser) guesser = guesser_init (risks);
  const SpPart *part = get_part (&guesser, 0);
  SpEndgame endgame;

  if (!sp_endgame_search (&endgame, risks, part, 0))
    return describe (&guesser, choose (&guesser, NULL), SP_NOT_SEARCHED);

  return describe (&guesser, choose (&guesser, &endgame),
                   join (endgame.win, search_others (&guesser, part)));
}
