/* The rules, as a table of small games and against a naive model. */

#include <string.h>

#include "sp-test-support.h"

#define AT_LEAST .rules = { .chord = SP_CHORD_AT_LEAST }
#define AUTO_FLAG .rules = { .auto_flag = TRUE }
#define QUESTIONS .rules = { .question_marks = TRUE }

typedef struct
{
  const char *name, *layout, *moves, *position, *state;
  SpRules rules;
} Case;

static const Case cases[] = {
  { "open/number", "*../.../..*", "o1,1", "HHH/H2H/HHH", "playing" },
  { "open/mine", "*../.../..*", "o1,1 o0,0", "*HH/H2H/HHH", "lost" },
  { "open/flood", "*.../..../...*", "o3,0", "H100/H111/HHHH", "playing" },
  { "open/flag", "*../.../..*", "f0,0 o0,0", "FHH/HHH/HHH", "ready" },
  { "open/flood-leaves-flags", "*.../....", "f3,1 o3,0", "H100/H10F", "playing" },
  { "open/flag-stops-flood", "....*", "f1,0 o0,0", "0FHHH", "playing" },
  { "open/off-the-board", "*.", "o2,0 o-1,0", "HH", "ready" },
  { "open/hexagons", "*.*/.../*.* hex", "o1,1", "HHH/H2H/HHH", "playing" },
  { "open/over-the-edge", "*.../..../..../.... square-wrap", "o3,3", "HHHH/HHHH/HHHH/HHH1",
    "playing" },
  { "flag/toggles", "*..", "f0,0 f1,0 f0,0", "HFH", "ready" },
  { "flag/not-a-number", "*..*", "o1,0 f1,0", "H1HH", "playing" },
  { "flag/outnumbers-mines", "*..", "f0,0 f1,0 f2,0", "FFF", "ready" },
  { "chord/opens", "*../.../..*", "o1,0 f0,0 c1,0", "F10/121/HHH", "playing" },
  { "chord/too-few-flags", "*../.../..*", "o1,1 f0,0 c1,1", "FHH/H2H/HHH", "playing" },
  { "chord/too-many-flags", "*../.../..*", "o1,0 f0,0 f0,1 c1,0", "F1H/FHH/HHH", "playing" },
  { "chord/at-least", "*../.../..*", "o1,0 f0,0 f0,1 c1,0", "F10/F21/HHH", "playing", AT_LEAST },
  { "chord/at-least-needs-enough", "*../.../..*", "o1,0 c1,0", "H1H/HHH/HHH", "playing", AT_LEAST },
  { "chord/zero", "....*.", "f1,0 o0,0 f1,0 c0,0", "0001HH", "playing" },
  { "chord/covered-or-flag", "*../.../..*", "o1,0 f0,0 c0,0 c1,1", "F1H/HHH/HHH", "playing" },
  { "chord/wrong-flag-opens-all", "*../.../..*", "o1,0 f0,1 c1,0", "*10/F21/HHH", "lost" },
  { "chord/two-mines", "*.*/...", "o1,0 f0,1 f2,1 c1,0", "*2*/F2F", "lost" },
  { "auto-flag/flags", "*.*.", "o1,0 c1,0", "F2FH", "playing", AUTO_FLAG },
  { "auto-flag/counts-flags", "*.*.", "o1,0 f0,0 c1,0", "F2FH", "playing", AUTO_FLAG },
  { "auto-flag/needs-certainty", "*..*", "o1,0 c1,0", "H1HH", "playing", AUTO_FLAG },
  { "auto-flag/off", "*.*.", "o1,0 c1,0", "H2HH", "playing" },
  { "question/cycle", "*...", "f0,0 f1,0 f1,0 f2,0 f2,0 f2,0", "F?HH", "ready", QUESTIONS },
  { "question/opens", "*..*", "f1,0 f1,0 o1,0", "H1HH", "playing", QUESTIONS },
  { "question/floods", "...*.", "f1,0 f1,0 o0,0", "001HH", "playing", QUESTIONS },
  { "question/is-no-flag", "*..*", "o1,0 f0,0 f0,0 c1,0", "?1HH", "playing", QUESTIONS },
  { "question/switched-midway", "*..", "f0,0 m f0,0", "?HH", "ready" },
  { "win/without-flags", "*..", "o2,0", "H10", "won" },
  { "win/not-by-flags", "*..*", "f0,0 f3,0 o1,0", "F1HF", "playing" },
  { "end/won-is-final", "*..", "o2,0 f0,0 o0,0", "H10", "won" },
  { "end/lost-is-final", "*..", "o0,0 o2,0 f1,0", "*HH", "lost" },
  { "undo/flood", "*.../...*", "o1,0 f0,0 o3,0 u", "F1HH/HHHH", "playing" },
  { "undo/out-of-a-loss", "*..*", "o1,0 o0,0 u o2,0", "H11H", "won" },
  { "undo/skips-idle-clicks", "*..*", "o1,0 f0,0 o0,0 u", "H1HH", "playing" },
  { "undo/past-the-start", "*..*", "o1,0 u u u", "HHHH", "ready" },
  { "redo/again", "*..*", "o1,0 f0,0 u u r r r", "F1HH", "playing" },
  { "redo/forfeited", "*..*", "o1,0 f0,0 u f3,0 r", "H1HF", "playing" },
};

