/* Whether a game counts, and where. The history, the result and written files all ask here. */

#pragma once

#include "core/sp-metrics.h"

/* The database holds these values. */
typedef enum
{
  SP_CATEGORY_CLASSIC,
  SP_CATEGORY_NO_GUESS, /* of any level */
  SP_CATEGORY_DAILY,
  SP_CATEGORY_FAIR,
  SP_CATEGORY_STRICT,
  SP_CATEGORY_STRICT_NO_GUESS,
  SP_N_CATEGORY_MODES,
} SpCategoryMode;

/* Games are compared only within their category. */
typedef struct
{
  SpSize size;
  SpCategoryMode mode;
} SpCategory;

/* Why a game sets no record. If several hold, the first is given. */
typedef enum
{
  SP_FLAW_NONE,
  SP_FLAW_NOT_WON, /* at its first end */
  SP_FLAW_SOLVER_MOVED,
  SP_FLAW_MINES_SHOWN,
  SP_FLAW_ASSISTED,
  SP_FLAW_ONE_CLICK, /* the board has a 3BV of 1 */
} SpFlaw;

typedef struct
{
  SpCategory category;
  SpFlaw flaw;
  gboolean counts_as_win;     /* in the win rate and the streak, if it was played here */
  gboolean counts_if_dropped; /* as not won, should it never be finished */
  gboolean is_tournament;
} SpCredit;

/* @metrics are those of @record up to its first end. */
SpCredit sp_credit_judge (const SpRecord *record, const SpMetrics *metrics);

/* The parts of that which need no metrics. @aids has a bit for each SpAid; the flaw is
 * SP_FLAW_NONE unless they take the win away. */
SpCategory sp_category_of (const SpRecord *record);
SpFlaw sp_credit_judge_aids (guint aids);

/* What the games of @category have in common. */
SpMode sp_category_get_mode (SpCategory category);
gboolean sp_category_is_no_guess (SpCategory category);

static inline gboolean
sp_category_equal (SpCategory a, SpCategory b)
{
  return sp_size_equal (a.size, b.size) && a.mode == b.mode;
}
