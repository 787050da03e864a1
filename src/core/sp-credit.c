/* Whether a game counts, and where. */

#include "core/sp-credit.h"

#define LEAST_BBBV_FOR_A_RECORD 2

/* A look at the first opening costs nothing; to go on from it is to play the game. */
#define LEAST_OPENING_MOVES_TO_COUNT 2

SpCategory
sp_category_of (const SpRecord *record)
{
  SpCategory category = { sp_record_get_size (record), SP_CATEGORY_CLASSIC };
  SpRules rules = sp_record_get_rules (record);

  if (sp_record_get_info (record)->daily != 0)
    category.mode = SP_CATEGORY_DAILY;
  else if (rules.no_guess != SP_NO_GUESS_OFF)
    /* No guess is ever forced there, so Fair changes nothing. */
    category.mode =
      rules.mode == SP_MODE_STRICT ? SP_CATEGORY_STRICT_NO_GUESS : SP_CATEGORY_NO_GUESS;
  else if (rules.mode != SP_MODE_CLASSIC)
    category.mode = rules.mode == SP_MODE_STRICT ? SP_CATEGORY_STRICT : SP_CATEGORY_FAIR;

  return category;
}

SpMode
sp_category_get_mode (SpCategory category)
{
  if (category.mode == SP_CATEGORY_STRICT || category.mode == SP_CATEGORY_STRICT_NO_GUESS)
    return SP_MODE_STRICT;

  return category.mode == SP_CATEGORY_FAIR ? SP_MODE_FAIR : SP_MODE_CLASSIC;
}

gboolean
sp_category_is_no_guess (SpCategory category)
{
  return category.mode == SP_CATEGORY_NO_GUESS || category.mode == SP_CATEGORY_DAILY ||
         category.mode == SP_CATEGORY_STRICT_NO_GUESS;
}

SpFlaw
sp_credit_judge_aids (guint aids)
{
  if (aids & 1 << SP_AID_SOLVER)
    return SP_FLAW_SOLVER_MOVED;

  return aids & 1 << SP_AID_SHOW_MINES ? SP_FLAW_MINES_SHOWN : SP_FLAW_NONE;
}

static SpFlaw
find_flaw (const SpMetrics *metrics)
{
  if (metrics->state != SP_STATE_WON)
    return SP_FLAW_NOT_WON;
  if (sp_credit_judge_aids (metrics->aids) != SP_FLAW_NONE)
    return sp_credit_judge_aids (metrics->aids);
  if (metrics->assisted)
    return SP_FLAW_ASSISTED;

  return metrics->bbbv < LEAST_BBBV_FOR_A_RECORD ? SP_FLAW_ONE_CLICK : SP_FLAW_NONE;
}

SpCredit
sp_credit_judge (const SpRecord *record, const SpMetrics *metrics)
{
  const SpRecordInfo *info = sp_record_get_info (record);
  SpRules rules = sp_record_get_rules (record);
  SpCredit credit = { sp_category_of (record), find_flaw (metrics) };

  credit.counts_as_win =
    metrics->state == SP_STATE_WON && sp_credit_judge_aids (metrics->aids) == SP_FLAW_NONE;

  credit.counts_if_dropped =
    !sp_state_is_over (metrics->state) && metrics->n_opening_moves >= LEAST_OPENING_MOVES_TO_COUNT;
  credit.is_tournament = credit.category.mode == SP_CATEGORY_CLASSIC &&
                         rules.safety == SP_SAFETY_CELL && rules.controls == SP_CONTROLS_CLASSIC &&
                         rules.chord == SP_CHORD_EXACT && !rules.auto_flag && !info->was_paused;
  return credit;
}
