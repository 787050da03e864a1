/* Boards and positions as text, and through them the text layer. */

#include <string.h>

#include "sp-formats-support.h"

#define BOARD "o../.*./..*"
#define BOARD_TEXT "3x3x2\no..\n.*.\n..*\n"

static const struct
{
  const char *name, *text;
} spellings[] = {
  { "clean", BOARD_TEXT },
  { "crlf", "3x3x2\r\no..\r\n.*.\r\n..*\r\n" },
  { "cr", "3x3x2\ro..\r.*.\r..*\r" },
  { "byte-order-mark", "\xef\xbb\xbf" BOARD_TEXT },
  { "no-final-newline", "3x3x2\no..\n.*.\n..*" },
  { "dos-end-mark", "3x3x2\no..\n.*.\n..*\x1a" },
  { "blank-lines", "\n\n3x3x2\n\no..\n \n.*.\n\n..*\n\n" },
  { "indented", "\t3x3x2\n    o..\n\u00a0.*.\u3000\n  ..*  \n" },
  { "title-and-fence", "My board\n...\n```text\n" BOARD_TEXT "```\nEnjoy!\n" },
  { "quoted", "> 3x3x2\n> o..\n> .*.\n> ..*\n" },
  { "upper-case", "3X3X2\nO..\n.*.\n..*\n" },
  { "times-sign", "3 × 3 × 2\no..\n.*.\n..*\n" },
  { "windows-1252", "3\xd7 3\xd7 2\no..\n.*.\n..*\n" },
  { "slash", "3x3/2\no..\n.*.\n..*\n" },
  { "full-width", "３ｘ３ｘ２\nｏ．．\n．＊．\n．．＊\n" },
  { "spaces-and-tabs", "3x3x2\no . .\n.\t*\t.\n.  .  *\n" },
  { "no-header", "My board\no..\n.*.\n..*\nEnjoy!\n" },
  { "header-in-a-title", "Mine is 3x3x2:\n" BOARD_TEXT "[3x3x2]\n" },
  { "keys-in-a-comment", "rows: 3\n" BOARD_TEXT "[real]\n" },
  { "header-twice", "3х3х2\n" BOARD_TEXT },
  { "ornaments", "#####\n#####\n-----\n" BOARD_TEXT "=====\n=====\n#12\n" },
  { "look-alikes", "3х3Х2\nо..\n.∗.\n..\u200b*\n" },
  { "hyphens", "o--\n-*-\n--*\n" },
  { "emoji", "3 3 2\no⬜⬜\n⬜💣⬜\n⬜⬜💣\n" },
  { "markdown", "**3x3x2**\no..\n.\\*.\n..\\*\n" },
  { "escaped", "index.html?board=3x3x2%0Ao..%0D%0A.%2A.%0A..*" },
  { "escaped-twice", "3x3x2%250Ao..%250A.*.%250A..*" },
  { "one-line", "3x3x2 o.. .*. ..*" },
  { "spreadsheet", "sep=;\n3x3x2;;\n;;\n\"o\";\".\";\".\"\n.,*,.,\n.;.;*\n" },
};

static const struct
{
  const char *name, *text, *message;
} refusals[] = {
  { "empty", "", "a b: The file is empty" },
  { "prose", "Hello\n", "a b: This is not a game*" },
  { "short-row", "3x2x0\n\n...\n..\n", "a b: Board text, line 4: The row has 2 cells*" },
  { "long-row", "2x1x0\r\nHHH\r\n", "*Position text, line 2: The row has 3 cells*" },
  { "missing-row", "3x2x0\n...\n\n", "*line 2: The board ends after 1 row*" },
  { "early-header", "1x2x0\n.\n1x1x0\n.\n", "*line 3: The board ends after 1 row*" },
  { "extra-row", "2x1x0\n..\n..\n", "*line 3: The row is past the height of 1*" },
  { "bad-second-header", "1x1x0\n.\n2x2\n..\n..\n", "*line 3: The mine count is needed*" },
  { "mine-count", "Hi\n2x2x2\n.*\n..\n", "*line 2: The board has 1 mine, but its header says 2" },
  { "two-starts", "3x1x0\no.O\n", "*more than one start cell" },
  { "nine", "2x1x1\nH9\n", "*line 2: Cell 2 is “9”*" },
  { "foreign-cell", "2x1x1\nHé\n", "*line 2: Cell 2 is “é”*" },
  { "mixed", "2x2x1\n.*\nHH\n", "*line 1: Cell 1 of row 1 is “.”, whose meaning is not clear*" },
  { "too-wide", "1001x1x0\n", "*line 1: The width and height must be*" },
  { "negative", "2x2x-1\n", "*number of mines*" },
  { "huge-number", "99999999999999999999999x1x0\n", "*width and height*" },
};

