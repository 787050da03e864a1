/* Saves the games of a session. */

#include "app/model/sp-autosave.h"

#include "app/model/sp-kept-games.h"
#include "core/sp-day.h"
#include "solver/generating/sp-no-guess.h"
#include "store/sp-store-queries.h"

struct _SpAutosave
{
  GObject parent_instance;

  SpSession *session;
  SpStore *store;
  GArray *games;      /* of SpKeptGame; the last is the session's, once that has one */
  gboolean has_shown; /* the current game has shown something of its mines */
};

G_DEFINE_FINAL_TYPE (SpAutosave, sp_autosave, G_TYPE_OBJECT)

static SpKeptGame *
get_game (SpAutosave *self, guint index)
{
  return &g_array_index (self->games, SpKeptGame, index);
}

static int
get_today (SpAutosave *self)
{
  return sp_time_source_get_today (sp_session_get_time_source (self->session));
}

static void
save (SpAutosave *self, guint index)
{
  SpKeptGame *game = get_game (self, index);
  int day = sp_record_get_info (game->record)->daily;

  game->bookmark.is_try = sp_kept_games_is_try (self->games, index);
  if (sp_day_is_valid (day))
    game->bookmark.days_behind = sp_day_count_between (day, get_today (self));
  sp_store_save (self->store, game->record, game->bookmark);
}

/* Known boards */

/* A few numbers may fit any board by chance, but every position of a game shows its start. */
static gboolean
gives_away (const SpLayout *board, const SpLayout *layout, const SpPosition *position)
{
  if (board == NULL)
    return FALSE;
  if (layout != NULL && sp_layout_has_same_mines (board, layout))
    return TRUE;

  return position != NULL && sp_layout_has_numbers (board, position) &&
         (board->start == SP_NO_CELL || sp_cell_is_number (position->cells[board->start]));
}

static void
mark_known (SpAutosave *self, guint index)
{
  SpKeptGame *game = get_game (self, index);

  if (index == self->games->len - 1)
    sp_session_note_aid (self->session, SP_AID_KNOWN_BOARD);
  else if (!(sp_record_list_aids (game->record) & 1 << SP_AID_KNOWN_BOARD))
    {
      sp_record_append (game->record,
                        (SpEvent){ game->bookmark.clock_ms, SP_EVENT_AID, SP_AID_KNOWN_BOARD });
      save (self, index);
    }
}

static void
mark_given_away (SpAutosave *self, guint n_games, const SpLayout *layout,
                 const SpPosition *position)
{
  for (guint i = 0; i < n_games; i++)
    if (gives_away (sp_record_get_layout (get_game (self, i)->record), layout, position))
      mark_known (self, i);
}

/* Only a daily board is dealt with its mines laid and yet unknown, so the store need remember no
 * layout of another size. A whole layout may be that of a day to come. */
void
sp_autosave_note_shown (SpAutosave *self, SpLayout *layout, const SpPosition *position)
{
  g_autoptr (SpLayout) daily = sp_no_guess_daily (get_today (self));

  mark_given_away (self, self->games->len, layout, position);
  if (gives_away (daily, layout, position))
    sp_store_note_known (self->store, daily);
  else if (layout != NULL && sp_size_equal (layout->size, daily->size))
    sp_store_note_known (self->store, layout);
}

/* Following the session */

/* Oldest first, which is the order that dropped games count in. */
static void
release_games (SpAutosave *self)
{
  for (guint i = 0; i < self->games->len;)
    if (sp_kept_games_get_fate (self->games, i) != SP_FATE_RELEASED)
      i++;
    else
      {
        sp_store_release (self->store, get_game (self, i)->record);
        g_array_remove_index (self->games, i);
      }
}

static void
make_current (SpAutosave *self, SpRecord *record)
{
  SpKeptGame game = { sp_record_ref (record), { sp_kept_games_get_next_turn (self->games) } };

  for (guint i = self->games->len; i-- > 0;)
    if (get_game (self, i)->record == record)
      g_array_remove_index (self->games, i);

  g_array_append_val (self->games, game);
  self->has_shown = FALSE;
}

/* A new game is saved before any is released, so that a kill between the two loses nothing. */
static void
follow_session (SpAutosave *self)
{
  SpRecord *record = sp_session_get_record (self->session);
  const SpGame *game = sp_session_get_game (self->session);
  gboolean is_new =
    self->games->len == 0 || get_game (self, self->games->len - 1)->record != record;
  SpKeptGame *current;

  if (is_new)
    make_current (self, record);

  current = get_game (self, self->games->len - 1);
  current->has_started = sp_game_get_n_opening_moves (game) > 0;
  current->is_over = sp_state_is_over (sp_game_get_state (game));
  current->bookmark.clock_ms = sp_session_get_time_ms (self->session);
  current->bookmark.switches = sp_session_get_switches (self->session);
  save (self, self->games->len - 1);

  if (is_new)
    release_games (self);

  /* The same board again gives nothing away to the game before it, until it is played. */
  if (!self->has_shown &&
      (sp_game_has_started (game) || (sp_game_get_aids (game) & SP_PLAYERS_AIDS)))
    {
      self->has_shown = TRUE;
      mark_given_away (self, self->games->len - 1, sp_record_get_layout (record), NULL);
    }
}

gboolean
sp_autosave_note_repeat (SpAutosave *self, SpRecord *record)
{
  for (guint i = 0; i < self->games->len; i++)
    if (get_game (self, i)->record == record && !get_game (self, i)->is_over)
      {
        sp_record_edit_info (record)->daily = 0;
        save (self, i);
        release_games (self);
        return TRUE;
      }

  return FALSE;
}

gboolean
sp_autosave_flush (SpAutosave *self)
{
  follow_session (self);
  return sp_store_flush (self->store);
}

SpSession *
sp_autosave_get_session (SpAutosave *self)
{
  return self->session;
}

SpStore *
sp_autosave_get_store (SpAutosave *self)
{
  return self->store;
}

const GArray *
sp_autosave_get_games (SpAutosave *self)
{
  return self->games;
}

/* GObject */

static void
sp_autosave_finalize (GObject *object)
{
  SpAutosave *self = SP_AUTOSAVE (object);

  g_array_unref (self->games);
  g_object_unref (self->session);
  g_object_unref (self->store);

  G_OBJECT_CLASS (sp_autosave_parent_class)->finalize (object);
}

static void
sp_autosave_class_init (SpAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_autosave_finalize;
}

static void
sp_autosave_init (SpAutosave *self)
{
}

SpAutosave *
sp_autosave_new (SpSession *session, SpStore *store)
{
  SpAutosave *self = g_object_new (SP_TYPE_AUTOSAVE, NULL);

  self->session = g_object_ref (session);
  self->store = g_object_ref (store);
  self->games = sp_store_load (store);

  /* A kill, or a second window, can leave more than the rules keep. */
  release_games (self);
  g_signal_connect_object (session, "progressed", G_CALLBACK (follow_session), self,
                           G_CONNECT_SWAPPED);
  return self;
}
