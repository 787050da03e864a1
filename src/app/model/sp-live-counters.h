/* Reads the counters of the game in hand, while the preferences have them on show. In play it goes
 * by a timer of its own, so that no click waits for it.
 *
 * Signals:
 *
 *   void read (SpLiveCounters *counters, const SpReading *reading) */

#pragma once

#include "app/model/sp-counter.h"
#include "app/model/sp-outcome.h"

#define SP_TYPE_LIVE_COUNTERS (sp_live_counters_get_type ())
G_DECLARE_FINAL_TYPE (SpLiveCounters, sp_live_counters, SP, LIVE_COUNTERS, GObject)

SpLiveCounters *sp_live_counters_new (SpSession *session, SpOutcome *outcome);
