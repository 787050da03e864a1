/* Gives the rows that an earlier release wrote the figures that they lack, from their records,
 * newest first. */

#pragma once

#include "store/sp-db.h"

/* The share that is done, which is 1 only if all is. */
double sp_measuring_get_progress (SpDb *db);

/* Works for a moment, and stores the progress in @progress. It makes its own transactions and holds
 * no lock while it thinks. A kill loses at most the work of one step. */
gboolean sp_measuring_step (SpDb *db, double *progress, GError **error);
