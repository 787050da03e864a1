/* The counters' names and values. */

#include "app/model/sp-counter.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/model/sp-settings.h"

/* The settings hold the ids, which are the keys of "sapper-cli inspect" where that has one. */
static const struct
{
  const char *id;
  const char *name;
  const char *meaning;
  gboolean shows_in_play;
} counters[] = {
  [SP_COUNTER_TIME] = { "time", NC_ ("counter", "Time"),
                        N_ ("From the first open to the last move"), TRUE },
  [SP_COUNTER_CLICKS] = { "clicks", NC_ ("counter", "Clicks"),
                          N_ ("To open, to flag, and to open the rest around a number"), TRUE },
  [SP_COUNTER_CLICKS_PER_S] = { "clicks_per_s", NC_ ("counter", "Clicks/s"),
                                N_ ("How many clicks were made in a second"), TRUE },
  [SP_COUNTER_LEFT] = { "left", NC_ ("counter", "Left"), N_ ("The clicks that open a cell"), TRUE },
  [SP_COUNTER_RIGHT] = { "right", NC_ ("counter", "Right"), N_ ("The clicks that flag a cell"),
                         TRUE },
  [SP_COUNTER_CHORDS] = { "double", NC_ ("counter", "Chords"),
                          N_ ("The clicks that open the rest around a number"), TRUE },
  [SP_COUNTER_BBBV] = { "3bv", NC_ ("counter", "3BV"),
                        N_ ("The clicks that the board takes without flags: done, and in all") },
  [SP_COUNTER_BBBV_PER_S] = { "3bv_per_s", NC_ ("counter", "3BV/s"),
                              N_ ("How much of the 3BV was done in a second") },
  [SP_COUNTER_ESTIMATED_S] = { "estimated_s", NC_ ("counter", "Estimate"),
                               N_ ("The time that the whole board would take at this pace") },
  [SP_COUNTER_IOE] = { "ioe", NC_ ("counter", "IOE"),
                       N_ ("Efficiency: the 3BV done for each click") },
  [SP_COUNTER_CORRECTNESS] = { "correctness", NC_ ("counter", "Correctness"),
                               N_ ("The share of the clicks that did something useful") },
  [SP_COUNTER_THROUGHPUT] = { "throughput", NC_ ("counter", "Throughput"),
                              N_ ("The 3BV done for each useful click") },
  [SP_COUNTER_STNB] = { "stnb", NC_ ("counter", "STNB"),
                        N_ ("A score that compares games across the tournament levels; higher is "
                            "better") },
  [SP_COUNTER_RQP] = { "rqp", NC_ ("counter", "RQP"),
                       N_ ("The time divided by 3BV/s; lower is better") },
  [SP_COUNTER_QG] = { "qg", NC_ ("counter", "QG"),
                      N_ ("Like RQP, with less weight on the time; lower is better") },
  [SP_COUNTER_ZINI] = { "zini", NC_ ("counter", "ZiNi"),
                        N_ ("An estimate of the fewest clicks that the board takes with flags and "
                            "chords") },
  [SP_COUNTER_HUMAN_ZINI] = { "hzini", NC_ ("counter", "HZiNi"),
                              N_ ("ZiNi for a player who clicks the openings first") },
  [SP_COUNTER_OPENINGS] = { "openings", NC_ ("counter", "Openings"),
                            N_ ("Blank areas that one click clears") },
  [SP_COUNTER_ISLANDS] = { "islands", NC_ ("counter", "Islands"),
                           N_ ("Groups of numbers that no opening reaches") },
  [SP_COUNTER_PATH] = { "path", NC_ ("counter", "Path"),
                        N_ ("How far the pointer went, at 16 pixels to a cell") },
  [SP_COUNTER_FLAGLESS] = { "flagless", NC_ ("counter", "Flagless"),
                            N_ ("Whether the game was played without flagging a mine") },
};

