/* Random sequences of all that starts, leaves and ends a game, against a small model of the rules.
 * No try or set-aside game may ever be lost, doubled or wrongly counted. */

#include <glib/gstdio.h>

#include "app/model/sp-kept-games.h"
#include "app/model/sp-settings.h"
#include "solver/generating/sp-no-guess.h"
#include "sp-model-test.h"

#define N_SEEDS 30
#define N_STEPS 80
#define N_MOVING_STEPS 8
#define SIZE ((SpSize){ 9, 9, 20 })

typedef struct
{
  int board; /* the same for the same mines; the day of a daily board */
  int day;   /* the index of its day, from 1; 0 unless it is a daily game */
  SpCategoryMode mode;
  int n_opens;
  gboolean is_over, has_ended, is_assisted, is_paused, is_first_try;
  guint32 clock_ms;
  guint position; /* a hash of what was last on show */
} Game;

typedef struct
{
  int n_rows, n_won, n_dropped, streak, n_ranked;
} Tally;

typedef struct
{
  App app;
  SpRandom random;

  Game current;
  Game left[N_STEPS]; /* oldest first */
  int n_left;
  int n_boards;
  gboolean was_just_left; /* the last of them, with no game played since */
  int today;
  struct
  {
    int date;
    SpState state;
    gboolean is_known, is_assisted, is_late;
  } days[N_STEPS + 2];
  Tally tallies[2][SP_N_CATEGORY_MODES]; /* on SIZE, and on the daily board's */
} World;

/* The model */

static Tally *
get_tally (World *w, const Game *game)
{
  return &w->tallies[game->board > N_STEPS][game->mode];
}

static Game
take_left (World *w, int index)
{
  Game game = w->left[index];

  memmove (w->left + index, w->left + index + 1, (--w->n_left - index) * sizeof (Game));
  return game;
}

static void
replace_current (World *w, Game next)
{
  gboolean is_kept = w->current.n_opens > 0 && !w->current.is_over;

  for (int i = 0; is_kept && w->current.day == 0 && i < w->n_left; i++)
    if (w->left[i].day == 0)
      {
        Game dropped = take_left (w, i);

        if (dropped.n_opens >= 2 && !dropped.has_ended)
          {
            get_tally (w, &dropped)->n_dropped++;
            get_tally (w, &dropped)->streak = 0;
          }
      }

  if (w->current.n_opens > 0)
    w->was_just_left = is_kept;
  if (is_kept)
    w->left[w->n_left++] = w->current;
  w->current = next;
  w->current.is_paused = FALSE;
}

/* A daily game that is taken up once its day's try has ended is an ordinary one. */
static void
check_for_repeat (World *w)
{
  if (w->current.day != 0 && sp_state_is_over (w->days[w->current.day].state))
    {
      w->current.day = 0;
      w->current.mode = SP_CATEGORY_NO_GUESS;
    }
}

/* It waits for the store, whose worker a kill in the same instant would not. */
static void
show_board (World *w, int board)
{
  app_settle (&w->app);
  w->current.is_assisted |= w->current.board == board && !w->current.is_over;
  for (int i = 0; i < w->n_left; i++)
    w->left[i].is_assisted |= w->left[i].board == board;
  for (int day = 1; day <= w->today; day++)
    w->days[day].is_known |= w->days[day].date == board;
}

static void
note_open (World *w)
{
  Game *game = &w->current;
  SpState state = sp_game_get_state (app_get_game (&w->app));
  Tally *tally = get_tally (w, game);
  gboolean won = state == SP_STATE_WON;

  if (game->n_opens++ == 0 && game->day != 0 && w->days[game->day].state == SP_STATE_READY)
    {
      game->is_first_try = TRUE;
      w->days[game->day].state = SP_STATE_PLAYING;
      w->days[game->day].is_late = game->day < w->today;
    }
  if (game->is_first_try && !game->has_ended)
    w->days[game->day].is_late |= game->day < w->today - 1;

  game->is_over = sp_state_is_over (state);
  if (!game->is_over || game->has_ended)
    return;

  game->has_ended = TRUE;
  tally->n_rows++;
  tally->n_won += won;
  tally->n_ranked += won && !game->is_assisted;
  tally->streak = won ? tally->streak + 1 : 0;
  if (game->is_first_try)
    {
      w->days[game->day].state = state;
      w->days[game->day].is_assisted = game->is_assisted;
    }
}

