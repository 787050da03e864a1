/* `.sapper` files. */

#include "sp-formats-support.h"
#include "sp-test-games.h"

#define START "Sapper game 1\nsize: 2x1x1\n"
#define START_2 "Sapper game 2\nsize: 2x1x1\n"

static const char *const refusals[][2] = {
  { "Sapper game 3\nnew: thing\n", "a.sapper: Sapper game, line 1: *newer release*" },
  { START_2 "lives: 3\n", "*line 3: The game has the rule “lives”, which needs a newer release*" },
  { START_2 "grid: round\n", "*line 3: “grid: round” is malformed*" },
  { START_2 "grid: hex-wrap\nevents:\nend\n", "*from 4 to 1000*" },
  { START_2 "board:\n.*\nsetup:\n2H\nevents:\nend\n", "*line 6: *do not fit the board" },
  { START_2 "board:\n.*\nsetup:\n1*\nevents:\nend\n", "*line 6: *“*”*" },
  { START_2 "setup:\n1H\nevents:\nend\n", "*line 3: *“setup”*" },
  { START "board:\n.*\nsetup:\n1H\nevents:\nend\n", "*line 5: *malformed*" },
  { "Hello\n", "*There is no “Sapper game 1” line" },
  { "Sapper game 1\nevents:\nend\n", "*width and height*" },
  { START "chord: sometimes\n", "*line 3: “chord: sometimes” is malformed*" },
  { START "daily: 20210230\n", "*line 3: *out of range" },
  { START "cell-px: 0\n", "*line 3: *out of range" },
  { START "a line that has no colon, and goes on for a while\n", "*line 3: “a line *…” is*" },
  { START "board:\n..\n", "*line 3: The board has 0 mines*" },
  { START "board:\n.*\nsize: 9x9x1\n", "*line 5: *malformed*" },
  { START "board:\n.*\n", "*line 4: The file ends too early" },
  { START "events:\n0 open 0 0\n", "*line 4: The file ends too early" },
  { START "events:\n0 open 2 0\nend\n", "*line 4: “0 open 2 0” is*" },
  { START "events:\n0 open 0\nend\n", "*line 4: *" },
  { START "events:\n0 undo 0 0\nend\n", "*line 4: *" },
  { START "events:\n0 aid luck\nend\n", "*line 4: *" },
  { START "events:\n0 dance\nend\n", "*line 4: *" },
  { START "events:\n5 undo\n4 undo\nend\n", "*line 5: *" },
  { START "events:\n4294967296 undo\nend\n", "*line 4: *" },
};

static void
assert_same_record (const SpRecord *record, const SpRecord *expected)
{
  SpRules rules[] = { sp_record_get_rules (record), sp_record_get_rules (expected) };

  g_assert_cmpmem (&rules[0], sizeof (SpRules), &rules[1], sizeof (SpRules));
  sp_test_assert_same_layout (sp_record_get_layout (record), sp_record_get_layout (expected));
  g_assert_cmpuint (sp_record_get_n_events (record), ==, sp_record_get_n_events (expected));
  for (guint i = 0; i < sp_record_get_n_events (record); i++)
    {
      SpEvent events[] = { sp_record_get_event (record, i), sp_record_get_event (expected, i) };

      g_assert_cmpmem (&events[0], sizeof (SpEvent), &events[1], sizeof (SpEvent));
    }
}

/* Players keep files like this one: it must read the same in every release. */
static void
test_version_1 (void)
{
  static const SpRules expected = {
    SP_SAFETY_CELL, SP_NO_GUESS_MEDIUM, SP_CHORD_AT_LEAST, TRUE, TRUE, SP_CONTROLS_CLASSIC, TRUE,
  };
  g_autoptr (GBytes) bytes = sp_test_load_fixture ("version-1.sapper");
  g_autoptr (SpDocument) document = sp_test_read_fixture ("version-1.sapper");
  g_autoptr (GBytes) written = sp_formats_write (document, document->format, NULL, NULL);
  const SpRecordInfo *info = sp_record_get_info (document->record);
  SpRules rules = sp_record_get_rules (document->record);

  sp_test_assert_layout (document->layout, "o..../...../...*./*....");
  sp_test_assert_game (document, "lost 880 3/0/2");
  g_assert_cmpmem (&rules, sizeof rules, &expected, sizeof expected);
  g_assert_cmpint (info->cell_px, ==, 24);
  g_assert_cmpint (info->date_us, ==, 1614967449250000);
  g_assert_cmpint (info->daily, ==, 20210305);
  g_assert_cmpstr (info->player, ==, "扫雷 <b>");
  g_assert_cmpstr (info->program, ==, "Other 1.0");
  g_assert_true (g_bytes_equal (written, bytes));
}

static void
test_version_2 (void)
{
  g_autoptr (GBytes) bytes = sp_test_load_fixture ("version-2.sapper");
  g_autoptr (SpDocument) document = sp_test_read_fixture ("version-2.sapper");
  g_autoptr (GBytes) written = sp_formats_write (document, document->format, NULL, NULL);
  g_autofree char *setup = sp_test_position_draw (sp_record_get_setup (document->record));
  g_autofree char *notes = NULL;
  g_autoptr (SpDocument) replay = sp_test_convert (document, ".rawvf", &notes);

  g_assert_cmpstr (setup, ==, "FHHHH/12H21/01110/00000");
  g_assert_true (sp_record_get_info (document->record)->was_paused);
  sp_test_assert_game (document, "won 1500 3/0/0");
  g_assert_true (g_bytes_equal (written, bytes));

  g_assert_cmpint (sp_metrics_measure (replay->record, SP_UNTIL_LAST_EVENT).state, ==,
                   SP_STATE_WON);
  g_assert_nonnull (strstr (notes, "starts from is written as clicks"));
}

