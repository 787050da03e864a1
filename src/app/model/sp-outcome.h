/* How the game in hand has ended. The first facts are there at once, and threads find the rest.
 *
 * Signals:
 *
 *   void changed (SpOutcome *outcome)   a fact is in, or the end is undone or left
 *   void record-set (SpOutcome *outcome)   a new best time */

#pragma once

#include "app/model/sp-race.h"
#include "solver/reviewing/sp-coach.h"
#include "solver/reviewing/sp-verdict.h"
#include "store/sp-recent.h"

#define SP_TYPE_OUTCOME (sp_outcome_get_type ())
G_DECLARE_FINAL_TYPE (SpOutcome, sp_outcome, SP, OUTCOME, GObject)

typedef struct
{
  gboolean won;
  gboolean is_own_work; /* not the solver's, and with the mines unseen */
  guint32 time_ms;

  gboolean is_judged;
  SpReport report;
  SpFlaw flaw;
  guint32 counted_ms; /* the time at its first end */
  char *challenge;    /* how it compares with a friend's time or a ghost, if it has one */
  SpVerdict *verdict; /* of a loss */
  SpPosition *before; /* the position that the verdict is of */

  SpRecent earlier;    /* with no times until the store has answered */
  SpStanding standing; /* all zero until the store has answered */

  SpReview *review;
  gboolean is_fair;     /* it was played as Fair or Strict */
  gboolean offers_fair; /* as a Classic game that is lost to bad luck does, once in a while */
} SpEnding;

/* @scene is that of the session which @autosave observes. */
SpOutcome *sp_outcome_new (SpAutosave *autosave, SpScene *scene);

/* From now on, the end of a game in @race tells the lead. It borrows @race. */
void sp_outcome_follow_race (SpOutcome *self, SpRace *race);

/* NULL while the game is not over. */
const SpEnding *sp_outcome_get_ending (SpOutcome *self);

/* Turns the scene back to before the fatal click and draws the verdict's proof, or returns it to
 * the end. It does nothing without a verdict. */
void sp_outcome_set_shows_why (SpOutcome *self, gboolean shows_why);
gboolean sp_outcome_get_shows_why (SpOutcome *self);
