/* Boards and positions as people type and paste them. */

#include <string.h>

#include "sp-formats-support.h"

#define ROWS "01HH\n01FH\n012H\n"
#define PICTURE "01HH/01FH/012H"
#define BEGINNER                                                                                   \
  "00001HHHH/00001HHHH/00012HHHH/0001FHHHH/00012HHHH/11001HHHH/H1001HHHH/H2112HHHH/HHHHHHHHH"
#define ASSUMED "The mine count is not given, so the standard * mines are assumed"
#define ALLOWED "A position has 0 to 8 for open cells, H for covered ones and F for flags; *"

static const char *const headers[] = {
  "4 3 2",
  "4,3,2,",
  "\"4\";\"3\";\"2\"",
  "4-3-2",
  "4*3*2",
  "４　３　２",
  "Custom 4x3x2",
  "# **4х3х2** #",
  "4 × 3, 2 mines",
  "4 × 3, 2 Minen",
  "4 × 3, 2 minas",
  "4 × 3, 2 мины",
  "4 × 3，2 雷",
  "Game 7 (4x3/2), 12.5 s",
  "4x3 2",
  "4 by 3 with 2 mines",
  "2 mines, 4x3",
  "3 rows, 4 columns, 2 mines",
  "width 4 height 3 mines 2",
  "Width: 4\nHeight: 3\nMines: 2",
  "Total mines = 2\nMines left: 1",
  "2 mines\nAny ideas?",
  "My 30x16x99 went well\n4x3x2",
  "4x3x2\n```text",
  "4x3x2\n=======",
  "4x3x2\na b c d",
};

static const char *const rows[] = {
  "01xx\n01!x\n012X\n",
  "０１ＨＨ\n01\u200bFН\n0\u00a012Η\n",
  "0️⃣1️⃣⬜⬜\n0️⃣1️⃣🚩⬜\n0️⃣1️⃣2️⃣⬜️\n",
  "🟦1⬛⬛\n🟦1⛳⬛\n🟦12⬛\n",
  "||0||||1||||#||||#||\n||0||||1||||F||||#||\n||0||||1||||2||||#||\n",
  ":zero::one::x::x:\n:zero: :one: :triangular_flag_on_post: :x:\n:zero::one::two::x:\n",
  "> > 01\\#\\#\n> > 01F\\#\n> > 012\\#\n",
  "01—\n01F–\n012-\n",
  "[[0, 1, “H”, “H”],\n [0, 1, 'F', 'H'],\n [0, 1, 2, \"H\"]]\n",
  "| 0 | 1 | H | H |\n|---|---|---|---|\n| 0 | 1 | F | H |\n| 0 | 1 | 2 | H |\n",
  "+----+\n|01HH|\n|01FH|\n|012H|\n+----+\n",
  "┌────┐\n│01HH│\n│01FH│\n│012H│\n└────┘\n",
  "0: 01HH\n1: 01FH\n2: 012H\n",
  "  1 2 3 4\nA 0 1 H H\nB 0 1 F H\nC 0 1 2 H\n",
  ",1,H,H\n,1,F,H\n,1,2,H\n",
  "0.0,1.0,H,H\n0.0,1.0,F,H\n0.0,1.0,2.0,H\n",
  "0;1;;\n0;1;F;\n0;1;2;\n",
  "[ ][1][#][#]\n[ ][1][F][#]\n[ ][1][2][#]\n",
  "01HH/01FH/012H",
  "01HH\n\n01FH\n\n012H\n",
};

