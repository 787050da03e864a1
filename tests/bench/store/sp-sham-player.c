/* Makes up games that cost the store what a person's do. */

#include "sp-sham-player.h"

#include <math.h>

#include "store/sp-games.h"
#include "store/sp-history.h"

#define FRAME_MS (1000.0 / 60)
#define CELL_PX (2 * SP_DEFAULT_CELL_PX)
#define GAMES_PER_COMMIT 1000

typedef struct
{
  SpGame *game;
  SpRandom *random;
  double now_ms;
  double x;
  double y;
} Hand;

static double
draw (SpRandom *random, double min, double max)
{
  return min + (max - min) * sp_random_below (random, 1000000) / 1e6;
}

static void
note (Hand *hand, SpEventKind kind)
{
  sp_game_play (hand->game, (SpEvent){ hand->now_ms, kind, hand->x, hand->y });
}

/* The pointer never rests, which is the worst case. */
static void
reach (Hand *hand, int column, int row, double until_ms)
{
  for (double left; (left = until_ms - hand->now_ms) > FRAME_MS; hand->now_ms += FRAME_MS)
    {
      hand->x +=
        ((column + 0.5) * CELL_PX - hand->x) * FRAME_MS / left + draw (hand->random, -2, 2);
      hand->y += ((row + 0.5) * CELL_PX - hand->y) * FRAME_MS / left + draw (hand->random, -2, 2);
      note (hand, SP_EVENT_MOTION);
    }

  note (hand, SP_EVENT_LEFT_PRESS);
  note (hand, SP_EVENT_LEFT_RELEASE);
}

SpRecord *
sp_sham_play (SpSize size, SpRules rules, int click_ms, gboolean wins, gboolean has_path,
              SpRandom *random)
{
  int n_cells = sp_size_get_cells (size), start = sp_size_get_centre (size);
  g_autoptr (SpLayout) layout = sp_layout_new_random (size, start, SP_SAFETY_AREA, random);
  SpRecord *record = sp_record_new (size, rules);
  g_autoptr (SpGame) game = sp_game_new (record);
  int n_careful = wins ? n_cells : (int) sp_random_below (random, n_cells / 2);
  Hand hand = { game, random };

  sp_record_set_layout (record, layout);
  sp_record_edit_info (record)->cell_px = CELL_PX;

  for (int i = 0; i < n_cells && !sp_state_is_over (sp_game_get_state (game)); i++)
    {
      int cell = (start + i) % n_cells;
      gboolean flags = sp_layout_is_mine (layout, cell) && i < n_careful;
      double until_ms = hand.now_ms + click_ms * draw (random, 0.2, 1.8);

      if (sp_game_get_position (game)->cells[cell] != SP_CELL_COVERED)
        continue;

      if (has_path)
        reach (&hand, cell % size.width, cell / size.width, until_ms);
      hand.now_ms = until_ms;
      sp_game_play (game,
                    sp_event_click (until_ms, flags ? SP_EVENT_FLAG : SP_EVENT_OPEN, size, cell));
    }

  return record;
}

static void
add_game (SpDb *db, guint number, guint n_games)
{
  SpRandom random = sp_random_init (1, number);
  SpSize size = sp_size_for_preset (
    number % 5 == 1 ? sp_random_below (&random, 2) : SP_PRESET_EXPERT, SP_GRID_SQUARE);
  int click_ms = draw (&random, 0.85, 1.2) * (300 + 250 * exp (-3.0 * number / n_games));
  SpRules rules = { .safety = SP_SAFETY_CELL,
                    .controls = number % 2 ? SP_CONTROLS_CAREFUL : SP_CONTROLS_CLASSIC };
  g_autoptr (SpRecord) record = sp_sham_play (
    size, rules, click_ms, sp_random_below (&random, 5) < 2 || number < 2, FALSE, &random);
  g_autoptr (SpGame) game = sp_game_new (record);
  g_autoptr (SpHistoryRow) row = NULL;
  SpMetrics metrics = sp_metrics_measure (record, SP_UNTIL_FIRST_END);

  sp_record_edit_info (record)->date_us =
    SP_SHAM_LAST_DATE_US - (n_games - number) * G_TIME_SPAN_HOUR;
  sp_game_catch_up (game);
  row = sp_history_row_new (record, &metrics);
  row->game = sp_games_write (db, (SpStored){ 0 }, game, NULL).id;
  row->own = TRUE;
  if (!row->won)
    row->verdict = 1 + sp_random_below (&random, 1 + sp_random_below (&random, SP_N_VERDICTS - 1));
  sp_history_add (db, row);
}

void
sp_sham_fill_history (SpDb *db, guint n_games)
{
  for (guint first = 0; first < n_games; first += GAMES_PER_COMMIT)
    {
      g_autoptr (GError) error = NULL;

      sp_db_begin (db, SP_DB_WRITE);
      for (guint i = first; i < MIN (first + GAMES_PER_COMMIT, n_games); i++)
        add_game (db, i, n_games);
      sp_db_commit (db, &error);
      g_assert_no_error (error);
    }
}
