/* Coin tosses, which no number can ever resolve: those that are there, and those that may come. */

#pragma once

#include "solver/counting/sp-risks.h"

/* Whether @spot is one of two cells that hold one mine at most, and that no number will ever tell
 * apart. */
gboolean sp_toss_is_plain (const SpRisks *risks, int spot);

/* Whether the whole risk of @spot is that of a toss. It then nearly always pays to open it now, and
 * always if the toss is plain. It counts in @trial. */
gboolean sp_toss_is_whole_risk (const SpRisks *risks, int spot, SpRisks *trial);

/* Adds to @stakes, by spot, the share of the layouts that a toss will lose unless that spot is
 * safe. Returns a spot whose whole risk that is, or 0. It counts in @trial, until the work of that
 * passes @budget. */
int sp_tosses_weigh (const SpRisks *risks, SpRisks *trial, gint64 budget, float *stakes);

/* Whether the layout @is_mine, by spot, has a twin that agrees at @start, so that logic cannot
 * clear it. @knowledge only tells where the board is. */
gboolean sp_toss_is_in_layout (const SpKnowledge *knowledge, const guint8 *is_mine, int start);
