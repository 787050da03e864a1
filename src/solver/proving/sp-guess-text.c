/* A guess in words. */

#include "solver/proving/sp-guess-text.h"

#include <glib/gi18n.h>

static void
say (SpExplanation *explanation, const SpPosition *position, const char *sentence, SpGuess guess)
{
  sp_explanation_say (explanation, position, sentence,
                      (SpTerms){ .risk = guess.risk, .win = guess.win });
}

static gboolean
was_searched (SpGuess guess)
{
  return guess.win != SP_NOT_SEARCHED;
}

static const char *
describe_kind (SpGuessKind kind)
{
  static const char *const sentences[] = {
    [SP_GUESS_TOSS] =
      N_ ("That risk is a 50/50 which no number can ever resolve, so waiting cannot help."),
    [SP_GUESS_SEALED] = N_ ("No move elsewhere can ever help there."),
    [SP_GUESS_MUTE] = N_ ("That cell can tell you nothing new."),
  };

  return _ (sentences[kind]);
}

static void
say_kind (SpExplanation *explanation, const SpPosition *position, SpGuess guess)
{
  if (guess.kind != SP_GUESS_PLAIN)
    say (explanation, position, describe_kind (guess.kind), guess);
}

void
sp_guess_text_recommend (SpExplanation *explanation, const SpPosition *position, SpGuess best,
                         SpGuess safest)
{
  say_kind (explanation, position, best);
  if (was_searched (best))
    say (explanation, position, _ ("With the best play, it wins {win} of the time."), best);
  if (best.risk - safest.risk <= SP_NOTABLY_BETTER)
    return;

  if (safest.kind == SP_GUESS_MUTE)
    say (explanation, position,
         _ ("The safest cell has a risk of only {risk}, but it can tell you nothing new."), safest);
  else if (was_searched (safest) && best.win - safest.win > SP_NOTABLY_BETTER)
    say (explanation, position,
         _ ("The safest cell has a risk of only {risk}, but it leaves harder guesses, and wins "
            "only {win}."),
         safest);
  else if (best.kind == SP_GUESS_PLAIN && !was_searched (best))
    say (explanation, position,
         _ ("The safest cell has a risk of only {risk}, but it promises less progress."), safest);
}

void
sp_guess_text_compare (SpExplanation *explanation, const SpPosition *position, SpGuess own)
{
  say (explanation, position,
       was_searched (own) ? _ ("The cell that you pencilled has a risk of {risk}, and wins {win}.")
                          : _ ("The cell that you pencilled has a risk of {risk}."),
       own);
  say_kind (explanation, position, own);
}

const char *
sp_guess_text_get_summary (SpJudgement judgement, gboolean in_pocket)
{
  if (judgement.shortfall > 0)
    return _ ("You had to guess, and took a risk of {risk}.");
  if (judgement.own.kind == SP_GUESS_TOSS)
    return _ ("You had to take a risk of {risk}, in a 50/50 that no number could ever resolve.");

  return in_pocket
           ? _ ("No move elsewhere could help, so you had to guess there, at a risk of {risk}.")
           : _ ("You had to guess, and no cell was clearly better than yours, with its risk of "
                "{risk}.");
}

void
sp_guess_text_review (SpExplanation *explanation, const SpPosition *position, SpJudgement judgement)
{
  SpGuess own = judgement.own, better = judgement.better;

  if (judgement.shortfall > 0 && own.kind == SP_GUESS_MUTE)
    say_kind (explanation, position, own);
  if (was_searched (own))
    say (explanation, position, _ ("With the best play, it wins {win} of the time."), own);
  if (judgement.shortfall == 0)
    return;

  g_array_append_val (explanation->others, better.cell);
  say (explanation, position,
       was_searched (better)    ? _ ("{others} had a risk of {risk}, and wins {win}.")
       : better.risk < own.risk ? _ ("{others} had a risk of only {risk}.")
                                : _ ("{others} had a risk of {risk}, but leaves easier guesses."),
       better);
}
