/* Figures of a game. They follow from its events and from the cells that each one changed, so
 * undo and redo need no case of their own. */

#include "core/sp-metrics.h"

#include <math.h>

struct _SpMeter
{
  SpGame *game;
  SpMetrics metrics;

  /* Both NULL if no mines are laid. */
  SpRegions *regions;
  int *covered_zeros; /* for each opening */

  GHashTable *flagged_mines; /* every mine that has had a flag */

  gboolean pointer_seen;
  SpEvent pointer; /* its last event on the board */
};

/* @step is 1 for a cell that opened and -1 for one that an undo covered. */
static void
count_opened (SpMeter *meter, int cell, int step)
{
  int label = meter->regions->labels[cell];

  if (label == SP_REGION_LONE)
    meter->metrics.solved_bbbv += step;
  else if (label >= 0)
    {
      meter->metrics.solved_bbbv -= meter->covered_zeros[label] == 0;
      meter->covered_zeros[label] -= step;
      meter->metrics.solved_bbbv += meter->covered_zeros[label] == 0;
    }
}

/* What the setup has opened is no work of the player's, neither done nor to do. */
static void
skip_setup (SpMeter *meter, const SpPosition *setup)
{
  for (int cell = 0; cell < sp_size_get_cells (setup->size); cell++)
    if (sp_cell_is_number (setup->cells[cell]))
      count_opened (meter, cell, 1);

  meter->metrics.bbbv -= meter->metrics.solved_bbbv;
  meter->metrics.solved_bbbv = 0;
  meter->metrics.state = sp_game_get_state (meter->game);
  meter->metrics.n_flags = sp_game_get_n_flags (meter->game);
}

SpMeter *
sp_meter_new (SpRecord *record)
{
  SpMeter *meter = g_new0 (SpMeter, 1);
  const SpLayout *layout = sp_record_get_layout (record);

  meter->game = sp_game_new (record);
  meter->flagged_mines = g_hash_table_new (NULL, NULL);
  meter->metrics.size = sp_record_get_size (record);
  if (layout == NULL)
    return meter;

  meter->regions = sp_regions_new (layout);
  meter->metrics.bbbv = sp_regions_get_bbbv (meter->regions);
  meter->covered_zeros = g_new0 (int, meter->regions->n_openings);
  for (int cell = 0; cell < sp_size_get_cells (layout->size); cell++)
    if (layout->cells[cell] == 0)
      meter->covered_zeros[meter->regions->labels[cell]]++;
  if (sp_record_get_setup (record) != NULL)
    skip_setup (meter, sp_record_get_setup (record));

  return meter;
}

void
sp_meter_free (SpMeter *meter)
{
  sp_game_free (meter->game);
  g_free (meter->regions);
  g_free (meter->covered_zeros);
  g_hash_table_unref (meter->flagged_mines);
  g_free (meter);
}

static void
count_changes (SpMeter *meter, const SpChange *changes, guint n_changes)
{
  const SpLayout *layout = sp_record_get_layout (sp_game_get_record (meter->game));
  const guint8 *cells = sp_game_get_position (meter->game)->cells;

  for (guint i = 0; meter->regions != NULL && i < n_changes; i++)
    {
      int cell = changes[i].cell;

      count_opened (meter, cell,
                    sp_cell_is_number (cells[cell]) - sp_cell_is_number (changes[i].before));
      if (cells[cell] == SP_CELL_FLAG && sp_layout_is_mine (layout, cell) &&
          g_hash_table_add (meter->flagged_mines, GINT_TO_POINTER (cell)))
        meter->metrics.mines_flagged++;
    }
}

static void
count_click (SpMetrics *metrics, SpEventKind kind, gboolean changed, gboolean flagged_a_mine)
{
  if (kind == SP_EVENT_OPEN)
    {
      metrics->clicks.left++;
      metrics->effective.left += changed && metrics->state != SP_STATE_LOST;
    }
  else if (kind == SP_EVENT_FLAG)
    {
      metrics->clicks.right++;
      metrics->effective.right += flagged_a_mine;
    }
  else if (kind == SP_EVENT_CHORD)
    {
      metrics->clicks.chords++;
      metrics->effective.chords += changed;
    }
  else if (kind == SP_EVENT_UNCOUNT && metrics->clicks.right > 0)
    metrics->clicks.right--;
}

static SpPoint
get_point (const SpRecord *record, SpEvent event)
{
  double cell_px = sp_record_get_info (record)->cell_px;

  return sp_grid_get_point (sp_record_get_size (record).grid, event.x / cell_px, event.y / cell_px);
}

static void
follow_pointer (SpMeter *meter, SpEvent event)
{
  const SpRecord *record = sp_game_get_record (meter->game);

  if (sp_record_locate (record, event) == SP_NO_CELL)
    return;

  if (meter->pointer_seen && sp_game_has_started (meter->game))
    meter->metrics.path +=
      SP_DEFAULT_CELL_PX * sp_size_get_distance (sp_record_get_size (record),
                                                 get_point (record, meter->pointer),
                                                 get_point (record, event));

  meter->pointer = event;
  meter->pointer_seen = TRUE;
}

