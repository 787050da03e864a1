/* Seeded games for property tests. */

#include "sp-test-games.h"

#include "core/sp-pointer.h"
#include "sp-test-support.h"

typedef struct
{
  SpRandom *random;
  SpRecord *record;
  SpGame *game;
  SpPointer pointer;
  guint32 time_ms;
} Player;

static gboolean
one_in (SpRandom *random, guint32 n)
{
  return sp_random_below (random, n) == 0;
}

SpRules
sp_test_rules_random (SpRandom *random)
{
  SpRules rules = { 0 };

  rules.safety = sp_random_below (random, SP_SAFETY_CELL + 1);
  rules.no_guess = sp_random_below (random, SP_NO_GUESS_HARD + 1);
  rules.chord = sp_random_below (random, SP_CHORD_AT_LEAST + 1);
  rules.auto_flag = one_in (random, 2);
  rules.question_marks = one_in (random, 2);
  rules.controls = sp_random_below (random, SP_CONTROLS_CLASSIC + 1);
  rules.left_chords = one_in (random, 2);
  return rules;
}

static void
point (Player *player, SpEventKind kind, int cell)
{
  int width = sp_record_get_size (player->record).width;
  SpEvent event = { player->time_ms += sp_random_below (player->random, 300), kind };
  SpEvent moves[SP_POINTER_MAX_EVENTS];
  guint n_moves;

  event.x = cell % width * SP_DEFAULT_CELL_PX + sp_random_below (player->random, 16);
  event.y = cell / width * SP_DEFAULT_CELL_PX + sp_random_below (player->random, 16);
  if (one_in (player->random, 30))
    event.x = -1 - event.x;

  n_moves = sp_pointer_feed (&player->pointer, player->record, sp_game_get_position (player->game),
                             event, moves);
  sp_game_play (player->game, event);
  for (guint i = 0; i < n_moves; i++)
    sp_game_play (player->game, moves[i]);
}

static void
click_with_pointer (Player *player, SpEventKind move, int cell)
{
  static const SpEventKind gestures[][4] = {
    [SP_EVENT_OPEN] = { SP_EVENT_LEFT_PRESS, SP_EVENT_LEFT_RELEASE },
    [SP_EVENT_FLAG] = { SP_EVENT_RIGHT_PRESS, SP_EVENT_RIGHT_RELEASE },
    { SP_EVENT_MIDDLE_PRESS, SP_EVENT_MIDDLE_RELEASE },
    { SP_EVENT_RIGHT_PRESS, SP_EVENT_LEFT_PRESS, SP_EVENT_LEFT_RELEASE, SP_EVENT_RIGHT_RELEASE },
    { SP_EVENT_LEFT_PRESS, SP_EVENT_RIGHT_PRESS, SP_EVENT_LEFT_RELEASE, SP_EVENT_RIGHT_RELEASE },
    { SP_EVENT_SHIFT_PRESS, SP_EVENT_LEFT_RELEASE },
    { SP_EVENT_LEFT_PRESS, SP_EVENT_LEFT_RELEASE },
  };
  guint n_chords = G_N_ELEMENTS (gestures) - SP_EVENT_CHORD;
  const SpEventKind *gesture =
    gestures[move + (move == SP_EVENT_CHORD ? sp_random_below (player->random, n_chords) : 0)];

  point (player, SP_EVENT_MOTION, cell);
  for (int i = 0; i < 4 && gesture[i] >= SP_EVENT_MOTION; i++)
    {
      if (one_in (player->random, 100))
        point (player, SP_EVENT_MOTION + sp_random_below (player->random, 9), cell);
      point (player, gesture[i], cell);
    }
}

/* Mostly the right move. */
static SpEventKind
choose_move (const Player *player, int cell)
{
  guint8 value = sp_game_get_position (player->game)->cells[cell];

  if (one_in (player->random, 25))
    return sp_random_below (player->random, SP_EVENT_CHORD + 1);
  if (sp_cell_is_number (value))
    return SP_EVENT_CHORD;
  if (value == SP_CELL_FLAG || sp_layout_is_mine (sp_record_get_layout (player->record), cell))
    return SP_EVENT_FLAG;

  return SP_EVENT_OPEN;
}

static void
take_turn (Player *player, SpTestHabits habits)
{
  SpSize size = sp_record_get_size (player->record);
  int cell = sp_random_below (player->random, sp_size_get_cells (size));
  SpEventKind move = choose_move (player, cell);
  guint32 now_ms = player->time_ms += sp_random_below (player->random, 400);

  if ((habits & SP_TEST_UNDO) && one_in (player->random, 5))
    sp_game_play (player->game, (SpEvent){ now_ms, SP_EVENT_UNDO + one_in (player->random, 3) });
  else if ((habits & SP_TEST_SWITCH_QUESTION_MARKS) && one_in (player->random, 15))
    sp_game_play (player->game, (SpEvent){ now_ms, SP_EVENT_QUESTION_MARKS });
  else if (!(habits & SP_TEST_POINTER) || ((habits & SP_TEST_KEYS) && one_in (player->random, 3)))
    sp_game_play (player->game, sp_event_click (now_ms, move, size, cell));
  else
    click_with_pointer (player, move, cell);
}

SpRecord *
sp_test_record_new_random (SpRandom *random, SpRules rules, SpTestHabits habits)
{
  int width = 4 + sp_random_below (random, 4);
  int height = 4 + sp_random_below (random, 3);
  int mines = 2 + sp_random_below (random, 6);
  SpGrid grid = habits & SP_TEST_ANY_GRID ? sp_random_below (random, SP_N_GRIDS) : SP_GRID_SQUARE;
  SpSize size = sp_test_size_on ((SpSize){ width, height, mines }, grid);
  g_autoptr (SpLayout) layout = sp_layout_new_random (size, 0, rules.safety, random);
  SpRecord *record = sp_record_new (size, rules);
  g_autoptr (SpGame) game = sp_game_new (record);
  Player player = { random, record, game };

  sp_record_set_layout (record, layout);
  for (int turns = sp_random_below (random, 150); turns > 0; turns--)
    take_turn (&player, habits);

  return record;
}
