/* Starts the player's games. */

#include "app/model/sp-new-game.h"

#include "app/model/sp-kept-games.h"
#include "app/model/sp-settings.h"
#include "core/sp-day.h"
#include "core/sp-resume.h"
#include "formats/sp-formats.h"
#include "solver/generating/sp-no-guess.h"

/* A friend's message may lie unread for some days. */
#define N_RECENT_DAYS 7

struct _SpNewGame
{
  GObject parent_instance;

  SpAutosave *autosave;
  SpSession *session; /* the autosave's */
};

G_DEFINE_FINAL_TYPE (SpNewGame, sp_new_game, G_TYPE_OBJECT)

static SpRecord *
get_record (SpNewGame *self)
{
  return sp_session_get_record (self->session);
}

/* Only a new game takes the preferred mode: a given board keeps its mines. */
static SpRules
get_preferred_rules (SpNoGuess no_guess)
{
  SpRules rules = sp_settings_get_rules ();

  rules.no_guess = no_guess;
  rules.mode = SP_MODE_CLASSIC;
  return rules;
}

static void
apply_range (SpNewGame *self)
{
  sp_session_set_range (self->session,
                        sp_settings_get_range (sp_record_get_size (get_record (self))));
}

/* The game starts first, so that the preferences then find it as they would have it. */
static void
start_new (SpNewGame *self, SpStart start)
{
  SpSize size = start.size.mines > 0 ? start.size : sp_settings_get_size ();
  SpRules rules = sp_settings_get_rules ();
  g_autoptr (SpRecord) record = NULL;

  if (start.no_guess || start.seed != NULL || start.mode != NULL)
    rules =
      get_preferred_rules (start.no_guess ? sp_settings_get_no_guess_level () : SP_NO_GUESS_OFF);
  if (start.mode != NULL)
    rules.mode = *start.mode;

  record = sp_record_new (size, rules);
  sp_session_start (self->session, record, 0, 0);
  if (start.seed != NULL)
    {
      sp_session_set_seed (self->session, *start.seed);
      sp_session_note_aid (self->session, SP_AID_KNOWN_BOARD);
    }
  else
    apply_range (self);

  if (sp_bbbv_range_is_set (start.bbbv))
    {
      sp_session_set_range (self->session, start.bbbv);
      sp_settings_set_range (size, start.bbbv);
    }
  if (start.size.mines > 0)
    sp_settings_set_size (size);
  if (start.no_guess || start.mode != NULL)
    sp_settings_set_mode (rules.mode, rules.no_guess);
}

/* Preferences */

static void
apply_size (SpNewGame *self)
{
  if (!sp_game_has_started (sp_session_get_game (self->session)) &&
      !sp_size_equal (sp_settings_get_size (), sp_record_get_size (get_record (self))))
    sp_new_game_start (self, (SpStart){ SP_START_NEW });
}

static void
apply_rules (SpNewGame *self)
{
  sp_session_set_rules (self->session, sp_settings_get_rules ());
}

static void
setting_changed (SpNewGame *self, const char *key)
{
  if (sp_settings_is_size (key))
    apply_size (self);
  else if (g_str_equal (key, "practice-ranges"))
    apply_range (self);
  else if (sp_settings_is_rule (key))
    apply_rules (self);
}

/* Kept games */

static int
get_today (SpNewGame *self)
{
  return sp_time_source_get_today (sp_session_get_time_source (self->session));
}

/* An untouched daily board is not today's any more, and a seed is not saved. */
static gboolean
is_outdated (SpNewGame *self, const GArray *games)
{
  const SpRecord *record = g_array_index (games, SpKeptGame, games->len - 1).record;
  int day = sp_record_get_info (record)->daily;

  if (day != 0)
    return day != get_today (self) && !sp_kept_games_is_try (games, games->len - 1);

  return sp_record_get_layout (record) == NULL && (sp_record_list_aids (record) & ~SP_PLAYERS_AIDS);
}

static void
start_at_launch (SpNewGame *self)
{
  const GArray *games = sp_autosave_get_games (self->autosave);
  const SpKeptGame *last =
    games->len > 0 ? &g_array_index (games, SpKeptGame, games->len - 1) : NULL;

  if (last == NULL || last->is_over || is_outdated (self, games))
    {
      start_new (self, (SpStart){ SP_START_NEW });
      return;
    }

  sp_session_start (self->session, last->record, last->bookmark.clock_ms, last->bookmark.switches);
  if (sp_record_get_layout (get_record (self)) == NULL)
    apply_size (self);
  apply_rules (self);
  apply_range (self);
}

