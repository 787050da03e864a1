/* What the store knows of the daily boards. The game does not wait for its answers. */

#include "app/model/sp-daily.h"

#include <glib/gi18n.h>

#include "app/model/sp-figures.h"
#include "app/model/sp-kept-games.h"
#include "core/sp-day.h"
#include "store/sp-store-queries.h"

struct _SpDaily
{
  GObject parent_instance;

  SpAutosave *autosave;
  GCancellable *cancellable;
  GQueue asked; /* the records whose answers are due; the store answers in order */
  GArray *results;
  int known_today; /* today, as the views last knew it; 0 until the results are asked for */
  guint midnight_id;
};

G_DEFINE_FINAL_TYPE (SpDaily, sp_daily, G_TYPE_OBJECT)

static guint changed_signal;
static guint repeated_signal;

static SpRecord *
get_record (SpDaily *self)
{
  return sp_session_get_record (sp_autosave_get_session (self->autosave));
}

static const SpTimeSource *
get_time (SpDaily *self)
{
  return sp_session_get_time_source (sp_autosave_get_session (self->autosave));
}

static void
emit_changed (SpDaily *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* The results */

static void
results_read (GObject *store, GAsyncResult *result, gpointer data)
{
  GArray *results = sp_store_read_daily_finish (SP_STORE (store), result, NULL);
  SpDaily *self = data;

  if (results == NULL)
    return;

  g_array_unref (self->results);
  self->results = results;
  emit_changed (self);
}

static void
read_results (SpDaily *self)
{
  sp_store_read_daily_async (sp_autosave_get_store (self->autosave), self->cancellable,
                             results_read, self);
}

static void
game_recorded (SpDaily *self, SpRecord *record)
{
  if (sp_record_get_info (record)->daily != 0)
    read_results (self);
}

/* Where the clocks change, a day is not 24 hours long; the timer then goes off early and is set
 * again, rather than an hour late. */
static guint
get_ms_to_midnight (SpDaily *self)
{
  g_autoptr (GDateTime) now =
    g_date_time_new_from_unix_local (get_time (self)->get_real_us () / G_USEC_PER_SEC);
  guint seconds = (24 * 60 - g_date_time_get_hour (now) * 60 - g_date_time_get_minute (now)) * 60 -
                  g_date_time_get_second (now);

  return (seconds > 2 * 3600 ? seconds - 3600 : seconds) * 1000;
}

static void
timer_ended (gpointer data)
{
  SpDaily *self = data;

  self->midnight_id = 0;
  sp_daily_keep_current (self);
}

void
sp_daily_keep_current (SpDaily *self)
{
  int known_today = self->known_today;

  g_clear_handle_id (&self->midnight_id, g_source_remove);
  self->midnight_id = get_time (self)->call_later (get_ms_to_midnight (self), timer_ended, self);
  self->known_today = sp_daily_get_today (self);
  if (known_today == 0)
    read_results (self);
  else if (known_today != self->known_today)
    emit_changed (self);
}

int
sp_daily_get_today (SpDaily *self)
{
  return sp_time_source_get_today (get_time (self));
}

int
sp_daily_get_day_in_hand (SpDaily *self)
{
  return sp_record_get_info (get_record (self))->daily;
}

int
sp_daily_get_day_to_show (SpDaily *self)
{
  int day = sp_daily_get_day_in_hand (self), today = sp_daily_get_today (self);

  return sp_day_is_valid (day) ? MIN (day, today) : today;
}

const GArray *
sp_daily_get_results (SpDaily *self)
{
  return self->results;
}

static gboolean
is_begun (SpDaily *self, int day)
{
  const GArray *games = sp_autosave_get_games (self->autosave);
  const SpKeptGame *game = sp_kept_games_find_daily (games, day);

  return game != NULL && sp_kept_games_is_try (games, game - (const SpKeptGame *) games->data);
}

static SpMark
judge (SpDailyResult result)
{
  if (result.state != SP_STATE_WON)
    return result.state == SP_STATE_LOST ? SP_MARK_LOST : SP_MARK_UNPLAYED;
  if (result.assisted)
    return SP_MARK_WON_WITH_HELP;

  return result.late ? SP_MARK_WON_LATE : SP_MARK_WON;
}

SpMark
sp_daily_get_mark (SpDaily *self, int day)
{
  SpMark mark = judge (sp_daily_results_get (self->results, day));

  return mark == SP_MARK_UNPLAYED && is_begun (self, day) ? SP_MARK_BEGUN : mark;
}

int
sp_daily_get_streak (SpDaily *self)
{
  return sp_daily_results_count_streak (self->results, sp_daily_get_today (self));
}

char *
sp_daily_dup_outcome (SpDaily *self, const SpRecord *record)
{
  SpDailyResult result = sp_daily_results_get (self->results, sp_record_get_info (record)->daily);
  g_autofree char *date = NULL;
  int streak;

  if (!sp_state_is_over (result.state))
    return NULL;

  if (result.late)
    {
      date = sp_figures_format_day (result.day);
      /* Translators: %s is a date. */
      return g_strdup_printf (_ ("You played the board of %s late, so it is outside your streak."),
                              date);
    }
  if (result.state == SP_STATE_LOST)
    return g_strdup (_ ("Only the first try counts, but every day brings a new board."));
  if (result.assisted)
    return g_strdup (_ ("A win with help does not count for your streak."));

  streak = sp_daily_results_count_streak (self->results, result.day);
  if (streak == 1)
    return g_strdup (_ ("That starts a streak. Win the next daily board to keep it going."));

  return g_strdup_printf (
    ngettext ("That makes %d day in a row.", "That makes %d days in a row.", streak), streak);
}

/* Boards that are known from before */

static void
past_found (GObject *store, GAsyncResult *result, gpointer data)
{
  SpDaily *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (SpRecord) record = NULL;
  SpDailyPast past = sp_store_get_daily_past_finish (SP_STORE (store), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  record = g_queue_pop_head (&self->asked);
  if (past != SP_DAILY_UNSEEN)
    sp_autosave_note_shown (self->autosave, sp_record_get_layout (record), NULL);
  if (past == SP_DAILY_TRIED && sp_autosave_note_repeat (self->autosave, record) &&
      record == get_record (self))
    {
      emit_changed (self);
      g_signal_emit (self, repeated_signal, 0);
    }
}

/* It asks again of a game that goes on, in case a kill came before the first answer. */
static void
game_started (SpDaily *self)
{
  SpRecord *record = get_record (self);

  if (self->known_today != 0)
    emit_changed (self);
  if (sp_record_get_info (record)->daily == 0 || sp_record_get_layout (record) == NULL)
    return;

  sp_daily_keep_current (self);
  g_queue_push_tail (&self->asked, sp_record_ref (record));
  sp_store_get_daily_past_async (sp_autosave_get_store (self->autosave), record, self->cancellable,
                                 past_found, self);
}

/* GObject */

static void
sp_daily_finalize (GObject *object)
{
  SpDaily *self = SP_DAILY (object);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_clear_handle_id (&self->midnight_id, g_source_remove);
  g_array_unref (self->results);
  g_queue_clear_full (&self->asked, (GDestroyNotify) sp_record_unref);
  g_object_unref (self->autosave);

  G_OBJECT_CLASS (sp_daily_parent_class)->finalize (object);
}

static void
sp_daily_class_init (SpDailyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_daily_finalize;
  changed_signal =
    g_signal_new ("changed", SP_TYPE_DAILY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  repeated_signal = g_signal_new ("repeated", SP_TYPE_DAILY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void
sp_daily_init (SpDaily *self)
{
  self->cancellable = g_cancellable_new ();
  self->results = g_array_new (FALSE, FALSE, sizeof (SpDailyResult));
}

SpDaily *
sp_daily_new (SpAutosave *autosave)
{
  SpDaily *self = g_object_new (SP_TYPE_DAILY, NULL);

  self->autosave = g_object_ref (autosave);
  g_signal_connect_object (sp_autosave_get_session (autosave), "started", G_CALLBACK (game_started),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sp_autosave_get_store (autosave), "recorded", G_CALLBACK (game_recorded),
                           self, G_CONNECT_SWAPPED);
  return self;
}
