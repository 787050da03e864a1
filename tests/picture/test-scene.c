/* Which look each cell gets. */

#include "picture/sp-scene.h"
#include "sp-test-support.h"

typedef struct
{
  const char *name, *layout, *moves;
  const char
    *grounds; /* covered, pressed, open, missed, hit, crowded; capitals for a faint symbol */
  const char *symbols; /* as in a position, and: mine, hit mine, wrong flag, smiley, start */
  SpNumberAids aids;
  gboolean show_mines, hidden;
} Case;

static const Case cases[] = {
  { "playing", "*..*.", "o1,0 f3,0", "coccc", "-1-F-" },
  { "start", "*.o", "f0,0", "ccc", "F-o" },
  { "lost", "**..*..*.", "o2,0 f1,0 f3,0 o0,0", "hcommMMmM", "*F1Xm11m1" },
  { "won", "*..*", "f0,0 o1,0 o2,0", "cooc", "S11S" },
  { "show-mines", "*..**", "o1,0 f4,0", "coccc", "m1-mF", .show_mines = TRUE },
  { "hidden", "*..*", "o1,0 f0,0", "oooo", "----", .show_mines = TRUE, .hidden = TRUE },
  { "satisfied", "*..*.", "o1,0 o2,0 f0,0", "cOocc", "F11--", SP_NUMBERS_DIM_SATISFIED },
  { "crowded", "*..*.", "o1,0 f0,0 f2,0", "crccc", "F1F--", SP_NUMBERS_SHOW_CROWDED },
};

static SpScene *
scene_new (const SpGame *game)
{
  SpScene *scene = sp_scene_new ();

  sp_scene_show (scene, sp_game_get_position (game),
                 sp_record_get_layout (sp_game_get_record (game)), sp_game_get_state (game));
  return scene;
}

static void
test_case (gconstpointer data)
{
  const Case *c = data;
  g_autoptr (SpGame) game = sp_test_game_new (c->layout, (SpRules){ 0 });
  g_autoptr (SpScene) scene = NULL;
  char grounds[16] = "", symbols[16] = "";

  sp_test_game_play (game, c->moves);
  scene = scene_new (game);
  sp_scene_set_number_aids (scene, c->aids);
  sp_scene_set_show_mines (scene, c->show_mines);
  sp_scene_set_hidden (scene, c->hidden);

  for (int cell = 0; c->layout[cell] != '\0'; cell++)
    {
      SpLook look = sp_scene_get_look (scene, cell);

      grounds[cell] = (look & SP_LOOK_FAINT ? "CPOMHR" : "cpomhr")[sp_look_get_ground (look)];
      symbols[cell] = "-12345678F?m*XSo"[sp_look_get_symbol (look)];
    }

  g_assert_cmpstr (grounds, ==, c->grounds);
  g_assert_cmpstr (symbols, ==, c->symbols);
}

static void
test_flagged_start_is_marked (void)
{
  g_autoptr (SpGame) game = sp_test_game_new ("*.o", (SpRules){ 0 });
  g_autoptr (SpScene) scene = NULL;
  SpLook flag = sp_look (SP_GROUND_COVERED, SP_SYMBOL_FLAG);

  sp_test_game_play (game, "f1,0 f2,0");
  scene = scene_new (game);
  g_assert_cmphex (sp_scene_get_look (scene, 1), ==, flag);
  g_assert_cmphex (sp_scene_get_look (scene, 2), ==, sp_look_with_overlay (flag, SP_OVERLAY_START));
}

static void
test_area_has_one_outline (void)
{
  g_autoptr (SpGame) game = sp_test_game_new ("*../...", (SpRules){ 0 });
  g_autoptr (SpScene) scene = scene_new (game);
  static const SpSides sides[] = {
    SP_SIDE_TOP | SP_SIDE_LEFT | SP_SIDE_BOTTOM,
    SP_SIDE_TOP | SP_SIDE_BOTTOM,
    SP_SIDE_TOP | SP_SIDE_RIGHT | SP_SIDE_BOTTOM,
  };

  for (int cell = 0; cell < 3; cell++)
    sp_scene_add_sign (scene, cell, SP_OVERLAY_AREA);
  for (int cell = 0; cell < 3; cell++)
    g_assert_cmpint (sp_look_get_overlay (sp_scene_get_look (scene, cell)), ==,
                     SP_OVERLAY_AREA + sides[cell]);
}