/* Whoever asks for a game wants to play it, so it is no longer paused. */
static void
go_on_with (SpNewGame *self, const SpKeptGame *game)
{
  if (game == NULL || game->record == get_record (self))
    return;

  sp_session_start (self->session, game->record, game->bookmark.clock_ms,
                    game->bookmark.switches & ~(1U << SP_SWITCH_PAUSED));
  apply_rules (self);
}

/* SpDaily asks the store whether the board is known. A try that has just ended need not wait. */
static void
start_new_try (SpNewGame *self, int day, SpTimeToBeat time_to_beat)
{
  gboolean has_just_ended = sp_record_get_info (get_record (self))->daily == day;
  g_autoptr (SpLayout) layout = sp_no_guess_daily (day);
  g_autoptr (SpRecord) record = sp_record_new (layout->size, get_preferred_rules (SP_NO_GUESS_ANY));

  sp_record_edit_info (record)->daily = day;
  sp_record_edit_info (record)->time_to_beat = time_to_beat;
  sp_record_set_layout (record, layout);
  sp_session_start (self->session, record, 0, 0);
  if (has_just_ended)
    sp_autosave_note_shown (self->autosave, layout, NULL);
}

/* The board of a day to come is not to be had. */
static void
start_daily (SpNewGame *self, int day, SpTimeToBeat time_to_beat)
{
  const SpKeptGame *unfinished =
    sp_kept_games_find_daily (sp_autosave_get_games (self->autosave), day);

  if (unfinished == NULL)
    {
      if (sp_day_is_valid (day) && day <= get_today (self))
        start_new_try (self, day, time_to_beat);
      return;
    }

  go_on_with (self, unfinished);
  if (time_to_beat.time_ms > 0)
    sp_session_set_time_to_beat (self->session, time_to_beat);
}

/* Boards that the player knows */

static void
start_known (SpNewGame *self, SpLayout *layout, const SpPosition *position, SpNoGuess no_guess,
             SpTimeToBeat time_to_beat)
{
  g_autoptr (SpRecord) record = sp_record_new_known (layout, get_preferred_rules (no_guess));

  sp_record_edit_info (record)->time_to_beat = time_to_beat;
  if (position != NULL)
    sp_record_set_setup (record, position);
  sp_session_start (self->session, record, 0, 0);
}

static void
start_board (SpNewGame *self, SpLayout *layout, const SpPosition *position,
             SpTimeToBeat time_to_beat)
{
  sp_autosave_note_shown (self->autosave, layout, NULL);
  start_known (self, layout, position, SP_NO_GUESS_OFF, time_to_beat);
}

static void
start_again (SpNewGame *self, SpRecord *record)
{
  g_autoptr (SpLayout) layout = sp_resume_dup_layout (record);

  start_known (self, layout, NULL, sp_record_get_rules (record).no_guess,
               sp_record_get_info (record)->time_to_beat);
}

static void
start_race (SpNewGame *self, SpRecord *rival)
{
  g_autoptr (SpLayout) layout = sp_resume_dup_layout (rival);

  start_known (self, layout, sp_record_get_setup (rival), sp_record_get_rules (rival).no_guess,
               (SpTimeToBeat){ 0 });
}

/* The day among the last few whose board has the mines of @layout, or 0. */
static int
find_recent_day (SpNewGame *self, const SpLayout *layout)
{
  for (int i = 0; i < N_RECENT_DAYS; i++)
    {
      int day = sp_day_add (get_today (self), -i);
      g_autoptr (SpLayout) daily = sp_no_guess_daily (day);

      if (sp_layout_has_same_mines (layout, daily))
        return day;
      if (!sp_size_equal (layout->size, daily->size))
        break;
    }

  return 0;
}

/* Nobody can read the mines from a share code. So that of a daily board tells the player no more
 * than choosing its day would, and leads to the same honest try. */
static void
start_from_document (SpNewGame *self, const SpDocument *document)
{
  int day =
    document->format == sp_formats_find (".code") ? find_recent_day (self, document->layout) : 0;

  if (day != 0)
    start_daily (self, day, document->time_to_beat);
  else
    start_board (self, document->layout, NULL, document->time_to_beat);
}

