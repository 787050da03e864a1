/* Writing games as EVF and RAWVF. */

#include <string.h>

#include "sp-config.h"
#include "sp-formats-support.h"
#include "sp-test-games.h"

#define SAME_EFFECT "Moves are written as mouse clicks that have the same effect"

static const char *const names[] = { ".evf", ".rawvf" };

static const struct
{
  const char *picture;
  SpRules rules;
  const char *moves, *game, *notes;
} cases[] = {
  { ".*..", { 0 }, "o2,0 f1,0 c2,0 o0,0", "won 300 2/1/1", SAME_EFFECT },
  { ".*.*.", { .auto_flag = TRUE }, "o2,0 c2,0", "unfinished 100 1/2/0", "*counts differ" },
  { "*../...",
    { .chord = SP_CHORD_AT_LEAST },
    "o1,0 f0,0 f0,1 c1,0",
    "unfinished 300 2/2/0",
    "*counts differ" },
  /* A chord that hits a mine opens the safe cells too. */
  { "*../.../...", { .chord = SP_CHORD_AT_LEAST }, "o1,1 f1,0 f0,1 c1,1", "lost 300 3/2/0", "*" },
  { ".*./.../...", { 0 }, "o0,2 o1,0 u o0,0 o2,0", "won 400 3/0/0", "Moves that were undone*" },
};

static SpDocument *
play (const char *picture, SpRules rules, const char *moves)
{
  g_autoptr (SpGame) game = sp_test_game_new (picture, rules);

  sp_test_game_play (game, moves);
  return sp_document_new_game (sp_game_get_record (game));
}

static void
test_cases (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (names); j++)
      {
        g_autoptr (SpDocument) document = play (cases[i].picture, cases[i].rules, cases[i].moves);
        g_autofree char *notes = NULL;
        g_autoptr (SpDocument) converted = sp_test_convert (document, names[j], &notes);

        sp_test_assert_game (converted, cases[i].game);
        g_assert_true (g_pattern_match_simple (cases[i].notes, notes));
      }
}

static void
test_rawvf_text (void)
{
  static const char expected[] =
    "RawVF_Version: Rev6\nProgram: Sapper\nVersion: " SP_VERSION "\nPlayer: Someone\n"
    "Timestamp: 2021-03-05T18:04:09.250000Z\nLevel: Custom\nWidth: 4\nHeight: 1\nMines: 1\n"
    "Marks: On\nTime: 1.005\nBBBV: 2\nMode: UPK\nBoard:\n00*0\nEvents:\n"
    "0.000 rc 3 1 (40 4)\n0.000 rr 3 1 (40 4)\n0.000 lc 1 1 (6 6)\n0.000 lr 1 1 (6 6)\n"
    "0.100 mv 0 1 (-4 7)\n0.100 mt 1 1 (0 0)\n0.200 mc 2 1 (24 6)\n0.250 mr 2 1 (24 6)\n"
    "0.300 sc 2 1 (24 6)\n0.350 lr 2 1 (24 6)\n0.900 lc 4 1 (56 7)\n1.005 lr 4 1 (56 7)\n";
  g_autoptr (SpDocument) document = sp_test_read_fixture ("game.rawvf");
  g_autoptr (GBytes) bytes = sp_formats_write (document, document->format, NULL, NULL);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  g_assert_cmpstr (text, ==, expected);
}

static void
test_evf_bytes (void)
{
  static const char text[] =
    "Width: 3\nHeight: 1\nMines: 1\nPlayer: Me\nProgram: Other\nBoard:\n0*0\n"
    "5 mv (-9 0)\n5 lc (1 2)\n5.1 lr (1 2)\n5.2 mr (1 99)\n"
    "71 lc (33 2)\n71 lr (33 2)\n";
  static const char expected[] = "\4\xf0\0\1\3\0\1\x10\0\0\0\2\0\1\1\x6cXX"
                                 "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
                                 "Sapper " SP_VERSION "\0Me\0\0\0\0\0\x40\0\0"
                                 "\1\0\0\0\0\0"           /* the first event is on the board */
                                 "\1\0\0\x30\0\x10"       /* and off it is always one place */
                                 "\2\0\xff\xd1\xff\xf2"   /* left down */
                                 "\3\x64\0\0\0\0"         /* and up */
                                 "\1\x64\0\x2f\0\x0e"     /* no middle release off the board */
                                 "\xff\xff\xff\xff\1\x09" /* a long wait */
                                 "\2\0\xff\xf1\xff\xf2"   /* left down */
                                 "\3\0\0\0\0\0\0\0\0";    /* up, and no checksum */
  g_autoptr (SpDocument) document = sp_test_read (text, -1, NULL);
  g_autoptr (GBytes) bytes = sp_formats_write (document, sp_formats_find (".evf"), NULL, NULL);

  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), expected,
                   sizeof expected - 1);
}

