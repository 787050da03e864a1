/* The formats that hold only a layout: share codes, Tatham's IDs, PTTACG strings and MBF. */

#include <string.h>

#include "core/sp-board-metrics.h"
#include "sp-formats-support.h"

#define BOARD "o..../...../...*./*...."

/* Players keep and post codes: this one must mean BOARD in every release. */
#define CODE "SAP1-05042122TQFY5CV"

static const char *const spellings[] = {
  CODE,
  ("Try this one: " CODE "! It took me 12:30, ASAP1-2 please"),
  ("[12:30] <someone>\r\n\r\n`" CODE "`\r\nThanks\r\n"),
  "sap1-o5o42i22tqfy5cv",
  "> SAP1-050421\n> 22TQ\u200bFY5CV\n> Enjoy",
  "5x4:0,0,u00050",
  "5X4N2A:0,0,00050",
  "At 12:30 I played mines.html#5x4:0,0,M67095, and won",
  "SАP1–05042122ТQFY5СV",
  "“ＳＡＰ１－0504-2122-TQFY-5CV”",
  "100% sure?say=Try%20SAP1%2D05042122TQFY5CV",
  "5×4:0,0,u00050",
  "5х4：0，0，u00\u200b050",
  "5x4: 0, 0, u00050",
  "mines.html#5x4%3A0%2C0%2Cu00050",
  "> 5x4:0,0,u00\n> 050\n> Enjoy",
};

static const char *const refusals[][2] = {
  { "Hi\nSAP1-05042122TQFY5C", "Share code, line 2: The code is incomplete or mistyped" },
  { "SAP1–05042122TQFY5C", "*incomplete*" },
  { "SAP1-", "*incomplete*" },
  { "SAP3-ABC", "*newer release*" },
  { "9x9n10#12345", "Tatham’s Mines game ID, line 1: This ID holds a seed*" },
  { "9x9n10:r10,u,0abc", "*holds a seed*" },
  { "5x4:u0005", "*exactly 5 hexadecimal digits" },
  { "5x4:u0005g", "*exactly 5 hexadecimal digits" },
  { "5x4:3,2,u00050", "*start is not a safe cell*" },
  { "5x4:5,0,u00050", "*start is not a safe cell*" },
  { "5x4:u000\n50 is my best", "*exactly 5 hexadecimal digits" },
  { "5×4:u0005", "*exactly 5 hexadecimal digits" },
  { "b=1&m=004g00a80g200520", "PTTACG string, line 1: *exactly 17 characters*" },
  { "b=42&m=1w", "*exactly 2 characters of 0 to 9 and a to v" },
  { "b=42&m=11", "*A mine lies outside the board" },
  { "b=7&m=0", "*“b=” must be followed by*" },
  { "b=1 or m=0", "This is not a game*" },
  { "0x4:u0", "*width and height*" },
};

static void
test_spellings (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_autoptr (SpDocument) document = sp_test_read (spellings[i], -1, NULL);

      sp_test_assert_layout (document->layout, BOARD);
      sp_test_assert_notes (document, NULL);
    }
}

static void
test_fixtures (void)
{
  static const char *const names[] = { "version-1.code", "board.tatham", "saved.tatham" };
  g_autoptr (SpDocument) mbf = sp_test_read ("\5\4\0\2\0\3\3\2", 8, NULL);
  g_autoptr (SpDocument) square = sp_test_read ("2:u4", -1, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (SpDocument) document = sp_test_read_fixture (names[i]);
      g_autofree char *code = sp_share_code_new (document->layout);

      sp_test_assert_layout (document->layout, BOARD);
      g_assert_cmpstr (code, ==, CODE);
    }

  sp_test_assert_layout (mbf->layout, "...../...../...*./*....");
  sp_test_assert_layout (square->layout, ".*/..");
}

