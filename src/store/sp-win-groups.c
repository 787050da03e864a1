/* Wins gathered by a number. */

#include "store/sp-win-groups.h"

SpWinGroups
sp_win_groups_init (void)
{
  return (SpWinGroups){ 1, g_array_new (FALSE, FALSE, sizeof (SpWinGroup)) };
}

static void
merge (SpWinGroup *into, const SpWinGroup *group)
{
  into->n_wins += group->n_wins;
  into->first_us = MIN (into->first_us, group->first_us);
  into->last_us = MAX (into->last_us, group->last_us);
  into->sum_time_ms += group->sum_time_ms;
  into->best_time_ms = MIN (into->best_time_ms, group->best_time_ms);
  into->n_rated += group->n_rated;
  into->sum_rate += group->sum_rate;
}

/* The place of the first group whose key is not below @key. */
static guint
find_place (const SpWinGroups *groups, gint64 key)
{
  guint low = 0, high = groups->list->len;

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (sp_win_groups_get (groups, middle)->key < key)
        low = middle + 1;
      else
        high = middle;
    }

  return low;
}

SpWinGroup
sp_win_groups_add (SpWinGroups *groups, gint64 number, const SpHistoryRow *win)
{
  SpWinGroup alone = {
    .key = number / groups->unit,
    .n_wins = 1,
    .first_us = win->date_us,
    .last_us = win->date_us,
    .sum_time_ms = win->time_ms,
    .best_time_ms = win->time_ms,
    .n_rated = win->rate > 0,
    .sum_rate = win->rate,
  };
  guint place = find_place (groups, alone.key);
  SpWinGroup before;

  if (place == groups->list->len || sp_win_groups_get (groups, place)->key != alone.key)
    {
      g_array_insert_val (groups->list, place, alone);
      return (SpWinGroup){ alone.key };
    }

  before = *sp_win_groups_get (groups, place);
  merge (&g_array_index (groups->list, SpWinGroup, place), &alone);
  return before;
}

void
sp_win_groups_limit (SpWinGroups *groups, int factor)
{
  while (groups->list->len > SP_MAX_WIN_GROUPS)
    {
      SpWinGroup *all = &g_array_index (groups->list, SpWinGroup, 0);
      guint n_kept = 0;

      groups->unit *= factor;
      for (guint i = 0; i < groups->list->len; i++)
        {
          all[i].key /= factor;
          if (n_kept > 0 && all[n_kept - 1].key == all[i].key)
            merge (&all[n_kept - 1], &all[i]);
          else
            all[n_kept++] = all[i];
        }

      g_array_set_size (groups->list, n_kept);
    }
}
