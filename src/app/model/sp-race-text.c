/* The words of a race and of the pace bar. */

#include "app/model/sp-race-text.h"

#include <glib/gi18n.h>

#include "app/model/sp-challenge.h"
#include "app/model/sp-figures.h"

/* A lead in play is told in tenths of a second. */
#define LEAST_LEAD_MS 50

char *
sp_race_text_dup_rival (const SpRecord *rival, const SpPace *pace)
{
  const char *player = sp_record_get_info (rival)->player;
  g_autofree char *time = sp_figures_format_duration (pace->time_ms);
  g_autofree char *result =
    /* Translators: of a recorded game that is raced against; %s is a time. */
    g_strdup_printf (pace->won ? _ ("The ghost won in %s") : _ ("The ghost stopped after %s"),
                     time);

  return g_strjoin ("\n", result, player, NULL);
}

char *
sp_race_text_dup_lead (const SpPace *pace, int n_open, guint32 time_ms)
{
  gint64 lead_ms;

  if (!sp_pace_get_lead (pace, n_open, time_ms, &lead_ms))
    return g_strdup (_ ("Past the ghost"));
  if (ABS (lead_ms) < LEAST_LEAD_MS)
    /* Translators: neither ahead nor behind in a race. */
    return g_strdup (_ ("Neck and neck"));

  /* Translators: the player’s lead in a race, in seconds. Keep it short. */
  return g_strdup_printf (lead_ms > 0 ? _ ("%.1f s ahead") : _ ("%.1f s behind"),
                          ABS (lead_ms) / 1000.0);
}

char *
sp_race_text_dup_outcome (const SpPace *pace, const SpGame *game, const SpMetrics *metrics)
{
  gboolean won = metrics->state == SP_STATE_WON;
  g_autofree char *time = sp_figures_format_duration (pace->time_ms);
  g_autofree char *gap = NULL;
  gint64 lead_ms;

  if (won && sp_challenge_had_help (sp_game_get_record (game), metrics))
    return g_strdup (_ ("You won with help, so the race does not count."));
  if (!sp_pace_get_lead (pace, sp_game_get_n_open (game), metrics->time_ms, &lead_ms))
    return g_strdup (_ ("You got further than the ghost."));
  if (lead_ms == 0)
    return g_strdup (_ ("You ended level with the ghost."));

  gap = sp_figures_format_duration (ABS (lead_ms));
  if (!won)
    /* Translators: %s is a difference in time. */
    return g_strdup_printf (lead_ms > 0
                              ? _ ("You were %s ahead of the ghost when you hit the mine.")
                              : _ ("You were %s behind the ghost when you hit the mine."),
                            gap);

  /* Translators: a difference in time, and the time of the recorded game. */
  return g_strdup_printf (lead_ms > 0 ? _ ("You finished %s ahead of the ghost, which took %s.")
                                      : _ ("You finished %s behind the ghost, which took %s."),
                          gap, time);
}
