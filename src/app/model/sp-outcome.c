/* How the game in hand has ended. */

#include "app/model/sp-outcome.h"

#include "app/model/sp-challenge.h"
#include "app/model/sp-race-text.h"
#include "app/model/sp-settings.h"
#include "core/sp-day.h"

#define DAYS_BETWEEN_OFFERS 7

struct _SpOutcome
{
  GObject parent_instance;

  SpAutosave *autosave;
  SpSession *session; /* the autosave's */
  SpScene *scene;
  SpRace *race; /* or NULL */

  SpEnding *ending;
  SpJob *job; /* judges, then reviews */
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (SpOutcome, sp_outcome, G_TYPE_OBJECT)

static guint changed_signal;
static guint record_set_signal;

static void
ending_free (gpointer data)
{
  SpEnding *ending = data;

  g_clear_pointer (&ending->verdict, sp_verdict_free);
  g_clear_pointer (&ending->before, sp_position_unref);
  g_clear_pointer (&ending->review, sp_review_free);
  g_free (ending->challenge);
  g_free (ending);
}

static SpRecord *
dup_record (SpOutcome *self)
{
  return sp_record_copy (sp_session_get_record (self->session), G_MAXUINT);
}

const SpEnding *
sp_outcome_get_ending (SpOutcome *self)
{
  return self->ending;
}

void
sp_outcome_follow_race (SpOutcome *self, SpRace *race)
{
  self->race = race;
}

/* Finding the facts */

static gpointer
review (gpointer record, SpJob *job, GError **error)
{
  return sp_review_new (record, sp_job_get_cancellable (job), NULL, NULL, error);
}

static void
reviewed (gpointer self, gpointer result, const GError *error)
{
  SP_OUTCOME (self)->ending->review = result;
  g_signal_emit (self, changed_signal, 0);
}

static gpointer
judge (gpointer record, SpJob *job, GError **error)
{
  SpEnding *found = g_new0 (SpEnding, 1);
  SpMetrics at_first_end = sp_metrics_measure (record, SP_UNTIL_FIRST_END);

  found->report = sp_report_measure (record);
  found->flaw = sp_credit_judge (record, &at_first_end).flaw;
  found->counted_ms = at_first_end.time_ms;
  found->challenge = sp_challenge_dup_outcome (record, &found->report.game);
  if (found->report.game.state == SP_STATE_LOST)
    found->verdict = sp_verdict_new (record, sp_job_get_cancellable (job), NULL);
  if (found->verdict != NULL)
    found->before = sp_game_dup_position_before (record, found->verdict->event);

  return found;
}

/* Returns whether Fair is to be offered, and remembers that it was. */
static gboolean
make_offer (SpOutcome *self, const SpVerdict *verdict)
{
  int today = sp_time_source_get_today (sp_session_get_time_source (self->session));
  int last = g_settings_get_int (sp_settings_get (), "fair-offered");

  if (verdict == NULL || verdict->kind != SP_VERDICT_BAD_LUCK ||
      sp_category_of (sp_session_get_record (self->session)).mode != SP_CATEGORY_CLASSIC ||
      sp_settings_get_rules ().mode != SP_MODE_CLASSIC ||
      (sp_day_is_valid (last) && ABS (sp_day_count_between (last, today)) < DAYS_BETWEEN_OFFERS))
    return FALSE;

  g_settings_set_int (sp_settings_get (), "fair-offered", today);
  return TRUE;
}

static char *
dup_race_outcome (SpOutcome *self, const SpMetrics *metrics)
{
  const SpPace *pace = self->race != NULL ? sp_race_get_pace (self->race) : NULL;

  return pace != NULL
           ? sp_race_text_dup_outcome (pace, sp_session_get_game (self->session), metrics)
           : NULL;
}

static void
judged (gpointer owner, gpointer result, const GError *error)
{
  static const SpJobType review_job = { review, reviewed, (GDestroyNotify) sp_record_unref,
                                        (GDestroyNotify) sp_review_free };
  SpOutcome *self = owner;
  SpEnding *ending = self->ending;
  g_autofree SpEnding *found = result;

  ending->is_judged = TRUE;
  ending->report = found->report;
  ending->flaw = found->flaw;
  ending->counted_ms = found->counted_ms;
  ending->challenge =
    found->challenge != NULL ? found->challenge : dup_race_outcome (self, &found->report.game);
  ending->verdict = found->verdict;
  ending->before = found->before;
  ending->offers_fair = make_offer (self, ending->verdict);
  sp_job_start (&self->job, &review_job, self, dup_record (self));
  g_signal_emit (self, changed_signal, 0);
}

static void
earlier_found (GObject *store, GAsyncResult *result, gpointer self)
{
  SpRecent earlier;

  if (!sp_recent_read_finish (SP_STORE (store), result, &earlier))
    return;

  SP_OUTCOME (self)->ending->earlier = earlier;
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
knows_jargon (const SpRecord *record)
{
  return sp_record_get_rules (record).controls == SP_CONTROLS_CLASSIC ||
         g_settings_get_boolean (sp_settings_get (), "figures-open") ||
         g_settings_get_boolean (sp_settings_get (), "records-open");
}

/* Times and streaks need no explaining. */
static void
drop_jargon (SpStanding *standing)
{
  int n_kept = 0;

  for (const SpFeat *feat = standing->feats; feat < standing->feats + standing->n_feats; feat++)
    if (feat->kind == SP_FEAT_STREAK ||
        (feat->kind == SP_FEAT_RANKING && feat->ranking == SP_RANKING_TIME))
      standing->feats[n_kept++] = *feat;

  standing->n_feats = n_kept;
}

static void
game_recorded (SpOutcome *self, SpRecord *record, const SpStanding *standing)
{
  if (record != sp_session_get_record (self->session) || self->ending == NULL || !self->ending->won)
    return;

  self->ending->standing = *standing;
  if (!knows_jargon (record))
    drop_jargon (&self->ending->standing);
  g_signal_emit (self, changed_signal, 0);
  if (standing->is_best)
    g_signal_emit (self, record_set_signal, 0);
}

/* Following the session */

static void
forget (SpOutcome *self)
{
  sp_job_cancel (&self->job);
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->ending, ending_free);
}

static void
game_ended (SpOutcome *self)
{
  static const SpJobType judge_job = { judge, judged, (GDestroyNotify) sp_record_unref,
                                       ending_free };
  const SpGame *game = sp_session_get_game (self->session);
  const SpRecord *record = sp_session_get_record (self->session);

  forget (self);
  self->cancellable = g_cancellable_new ();
  self->ending = g_new0 (SpEnding, 1);
  self->ending->won = sp_game_get_state (game) == SP_STATE_WON;
  self->ending->is_own_work = sp_credit_judge_aids (sp_game_get_aids (game)) == SP_FLAW_NONE;
  self->ending->is_fair = sp_record_get_rules (record).mode != SP_MODE_CLASSIC;
  self->ending->time_ms = sp_session_get_time_ms (self->session);

  sp_job_start (&self->job, &judge_job, self, dup_record (self));
  if (self->ending->won)
    sp_recent_read_async (sp_autosave_get_store (self->autosave), sp_category_of (record),
                          sp_record_get_info (record)->date_us, self->cancellable, earlier_found,
                          self);
  g_signal_emit (self, changed_signal, 0);
}

static void
game_changed (SpOutcome *self)
{
  if (self->ending == NULL ||
      sp_state_is_over (sp_game_get_state (sp_session_get_game (self->session))))
    return;

  forget (self);
  g_signal_emit (self, changed_signal, 0);
}

/* Show Why */

gboolean
sp_outcome_get_shows_why (SpOutcome *self)
{
  return self->ending != NULL && sp_scene_get_position (self->scene) == self->ending->before;
}

void
sp_outcome_set_shows_why (SpOutcome *self, gboolean shows_why)
{
  const SpEnding *ending = self->ending;

  if (ending == NULL || ending->verdict == NULL || shows_why == sp_outcome_get_shows_why (self))
    return;

  if (shows_why)
    {
      sp_scene_show (self->scene, ending->before, NULL, SP_STATE_PLAYING);
      sp_scene_show_explanation (self->scene, &ending->verdict->explanation);
      sp_scene_show_fatal (self->scene, ending->verdict->cell);
    }
  else
    sp_session_show (self->session);

  g_signal_emit (self, changed_signal, 0);
}

/* GObject */

static void
sp_outcome_finalize (GObject *object)
{
  SpOutcome *self = SP_OUTCOME (object);

  if (sp_outcome_get_shows_why (self))
    sp_session_show (self->session);
  forget (self);
  g_object_unref (self->scene);
  g_object_unref (self->autosave);

  G_OBJECT_CLASS (sp_outcome_parent_class)->finalize (object);
}

static void
sp_outcome_class_init (SpOutcomeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_outcome_finalize;
  changed_signal = g_signal_new ("changed", SP_TYPE_OUTCOME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  record_set_signal = g_signal_new ("record-set", SP_TYPE_OUTCOME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
}

static void
sp_outcome_init (SpOutcome *self)
{
}

SpOutcome *
sp_outcome_new (SpAutosave *autosave, SpScene *scene)
{
  SpOutcome *self = g_object_new (SP_TYPE_OUTCOME, NULL);

  self->autosave = g_object_ref (autosave);
  self->session = sp_autosave_get_session (autosave);
  self->scene = g_object_ref (scene);
  g_signal_connect_object (self->session, "ended", G_CALLBACK (game_ended), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (game_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sp_autosave_get_store (autosave), "recorded", G_CALLBACK (game_recorded),
                           self, G_CONNECT_SWAPPED);
  return self;
}