static void
test_pttacg (void)
{
  static const char *const texts[] = {
    "b=54&m=002g",        "See <play.html#/editor?lab=1&m=002G&amp;b=54&x=1>.",
    "?b%3D54%26m%3D002g", "ｂ＝５４＆ｍ＝００２ｇ",
    "b=54&m=00\n2g",
  };
  g_autoptr (SpDocument) beginner = sp_test_read_fixture ("beginner.pttacg");
  g_autoptr (SpDocument) wide = sp_test_read ("b=1001&m=g1", -1, NULL);
  g_autoptr (SpDocument) tall = sp_test_read ("b=1105&m=000000000000000000001", -1, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (SpDocument) document = sp_test_read (texts[i], -1, NULL);

      sp_test_assert_layout (document->layout, "...../...../...*./*....");
    }

  g_assert_true (sp_size_equal (beginner->size, (SpSize){ 9, 9, 10 }));
  g_assert_cmpint (sp_board_metrics_measure (beginner->layout).bbbv, ==, 22);
  sp_test_assert_layout (wide->layout, "*........*");
  g_assert_true (sp_size_equal (tall->size, (SpSize){ 1, 105, 1 }));
}

static void
test_notes (void)
{
  static const char *const cases[][2] = {
    { "PARAMS  :3:5x4\nDESC    :10:0,0,u00050\nMOVE    :4:O0,0\nMOVE    :4:F0,3\n",
      "Only the board is read: 2 moves of the saved game are left out" },
    { CODE "\n2:u4\n", "Another part of the text is left out: Tatham’s Mines game ID" },
    { CODE "\nSAP1–style codes\n", "1 line could not be read and is left out, at line 2" },
    { "SAP1–style codes\n5x4:0,0,u00050", NULL },
    { "5×4：2雷\n5x4:0,0,u00050", "1 line could not be read and is left out, at line 1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpDocument) document = sp_test_read (cases[i][0], -1, NULL);

      sp_test_assert_layout (document->layout, BOARD);
      sp_test_assert_notes (document, cases[i][1]);
    }
}

static void
test_refusals (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    sp_test_assert_refused (refusals[i][0], -1, NULL, refusals[i][1]);

  sp_test_assert_refused ("Hello", -1, "a.code", "*No word begins with “SAP1-”");
  sp_test_assert_refused ("Hello", -1, "a.tatham", "*There is no game ID");
  sp_test_assert_refused ("\5\4\0\2\0\3\3", 7, "a.mbf", "*MBF board, byte 7: *ends too early");
  sp_test_assert_refused ("\5\4\0\1\0\3\3", 7, "a.abf", "*goes on after its last mine");
  sp_test_assert_refused ("\5\4\0\1\5\0", 6, NULL, "MBF board, byte 4: A mine lies outside*");
}

static void
test_every_typo_is_caught (void)
{
  for (gsize i = strlen ("SAP1-"); i < strlen (CODE); i++)
    for (const char *typo = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"; *typo != '\0'; typo++)
      {
        char code[] = CODE " and some more words";

        code[i] = *typo;
        if (*typo != CODE[i])
          sp_test_assert_refused (code, -1, NULL, "*incomplete or mistyped");
      }
}

static void
test_several (void)
{
  static const char *const texts[] = { CODE " or " CODE, "2:u4\n\n3x1:u8\n",
                                       "b=42&m=10 b=42&m=20" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GPtrArray) documents = sp_formats_read (texts[i], strlen (texts[i]), NULL, NULL);

      g_assert_cmpuint (documents->len, ==, 2);
    }
}

static void
check_round_trips (SpLayout *layout)
{
  static const char *const names[] = { ".code", ".tatham", ".board", ".mine", ".pttacg", ".mbf" };
  g_autoptr (SpDocument) document = sp_document_new_board (layout);
  gsize n_cells = sp_size_get_cells (layout->size);

  for (gsize i = 0; i < G_N_ELEMENTS (names) - (layout->size.width > 255); i++)
    {
      g_autofree char *notes = NULL;
      g_autoptr (SpDocument) converted = sp_test_convert (document, names[i], &notes);

      g_assert_true (sp_size_equal (converted->size, layout->size));
      g_assert_cmpmem (converted->layout->cells, n_cells, layout->cells, n_cells);
      g_assert_cmpstr (
        notes, ==, converted->layout->start == layout->start ? "" : "The start cell is left out");
    }
}

static void
test_round_trips (void)
{
  g_autoptr (SpLayout) full = sp_test_layout_new ("**/**");

  check_round_trips (full);
  for (int seed = 0; seed < 400; seed++)
    {
      SpRandom random = sp_random_init (seed, 0);
      SpSize size = { seed == 0 ? SP_SIDE_MAX : 1 + seed % 53,
                      seed == 0 ? SP_SIDE_MAX : 1 + seed % 19 };
      int start = sp_random_below (&random, sp_size_get_cells (size));
      g_autoptr (SpLayout) layout = NULL;

      size.mines = sp_random_below (&random, sp_size_get_cells (size)) >> seed % 4;
      layout = sp_layout_new_random (size, start, SP_SAFETY_CELL, &random);
      check_round_trips (layout);
    }
}

static void
test_time_to_beat (void)
{
  static const struct
  {
    const char *text;
    guint32 time_ms;
    const char *name, *notes;
  } cases[] = {
    { CODE " [Ana: 51.3 s]", 51300, "Ana" },
    { CODE " [51.3 s]", 51300, "" },
    { "[19:04] Bo: " CODE "[Ana: 51,378s] Go!", 51300, "Ana" },
    { "`" CODE "` \\[Ana: 7 s\\]", 7000, "Ana" },
    { "> > " CODE "\r\n> > [Ana:\r\n> > 51.3\r\n> > s]\r\n", 51300, "Ana" },
    { "… " CODE "\u00a0［Анастасия：５１.３\u00a0s］ …", 51300, "Анастасия" },
    { CODE " [Zoe\u0308 <b>&: 51.3 s]", 51300, "Zoe\u0308 <b>&" },
    { CODE " [\u202eAna\t\u2028: 51.3 s]", 51300, "Ana" },
    { CODE " [abcdefghijklmnopqrstuvwxyz: 51.3 s]", 51300, "abcdefghijklmnopqrstuvwx" },
    { CODE " [Ana: 51.", 0, "", "The time to beat is cut off*" },
    { CODE " [Ana: 0.0 s]", 0, "" },
    { CODE " [Ana: 9999999 s]", 0, "" },
    { CODE " [1:51.3 s]", 0, "" },
    { CODE " [Ana: 1:51.3 s]", 0, "" },
    { CODE "\n[19:04] Bo: what a board", 0, "" },
    { CODE " took me [51.3 s]", 0, "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpDocument) document = sp_test_read (cases[i].text, -1, NULL);
      g_autoptr (SpDocument) code = sp_test_convert (document, ".code", NULL);
      g_autoptr (SpDocument) game = sp_test_convert (code, ".sapper", NULL);
      const SpTimeToBeat *kept = &sp_record_get_info (game->record)->time_to_beat;

      g_test_message ("%s", cases[i].text);
      sp_test_assert_document (document, NULL, BOARD, cases[i].notes);
      g_assert_cmpuint (kept->time_ms, ==, cases[i].time_ms);
      g_assert_cmpstr (kept->name, ==, cases[i].name);
    }
}

static void
test_expert_code_is_short (void)
{
  SpRandom random = sp_random_init (1, 0);
  g_autoptr (SpLayout) layout = sp_layout_new_random (
    sp_size_for_preset (SP_PRESET_EXPERT, SP_GRID_SQUARE), 0, SP_SAFETY_AREA, &random);
  g_autofree char *code = sp_share_code_new (layout);

  g_assert_cmpuint (strlen (code), <, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/boards/spellings", test_spellings);
  g_test_add_func ("/boards/fixtures", test_fixtures);
  g_test_add_func ("/boards/pttacg", test_pttacg);
  g_test_add_func ("/boards/notes", test_notes);
  g_test_add_func ("/boards/refusals", test_refusals);
  g_test_add_func ("/boards/every-typo-is-caught", test_every_typo_is_caught);
  g_test_add_func ("/boards/several", test_several);
  g_test_add_func ("/boards/round-trips", test_round_trips);
  g_test_add_func ("/boards/time-to-beat", test_time_to_beat);
  g_test_add_func ("/boards/expert-code-is-short", test_expert_code_is_short);
  return g_test_run ();
}
