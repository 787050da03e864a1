/* How fast a game opened its cells. */

#include "core/sp-pace.h"

/* Both fields grow from one step to the next, the time perhaps by nothing. */
typedef struct
{
  guint32 time_ms;
  int n_open;
} Step;

static Step
get_step (const SpPace *pace, guint index)
{
  return g_array_index (pace->steps, Step, index);
}

static int
count_open (const SpPace *pace, guint n_steps)
{
  return n_steps > 0 ? get_step (pace, n_steps - 1).n_open : 0;
}

static void
add_step (SpPace *pace, Step step)
{
  if (step.n_open > count_open (pace, pace->steps->len))
    g_array_append_val (pace->steps, step);
}

SpPace *
sp_pace_new (SpRecord *record)
{
  g_autoptr (SpGame) game = sp_game_new (record);
  SpPace *pace = g_new0 (SpPace, 1);
  SpEvent event;

  pace->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  while (!sp_state_is_over (sp_game_get_state (game)) && sp_game_step (game, &event))
    {
      pace->time_ms = sp_game_get_time_ms (game);
      pace->start_ms = event.time_ms - pace->time_ms;
      add_step (pace, (Step){ pace->time_ms, sp_game_get_n_open (game) });
    }

  pace->won = sp_game_get_state (game) == SP_STATE_WON;
  return pace;
}

SpPace *
sp_pace_new_even (SpLayout *layout, guint32 time_ms)
{
  g_autoptr (SpRecord) record = sp_record_new_known (layout, (SpRules){ 0 });
  SpPace *pace;
  int n_first, n_rest;

  sp_record_append (record, sp_event_click (0, SP_EVENT_OPEN, layout->size, layout->start));
  pace = sp_pace_new (record);
  n_first = count_open (pace, pace->steps->len);
  n_rest = sp_size_get_cells (layout->size) - layout->size.mines - n_first;
  for (int i = 1; i <= n_rest; i++)
    add_step (pace, (Step){ (guint64) time_ms * i / n_rest, n_first + i });

  pace->time_ms = time_ms;
  pace->won = TRUE;
  return pace;
}

void
sp_pace_free (SpPace *pace)
{
  g_array_unref (pace->steps);
  g_free (pace);
}

/* How many steps go beyond @limit in neither field. */
static guint
count_steps (const SpPace *pace, Step limit)
{
  guint low = 0, high = pace->steps->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;
      Step step = get_step (pace, middle);

      if (step.time_ms <= limit.time_ms && step.n_open <= limit.n_open)
        low = middle + 1;
      else
        high = middle;
    }

  return low;
}

int
sp_pace_get_n_open (const SpPace *pace, guint32 time_ms)
{
  return count_open (pace, count_steps (pace, (Step){ time_ms, G_MAXINT }));
}

gboolean
sp_pace_get_lead (const SpPace *pace, int n_open, guint32 time_ms, gint64 *lead_ms)
{
  guint reaching = count_steps (pace, (Step){ G_MAXUINT32, n_open - 1 });
  guint passing = count_steps (pace, (Step){ G_MAXUINT32, n_open });
  guint32 level_until_ms;

  if (reaching == pace->steps->len)
    return FALSE;

  level_until_ms = passing < pace->steps->len ? get_step (pace, passing).time_ms : pace->time_ms;
  *lead_ms = (gint64) CLAMP (time_ms, get_step (pace, reaching).time_ms, level_until_ms) - time_ms;
  return TRUE;
}
