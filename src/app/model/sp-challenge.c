/* The words of a challenge. */

#include "app/model/sp-challenge.h"

#include <glib/gi18n.h>

#include "app/model/sp-figures.h"
#include "app/model/sp-settings.h"
#include "core/sp-credit.h"
#include "core/sp-resume.h"
#include "formats/sp-formats.h"

static char *
format_time (guint32 time_ms)
{
  /* Translators: a time in seconds. */
  return g_strdup_printf (_ ("%.1f s"), time_ms / 1000.0);
}

gboolean
sp_challenge_has_time (const SpRecord *record)
{
  return sp_record_get_info (record)->time_to_beat.time_ms > 0;
}

/* A challenge's board always counts as known, which is no help. A day's try does only if it was
 * really seen. */
gboolean
sp_challenge_is_aided (const SpRecord *record, guint aids)
{
  return (sp_record_get_info (record)->daily != 0 ? aids : aids & SP_PLAYERS_AIDS) != 0;
}

gboolean
sp_challenge_had_help (const SpRecord *record, const SpMetrics *metrics)
{
  for (guint i = 0; i < metrics->n_events; i++)
    if (sp_record_get_event (record, i).kind == SP_EVENT_UNDO)
      return TRUE;

  return sp_challenge_is_aided (record, metrics->aids);
}

/* The invitation */

/* For an account with no real name GLib gives "Unknown", and many systems repeat the login. A word
 * with a full stop is a title or an initial. */
char *
sp_challenge_dup_given_name (const char *real_name, const char *login)
{
  g_auto (GStrv) words = g_strsplit (real_name, " ", -1);

  if (g_str_equal (real_name, "Unknown") || g_str_equal (real_name, login))
    return NULL;

  for (char **word = words; *word != NULL; word++)
    if (**word != '\0' && !g_str_has_suffix (*word, "."))
      return g_strdup (*word);

  return NULL;
}

static char *
dup_own_name (void)
{
  g_autofree char *chosen = sp_settings_dup_player_name ();

  return *chosen != '\0' ? g_steal_pointer (&chosen)
                         : sp_challenge_dup_given_name (g_get_real_name (), g_get_user_name ());
}

static char *
describe_board (const SpRecord *record)
{
  int day = sp_record_get_info (record)->daily;
  g_autofree char *text =
    day != 0 ? sp_figures_format_day (day) : sp_size_describe (sp_record_get_size (record));

  if (day != 0)
    /* Translators: the first line of a message to a friend; %s is a date. */
    return g_strdup_printf (_ ("Minesweeper: the daily board of %s"), text);

  /* Translators: the first line of a message to a friend; %s is a board size, such as “Expert”. */
  return g_strdup_printf (_ ("Minesweeper: %s"), text);
}

static char *
describe_result (const SpMetrics *metrics, const SpTimeToBeat *time_to_beat)
{
  g_autofree char *time = format_time (time_to_beat->time_ms);

  if (time_to_beat->time_ms > 0)
    /* Translators: said to a friend; %s is a time. */
    return g_strdup_printf (_ ("I cleared it in %s. Can you beat that?"), time);

  return g_strdup (metrics->state == SP_STATE_LOST ? _ ("This one got me. Can you clear it?")
                                                   : _ ("Can you clear it?"));
}

char *
sp_challenge_dup_invitation (const SpRecord *record)
{
  g_autoptr (SpRecord) copy = NULL;
  g_autoptr (SpLayout) layout = NULL;
  g_autofree char *name = dup_own_name ();
  g_autofree char *board = NULL, *result = NULL, *code = NULL;
  SpTimeToBeat time_to_beat = { 0 };
  SpMetrics metrics;
  SpFlaw flaw;

  if (sp_record_get_layout (record) == NULL)
    return NULL;

  copy = sp_record_copy (record, G_MAXUINT);
  metrics = sp_metrics_measure (copy, SP_UNTIL_FIRST_END);
  flaw = sp_credit_judge (record, &metrics).flaw;
  if (flaw == SP_FLAW_NONE ||
      (flaw == SP_FLAW_ASSISTED && !sp_challenge_had_help (record, &metrics) &&
       sp_challenge_has_time (record)))
    time_to_beat = sp_time_to_beat_make (metrics.time_ms, name);

  layout = sp_resume_dup_layout (copy);
  board = describe_board (record);
  result = describe_result (&metrics, &time_to_beat);
  code = sp_share_code_new_challenge (layout, &time_to_beat);
  return g_strjoin ("\n", board, result, _ ("To play, copy this message and paste it into Sapper."),
                    code, NULL);
}

/* Answering one */

char *
sp_challenge_dup_title (const SpRecord *record)
{
  const SpTimeToBeat *theirs = &sp_record_get_info (record)->time_to_beat;
  g_autofree char *time = NULL;

  if (theirs->time_ms == 0)
    return NULL;

  time = format_time (theirs->time_ms);
  if (*theirs->name == '\0')
    return g_strdup_printf (_ ("A friend’s time to beat: %s"), time);

  /* Translators: a friend’s given name, and a time. */
  return g_strdup_printf (_ ("%s’s time to beat: %s"), theirs->name, time);
}

char *
sp_challenge_dup_outcome (const SpRecord *record, const SpMetrics *metrics)
{
  const SpTimeToBeat *theirs = &sp_record_get_info (record)->time_to_beat;
  /* Translators: stands for a name in “You were 2.0 s faster than Ana, who took 51.3 s.” */
  const char *name = *theirs->name != '\0' ? theirs->name : _ ("your friend");
  gint64 lead_ms = (gint64) theirs->time_ms - sp_time_to_beat_make (metrics->time_ms, NULL).time_ms;
  g_autofree char *time = format_time (theirs->time_ms);
  g_autofree char *gap = format_time (ABS (lead_ms));

  if (theirs->time_ms == 0 || !sp_state_is_over (metrics->state))
    return NULL;

  if (metrics->state == SP_STATE_LOST)
    /* Translators: a friend’s given name, and a time. */
    return g_strdup_printf (_ ("The time that %s set still stands: %s."), name, time);
  if (sp_challenge_had_help (record, metrics))
    /* Translators: a friend’s given name, and a time. */
    return g_strdup_printf (_ ("You won with help, so the time that %s set still stands: %s."),
                            name, time);
  if (lead_ms > 0)
    /* Translators: a difference in time, a friend’s given name, and their time. */
    return g_strdup_printf (_ ("You were %s faster than %s, who took %s."), gap, name, time);
  if (lead_ms < 0)
    /* Translators: a difference in time, a friend’s given name, and their time. */
    return g_strdup_printf (_ ("You were %s slower than %s, who took %s."), gap, name, time);

  /* Translators: a friend’s given name, and a time. */
  return g_strdup_printf (_ ("A tie: you and %s both took %s."), name, time);
}