static const struct
{
  const char *text, *position, *layout, *notes;
} readings[] = {
  { ROWS "Mines: 2\n", PICTURE },
  { "Mines: 2\n  1 2 3 4\n1 0 1 H H\n2 0 1 F H\n3 0 1 2 H\n", PICTURE },
  { "3x4x2\n" ROWS, PICTURE, NULL, "The header is taken to give the height before the width" },
  { "4 3 2\n 1##\n 1F#\n 12#\n", PICTURE, NULL, "Spaces are taken for empty cells" },
  { "4x3x2\n\t1\tH\tH\n\t1\tF\tH\n\t1\t2\tH\n", PICTURE, NULL, "Spaces*" },
  { "4x3x2\n01**\n01F*\n012*\n", PICTURE, NULL, "“*” is taken for a covered cell" },
  { "4x3x2\n.1??\n.1F?\n.12?\n", PICTURE },
  { "4x3x2\n01.?\n01F.\n012.\n", PICTURE },
  { "4x3x2\n01HH\n01mH\n012H\n", "01HH/01HH/012H", NULL, "The mines shown do not make*" },
  { "4x3x2\n" ROWS "0000\n", PICTURE, NULL, "1 line could not be read * at line 5" },
  { "4x3x2\n" ROWS "\n1##\n###\n", PICTURE, NULL, "2 lines could not be read * from line 6 on" },
  { "2x2x1\n1.\n..\n", "1H/HH" },
  { "2x2x1\n--\n--\n", "HH/HH" },
  { "3x1x1\n1💥⬜\n", "1*H", ".*." },
  { "5x2x2\n1x2x1\n1x2x1\n", "1H2H1/1H2H1" },
  { "2 mines\n1x2x1\nxxxxx\n", "1H2H1/HHHHH" },
  { "1 mine\n1#1\n1#1\n", "1H1/1H1" },
  { "3 2 1\n1 1 H\nH H H\n", "11H/HHH" },
  { "1 1 1\n1 * 1\n1 1 1\n", NULL, ".../.*./..." },
  { "||:one:||||:boom:||\n||:one:||||:one:||\n", NULL, ".*/.." },
  { "3x2x1\n.1*\n.11\n", NULL, "..*/..." },
  { "00*\n000\n", NULL, "..*/..." },
  { "..#\n...\n", NULL, "..*/...", "“#” is taken for a mine" },
  { "..*.", NULL, "..*." },
};

static const char *const refusals[][2] = {
  { "4x3x2\n01##\n01x#\n012#\n", "*Cell 3 of row 2 is “x”, whose meaning is not clear*" ALLOWED },
  { "4x3x2\n01HH\n01.H\n012H\n", "*Cell 3 of row 2 is “.”, whose meaning is not clear*" },
  { "3x3x1\nF1.\n11.\n...\n", "*is “.”, whose meaning is not clear*" },
  { "4x3x2\n01HH\n01@H\n012H\n", "*is “@”, whose meaning is not clear*" },
  { "4 3 2\n01ZZ\n01FZ\n012Z\n", "*line 2: Cell 3 is “Z”, which has no meaning here. " ALLOWED },
  { "01HH\n01🐱H\n012H\n", "*line 2: Cell 3 is “🐱”*" },
  { ROWS, "Position text, line 1: The mine count is needed, as 4 × 3 is no standard size*4x3xN*" },
  { "4x3\n" ROWS, "*The mine count is needed*" },
  { "I see 2 mines\n" ROWS, "*The mine count is needed*" },
  { "Mines left: 2\n" ROWS, "*The mine count is needed*" },
  { "Custom 5x5x2\n" ROWS, "*line 2: The row has 4 cells, but the width is 5" },
  { "4 3 2\n0,1,n/a,H\n01FH\n012H\n", "*line 2: Cell 3 is “n”*" },
  { "3 mines\n01HHHHHnan\n01FHHHHH\n012HHHHH\n", "*line 2: Cell 8 is “n”*" },
  { "4 4 2\n" ROWS, "*The board ends after 3 rows*" },
  { "4 3 20\n" ROWS, "*number of mines on a 4×3 board*" },
  { "4 × 2, 2 mines\n01##\n01F#\n012#\n", "*line 4: The row is past the height*" },
  { "4x3x2\n1HH\n1FH\n12H\n", "*line 2: The row has 3 cells, but the width is 4" },
  { "3x2x2\n..X\n...\n", "*The board has 1 mine, but its header says 2" },
  { "4x2x2\n01*1\n0111\n", "*The board has 1 mine, but its header says 2" },
  { "o.\n.*.\n..*\n", "*line 1: The row has 2 cells, but the width is 3" },
  { "o..\n.*.\n.*\n..*\n...\n", "*line 3: The row has 2 cells*" },
  { "Hello\nWorld\n", "This is not a game*" },
  { "1234\n5678\n", "This is not a game*" },
  { "----\n----\n", "This is not a game*" },
};

static void
assert_position (const char *text, const char *picture, int n_mines, const char *notes)
{
  g_autoptr (SpDocument) document = NULL;

  g_test_message ("%s", text);
  document = sp_test_read (text, -1, NULL);
  sp_test_assert_position (document->position, picture);
  g_assert_cmpint (document->size.mines, ==, n_mines);
  sp_test_assert_notes (document, notes);
}