/* A fatal chord may have to be told as its fatal click alone. */
static void
assert_same_end (const SpDocument *converted, const SpDocument *document, gboolean lost)
{
  g_autoptr (SpPosition) position = sp_document_dup_position (converted);
  g_autoptr (SpPosition) expected = sp_document_dup_position (document);

  for (int cell = 0; cell < sp_size_get_cells (position->size); cell++)
    {
      guint8 a = position->cells[cell], b = expected->cells[cell];

      g_assert_cmpint (a == SP_CELL_FLAG, ==, b == SP_CELL_FLAG);
      g_assert_true (a == b || (sp_cell_is_covered (a) && (lost || sp_cell_is_covered (b))));
    }
}

static void
check_game (SpRecord *record, SpTestHabits habits, const char *name)
{
  SpRules rules = sp_record_get_rules (record);
  g_autoptr (SpDocument) document = sp_document_new_game (record);
  g_autofree char *notes = NULL;
  g_autoptr (SpDocument) converted = sp_test_convert (document, name, &notes);
  SpMetrics expected = sp_metrics_measure (record, SP_UNTIL_LAST_EVENT);
  SpMetrics metrics = sp_metrics_measure (converted->record, SP_UNTIL_LAST_EVENT);

  g_assert_cmpint (metrics.state, ==, expected.state);
  assert_same_end (converted, document, expected.state == SP_STATE_LOST);
  g_assert_true (metrics.assisted || !expected.assisted);
  if (habits & SP_TEST_UNDO)
    return;

  g_assert_cmpuint (metrics.time_ms, ==, expected.time_ms);
  if (rules.chord == SP_CHORD_EXACT && !rules.auto_flag &&
      !(habits & SP_TEST_SWITCH_QUESTION_MARKS))
    g_assert_null (strstr (notes, "counts differ"));
  if (strstr (notes, "counts differ") == NULL)
    g_assert_cmpmem (&metrics.clicks, sizeof (SpClicks), &expected.clicks, sizeof (SpClicks));
}

static void
test_random_games (void)
{
  for (int seed = 0; seed < 800; seed++)
    {
      SpRandom random = sp_random_init (seed, 0);
      SpRules rules = sp_test_rules_random (&random);
      g_autoptr (SpRecord) record = sp_test_record_new_random (&random, rules, seed % 16);

      for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
        check_game (record, seed % 16, names[i]);
    }
}

static void
test_evf_modes (void)
{
  static const struct
  {
    SpRules rules;
    int number;
  } rows[] = {
    { { .mode = SP_MODE_FAIR }, 8 },
    { { .mode = SP_MODE_STRICT }, 7 },
    { { .no_guess = SP_NO_GUESS_ANY, .mode = SP_MODE_STRICT }, 6 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (SpGame) game = sp_test_game_new (".*/../..", rows[i].rules);
      g_autoptr (SpDocument) document = NULL;
      g_autoptr (SpDocument) evf = NULL;
      g_autoptr (GBytes) bytes = NULL;

      sp_test_game_play (game, "o0,2 o0,0");
      document = sp_document_new_game (sp_game_get_record (game));
      bytes = sp_formats_write (document, sp_formats_find (".evf"), NULL, NULL);
      evf = sp_test_convert (document, ".evf", NULL);

      g_assert_cmpint (((const guint8 *) g_bytes_get_data (bytes, NULL))[9], ==, rows[i].number);
      g_assert_cmpint (sp_record_get_rules (evf->record).mode, ==, rows[i].rules.mode);
      g_assert_cmpint (sp_record_get_rules (evf->record).no_guess, ==, rows[i].rules.no_guess);
      sp_test_assert_game (evf, "won 100 2/0/0");
    }
}

static void
test_real_buttons_are_kept (void)
{
  for (int classic = 0; classic <= 1; classic++)
    {
      g_autofree char *text = g_strdup_printf (
        "Sapper game 1\nsize: 4x1x1\ncontrols: %s\nboard:\n.*..\nevents:\n"
        "0 left-down 40 1\n50 left-up 41 2\n50 open 2 0\n"
        "100 left-down 40 1\n110 right-down 40 1\n120 right-up 40 1\n120 chord 2 0\nend\n",
        classic ? "classic" : "careful");
      g_autoptr (SpDocument) document = sp_test_read (text, -1, NULL);
      g_autofree char *notes = NULL;
      g_autoptr (SpDocument) converted = sp_test_convert (document, ".rawvf", &notes);

      g_assert_cmpstr (notes, ==, "");
      g_assert_cmpint (sp_record_get_event (converted->record, 4).kind, ==, SP_EVENT_RIGHT_PRESS);
    }
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "UTC", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export/cases", test_cases);
  g_test_add_func ("/export/rawvf-text", test_rawvf_text);
  g_test_add_func ("/export/evf-bytes", test_evf_bytes);
  g_test_add_func ("/export/random-games", test_random_games);
  g_test_add_func ("/export/modes", test_evf_modes);
  g_test_add_func ("/export/real-buttons-are-kept", test_real_buttons_are_kept);
  return g_test_run ();
}
