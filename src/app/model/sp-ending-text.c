/* The end of a game in words. */

#include "app/model/sp-ending-text.h"

#include <glib/gi18n.h>

#include "app/model/sp-figures.h"

/* A time within this share of the usual one, or a tenth of a second, is neither fast nor slow. */
#define USUAL_MARGIN 0.02

static gboolean
counts_as_win (const SpEnding *ending)
{
  return ending->won && ending->is_own_work && ending->flaw != SP_FLAW_NOT_WON;
}

const char *
sp_ending_get_title (const SpEnding *ending)
{
  if (ending->won)
    return counts_as_win (ending) ? _ ("You won") : _ ("Board cleared");

  return ending->verdict != NULL ? ending->verdict->explanation.title : _ ("You hit a mine");
}

const char *
sp_ending_get_record_title (const SpEnding *ending)
{
  if (ending->standing.is_best)
    return _ ("New best time");
  if (ending->standing.n_feats == 0)
    return NULL;

  return ending->standing.n_feats == 1 ? _ ("New record") : _ ("New records");
}

char *
sp_ending_dup_headline (const SpEnding *ending)
{
  const char *record = sp_ending_get_record_title (ending);
  g_autofree char *time = ending->won ? sp_figures_format_result (ending->time_ms) : NULL;

  if (ending->standing.is_best)
    return g_strjoin (" · ", record, time, NULL);

  return g_strjoin (" · ", sp_ending_get_title (ending), time, record, NULL);
}

static const char *
explain_flaw (SpFlaw flaw)
{
  static const char *const texts[] = {
    [SP_FLAW_NOT_WON] = N_ ("You hit a mine on the way, so the game still counts as lost."),
    [SP_FLAW_SOLVER_MOVED] = N_ ("The solver made moves, so the game does not count as a win."),
    [SP_FLAW_MINES_SHOWN] = N_ ("The mines were shown, so the game does not count as a win."),
    [SP_FLAW_ASSISTED] = N_ ("The game was assisted, so it sets no best time."),
    [SP_FLAW_ONE_CLICK] = N_ ("One click clears this board, so it sets no best time."),
  };

  return _ (texts[flaw]);
}

static char *
compare_with_usual (const SpEnding *ending)
{
  gint64 usual_ms = sp_recent_get_usual_ms (&ending->earlier);
  gint64 gap_ms = ABS (usual_ms - (gint64) ending->time_ms);
  g_autofree char *gap = sp_figures_format_gap (gap_ms);

  if (usual_ms < 0)
    return NULL;
  if (gap_ms < MAX (usual_ms * USUAL_MARGIN, 100))
    return g_strdup (_ ("About your usual time"));

  /* Translators: %s is a time, such as “9 s”. */
  return g_strdup_printf (ending->time_ms < usual_ms ? _ ("%s faster than your usual")
                                                     /* Translators: %s is a time, such as “9 s”. */
                                                     : _ ("%s slower than your usual"),
                          gap);
}

char *
sp_ending_dup_sentence (const SpEnding *ending)
{
  g_autofree char *counted = sp_figures_format_result (ending->counted_ms);

  if (!ending->is_judged)
    return NULL;
  if (!ending->won)
    return ending->verdict != NULL ? g_strdup (ending->verdict->summary) : NULL;

  /* A challenge is on a known board, which is no news beside how it went. */
  if (ending->flaw == SP_FLAW_ASSISTED && ending->challenge != NULL)
    return NULL;
  if (ending->flaw != SP_FLAW_NONE)
    return g_strdup (explain_flaw (ending->flaw));
  if (ending->counted_ms == ending->report.game.time_ms)
    return compare_with_usual (ending);

  /* Translators: after a win was undone and made again; %s is a time. */
  return g_strdup_printf (_ ("You had already won in %s, and that is the time that counts."),
                          counted);
}

static char *
describe_best_time (const SpEnding *ending)
{
  gint64 previous_ms = ending->standing.previous_best_ms;
  g_autofree char *gap = sp_figures_format_gap (MAX (previous_ms - ending->time_ms, 0));

  if (previous_ms < 0)
    return g_strdup (_ ("Your first of this kind. Now there is a time to beat."));

  /* Translators: under “New best time”; %s is a time. */
  return g_strdup_printf (_ ("It beats the last by %s."), gap);
}

static char *
describe_ranking (SpFeat feat)
{
  g_autofree char *value = sp_figures_format_ranking (feat.ranking, feat.value);

  switch (feat.ranking)
    {
    case SP_RANKING_TIME:
      return g_strdup_printf (
        feat.flagless ? _ ("Best time without flags: %s") : _ ("Best time: %s"), value);
    case SP_RANKING_RATE:
      return g_strdup_printf (feat.flagless ? _ ("Best speed without flags: %s 3BV/s")
                                            : _ ("Best speed: %s 3BV/s"),
                              value);
    case SP_RANKING_IOE:
      return g_strdup_printf (
        feat.flagless ? _ ("Best efficiency without flags: %s") : _ ("Best efficiency: %s"), value);
    default:
      return g_strdup_printf (
        feat.flagless ? _ ("Best STNB without flags: %s") : _ ("Best STNB: %s"), value);
    }
}

