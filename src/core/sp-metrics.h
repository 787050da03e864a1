/* Figures of a game, counted as tournaments count them. */

#pragma once

#include "core/sp-board-metrics.h"
#include "core/sp-game.h"

typedef struct
{
  int left;
  int right;
  int chords; /* "double" clicks */
} SpClicks;

/* A plain value: the game as it stands after @n_events events. */
typedef struct
{
  SpSize size;
  guint n_events;
  SpState state;
  gboolean assisted;
  guint aids; /* a bit for each SpAid */
  guint n_opening_moves;
  guint32 time_ms;
  int n_flags;
  int bbbv; /* what the setup leaves of the board's; 0 if no mines are laid */
  int solved_bbbv;
  int mines_flagged; /* each counted once, even if its flag was taken away */
  SpClicks clicks;
  SpClicks effective; /* those that opened a cell, or flagged a mine for the first time */
  double path;        /* the pointer's way, in pixels of a 16-pixel cell */
} SpMetrics;

typedef enum
{
  SP_UNTIL_FIRST_END, /* the first win or loss, even if it was undone; else the last event */
  SP_UNTIL_LAST_EVENT,
} SpUntil;

typedef enum
{
  SP_RATIO_BBBV_PER_S,
  SP_RATIO_ESTIMATED_S, /* the time that the whole board would take at this pace */
  SP_RATIO_IOE,         /* efficiency: solved 3BV per click */
  SP_RATIO_CORRECTNESS,
  SP_RATIO_THROUGHPUT,
  SP_RATIO_RQP,
  SP_RATIO_QG,
  SP_RATIO_STNB,    /* only on 8×8 with 10 mines, Intermediate and Expert */
  SP_RATIO_CLEARED, /* the share of the 3BV that is solved */
} SpRatio;

typedef struct
{
  guint32 time_ms;
  int solved_bbbv;
} SpProgress;

SpMetrics sp_metrics_measure (SpRecord *record, SpUntil until);

/* All the figures of a game at its last event, and those of its board. */
typedef struct
{
  SpMetrics game;
  SpBoardMetrics board;
  int zini;
  int human_zini;
} SpReport;

SpReport sp_report_measure (SpRecord *record);

/* An SpProgress for each change of the solved 3BV up to the first end, and one for that end. */
GArray *sp_metrics_list_progress (SpRecord *record);

/* NAN where the ratio is undefined. */
double sp_metrics_get_ratio (const SpMetrics *metrics, SpRatio ratio);

/* "won", "lost" or "unfinished". */
const char *sp_metrics_get_result (const SpMetrics *metrics);

static inline int
sp_clicks_get_total (SpClicks clicks)
{
  return clicks.left + clicks.right + clicks.chords;
}

static inline gboolean
sp_metrics_is_flagless (const SpMetrics *metrics)
{
  return metrics->mines_flagged == 0;
}

/* A game that keeps its figures as it is played forward, at a cost linear in the cells changed. */
typedef struct _SpMeter SpMeter;

/* It stands before the first event. @record may grow, but must not get its layout afterwards. */
SpMeter *sp_meter_new (SpRecord *record);
void sp_meter_free (SpMeter *meter);

/* As sp_game_step(). */
gboolean sp_meter_step (SpMeter *meter, SpEvent *event);

const SpGame *sp_meter_get_game (const SpMeter *meter);
const SpMetrics *sp_meter_get_metrics (const SpMeter *meter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpMeter, sp_meter_free)
