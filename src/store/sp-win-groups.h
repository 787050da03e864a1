/* Wins gathered by a number, such as their date, so that a plot of any history has few points. */

#pragma once

#include "store/sp-history-row.h"

typedef struct
{
  gint64 key; /* the number that its wins share, in units */
  gint64 n_wins;
  gint64 first_us;
  gint64 last_us;
  gint64 sum_time_ms;
  gint64 best_time_ms;
  gint64 n_rated;
  gint64 sum_rate;
} SpWinGroup;

typedef struct
{
  gint64 unit;
  GArray *list; /* of SpWinGroup, by key */
} SpWinGroups;

#define SP_MAX_WIN_GROUPS 600

/* With a unit of 1. Free its list. */
SpWinGroups sp_win_groups_init (void);

/* Adds @win to the group of @number, and returns that group as it was before. */
SpWinGroup sp_win_groups_add (SpWinGroups *groups, gint64 number, const SpHistoryRow *win);

/* Multiplies the unit by @factor until there are at most SP_MAX_WIN_GROUPS. */
void sp_win_groups_limit (SpWinGroups *groups, int factor);

static inline const SpWinGroup *
sp_win_groups_get (const SpWinGroups *groups, guint index)
{
  return &g_array_index (groups->list, SpWinGroup, index);
}