static void
test_case (gconstpointer data)
{
  const Case *c = data;
  g_autoptr (SpGame) game = sp_test_game_new (c->layout, c->rules);
  g_autofree char *position = NULL;

  sp_test_game_play (game, c->moves);
  position = sp_test_position_draw (sp_game_get_position (game));
  g_assert_cmpstr (position, ==, c->position);
  g_assert_cmpstr (sp_state_to_string (sp_game_get_state (game)), ==, c->state);
}

/* The wrong flag behind a fatal chord covers a safe cell, so this is the nearest a loss can come
 * to a win: the chord uncovers the mine and the last safe cell within reach, in either order, and
 * the cells uncovered then number as many as the safe ones. */
static void
test_mine_and_last_cells (void)
{
  static const char *const layouts[] = { "*../...", "..*/..." };

  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      g_autoptr (SpGame) game = sp_test_game_new (layouts[i], (SpRules){ 0 });

      sp_test_game_play (game, "o1,0 f1,1 c1,0");
      g_assert_cmpint (sp_game_get_n_open (game) + 1, ==, 5);
      g_assert_cmpint (sp_game_get_state (game), ==, SP_STATE_LOST);
    }
}

static void
test_time (void)
{
  g_autoptr (SpGame) game = sp_test_game_new ("*..*", (SpRules){ 0 });

  sp_test_game_play (game, "f0,0 f3,0");
  g_assert_cmpuint (sp_game_get_time_ms (game), ==, 0);
  sp_test_game_play (game, "o1,0 f0,0 o2,0 f0,0 f0,0");
  g_assert_cmpuint (sp_game_get_time_ms (game), ==, 200);
}

static void
test_assisted (void)
{
  g_autoptr (SpGame) undone = sp_test_game_new ("*..*", (SpRules){ 0 });
  g_autoptr (SpGame) aided = sp_test_game_new ("*..*", (SpRules){ 0 });

  sp_test_game_play (undone, "u o1,0");
  g_assert_false (sp_game_is_assisted (undone));
  sp_test_game_play (undone, "u r");
  g_assert_true (sp_game_is_assisted (undone));

  sp_game_play (aided, (SpEvent){ 0, SP_EVENT_AID, SP_AID_HINT });
  g_assert_true (sp_game_is_assisted (aided));
}