/* A file of a game that is still kept leads back to that game, rather than to a twin of it. */
static const SpKeptGame *
find_original (SpNewGame *self, const SpRecord *record)
{
  const GArray *games = sp_autosave_get_games (self->autosave);

  for (guint i = 0; i < games->len; i++)
    {
      const SpKeptGame *game = &g_array_index (games, SpKeptGame, i);

      if (game->has_started && sp_resume_is_same_game (game->record, record))
        return game;
    }

  return NULL;
}

static void
start_from_replay (SpNewGame *self, SpStart start)
{
  g_autoptr (SpRecord) record =
    sp_resume_new (start.record, start.n_events, start.time_ms, sp_settings_get_rules ());
  const SpKeptGame *original;

  sp_autosave_note_shown (self->autosave, sp_record_get_layout (record), NULL);
  original = find_original (self, record);
  if (original != NULL)
    go_on_with (self, original);
  else
    {
      sp_session_start (self->session, record, 0, 0);
      apply_rules (self);
    }
}

void
sp_new_game_start (SpNewGame *self, SpStart start)
{
  switch (start.kind)
    {
    case SP_START_NEW:
      start_new (self, start);
      break;
    case SP_START_LAUNCH:
      start_at_launch (self);
      break;
    case SP_START_UNFINISHED:
      go_on_with (self, sp_kept_games_find_unfinished (sp_autosave_get_games (self->autosave)));
      break;
    case SP_START_DAILY:
      start_daily (self, start.day != 0 ? start.day : get_today (self), (SpTimeToBeat){ 0 });
      break;
    case SP_START_BOARD:
      start_board (self, start.layout, start.position, (SpTimeToBeat){ 0 });
      break;
    case SP_START_DOCUMENT:
      start_from_document (self, start.document);
      break;
    case SP_START_AGAIN:
      start_again (self, start.record);
      break;
    case SP_START_RACE:
      start_race (self, start.record);
      break;
    case SP_START_REPLAY:
      start_from_replay (self, start);
      break;
    }
}

/* Actions */

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sp_new_game_start (self, (SpStart){ SP_START_NEW });
}

static void
retry (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sp_new_game_start (self, (SpStart){ SP_START_AGAIN, .record = get_record (self) });
}

static void
daily (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sp_new_game_start (self, (SpStart){ SP_START_DAILY });
}

static void
daily_try (GSimpleAction *action, GVariant *day, gpointer self)
{
  sp_new_game_start (self, (SpStart){ SP_START_DAILY, .day = g_variant_get_int32 (day) });
}

static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sp_new_game_start (self, (SpStart){ SP_START_UNFINISHED });
}

static void
cancel_search (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sp_session_cancel_search (SP_NEW_GAME (self)->session);
}

static void
fewer_mines (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  SpSize size = sp_record_get_size (get_record (self));

  size.mines = sp_no_guess_suggest_mines (size);
  sp_new_game_start (self, (SpStart){ SP_START_NEW, size });
}

static void
any_bbbv (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sp_settings_set_range (sp_record_get_size (get_record (self)), (SpBbbvRange){ 0 });
}

static void
ordinary_board (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sp_session_set_range (SP_NEW_GAME (self)->session, (SpBbbvRange){ 0 });
  sp_session_set_rules (SP_NEW_GAME (self)->session, get_preferred_rules (SP_NO_GUESS_OFF));
}

void
sp_new_game_add_actions (SpNewGame *self, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "new", new_game },
    { "retry", retry },
    { "daily", daily },
    { "daily-try", daily_try, "i" },
    { "go-back", go_back },
    { "any-3bv", any_bbbv },
    { "cancel-search", cancel_search },
    { "fewer-mines", fewer_mines },
    { "ordinary-board", ordinary_board },
  };

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
}

/* GObject */

static void
sp_new_game_finalize (GObject *object)
{
  g_object_unref (SP_NEW_GAME (object)->autosave);

  G_OBJECT_CLASS (sp_new_game_parent_class)->finalize (object);
}

static void
sp_new_game_class_init (SpNewGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_new_game_finalize;
}

static void
sp_new_game_init (SpNewGame *self)
{
  g_signal_connect_object (sp_settings_get (), "changed", G_CALLBACK (setting_changed), self,
                           G_CONNECT_SWAPPED);
}

SpNewGame *
sp_new_game_new (SpAutosave *autosave)
{
  SpNewGame *self = g_object_new (SP_TYPE_NEW_GAME, NULL);

  self->autosave = g_object_ref (autosave);
  self->session = sp_autosave_get_session (autosave);
  return self;
}
