/* Reads the counters of the game in hand. */

#include "app/model/sp-live-counters.h"

#include "app/model/sp-settings.h"

/* It is no round figure, so that the hundredths are seen to run. */
#define INTERVAL_MS 87

struct _SpLiveCounters
{
  GObject parent_instance;

  SpSession *session;
  SpOutcome *outcome;
  SpMeter *meter;
  gboolean is_on;
  guint read_id;
};

G_DEFINE_FINAL_TYPE (SpLiveCounters, sp_live_counters, G_TYPE_OBJECT)

static guint read_signal;

static void queue_reading (SpLiveCounters *self);

/* A meter must begin again once the mines are laid. A redraw leaves its clicks as they are. */
static SpMetrics
measure (SpLiveCounters *self)
{
  SpRecord *record = sp_session_get_record (self->session);
  SpMetrics metrics;

  if (self->meter != NULL && (sp_game_get_record (sp_meter_get_game (self->meter)) != record ||
                              !sp_game_has_started (sp_meter_get_game (self->meter))))
    g_clear_pointer (&self->meter, sp_meter_free);
  if (self->meter == NULL)
    self->meter = sp_meter_new (record);
  while (sp_meter_step (self->meter, NULL))
    continue;

  metrics = *sp_meter_get_metrics (self->meter);
  metrics.time_ms = sp_session_get_time_ms (self->session);
  return metrics;
}

static void
take_reading (gpointer data)
{
  SpLiveCounters *self = data;
  const SpEnding *ending = sp_outcome_get_ending (self->outcome);
  SpReading reading = { .is_whole = ending != NULL && ending->is_judged };

  self->read_id = 0;
  if (sp_session_expects_move (self->session))
    {
      queue_reading (self);
      return;
    }

  if (reading.is_whole)
    reading.report = ending->report;
  else
    reading.report.game = measure (self);

  g_signal_emit (self, read_signal, 0, &reading);
  if (sp_session_is_clock_running (self->session))
    queue_reading (self);
}

static void
queue_reading (SpLiveCounters *self)
{
  if (self->is_on && self->read_id == 0)
    self->read_id =
      sp_session_get_time_source (self->session)->call_later (INTERVAL_MS, take_reading, self);
}

static void
follow_setting (SpLiveCounters *self)
{
  self->is_on = g_settings_get_boolean (sp_settings_get (), "show-counters");
  queue_reading (self);
}

static void
sp_live_counters_finalize (GObject *object)
{
  SpLiveCounters *self = SP_LIVE_COUNTERS (object);

  g_clear_handle_id (&self->read_id, g_source_remove);
  g_clear_pointer (&self->meter, sp_meter_free);
  g_object_unref (self->outcome);
  g_object_unref (self->session);

  G_OBJECT_CLASS (sp_live_counters_parent_class)->finalize (object);
}

static void
sp_live_counters_class_init (SpLiveCountersClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_live_counters_finalize;
  read_signal = g_signal_new ("read", SP_TYPE_LIVE_COUNTERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
sp_live_counters_init (SpLiveCounters *self)
{
}

SpLiveCounters *
sp_live_counters_new (SpSession *session, SpOutcome *outcome)
{
  SpLiveCounters *self = g_object_new (SP_TYPE_LIVE_COUNTERS, NULL);

  self->session = g_object_ref (session);
  self->outcome = g_object_ref (outcome);
  g_signal_connect_object (session, "progressed", G_CALLBACK (queue_reading), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (outcome, "changed", G_CALLBACK (queue_reading), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sp_settings_get (), "changed::show-counters",
                           G_CALLBACK (follow_setting), self, G_CONNECT_SWAPPED);
  follow_setting (self);
  return self;
}