static const struct
{
  const char *name, *text;
  SpDocumentKind kind;
  const char *position, *layout;
} positions[] = {
  { "plain", "3x2x2\n1hH\nf2H\n", SP_DOCUMENT_POSITION, "1HH/F2H" },
  { "too-many-flags", "3x1x1\nFFF\n", SP_DOCUMENT_POSITION, "FFF" },
  { "complete", "4x1x3\nM2m?\n", SP_DOCUMENT_POSITION, "F2HH", "*.**" },
  { "against-a-number", "3x1x1\n1hm\n", SP_DOCUMENT_POSITION, "1HH" },
  { "untouched", "3x1x1\nhmh\n", SP_DOCUMENT_BOARD, "HHH", ".*." },
  { "seed-and-credit", "3x1x1\n1HH\n123\nMSG: Hi\n", SP_DOCUMENT_POSITION, "1HH" },
};

static void
test_spellings (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_autoptr (SpDocument) document = NULL;

      g_test_message ("%s", spellings[i].name);
      document = sp_test_read (spellings[i].text, -1, "wrong.avf");
      g_assert_cmpint (document->kind, ==, SP_DOCUMENT_BOARD);
      sp_test_assert_layout (document->layout, BOARD);
    }
}

static void
test_wide_encodings (void)
{
  static const char *const encodings[] = { "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    for (int has_mark = strstr (encodings[i], "32") != NULL; has_mark <= 1; has_mark++)
      {
        const char *text = has_mark ? "\ufeff" BOARD_TEXT : "扫雷\n" BOARD_TEXT;
        gsize length;
        g_autofree char *bytes = g_convert (text, -1, encodings[i], "UTF-8", NULL, &length, NULL);
        g_autoptr (SpDocument) document = sp_test_read (bytes, length, NULL);

        sp_test_assert_layout (document->layout, BOARD);
      }
}

static void
test_ellipsis (void)
{
  g_autoptr (SpDocument) document = sp_test_read ("4x1x1\n…*\n", -1, NULL);

  sp_test_assert_layout (document->layout, "...*");
}

static void
test_refusals (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    sp_test_assert_refused (refusals[i].text, -1, "a\nb", refusals[i].message);
}

static void
test_positions (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++)
    {
      g_autoptr (SpDocument) document = sp_test_read (positions[i].text, -1, NULL);
      g_autofree char *picture = sp_test_position_draw (document->position);

      g_assert_cmpstr (picture, ==, positions[i].position);
      g_assert_cmpint (document->kind, ==, positions[i].kind);
      if (positions[i].layout != NULL)
        sp_test_assert_layout (document->layout, positions[i].layout);
      else
        g_assert_null (document->layout);
    }
}

static void
test_several (void)
{
  static const char text[] = BOARD_TEXT "\nNext:\n2x1x1\n1H\n1x1x1\n*";
  g_autoptr (GPtrArray) documents = sp_formats_read (text, strlen (text), NULL, NULL);
  SpDocument *second = documents->pdata[1];
  SpDocument *third = documents->pdata[2];

  g_assert_cmpuint (documents->len, ==, 3);
  g_assert_cmpstr (second->format->id, ==, "mine");
  g_assert_cmpint (second->line, ==, 7);
  g_assert_cmpstr (third->format->id, ==, "board");
  sp_test_assert_layout (third->layout, "*");
}

static void
test_write (void)
{
  g_autoptr (SpLayout) layout = sp_test_layout_new (BOARD);
  g_autoptr (SpPosition) position = sp_test_position_new ("1F?/H*2", 3);
  g_autofree char *board_text = sp_board_to_text (layout);
  g_autofree char *position_text = sp_position_to_text (position);

  g_assert_cmpstr (board_text, ==, BOARD_TEXT);
  g_assert_cmpstr (position_text, ==, "3x2x3\n1FH\nHH2\n");
}

static void
test_game_as_position (void)
{
  g_autoptr (SpGame) game = sp_test_game_new (BOARD, (SpRules){ 0 });
  g_autoptr (SpDocument) document = sp_document_new_game (sp_game_get_record (game));
  g_autoptr (SpDocument) converted = NULL;
  g_autofree char *picture = NULL;
  g_autofree char *notes = NULL;

  sp_test_game_play (game, "o0,0 f1,1 f1,0");
  converted = sp_test_convert (document, "x.MINE", &notes);
  picture = sp_test_position_draw (converted->position);
  g_assert_cmpstr (picture, ==, "1HH/HFH/HHH");
  sp_test_assert_layout (converted->layout, ".../.*./..*");
  g_assert_true (g_pattern_match_simple ("The moves*|Wrong flags*", notes));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/board-text/spellings", test_spellings);
  g_test_add_func ("/board-text/wide-encodings", test_wide_encodings);
  g_test_add_func ("/board-text/ellipsis", test_ellipsis);
  g_test_add_func ("/board-text/refusals", test_refusals);
  g_test_add_func ("/board-text/positions", test_positions);
  g_test_add_func ("/board-text/several", test_several);
  g_test_add_func ("/board-text/write", test_write);
  g_test_add_func ("/board-text/game-as-position", test_game_as_position);
  return g_test_run ();
}