static char *
describe_feat (SpFeat feat, int bbbv)
{
  switch (feat.kind)
    {
    case SP_FEAT_3BV_TIME:
      return g_strdup_printf (_ ("Best time for a 3BV of %d"), bbbv);
    case SP_FEAT_MASTERY:
      /* Translators: the second number is 100. */
      return g_strdup_printf (_ ("Mastery: %d of %d games won"), (int) feat.value,
                              SP_MASTERY_GAMES);
    case SP_FEAT_STREAK:
      return g_strdup_printf (
        ngettext ("Longest streak: %'d win", "Longest streak: %'d wins", feat.value),
        (int) feat.value);
    default:
      return describe_ranking (feat);
    }
}

char *
sp_ending_dup_record (const SpEnding *ending)
{
  const SpStanding *standing = &ending->standing;
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  if (standing->is_best)
    g_ptr_array_add (lines, describe_best_time (ending));

  for (int i = 0; i < standing->n_feats; i++)
    {
      g_autofree char *line = describe_feat (standing->feats[i], standing->bbbv);

      g_ptr_array_add (lines,
                       standing->feats[i].tournament_only
                         /* Translators: %s is a record, such as “Best speed: 1.853 3BV/s”. */
                         ? g_strdup_printf (_ ("%s, in tournament games"), line)
                         : g_steal_pointer (&line));
    }

  return lines->len > 0 ? g_strjoinv ("\n", (char **) lines->pdata) : NULL;
}

char *
sp_ending_dup_forced_odds (const SpEnding *ending)
{
  g_autofree char *chance = NULL;

  if (!ending->is_fair || ending->review == NULL || ending->review->luck.forced.n_guesses == 0)
    return NULL;

  chance = sp_figures_format_chance (ending->review->luck.forced.chance);
  /* Translators: under a title such as “2 forced guesses”; %s is a percentage. */
  return g_strdup_printf (_ ("Chance to survive in Classic: %s"), chance);
}

const char *
sp_ending_get_offer (const SpEnding *ending)
{
  return ending->offers_fair ? _ ("In Fair mode, a forced guess is always safe.") : NULL;
}

char *
sp_ending_dup_speech (const SpEnding *ending)
{
  g_autofree char *time = sp_figures_format_duration (ending->time_ms);
  g_autofree char *sentence = sp_ending_dup_sentence (ending);
  g_autofree char *record = sp_ending_dup_record (ending);
  g_autoptr (GString) speech = g_string_new (NULL);

  if (!ending->is_judged)
    return NULL;

  if (counts_as_win (ending))
    /* Translators: spoken; %s is a time. */
    g_string_printf (speech, _ ("You won in %s."), time);
  else if (ending->verdict != NULL)
    g_string_printf (speech, "%s. %s.", _ ("You hit a mine"), sp_ending_get_title (ending));
  else
    g_string_printf (speech, "%s.", sp_ending_get_title (ending));

  if (record != NULL)
    g_string_append_printf (speech, " %s. %s", sp_ending_get_record_title (ending), record);
  if (sentence != NULL)
    g_string_append_printf (speech, " %s", sentence);
  if (ending->offers_fair)
    g_string_append_printf (speech, " %s", sp_ending_get_offer (ending));
  if (ending->challenge != NULL)
    g_string_append_printf (speech, " %s", ending->challenge);
  return g_string_free (g_steal_pointer (&speech), FALSE);
}

int
sp_ending_list_coach_lines (const SpEnding *ending, SpCoachLine lines[SP_MAX_COACH_LINES])
{
  static const SpFindingKind by_gravity[] = { SP_FINDING_NEEDLESS_GUESS, SP_FINDING_WRONG_FLAG,
                                              SP_FINDING_FORCED_GUESS };
  SpCoachLine all[SP_N_FINDING_KINDS] = { 0 };
  int n_lines = 0;

  if (!ending->won || !ending->is_own_work || ending->review == NULL)
    return 0;

  for (guint i = ending->review->findings->len; i-- > 0;)
    {
      const SpFinding *finding = ending->review->findings->pdata[i];

      all[finding->kind] =
        (SpCoachLine){ finding->kind, all[finding->kind].count + 1, finding->time_ms };
    }

  /* Those have a line of their own. */
  if (ending->is_fair)
    all[SP_FINDING_FORCED_GUESS].count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (by_gravity) && n_lines < SP_MAX_COACH_LINES; i++)
    if (all[by_gravity[i]].count > 0)
      lines[n_lines++] = all[by_gravity[i]];

  return n_lines;
}