static gboolean
is_in_play (const World *w)
{
  return w->current.n_opens > 0 && !w->current.is_over;
}

static gboolean
can_move (const World *w)
{
  return !w->current.is_over && !w->current.is_paused;
}

/* The steps. Each acts on the program and on the model. */

static void
new_game (World *w)
{
  app_start (&w->app, SP_START_NEW);
  replace_current (w, (Game){ ++w->n_boards });
}

static void
choose_day (World *w, int day)
{
  Game next = { w->days[day].date, day, SP_CATEGORY_DAILY };

  sp_new_game_start (w->app.new_game, (SpStart){ SP_START_DAILY, .day = w->days[day].date });
  app_settle (&w->app);
  next.is_assisted = w->days[day].is_known || w->days[day].state != SP_STATE_READY;
  for (int i = 0; i < w->n_left; i++)
    if (w->left[i].day == day)
      next = take_left (w, i);

  if (w->current.day != day || w->current.is_over)
    {
      replace_current (w, next);
      check_for_repeat (w);
    }
}

static void
daily (World *w)
{
  choose_day (w, w->today);
}

static void
past_day (World *w)
{
  choose_day (w, 1 + sp_random_below (&w->random, w->today));
}

static void
go_back (World *w)
{
  int index = w->n_left - 1;

  app_start (&w->app, SP_START_UNFINISHED);
  app_settle (&w->app);
  for (int i = 0; i < w->n_left && !(w->was_just_left && w->current.n_opens == 0); i++)
    index = w->left[i].day == 0 ? i : index;
  if (index < 0)
    return;

  replace_current (w, take_left (w, index));
  check_for_repeat (w);
}

static void
go_back_to_a_try (World *w)
{
  int index = sp_random_below (&w->random, w->n_left + 1);

  if (index == w->n_left || w->left[index].day == 0)
    return;

  sp_new_game_start (w->app.new_game,
                     (SpStart){ SP_START_DAILY, .day = w->days[w->left[index].day].date });
  app_settle (&w->app);
  replace_current (w, take_left (w, index));
  check_for_repeat (w);
}

static void
open_cell (World *w)
{
  if (!can_move (w))
    return;

  app_open (&w->app);
  note_open (w);
}

static void
win (World *w)
{
  while (can_move (w))
    open_cell (w);
}

static void
lose (World *w)
{
  if (!can_move (w) || !is_in_play (w))
    return;

  app_lose (&w->app);
  note_open (w);
}

static void
undo_the_end (World *w)
{
  if (!w->current.is_over)
    return;

  sp_session_input (w->app.session, (SpEvent){ .kind = SP_EVENT_UNDO });
  w->current.is_over = FALSE;
  w->current.is_assisted = TRUE;
}

static void
toggle_pause (World *w)
{
  sp_session_set_switch (w->app.session, SP_SWITCH_PAUSED, !w->current.is_paused);
  w->current.is_paused = !w->current.is_paused && is_in_play (w);
}

static void
think (World *w)
{
  pass_ms (7);
  w->current.clock_ms += is_in_play (w) && !w->current.is_paused ? 7 : 0;
}

