/* Looks through a finished game for needless guesses, and keeps their positions for practice. */

#pragma once

#include "app/model/sp-job.h"
#include "store/sp-store.h"

/* @store must outlive the job in @slot. */
void sp_drill_finder_start (SpJob **slot, SpStore *store, const SpRecord *record);