const char *
sp_counter_get_name (SpCounter counter)
{
  return g_dpgettext2 (NULL, "counter", counters[counter].name);
}

const char *
sp_counter_get_meaning (SpCounter counter)
{
  return _ (counters[counter].meaning);
}

gboolean
sp_counter_is_chosen (SpCounter counter)
{
  g_auto (GStrv) ids = g_settings_get_strv (sp_settings_get (), "counters");

  return g_strv_contains ((const char *const *) ids, counters[counter].id);
}

void
sp_counter_set_chosen (SpCounter counter, gboolean chosen)
{
  const char *ids[SP_N_COUNTERS + 1] = { NULL };
  int n_ids = 0;

  for (SpCounter each = 0; each < SP_N_COUNTERS; each++)
    if (each == counter ? chosen : sp_counter_is_chosen (each))
      ids[n_ids++] = counters[each].id;

  g_settings_set_strv (sp_settings_get (), "counters", ids);
}

static char *
format_number (double value, int n_decimals)
{
  return isfinite (value) ? g_strdup_printf ("%.*f", n_decimals, value) : NULL;
}

static char *
format_ratio (const SpMetrics *game, SpRatio ratio, int n_decimals)
{
  return format_number (sp_metrics_get_ratio (game, ratio), n_decimals);
}

char *
sp_counter_format (SpCounter counter, const SpReading *reading)
{
  const SpReport *report = &reading->report;
  const SpMetrics *game = &report->game;
  int clicks = sp_clicks_get_total (game->clicks);

  if (!reading->is_whole && !counters[counter].shows_in_play)
    return NULL;

  switch (counter)
    {
    case SP_COUNTER_TIME:
      return format_number (floor (game->time_ms / 10.0) / 100, 2);
    case SP_COUNTER_CLICKS:
      return format_number (clicks, 0);
    case SP_COUNTER_CLICKS_PER_S:
      return game->time_ms > 0 ? format_number (clicks * 1000.0 / game->time_ms, 2) : NULL;
    case SP_COUNTER_LEFT:
      return format_number (game->clicks.left, 0);
    case SP_COUNTER_RIGHT:
      return format_number (game->clicks.right, 0);
    case SP_COUNTER_CHORDS:
      return format_number (game->clicks.chords, 0);
    case SP_COUNTER_BBBV:
      return g_strdup_printf ("%d/%d", game->solved_bbbv, game->bbbv);
    case SP_COUNTER_BBBV_PER_S:
      return format_ratio (game, SP_RATIO_BBBV_PER_S, 3);
    case SP_COUNTER_ESTIMATED_S:
      return format_ratio (game, SP_RATIO_ESTIMATED_S, 2);
    case SP_COUNTER_IOE:
      return format_ratio (game, SP_RATIO_IOE, 3);
    case SP_COUNTER_CORRECTNESS:
      return format_ratio (game, SP_RATIO_CORRECTNESS, 3);
    case SP_COUNTER_THROUGHPUT:
      return format_ratio (game, SP_RATIO_THROUGHPUT, 3);
    case SP_COUNTER_STNB:
      return format_ratio (game, SP_RATIO_STNB, 2);
    case SP_COUNTER_RQP:
      return format_ratio (game, SP_RATIO_RQP, 2);
    case SP_COUNTER_QG:
      return format_ratio (game, SP_RATIO_QG, 3);
    case SP_COUNTER_ZINI:
      return format_number (report->zini, 0);
    case SP_COUNTER_HUMAN_ZINI:
      return format_number (report->human_zini, 0);
    case SP_COUNTER_OPENINGS:
      return format_number (report->board.openings, 0);
    case SP_COUNTER_ISLANDS:
      return format_number (report->board.islands, 0);
    case SP_COUNTER_PATH:
      return format_number (game->path, 0);
    default:
      return g_strdup (sp_metrics_is_flagless (game) ? _ ("Yes") : _ ("No"));
    }
}