/* The board of today, or of a game that was left, or of the current one. */
static SpLayout *
pick_layout (World *w, int *board)
{
  const GArray *games = sp_autosave_get_games (w->app.autosave);
  int index = sp_random_below (&w->random, w->n_left + 2);

  if (index > w->n_left || (index == w->n_left && w->current.n_opens == 0))
    return sp_no_guess_daily (*board = w->days[w->today].date);

  *board = index < w->n_left ? w->left[index].board : w->current.board;
  return sp_layout_ref (sp_record_get_layout (g_array_index (games, SpKeptGame, index).record));
}

static void
paste_board (World *w)
{
  int board;
  g_autoptr (SpLayout) layout = pick_layout (w, &board);

  sp_new_game_start (w->app.new_game, (SpStart){ SP_START_BOARD, .layout = layout });
  show_board (w, board);
  replace_current (w, (Game){ board, .is_assisted = TRUE });
}

static void
paste_position (World *w)
{
  int board;
  g_autoptr (SpLayout) layout = pick_layout (w, &board);
  g_autoptr (SpPosition) position = sp_position_new (layout->size);

  for (int cell = 0; cell < sp_size_get_cells (layout->size); cell++)
    position->cells[cell] = MIN (layout->cells[cell], SP_CELL_COVERED);
  sp_autosave_note_shown (w->app.autosave, NULL, position);
  show_board (w, board);
}

static void
next_day (World *w)
{
  /* The writer gathers moves, but not over midnight. */
  if (w->today > 0)
    app_settle (&w->app);
  pass_day ();
  w->days[++w->today].date = sp_time_source_get_today (&test_time);
}

static void
launch (World *w)
{
  app_launch (&w->app);
  app_settle (&w->app);
  if (w->current.is_over ||
      (w->current.n_opens == 0 && w->current.day != 0 && w->current.day != w->today))
    replace_current (w, (Game){ ++w->n_boards });
  check_for_repeat (w);
}

static void
quit (World *w)
{
  app_quit (&w->app);
  launch (w);
}

/* The database is put back as the writer alone had left it: with no last save, with games that
 * still await their rows, and without a move that came too late. */