static void
add_step (SpExplanation *proof, SpStepKind kind, int depth, int number, int cell, gboolean is_mine)
{
  SpStep *step = sp_explanation_add_step (proof, kind, depth);

  if (number != SP_NO_CELL)
    g_array_append_val (step->numbers, number);
  g_array_append_val (is_mine ? step->mines : step->safe, cell);
}

/* A letter for each cell: capitals for the present step's, with the number of a supposed one. */
static char *
dup_signs (SpScene *scene)
{
  static const char letters[] = {
    [SP_OVERLAY_NONE] = '.',          [SP_OVERLAY_BECAUSE] = 'O',       [SP_OVERLAY_UNMET] = 'X',
    [SP_OVERLAY_SAFE] = 'S',          [SP_OVERLAY_SUPPOSED_SAFE] = 'Z', [SP_OVERLAY_MINE] = 'M',
    [SP_OVERLAY_SUPPOSED_MINE] = 'W',
  };
  GString *text = g_string_new (NULL);

  for (int cell = 0; cell < sp_scene_get_position (scene)->size.width; cell++)
    {
      SpLook look = sp_scene_get_look (scene, cell);
      const SpSign *sign = g_hash_table_lookup (sp_scene_get_signs (scene), GINT_TO_POINTER (cell));
      char letter = letters[sp_look_get_overlay (look)];

      g_string_append_c (text, look & SP_LOOK_FAINT ? g_ascii_tolower (letter) : letter);
      if (sign != NULL && sign->step != 0)
        g_string_append_printf (text, "%d", sign->step);
    }

  return g_string_free (text, FALSE);
}

static void
test_steps_of_a_what_if (void)
{
  static const char *const expected[] = { "MO.....", "m.W2....", "m.W2OZ3..", "m.S.Z3X.",
                                          "m.sO..M" };
  g_autoptr (SpPosition) position = sp_test_position_new ("H1H1H1H", 2);
  g_autoptr (SpScene) scene = sp_scene_new ();
  SpExplanation proof;

  sp_explanation_init (&proof);
  add_step (&proof, SP_STEP_DEDUCE, 0, 1, 0, TRUE);
  add_step (&proof, SP_STEP_SUPPOSE, 1, SP_NO_CELL, 2, TRUE);
  add_step (&proof, SP_STEP_DEDUCE, 1, 3, 4, FALSE);
  add_step (&proof, SP_STEP_CONFLICT, 0, 5, 2, FALSE);
  add_step (&proof, SP_STEP_DEDUCE, 0, 3, 6, TRUE);
  sp_scene_show (scene, position, NULL, SP_STATE_PLAYING);
  sp_scene_show_explanation (scene, &proof);

  for (int by = 1; by >= -1; by -= 2)
    do
      {
        g_autofree char *signs = dup_signs (scene);

        g_assert_cmpstr (signs, ==, expected[sp_scene_get_step (scene)]);
      }
    while (sp_scene_step (scene, by));

  g_assert_cmpuint (sp_scene_get_step (scene), ==, 0);
  sp_scene_clear_signs (scene);
  g_assert_false (sp_scene_step (scene, 1));
  sp_explanation_clear (&proof);
}

static void
test_preview_of_a_right_click (void)
{
  static const char *const previews[] = {
    [SP_INTENT_NONE] = "...",
    [SP_INTENT_OPEN] = "o..",
    [SP_INTENT_FLAG] = "F.c",
  };
  g_autoptr (SpPosition) position = sp_test_position_new ("H1F", 1);
  g_autoptr (SpScene) scene = sp_scene_new ();
  SpLook look;

  sp_scene_show (scene, position, NULL, SP_STATE_PLAYING);
  for (SpIntent intent = 0; intent < G_N_ELEMENTS (previews); intent++)
    {
      char seen[] = "...";

      sp_scene_set_right_click (scene, intent);
      for (int cell = 0; cell < 3; cell++)
        if (sp_scene_preview_right_click (scene, cell, &look))
          seen[cell] =
            sp_look_get_symbol (look) == SP_SYMBOL_FLAG ? 'F' : "cpo"[sp_look_get_ground (look)];
      g_assert_cmpstr (seen, ==, previews[intent]);
    }

  sp_scene_set_hidden (scene, TRUE);
  g_assert_false (sp_scene_preview_right_click (scene, 0, &look));
}

