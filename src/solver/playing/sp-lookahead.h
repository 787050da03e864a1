/* Chooses a guess where there are too many layouts to search. */

#pragma once

#include "solver/playing/sp-part.h"

/* The most promising spot of @part. @stakes are as from sp_tosses_weigh(). It counts in @trial
 * until the work of that passes @budget, and then takes the best so far. */
int sp_lookahead_choose (const SpRisks *risks, const SpPart *part, const float *stakes,
                         SpRisks *trial, gint64 budget);

/* Whether @spot could show only one number, and its being safe would prove no other cell so. */
gboolean sp_lookahead_tells_nothing (const SpRisks *risks, int spot, SpRisks *trial);
