/* What each kind of move is taken for, and the board in words. */

#include "app/model/sp-narration.h"
#include "sp-model-test.h"

#define BOARD "...../...../.*.*."

typedef struct
{
  const char *name, *moves;
  SpMoveKind kind;
  const char *speech;
} Case;

static const Case cases[] = {
  { "one-cell", "o0,1", SP_MOVE_OPENED, "Row 2, column 1, 1" },
  { "flood", "o0,0", SP_MOVE_OPENED, "10 cells opened" },
  { "idle", "o0,0 o0,0", SP_MOVE_IDLE, "Nothing changed" },
  { "flag", "f1,2", SP_MOVE_FLAGGED, "Row 3, column 2, flag" },
  { "unflag", "f1,2 f1,2", SP_MOVE_UNFLAGGED, "Row 3, column 2, covered" },
  { "auto-flag", "o0,0 o2,2 c2,1", SP_MOVE_FLAGGED, "2 cells flagged" },
  { "undo", "o0,0 u", SP_MOVE_UNDONE, "10 cells changed" },
  { "redo", "o0,0 u r", SP_MOVE_OPENED, "10 cells opened" },
  { "loss", "o1,2", SP_MOVE_LOST, "Row 3, column 2, exploded mine" },
  { "win", "o0,0 o0,2 o2,2 o4,2", SP_MOVE_WON, "Row 3, column 5, 1" },
};

static SpScene *
show (const SpGame *game)
{
  SpScene *scene = sp_scene_new ();

  sp_scene_show (scene, sp_game_get_position (game),
                 sp_record_get_layout (sp_game_get_record (game)), sp_game_get_state (game));
  return scene;
}

static void
assert_says (char *speech, const char *expected)
{
  g_assert_cmpstr (speech, ==, expected);
  g_free (speech);
}

static void
test_move (gconstpointer data)
{
  const Case *c = data;
  g_autoptr (SpGame) game = sp_test_game_new (BOARD, (SpRules){ .auto_flag = TRUE });
  g_autoptr (SpScene) scene = NULL;
  SpMove move;

  sp_test_game_play (game, c->moves);
  move = sp_game_get_last_move (game);
  scene = show (game);
  g_assert_cmpint (move.kind, ==, c->kind);
  assert_says (sp_narrate_move (scene, &move), c->speech);
}

static void
test_six_directions_over_the_edge (void)
{
  g_autoptr (SpGame) game = sp_test_game_new ("..../..../..../...* hex-wrap", (SpRules){ 0 });
  g_autoptr (SpScene) scene = NULL;

  sp_test_game_play (game, "f3,3 o0,3");
  scene = show (game);
  assert_says (sp_narrate_neighbours (scene, 0),
               "Above right: 1. Right: covered. Below right: covered. Below left: covered. "
               "Left: covered. Above left: flag.");
}

static void
test_pause_gives_nothing_away (void)
{
  g_autoptr (SpGame) game = sp_test_game_new (BOARD, (SpRules){ 0 });
  g_autoptr (SpScene) scene = NULL;

  sp_test_game_play (game, "o0,0 f1,2");
  scene = show (game);
  assert_says (sp_narrate_neighbours (scene, 10), "Above: 1. Above right: 1. Right: flag.");
  assert_says (sp_narrate_status (scene, 61000),
               "Playing. Mines left: 1. Covered cells: 4. Time: 1:01.");

  sp_scene_set_hidden (scene, TRUE);
  assert_says (sp_narrate_cell (scene, 5), "Row 2, column 1, hidden");
  assert_says (sp_narrate_status (scene, 61000), "Paused");
}

static void
test_signs (void)
{
  g_autoptr (SpGame) game = sp_test_game_new (BOARD, (SpRules){ 0 });
  g_autoptr (SpScene) scene = NULL;

  sp_test_game_play (game, "o0,0 f2,2");
  scene = show (game);
  sp_scene_add_sign (scene, 5, SP_OVERLAY_BECAUSE);
  sp_scene_add_sign (scene, 6, SP_OVERLAY_UNMET);
  sp_scene_add_sign (scene, 7, SP_OVERLAY_AREA);
  sp_scene_add_sign (scene, 10, SP_OVERLAY_SUPPOSED_MINE);
  sp_scene_add_sign (scene, 11, SP_OVERLAY_MINE);
  sp_scene_add_sign (scene, 12, SP_OVERLAY_SAFE);
  assert_says (sp_narrate_cell (scene, 11), "Row 3, column 2, covered, proven mine");
  assert_says (sp_narrate_neighbours (scene, 11),
               "Above: 1, could not be met. Above right: 2, in the area to look at. Right: wrong "
               "flag. Left: covered, what if it were a mine. Above left: 1, part of the proof.");

  sp_scene_show_fatal (scene, 13);
  assert_says (sp_narrate_cell (scene, 13), "Row 3, column 4, exploded mine");
}

static void
test_loss_tells_what_was_not_opened (void)
{
  g_autoptr (SpGame) game = sp_test_game_new (BOARD, (SpRules){ 0 });
  g_autoptr (SpScene) scene = NULL;

  sp_test_game_play (game, "o0,1 o1,2");
  scene = show (game);
  assert_says (sp_narrate_cell (scene, 5), "Row 2, column 1, 1");
  assert_says (sp_narrate_cell (scene, 6), "Row 2, column 2, not opened, 1");
  assert_says (sp_narrate_cell (scene, 0), "Row 1, column 1, not opened, blank");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  SP_TEST_ADD_CASES ("/narration/move/", cases, test_move);
  g_test_add_func ("/narration/pause-gives-nothing-away", test_pause_gives_nothing_away);
  g_test_add_func ("/narration/signs", test_signs);
  g_test_add_func ("/narration/not-opened", test_loss_tells_what_was_not_opened);
  g_test_add_func ("/narration/six-directions", test_six_directions_over_the_edge);
  return g_test_run ();
}