static void
note_damage (SpScene *scene, int cell, GString *damaged)
{
  g_string_append_printf (damaged, "%d ", cell);
}

static void
test_damages_only_what_changed (void)
{
  g_autoptr (SpGame) game = sp_test_game_new ("*..*..", (SpRules){ 0 });
  g_autoptr (GString) damaged = g_string_new (NULL);
  g_autoptr (SpScene) scene = NULL;
  SpMove move;

  sp_test_game_play (game, "o1,0");
  scene = scene_new (game);
  g_signal_connect (scene, "damaged", G_CALLBACK (note_damage), damaged);

  sp_scene_set_pressed (scene, (int[]){ 4 }, 1);
  sp_scene_set_pressed (scene, (int[]){ 4 }, 1);
  g_assert_cmpint (sp_look_get_ground (sp_scene_get_look (scene, 4)), ==, SP_GROUND_PRESSED);
  sp_test_game_play (game, "f3,0");
  move = sp_game_get_last_move (game);
  sp_scene_advance (scene, &move, NULL, SP_STATE_PLAYING);
  g_assert_cmpstr (damaged->str, ==, "4 3 ");
}

static void
test_only_certainty_is_0_or_100 (void)
{
  g_assert_cmpint (sp_probability_to_percent (0), ==, 0);
  g_assert_cmpint (sp_probability_to_percent (1e-9), ==, 1);
  g_assert_cmpint (sp_probability_to_percent (0.666), ==, 67);
  g_assert_cmpint (sp_probability_to_percent (0.9999), ==, 99);
  g_assert_cmpint (sp_probability_to_percent (1), ==, 100);
}

static void
test_estimates_are_drawn_as_such (void)
{
  static const double risks[] = { 0, 0.001, 0.33, 0.999, 1 };
  static const int shown[] = { 0, 1, 35, 99, 100 };
  g_autoptr (SpGame) game = sp_test_game_new ("....*", (SpRules){ 0 });
  g_autoptr (SpScene) scene = scene_new (game);
  SpProbabilities *estimates = g_malloc0 (sizeof *estimates + sizeof risks);

  memcpy (estimates->cells, risks, sizeof risks);
  sp_scene_take_probabilities (scene, estimates);
  for (gsize cell = 0; cell < G_N_ELEMENTS (risks); cell++)
    {
      SpOverlay overlay = sp_look_get_overlay (sp_scene_get_look (scene, (int) cell));

      g_assert_cmpint (sp_overlay_get_percent (overlay), ==, shown[cell]);
      g_assert_cmpint (overlay >= SP_OVERLAY_ESTIMATE, ==, shown[cell] % 100 != 0);
    }
}

/* A board may be asked for a cell after its page has gone. */
static void
test_outlives_its_game (void)
{
  SpGame *game = sp_test_game_new ("*..*", (SpRules){ 0 });
  g_autoptr (SpScene) scene = NULL;

  sp_test_game_play (game, "o1,0");
  scene = scene_new (game);
  sp_game_free (game);
  g_assert_cmpint (sp_scene_get_look (scene, 1), ==, sp_look (SP_GROUND_OPEN, 1));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  SP_TEST_ADD_CASES ("/scene/", cases, test_case);
  g_test_add_func ("/scene/flagged-start-is-marked", test_flagged_start_is_marked);
  g_test_add_func ("/scene/area-has-one-outline", test_area_has_one_outline);
  g_test_add_func ("/scene/what-if", test_steps_of_a_what_if);
  g_test_add_func ("/scene/preview-of-a-right-click", test_preview_of_a_right_click);
  g_test_add_func ("/scene/damages-only-what-changed", test_damages_only_what_changed);
  g_test_add_func ("/scene/only-certainty-is-0-or-100", test_only_certainty_is_0_or_100);
  g_test_add_func ("/scene/estimates-are-drawn-as-such", test_estimates_are_drawn_as_such);
  g_test_add_func ("/scene/outlives-its-game", test_outlives_its_game);
  return g_test_run ();
}
