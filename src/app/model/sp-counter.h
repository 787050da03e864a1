/* The figures of a game that the panel can show as counters. */

#pragma once

#include "core/sp-metrics.h"

typedef enum
{
  SP_COUNTER_TIME,
  SP_COUNTER_CLICKS,
  SP_COUNTER_CLICKS_PER_S,
  SP_COUNTER_LEFT,
  SP_COUNTER_RIGHT,
  SP_COUNTER_CHORDS,
  SP_COUNTER_BBBV,
  SP_COUNTER_BBBV_PER_S,
  SP_COUNTER_ESTIMATED_S,
  SP_COUNTER_IOE,
  SP_COUNTER_CORRECTNESS,
  SP_COUNTER_THROUGHPUT,
  SP_COUNTER_STNB,
  SP_COUNTER_RQP,
  SP_COUNTER_QG,
  SP_COUNTER_ZINI,
  SP_COUNTER_HUMAN_ZINI,
  SP_COUNTER_OPENINGS,
  SP_COUNTER_ISLANDS,
  SP_COUNTER_PATH,
  SP_COUNTER_FLAGLESS,
  SP_N_COUNTERS,
} SpCounter;

/* What the counters show at one moment. */
typedef struct
{
  SpReport report;
  gboolean is_whole; /* or else they keep to what gives nothing of the layout away */
} SpReading;

/* Both are translated. */
const char *sp_counter_get_name (SpCounter counter);
const char *sp_counter_get_meaning (SpCounter counter);

/* Whether the preferences have it among the counters. */
gboolean sp_counter_is_chosen (SpCounter counter);
void sp_counter_set_chosen (SpCounter counter, gboolean chosen);

/* NULL if it has no value, or none that @reading may tell. */
char *sp_counter_format (SpCounter counter, const SpReading *reading);