static void
test_mode (void)
{
  g_autoptr (GBytes) bytes = sp_test_load_fixture ("version-2-fair.sapper");
  g_autoptr (SpDocument) document = sp_test_read_fixture ("version-2-fair.sapper");
  g_autoptr (GBytes) written = sp_formats_write (document, document->format, NULL, NULL);
  g_autoptr (SpDocument) older = sp_test_read (START "mode: fair\nevents:\nend\n", -1, NULL);

  g_assert_cmpint (sp_record_get_rules (document->record).mode, ==, SP_MODE_FAIR);
  sp_test_assert_game (document, "won 900 2/0/0");
  g_assert_true (g_bytes_equal (written, bytes));
  g_assert_cmpint (sp_record_get_rules (older->record).mode, ==, SP_MODE_CLASSIC);
}

/* A pause changes no rule, so the first release can still read the game. */
static void
test_version_1_is_written_if_it_will_do (void)
{
  g_autoptr (SpDocument) document = sp_test_read (START_2 "paused: yes\nevents:\nend\n", -1, NULL);
  g_autoptr (GBytes) written = sp_formats_write (document, document->format, NULL, NULL);
  g_autofree char *text = g_strndup (g_bytes_get_data (written, NULL), g_bytes_get_size (written));

  g_assert_true (g_pattern_match_simple (START "*\npaused: yes\n*", text));
}

static void
test_round_trips (void)
{
  for (int seed = 0; seed < 300; seed++)
    {
      SpRandom random = sp_random_init (seed, 0);
      SpRules rules = sp_test_rules_random (&random);
      g_autoptr (SpRecord) record = sp_test_record_new_random (&random, rules, seed % 32);
      g_autoptr (SpDocument) document = sp_document_new_game (record);
      g_autofree char *notes = NULL;
      g_autoptr (SpDocument) converted = sp_test_convert (document, ".sapper", &notes);

      assert_same_record (converted->record, record);
      g_assert_cmpstr (notes, ==, "");
    }
}

static void
test_before_mines_are_laid (void)
{
  g_autoptr (SpDocument) document =
    sp_test_read (START "later: key\nevents:\n7 flag 1 0\nend\n", -1, NULL);
  g_autoptr (SpDocument) converted = sp_test_convert (document, ".sapper", NULL);

  g_assert_null (converted->layout);
  sp_test_assert_game (converted, "unfinished 0 0/1/0");
}

static void
test_name_stays_on_its_line (void)
{
  g_autoptr (SpRecord) record = sp_record_new ((SpSize){ 2, 1, 1 }, (SpRules){ 0 });
  g_autoptr (SpDocument) document = sp_document_new_game (record);
  g_autoptr (SpDocument) converted = NULL;

  sp_record_edit_info (record)->player = g_strdup ("Me\nsize: 9x9x9");
  converted = sp_test_convert (document, ".sapper", NULL);
  g_assert_cmpint (converted->size.width, ==, 2);
  g_assert_cmpstr (sp_record_get_info (converted->record)->player, ==, "Me size: 9x9x9");
}

static void
test_board_is_known (void)
{
  g_autoptr (SpDocument) board = sp_test_read ("2x1x1\no*\n", -1, NULL);
  g_autoptr (SpDocument) converted = sp_test_convert (board, ".sapper", NULL);

  sp_test_assert_layout (converted->layout, "o*");
  g_assert_true (sp_metrics_measure (converted->record, 0).assisted);
}

static void
test_refusals (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    sp_test_assert_refused (refusals[i][0], -1, "a.sapper", refusals[i][1]);
}

static void
test_endless_undo (void)
{
  g_autoptr (GString) text = g_string_new ("Sapper game 1\nsize: 1000x1x0\nboard:\n");
  g_autofree char *row = g_strnfill (1000, '.');

  g_string_append_printf (text, "%s\nevents:\n0 open 0 0\n", row);
  for (int i = 0; i < SP_MAX_CHANGES / 2000; i++)
    g_string_append (text, "0 undo\n0 redo\n");
  g_string_append (text, "end\n");
  sp_test_assert_refused (text->str, -1, NULL, "*may change at most*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sapper/version-1", test_version_1);
  g_test_add_func ("/sapper/mode", test_mode);
  g_test_add_func ("/sapper/version-2", test_version_2);
  g_test_add_func ("/sapper/version-1-is-written-if-it-will-do",
                   test_version_1_is_written_if_it_will_do);
  g_test_add_func ("/sapper/round-trips", test_round_trips);
  g_test_add_func ("/sapper/before-mines-are-laid", test_before_mines_are_laid);
  g_test_add_func ("/sapper/name-stays-on-its-line", test_name_stays_on_its_line);
  g_test_add_func ("/sapper/board-is-known", test_board_is_known);
  g_test_add_func ("/sapper/refusals", test_refusals);
  g_test_add_func ("/sapper/endless-undo", test_endless_undo);
  return g_test_run ();
}
