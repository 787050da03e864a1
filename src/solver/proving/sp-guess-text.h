/* A guess in words. Each function adds its sentences to the intro of @explanation. */

#pragma once

#include "solver/playing/sp-guess.h"
#include "solver/proving/sp-explanation.h"

/* What kind of spot @best is, how often it wins, and why @safest is not the best if it is safer. */
void sp_guess_text_recommend (SpExplanation *explanation, const SpPosition *position, SpGuess best,
                              SpGuess safest);

/* How the guess that the player has pencilled in would fare. */
void sp_guess_text_compare (SpExplanation *explanation, const SpPosition *position, SpGuess own);

/* The one sentence, with its {risk}, that sums up a forced guess that was made. */
const char *sp_guess_text_get_summary (SpJudgement judgement, gboolean in_pocket);

/* What follows that. It dots the better cell, if there is one. */
void sp_guess_text_review (SpExplanation *explanation, const SpPosition *position,
                           SpJudgement judgement);