static void
test_from_position (void)
{
  g_autoptr (SpLayout) layout = sp_test_layout_new ("....*./......");
  g_autoptr (SpPosition) position = sp_test_position_new ("0FHHF1/0FHHHH", 1);
  g_autoptr (SpRecord) record = sp_record_new_known (layout, (SpRules){ 0 });
  g_autoptr (SpPosition) untrue = sp_test_position_new ("1HHHHH/HHHHHH", 1);
  g_autoptr (SpGame) game = NULL;

  g_assert_false (sp_record_set_setup (record, untrue));
  g_assert_true (sp_record_set_setup (record, position));
  game = sp_game_new (record);
  sp_game_catch_up (game);
  sp_test_game_play (game, "u f1,0 u");
  g_assert_cmpmem (sp_game_get_position (game)->cells, 12, position->cells, 12);
  g_assert_cmpint (sp_game_get_state (game), ==, SP_STATE_PLAYING);
  g_assert_cmpint (sp_game_get_n_flags (game), ==, 3);
  g_assert_false (sp_game_can_undo (game) || sp_game_has_started (game));

  sp_test_game_play (game, "o3,0 o3,1");
  g_assert_cmpuint (sp_game_get_time_ms (game), ==, 100);
}

static void
test_every_event_has_a_class (void)
{
  for (SpEventKind kind = 0; kind < SP_N_EVENT_KINDS; kind++)
    g_assert_cmpint (sp_event_traits[kind].class, !=, 0);
}

static void
test_find_unfinished (void)
{
  g_autoptr (SpPosition) position = sp_test_position_new ("H1001F/110011", 2);
  g_autoptr (SpPosition) finished = sp_test_position_new ("F10", 1);

  g_assert_cmpint (sp_position_find_unfinished (position, 1), ==, 6);
  g_assert_cmpint (sp_position_find_unfinished (position, 7), ==, 1);
  g_assert_cmpint (sp_position_find_unfinished (finished, 0), ==, SP_NO_CELL);
}

static void
test_million_cell_flood (void)
{
  SpRandom random = sp_random_init (1, 0);
  g_autoptr (SpLayout) layout =
    sp_layout_new_random ((SpSize){ 1000, 1000, 1 }, 0, SP_SAFETY_AREA, &random);
  g_autoptr (SpRecord) record = sp_record_new_known (layout, (SpRules){ 0 });
  g_autoptr (SpGame) game = sp_game_new (record);
  guint n_changes;

  sp_game_catch_up (game);
  sp_test_game_play (game, "o0,0");
  sp_game_get_changes (game, &n_changes);
  g_assert_cmpuint (n_changes, ==, 999999);
  g_assert_cmpint (sp_game_get_state (game), ==, SP_STATE_WON);
}

/* The naive model: recursive, on a picture, and sharing no code with the game. */

#define N_CELLS (7 * 6)

typedef struct
{
  int around[N_CELLS][8], n_around[N_CELLS];
  gboolean mines[N_CELLS];
  char seen[N_CELLS];
  SpRules rules;
} Model;

/* Runs over the neighbours of cell, with other. */
#define FOR_AROUND                                                                                 \
  for (const int *other = model->around[cell];                                                     \
       other < model->around[cell] + model->n_around[cell]; other++)

static int
model_count (const Model *model, int cell, const char *which)
{
  int n = 0;

  FOR_AROUND
    n += which == NULL ? model->mines[*other] : strchr (which, model->seen[*other]) != NULL;
  return n;
}

static void
model_open (Model *model, int cell)
{
  if (strchr ("H?", model->seen[cell]) == NULL)
    return;

  model->seen[cell] = model->mines[cell] ? '*' : '0' + model_count (model, cell, NULL);
  if (model->seen[cell] == '0')
    FOR_AROUND
      model_open (model, *other);
}

static void
model_chord (Model *model, int cell)
{
  int number = g_ascii_digit_value (model->seen[cell]);
  int flags = model_count (model, cell, "F");
  gboolean opens = model->rules.chord == SP_CHORD_EXACT ? flags == number : flags >= number;
  gboolean all_mines = model->rules.auto_flag && model_count (model, cell, "FH?") == number;

  FOR_AROUND
    if (number >= 0 && opens)
      model_open (model, *other);
    else if (all_mines && strchr ("H?", model->seen[*other]) != NULL)
      model->seen[*other] = 'F';
}

