/* Whether a game counts, and where. */

#include "core/sp-credit.h"
#include "sp-test-support.h"

#define BOARD "*...*/..*../...../....."
#define WIN "o0,3 o1,0 o2,0 o3,0"
#define NO_AID SP_N_AIDS

typedef struct
{
  const char *name, *layout, *moves;
  SpAid aid;
  SpFlaw flaw;
  gboolean counts_as_win, counts_if_dropped;
} Case;

static const Case cases[] = {
  { "win", BOARD, WIN, NO_AID, SP_FLAW_NONE, TRUE },
  { "loss", BOARD, "o0,3 o0,0", NO_AID, SP_FLAW_NOT_WON },
  { "loss-undone", BOARD, "o0,3 o0,0 u " WIN, NO_AID, SP_FLAW_NOT_WON },
  { "undo", BOARD, "o0,3 u " WIN, NO_AID, SP_FLAW_ASSISTED, TRUE },
  { "undo-after-the-win", BOARD, WIN " u", NO_AID, SP_FLAW_NONE, TRUE },
  { "hint", BOARD, WIN, SP_AID_HINT, SP_FLAW_ASSISTED, TRUE },
  { "known", BOARD, WIN, SP_AID_KNOWN_BOARD, SP_FLAW_ASSISTED, TRUE },
  { "solver", BOARD, WIN, SP_AID_SOLVER, SP_FLAW_SOLVER_MOVED },
  { "mines-shown", BOARD, WIN, SP_AID_SHOW_MINES, SP_FLAW_MINES_SHOWN },
  { "3bv-of-one", "...*", "o0,0", NO_AID, SP_FLAW_ONE_CLICK, TRUE },
  { "3bv-of-two", "..*.", "o0,0 o3,0", NO_AID, SP_FLAW_NONE, TRUE },
  { "one-open", BOARD, "o0,3 o0,3 f0,0 c0,2", NO_AID, SP_FLAW_NOT_WON },
  { "two-opens", BOARD, "o0,3 o1,0", NO_AID, SP_FLAW_NOT_WON, FALSE, TRUE },
  { "open-and-chord", BOARD, "o0,3 f0,0 c0,1", NO_AID, SP_FLAW_NOT_WON, FALSE, TRUE },
  { "second-open-undone", BOARD, "o0,3 o1,0 u", NO_AID, SP_FLAW_NOT_WON, FALSE, TRUE },
};

static SpCredit
judge (SpRecord *record)
{
  SpMetrics metrics = sp_metrics_measure (record, SP_UNTIL_FIRST_END);

  return sp_credit_judge (record, &metrics);
}

static void
test_case (gconstpointer data)
{
  const Case *c = data;
  g_autoptr (SpGame) game = sp_test_game_new (c->layout, (SpRules){ 0 });
  SpCredit credit;

  if (c->aid != NO_AID)
    sp_game_play (game, (SpEvent){ 0, SP_EVENT_AID, c->aid });
  sp_test_game_play (game, c->moves);

  credit = judge (sp_game_get_record (game));
  g_assert_cmpint (credit.flaw, ==, c->flaw);
  g_assert_cmpint (credit.counts_as_win, ==, c->counts_as_win);
  g_assert_cmpint (credit.counts_if_dropped, ==, c->counts_if_dropped);
}

static void
test_category_and_tournament (void)
{
  static const struct
  {
    SpRules rules;
    SpRecordInfo info;
    SpCategoryMode mode;
    gboolean is_tournament;
  } rows[] = {
    { { SP_SAFETY_CELL, .controls = SP_CONTROLS_CLASSIC }, .is_tournament = TRUE },
    { { SP_SAFETY_AREA, .controls = SP_CONTROLS_CLASSIC } },
    { { SP_SAFETY_CELL } },
    { { SP_SAFETY_CELL, .chord = SP_CHORD_AT_LEAST, .controls = SP_CONTROLS_CLASSIC } },
    { { SP_SAFETY_CELL, .auto_flag = TRUE, .controls = SP_CONTROLS_CLASSIC } },
    { { SP_SAFETY_CELL, .controls = SP_CONTROLS_CLASSIC }, { .was_paused = TRUE } },
    { { SP_SAFETY_CELL, SP_NO_GUESS_EASY, .controls = SP_CONTROLS_CLASSIC },
      .mode = SP_CATEGORY_NO_GUESS },
    { { .no_guess = SP_NO_GUESS_HARD }, .mode = SP_CATEGORY_NO_GUESS },
    { { .no_guess = SP_NO_GUESS_ANY }, { .daily = 20280301 }, SP_CATEGORY_DAILY },
    { { SP_SAFETY_CELL, .controls = SP_CONTROLS_CLASSIC, .mode = SP_MODE_FAIR },
      .mode = SP_CATEGORY_FAIR },
    { { .mode = SP_MODE_STRICT }, .mode = SP_CATEGORY_STRICT },
    { { .no_guess = SP_NO_GUESS_ANY, .mode = SP_MODE_STRICT },
      .mode = SP_CATEGORY_STRICT_NO_GUESS },
    { { .no_guess = SP_NO_GUESS_ANY, .mode = SP_MODE_FAIR }, .mode = SP_CATEGORY_NO_GUESS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (SpRecord) record = sp_record_new ((SpSize){ 9, 9, 10 }, rows[i].rules);

      *sp_record_edit_info (record) = rows[i].info;
      g_assert_cmpint (judge (record).category.mode, ==, rows[i].mode);
      g_assert_cmpint (judge (record).is_tournament, ==, rows[i].is_tournament);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  SP_TEST_ADD_CASES ("/credit/", cases, test_case);
  g_test_add_func ("/credit/category-and-tournament", test_category_and_tournament);
  return g_test_run ();
}