/* Before the start, clicks count only for as long as some flag stands. */
static void
forget_clicks (SpMeter *meter)
{
  meter->metrics.clicks = meter->metrics.effective = (SpClicks){ 0 };
  g_hash_table_remove_all (meter->flagged_mines);
  meter->metrics.mines_flagged = 0;
}

gboolean
sp_meter_step (SpMeter *meter, SpEvent *event)
{
  SpMetrics *metrics = &meter->metrics;
  gboolean was_over = sp_state_is_over (metrics->state);
  int mines_flagged = metrics->mines_flagged;
  const SpChange *changes;
  guint n_changes;
  SpEvent next;

  if (!sp_game_step (meter->game, &next))
    return FALSE;

  metrics->n_events++;
  metrics->state = sp_game_get_state (meter->game);
  metrics->assisted = sp_game_is_assisted (meter->game);
  metrics->aids = sp_game_get_aids (meter->game);
  metrics->n_opening_moves = sp_game_get_n_opening_moves (meter->game);
  metrics->time_ms = sp_game_get_time_ms (meter->game);
  metrics->n_flags = sp_game_get_n_flags (meter->game);
  changes = sp_game_get_changes (meter->game, &n_changes);
  count_changes (meter, changes, n_changes);

  if (!sp_game_has_started (meter->game) && metrics->n_flags == 0)
    forget_clicks (meter);
  else if (!was_over)
    count_click (metrics, next.kind, n_changes > 0, metrics->mines_flagged > mines_flagged);

  if (!was_over && sp_event_is_pointer (next))
    follow_pointer (meter, next);

  if (event != NULL)
    *event = next;
  return TRUE;
}

const SpGame *
sp_meter_get_game (const SpMeter *meter)
{
  return meter->game;
}

const SpMetrics *
sp_meter_get_metrics (const SpMeter *meter)
{
  return &meter->metrics;
}

SpMetrics
sp_metrics_measure (SpRecord *record, SpUntil until)
{
  g_autoptr (SpMeter) meter = sp_meter_new (record);

  while (sp_meter_step (meter, NULL))
    if (until == SP_UNTIL_FIRST_END && sp_state_is_over (meter->metrics.state))
      break;

  return meter->metrics;
}

SpReport
sp_report_measure (SpRecord *record)
{
  SpReport report = { sp_metrics_measure (record, SP_UNTIL_LAST_EVENT) };
  const SpLayout *layout = sp_record_get_layout (record);

  if (layout != NULL)
    {
      report.board = sp_board_metrics_measure (layout);
      report.zini = sp_zini_measure (layout, SP_ZINI_GREEDY);
      report.human_zini = sp_zini_measure (layout, SP_ZINI_HUMAN);
    }

  return report;
}

GArray *
sp_metrics_list_progress (SpRecord *record)
{
  g_autoptr (SpMeter) meter = sp_meter_new (record);
  const SpMetrics *metrics = &meter->metrics;
  GArray *points = g_array_new (FALSE, FALSE, sizeof (SpProgress));
  SpProgress point = { 0 };

  while (!sp_state_is_over (metrics->state) && sp_meter_step (meter, NULL))
    if (metrics->solved_bbbv != point.solved_bbbv || sp_state_is_over (metrics->state))
      {
        point = (SpProgress){ metrics->time_ms, metrics->solved_bbbv };
        g_array_append_val (points, point);
      }

  return points;
}

static double
divide (double dividend, double divisor)
{
  return divisor != 0 ? dividend / divisor : NAN;
}

static double
get_stnb_constant (SpSize size)
{
  static const double constants[] = { 36, 162, 435, [SP_PRESET_CUSTOM] = NAN };

  return constants[sp_size_get_level (size)];
}

double
sp_metrics_get_ratio (const SpMetrics *metrics, SpRatio ratio)
{
  double seconds = metrics->time_ms / 1000.0;
  double solved = metrics->solved_bbbv;
  double qg = divide (pow (seconds, 1.7), solved);
  int clicks = sp_clicks_get_total (metrics->clicks);
  int effective = sp_clicks_get_total (metrics->effective);

  switch (ratio)
    {
    case SP_RATIO_BBBV_PER_S:
      return divide (solved, seconds);
    case SP_RATIO_ESTIMATED_S:
      return divide (seconds * metrics->bbbv, solved);
    case SP_RATIO_IOE:
      return divide (solved, clicks);
    case SP_RATIO_CORRECTNESS:
      return divide (effective, clicks);
    case SP_RATIO_THROUGHPUT:
      return divide (solved, effective);
    case SP_RATIO_RQP:
      return divide (seconds * seconds, solved);
    case SP_RATIO_QG:
      return qg;
    case SP_RATIO_STNB:
      return divide (get_stnb_constant (metrics->size), qg) * sqrt (divide (solved, metrics->bbbv));
    case SP_RATIO_CLEARED:
      return divide (solved, metrics->bbbv);
    }

  g_return_val_if_reached (NAN);
}

const char *
sp_metrics_get_result (const SpMetrics *metrics)
{
  return sp_state_is_over (metrics->state) ? sp_state_to_string (metrics->state) : "unfinished";
}