static SpState
model_get_state (const Model *model)
{
  int n_open = 0, n_safe = 0;

  if (memchr (model->seen, '*', sizeof model->seen) != NULL)
    return SP_STATE_LOST;

  for (int cell = 0; cell < N_CELLS; cell++)
    {
      n_open += g_ascii_isdigit (model->seen[cell]);
      n_safe += !model->mines[cell];
    }

  return n_open == n_safe ? SP_STATE_WON : n_open > 0 ? SP_STATE_PLAYING : SP_STATE_READY;
}

static void
model_play (Model *model, SpEventKind kind, int cell)
{
  char *seen = &model->seen[cell];

  if (sp_state_is_over (model_get_state (model)))
    return;

  if (kind == SP_EVENT_OPEN)
    model_open (model, cell);
  else if (kind == SP_EVENT_CHORD)
    model_chord (model, cell);
  else if (!g_ascii_isdigit (*seen))
    *seen = *seen == 'H' ? 'F' : *seen == 'F' && model->rules.question_marks ? '?' : 'H';
}

static void
assert_same (const SpGame *game, const Model *model)
{
  for (int cell = 0; cell < N_CELLS; cell++)
    g_assert_cmpint (sp_cell_to_char (sp_game_get_position (game)->cells[cell]), ==,
                     model->seen[cell]);
  g_assert_cmpint (sp_game_get_state (game), ==, model_get_state (model));
}

static SpState
play_random_game (SpGrid grid, guint seed)
{
  SpRandom random = sp_random_init (seed, 0);
  SpSize size = { 7, N_CELLS / 7, 1 + seed % 11, grid };
  g_autoptr (SpLayout) layout = sp_layout_new_random (size, 0, SP_SAFETY_CELL, &random);
  Model model = {
    .rules = { .chord = seed & 1, .auto_flag = seed >> 1 & 1, .question_marks = seed >> 2 & 1 }
  };
  g_autoptr (SpRecord) record = sp_record_new_known (layout, model.rules);
  g_autoptr (SpGame) game = sp_game_new (record);

  sp_game_catch_up (game);
  memset (model.seen, 'H', sizeof model.seen);
  for (int cell = 0; cell < N_CELLS; cell++)
    {
      model.mines[cell] = sp_layout_is_mine (layout, cell);
      model.n_around[cell] = sp_test_list_neighbours (size, cell, model.around[cell]);
    }

  for (int move = 0; move < 200; move++)
    {
      int cell = sp_random_below (&random, N_CELLS);
      SpEvent click = sp_event_click (move, sp_random_below (&random, 3), size, cell);
      Model before = model;

      /* Mostly right, so that games get somewhere. */
      if (click.kind != SP_EVENT_CHORD && sp_random_below (&random, 12) > 0)
        click.kind = sp_layout_is_mine (layout, cell) ? SP_EVENT_FLAG : SP_EVENT_OPEN;

      model_play (&model, click.kind, cell);
      if (sp_game_play (game, click))
        {
          sp_test_game_play (game, "u");
          assert_same (game, &before);
          sp_test_game_play (game, "r");
        }
      assert_same (game, &model);
    }

  return sp_game_get_state (game);
}

static void
test_against_model (gconstpointer grid)
{
  int outcomes[SP_STATE_LOST + 1] = { 0 };

  for (guint seed = 0; seed < 600; seed++)
    outcomes[play_random_game (GPOINTER_TO_INT (grid), seed)]++;

  g_assert_cmpint (outcomes[SP_STATE_WON], >, 50);
  g_assert_cmpint (outcomes[SP_STATE_LOST], >, 50);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  SP_TEST_ADD_CASES ("/game/", cases, test_case);
  g_test_add_func ("/game/chord/mine-and-last-cells", test_mine_and_last_cells);
  g_test_add_func ("/game/time", test_time);
  g_test_add_func ("/game/assisted", test_assisted);
  g_test_add_func ("/game/from-position", test_from_position);
  g_test_add_func ("/game/find-unfinished", test_find_unfinished);
  g_test_add_func ("/game/million-cell-flood", test_million_cell_flood);
  sp_test_add_grids ("/game/against-model/", test_against_model);
  g_test_add_func ("/game/every-event-has-a-class", test_every_event_has_a_class);
  return g_test_run ();
}