static void
test_headers_and_rows (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      g_autofree char *text = g_strconcat (headers[i], "\n" ROWS, NULL);
      g_autofree char *escaped = g_uri_escape_string (text, NULL, FALSE);

      assert_position (text, PICTURE, 2, NULL);
      assert_position (escaped, PICTURE, 2, NULL);
    }

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *text = g_strconcat (i % 2 ? "4 3 2\n" : "4x3x2\n", rows[i / 2], NULL);

      assert_position (text, PICTURE, 2, NULL);
    }
}

/* Every pair of a symbol for covered and one for zero, with a header and without. */
static void
test_symbols (void)
{
  static const char *const covered[] = { "H", "#", "-", "_", "x", "U", "?", ".", "■", "⬜", "⬛" };
  static const char *const zeros[] = { "0", ".", "_", "-", "□", "⬜" };

  for (gsize i = 0; i < G_N_ELEMENTS (covered); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (zeros); j++)
      if (!g_str_equal (covered[i], zeros[j]))
        {
          g_autoptr (GString) text = g_string_new (BEGINNER);

          g_string_replace (text, "/", "\n", 0);
          g_string_replace (text, "H", covered[i], 0);
          g_string_replace (text, "0", zeros[j], 0);
          assert_position (text->str, BEGINNER, 10, ASSUMED);
          assert_position (g_string_prepend (text, "9x9x12\n")->str, BEGINNER, 12, NULL);
        }
}

static void
test_standard_sizes (void)
{
  static const SpSize sizes[] = { { 8, 8, 10 }, { 9, 9, 10 }, { 16, 16, 40 }, { 30, 16, 99 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (SpPosition) position = sp_position_new (sizes[i]);
      g_autofree char *text = sp_position_to_text (position);
      g_autofree char *picture = sp_test_position_draw (position);

      assert_position (strchr (text, '\n'), picture, sizes[i].mines, ASSUMED);
    }
}

static void
test_readings (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (readings); i++)
    {
      g_autoptr (SpDocument) document = NULL;

      g_test_message ("%s", readings[i].text);
      document = sp_test_read (readings[i].text, -1, NULL);
      sp_test_assert_document (document, readings[i].position, readings[i].layout,
                               readings[i].notes);
    }
}

static void
test_several (void)
{
  static const char text[] = "..*\n...\n\n*..\n.*.\nAnd 4 × 3, 2 mines:\n" ROWS "4 3 3\n" ROWS;
  static const int n_mines[] = { 1, 2, 2, 3 };
  g_autoptr (GPtrArray) documents = sp_formats_read (text, strlen (text), NULL, NULL);

  g_assert_cmpuint (documents->len, ==, G_N_ELEMENTS (n_mines));
  for (guint i = 0; i < documents->len; i++)
    g_assert_cmpint (((SpDocument *) documents->pdata[i])->size.mines, ==, n_mines[i]);
}

static void
test_refusals (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    sp_test_assert_refused (refusals[i][0], -1, NULL, refusals[i][1]);

  sp_test_assert_refused ("Hello", -1, "a.mine", "*There are no rows of cells. " ALLOWED);
}

/* A saved game goes through the same table, and keeps its names as they are. */
static void
test_saved_game (void)
{
  g_autoptr (SpDocument) document =
    sp_test_read ("> Sapper\u00a0game 1\n> size: 4×1×1\n> chord:\u00a0at–least\n> player: Оса–1\n"
                  "> grid: hex\n> board:\n> о.💣.\n> events:\n> 0 open 0 0\n> 5 open −1 −1\n> end\n"
                  "Sapper game 1\nsize: 1x1x0\nevents:\nend\n",
                  -1, NULL);

  sp_test_assert_layout (document->layout, "o.*.");
  g_assert_cmpint (sp_record_get_rules (document->record).chord, ==, SP_CHORD_AT_LEAST);
  g_assert_cmpstr (sp_record_get_info (document->record)->player, ==, "Оса–1");
  sp_test_assert_notes (document, "1 line * at line 5|Another part of the text is left out: *");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/typed/headers-and-rows", test_headers_and_rows);
  g_test_add_func ("/typed/symbols", test_symbols);
  g_test_add_func ("/typed/standard-sizes", test_standard_sizes);
  g_test_add_func ("/typed/readings", test_readings);
  g_test_add_func ("/typed/several", test_several);
  g_test_add_func ("/typed/refusals", test_refusals);
  g_test_add_func ("/typed/saved-game", test_saved_game);
  return g_test_run ();
}