static void
kill_it (World *w)
{
  g_autofree char *copy = g_strconcat (w->app.path, ".copy", NULL);
  g_autofree char *sql = g_strdup_printf ("VACUUM INTO '%s'", copy);
  const GArray *games = sp_autosave_get_games (w->app.autosave);
  guint32 saved_ms = g_array_index (games, SpKeptGame, games->len - 1).bookmark.clock_ms;
  sqlite3 *handle;

  g_assert_cmpuint (w->current.clock_ms - saved_ms, <, 1000);
  w->current.clock_ms = saved_ms;
  g_assert_true (sp_store_flush (w->app.store));
  g_assert_cmpint (sqlite3_open (w->app.path, &handle), ==, SQLITE_OK);
  sqlite3_busy_timeout (handle, 10000);
  g_assert_cmpint (sqlite3_exec (handle, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (handle);

  app_start (&w->app, SP_START_NEW);
  app_quit (&w->app);
  g_assert_no_errno (g_rename (copy, w->app.path));
  launch (w);
}

/* The checks */

static void
check_session (World *w, gboolean has_moved)
{
  const SpGame *game = app_get_game (&w->app);
  g_autofree char *position = sp_test_position_draw (sp_game_get_position (game));
  int day = w->current.day;

  g_assert_cmpuint (sp_autosave_get_games (w->app.autosave)->len, ==, w->n_left + 1);
  g_assert_cmpint (sp_record_get_info (app_get_record (&w->app))->daily, ==, w->days[day].date);
  g_assert_cmpuint (sp_game_get_n_opening_moves (game), ==, w->current.n_opens);
  g_assert_cmpint (sp_game_is_assisted (game), ==, w->current.is_assisted);
  g_assert_cmpint (sp_session_get_switch (w->app.session, SP_SWITCH_PAUSED), ==,
                   w->current.is_paused);
  g_assert_cmpuint (sp_session_get_time_ms (w->app.session), ==, w->current.clock_ms);
  if (!has_moved && w->current.n_opens > 0)
    g_assert_cmpuint (g_str_hash (position), ==, w->current.position);
  w->current.position = g_str_hash (position);
}

static int
count_streak (const World *w)
{
  int last = w->today - !sp_state_is_over (w->days[w->today].state), day = last;

  while (w->days[day].state == SP_STATE_WON && !w->days[day].is_assisted && !w->days[day].is_late)
    day--;

  return last - day;
}

static void
check_store (World *w)
{
  int n_games = !w->current.has_ended;

  for (int i = 0; i < w->n_left; i++)
    n_games += !w->left[i].has_ended;

  for (int large = 0; large < 2; large++)
    for (SpCategoryMode mode = 0; mode < SP_N_CATEGORY_MODES; mode++)
      {
        SpSize size = large ? sp_size_for_preset (SP_PRESET_INTERMEDIATE, SP_GRID_SQUARE) : SIZE;
        SpTotals totals = app_get_totals (&w->app, (SpCategory){ size, mode });
        const Tally *tally = &w->tallies[large][mode];

        g_assert_cmpint (totals.n_played, ==, tally->n_rows);
        g_assert_cmpint (totals.n_won, ==, tally->n_won);
        g_assert_cmpint (totals.n_dropped, ==, tally->n_dropped);
        g_assert_cmpint (totals.streak, ==, tally->streak);
        g_assert_cmpint (totals.n_ranked, ==, tally->n_ranked);
        n_games += tally->n_rows;
      }
  g_assert_cmpint (app_query (&w->app, "SELECT count(*) FROM games"), ==, n_games);

  for (int day = 1; day <= w->today; day++)
    {
      SpDailyResult status = app_get_daily (&w->app, w->days[day].date);

      g_assert_cmpint (status.state, ==, w->days[day].state);
      g_assert_cmpint (status.assisted, ==, w->days[day].is_assisted);
      if (sp_state_is_over (status.state))
        g_assert_cmpint (status.late, ==, w->days[day].is_late);
    }

  sp_daily_keep_current (w->app.daily);
  app_settle (&w->app);
  g_assert_cmpint (sp_daily_get_streak (w->app.daily), ==, count_streak (w));
}

static void
test_sequence (gconstpointer seed)
{
  /* The moves come first, and the more often a step is listed, the likelier it is. */
  static void (*const steps[]) (World *) = {
    open_cell,   open_cell,      open_cell, open_cell, open_cell, win,
    lose,        undo_the_end,   new_game,  new_game,  new_game,  daily,
    daily,       go_back,        go_back,   think,     think,     toggle_pause,
    paste_board, paste_position, next_day,  quit,      kill_it,   go_back_to_a_try,
    past_day,    past_day,       next_day,
  };
  g_autofree World *w = g_new0 (World, 1);

  app_init (&w->app);
  sp_settings_set_size (SIZE);
  w->random = sp_random_init (GPOINTER_TO_UINT (seed), 0);
  w->current.board = ++w->n_boards;
  next_day (w);
  launch (w);

  for (int i = 1; i < N_STEPS; i++)
    {
      guint step = sp_random_below (&w->random, G_N_ELEMENTS (steps));

      if (sp_record_get_layout (app_get_record (&w->app)) == NULL)
        sp_session_set_seed (w->app.session, sp_random_next (&w->random));
      steps[step](w);
      check_session (w, step < N_MOVING_STEPS);

      /* Only now and then, so that the writer also gets several steps at once. */
      if (i % 20 == 19)
        check_store (w);
    }

  app_clear (&w->app);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint seed = 0; seed < N_SEEDS; seed++)
    {
      g_autofree char *path = g_strdup_printf ("/game-life/seed-%u", seed);

      g_test_add_data_func (path, GUINT_TO_POINTER (seed), test_sequence);
    }

  return run_with_settings ();
}
