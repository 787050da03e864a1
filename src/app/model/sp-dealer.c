/* Chooses the board of each game. */

#include "app/model/sp-dealer.h"

#include "app/model/sp-settings.h"
#include "solver/generating/sp-no-guess.h"
#include "store/sp-store-queries.h"

struct _SpDealer
{
  GObject parent_instance;

  SpSession *session;
  SpStore *store;
  GCancellable *cancellable;
  int streak;
};

G_DEFINE_FINAL_TYPE (SpDealer, sp_dealer, G_TYPE_OBJECT)

static guint changed_signal;

static SpRecord *
get_record (SpDealer *self)
{
  return sp_session_get_record (self->session);
}

void
sp_dealer_deal_new (SpDealer *self)
{
  sp_session_start_new (self->session, sp_settings_get_size ("board-size"),
                        sp_settings_get_rules (), NULL);
}

/* Before the first open, the change of the preference deals by itself. */
void
sp_dealer_deal_size (SpDealer *self, SpSize size)
{
  g_autoptr (SpRecord) last = sp_record_ref (get_record (self));

  sp_settings_set_size (size);
  if (get_record (self) == last)
    sp_dealer_deal_new (self);
}

static void
size_changed (SpDealer *self)
{
  if (!sp_game_has_started (sp_session_get_game (self->session)) &&
      !sp_size_equal (sp_settings_get_size ("board-size"), sp_record_get_size (get_record (self))))
    sp_dealer_deal_new (self);
}

static void
rules_changed (SpDealer *self)
{
  sp_session_set_rules (self->session, sp_settings_get_rules ());
}

/* The daily board */

static int
get_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return g_date_time_get_year (now) * 10000 + g_date_time_get_month (now) * 100 +
         g_date_time_get_day_of_month (now);
}

/* Returns FALSE if the dealer is gone. */
static gboolean
take_status (GObject *store, GAsyncResult *result, SpDealer *self, SpDailyStatus *status)
{
  g_autoptr (GError) error = NULL;

  *status = sp_store_get_daily_finish (SP_STORE (store), result, &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return FALSE;

  self->streak = status->streak;
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

static void
streak_found (GObject *store, GAsyncResult *result, gpointer self)
{
  SpDailyStatus status;

  take_status (store, result, self, &status);
}

static void
update_streak (SpDealer *self)
{
  if (sp_record_get_info (get_record (self))->daily != 0)
    sp_store_get_daily_async (self->store, get_today (), self->cancellable, streak_found, self);
}

/* The board may be known from a share code or a file, too. */
static void
daily_checked (GObject *store, GAsyncResult *result, gpointer self)
{
  if (sp_store_has_played_finish (SP_STORE (store), result, NULL) &&
      sp_record_get_info (get_record (self))->daily != 0)
    sp_session_note_aid (SP_DEALER (self)->session, SP_AID_KNOWN_BOARD);
}

static void
start_daily (GObject *store, GAsyncResult *result, gpointer data)
{
  SpDealer *self = data;
  int today = get_today ();
  g_autoptr (SpLayout) layout = sp_no_guess_daily (today);
  SpRules rules = sp_settings_get_rules ();
  g_autoptr (SpRecord) record = NULL;
  SpDailyStatus status;

  if (!take_status (store, result, self, &status))
    return;

  rules.no_guess = SP_NO_GUESS_ANY;
  record = sp_record_new (layout->size, rules);
  sp_record_edit_info (record)->daily = today;
  sp_record_set_layout (record, layout);
  if (status.state != SP_STATE_READY)
    sp_record_append (record, (SpEvent){ 0, SP_EVENT_AID, SP_AID_KNOWN_BOARD });
  sp_session_start (self->session, record, 0);
  sp_store_has_played_async (self->store, layout, self->cancellable, daily_checked, self);
}

int
sp_dealer_get_streak (SpDealer *self)
{
  return self->streak;
}

void
sp_dealer_deal_first (SpDealer *self)
{
  if (!sp_session_resume (self->session))
    sp_dealer_deal_new (self);
  else if (sp_record_get_layout (get_record (self)) == NULL)
    size_changed (self);

  rules_changed (self);
  update_streak (self);
}

/* Actions */

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sp_dealer_deal_new (self);
}

static void
retry (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpDealer *self = data;
  const SpRecord *last = get_record (self);
  g_autoptr (SpRecord) record =
    sp_settings_new_known_game (sp_record_get_layout (last), sp_record_get_rules (last).no_guess);

  sp_session_start (self->session, record, 0);
}

static gboolean
is_todays (const SpRecord *record)
{
  return record != NULL && sp_record_get_info (record)->daily == get_today ();
}

/* An unfinished try goes on, so that asking again never uses up the first. */
static void
daily (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpDealer *self = data;

  if (is_todays (get_record (self)) &&
      !sp_state_is_over (sp_game_get_state (sp_session_get_game (self->session))))
    return;

  if (is_todays (sp_session_get_abandoned (self->session)))
    sp_session_go_back (self->session);
  else
    sp_store_get_daily_async (self->store, get_today (), self->cancellable, start_daily, self);
}

static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sp_session_go_back (SP_DEALER (self)->session);
}

static void
cancel_search (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sp_session_cancel_search (SP_DEALER (self)->session);
}

static void
fewer_mines (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  SpSize size = sp_record_get_size (get_record (self));

  size.mines = sp_no_guess_suggest_mines (size);
  sp_settings_set_size (size);
}

static void
ordinary_board (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpDealer *self = data;
  SpRules rules = sp_settings_get_rules ();

  rules.no_guess = SP_NO_GUESS_OFF;
  sp_session_set_rules (self->session, rules);
}

void
sp_dealer_add_actions (SpDealer *self, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "new", new_game },
    { "retry", retry },
    { "daily", daily },
    { "go-back", go_back },
    { "cancel-search", cancel_search },
    { "fewer-mines", fewer_mines },
    { "ordinary-board", ordinary_board },
  };

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
}

/* GObject */

static void
sp_dealer_finalize (GObject *object)
{
  SpDealer *self = SP_DEALER (object);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_object_unref (self->session);
  g_object_unref (self->store);

  G_OBJECT_CLASS (sp_dealer_parent_class)->finalize (object);
}

static void
sp_dealer_class_init (SpDealerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_dealer_finalize;
  changed_signal = g_signal_new ("changed", SP_TYPE_DEALER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
setting_changed (SpDealer *self, const char *key)
{
  if (g_str_equal (key, "board-size"))
    size_changed (self);
  else if (sp_settings_is_rule (key))
    rules_changed (self);
}

static void
sp_dealer_init (SpDealer *self)
{
  self->cancellable = g_cancellable_new ();
  g_signal_connect_object (sp_settings_get (), "changed", G_CALLBACK (setting_changed), self,
                           G_CONNECT_SWAPPED);
}

SpDealer *
sp_dealer_new (SpSession *session, SpStore *store)
{
  SpDealer *self = g_object_new (SP_TYPE_DEALER, NULL);

  self->session = g_object_ref (session);
  self->store = g_object_ref (store);
  g_signal_connect_object (store, "recorded", G_CALLBACK (update_streak), self, G_CONNECT_SWAPPED);
  return self;
}
