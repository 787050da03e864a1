/* Metasweeper's board text, and its EVFS sets. */

#include <string.h>

#include "sp-formats-support.h"
#include "sp-test-files.h"

#define HEADER "# MINESWEEPER-BOARD v0.1\nrows: 1\ncolumns: 3\nmines: 1\n"
#define REAL "[real]\n1*1\n"

static const struct
{
  const char *text;
  SpDocumentKind kind;
  const char *position, *layout, *notes;
} texts[] = {
  { HEADER REAL, SP_DOCUMENT_BOARD, NULL, ".*." },
  { HEADER "[view]\n1UU\n", SP_DOCUMENT_POSITION, "1HH" },
  { HEADER "[view]\nUUU\n" REAL, SP_DOCUMENT_BOARD, "HHH", ".*." },
  { HEADER "[view]\n1@#\n", SP_DOCUMENT_POSITION, "1HF", ".*." },
  { HEADER "[view]\n#1?\n", SP_DOCUMENT_POSITION, "F1?" },
  { HEADER "[view]\n@U@\n", SP_DOCUMENT_POSITION, "HHH", NULL, "The mines shown do not*" },
  { "Look:\n```\n> MINESWEEPER–BOARD v0.1\n> ROWS：１\n> columns: 3,,\n> mines:\u00a01\n> [VIEW]\n"
    "> 1 Х u\n```\nOops",
    SP_DOCUMENT_POSITION, "1*H", ".*." },
  { "rows: 1\ncolumns: 3\nmines: 1\n" REAL, SP_DOCUMENT_BOARD, NULL, ".*." },
};

static const char *const refusals[][2] = {
  { HEADER, "Metasweeper board text, line 4: There is neither*" },
  { "# MINESWEEPER-BOARD v1.0\n", "*cannot read version 1*" },
  { "# MINESWEEPER-BOARD v0.1\nrows: 1\nmines: 1\n" REAL, "*There is no “columns:” line" },
  { "# MINESWEEPER-BOARD v0.1\nrows: one\n", "*line 2: “rows: one” is malformed*" },
  { HEADER "[view]\n1.U\n", "*line 6: Cell 2 is “.”*These are allowed: 012345678UF?X@#" },
  { HEADER "[view]\n1U\n", "*line 6: The row has 2 cells*" },
  { HEADER "[view]\n", "*ends after 0 rows*" },
  { HEADER REAL "1*1\n", "*line 7: The row is past the height*" },
  { HEADER REAL REAL, "*line 7: The section comes twice" },
  { HEADER "[real]\n*2*\n", "*The board has 2 mines, but its header says 1" },
  { HEADER "[real]\n1*2\n", "*Cell 3 of row 1 does not agree*" },
  { HEADER REAL "[view]\nXUU\n", "*Cell 1 of row 1 does not agree*" },
};

static void
test_fixtures (void)
{
  static const char *const names[] = { "metasweeper-ascii.board", "metasweeper-emoji.board" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (SpDocument) document = sp_test_read_fixture (names[i]);

      g_assert_cmpstr (document->format->id, ==, "metasweeper");
      sp_test_assert_layout (document->layout, ".*..*/..*..");
      sp_test_assert_position (document->position, "1F2FH/12*?H");
      sp_test_assert_notes (document, NULL);
    }
}

static void
test_texts (void)
{
  static const char two[] = HEADER REAL HEADER "[view]\n1UU\n";
  g_autoptr (GPtrArray) documents = sp_formats_read (two, strlen (two), NULL, NULL);

  g_assert_cmpuint (documents->len, ==, 2);
  g_assert_cmpint (((SpDocument *) documents->pdata[1])->line, ==, 7);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (SpDocument) document = sp_test_read (texts[i].text, -1, NULL);

      g_assert_cmpint (document->kind, ==, texts[i].kind);
      sp_test_assert_document (document, texts[i].position, texts[i].layout, texts[i].notes);
    }
}

static void
test_refusals (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    sp_test_assert_refused (refusals[i][0], -1, NULL, refusals[i][1]);
}

static void
assert_set (const GString *set, const char *name, guint n_games, const char *notes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) documents = sp_formats_read (set->str, set->len, name, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (documents->len, ==, n_games);
  sp_test_assert_notes (documents->pdata[0], notes);
  for (guint i = 0; i < n_games; i++)
    sp_test_assert_game (documents->pdata[i], "won 1200 1/1/2");
}

static void
test_sets (void)
{
  g_autoptr (GString) unsigned_set = sp_test_file_build_set (0);
  g_autoptr (GString) set = sp_test_file_build_set (32);
  g_autoptr (GString) game = sp_test_file_build ("0.evf");
  char *last = (char *) memmem (set->str, set->len, "4.evf", 6) + 10;

  assert_set (unsigned_set, NULL, 3, NULL);
  assert_set (set, "misnamed.evf", 3, NULL);
  assert_set (game, "misnamed.evfs", 1, NULL);

  last[0] = 5;
  assert_set (set, NULL, 2, "1 game of the set is left out: Sapper cannot read version 5*");
  last[0] = 4;
  last[3] = 0;
  sp_test_assert_refused (set->str, set->len, NULL, "EVFS set of replays, byte *width and height*");

  sp_test_assert_refused ("\0\0\0", 3, "a.evfs", "*The set holds no game");
  sp_test_assert_refused ("\7\0\0\0", 4, "a.evfs", "*cannot read version 7*");
}

/* A cut between two games leaves a smaller set. */
static void
test_cut_sets (void)
{
  g_autoptr (GString) set = sp_test_file_build_set (4);

  for (gsize length = 8; length < set->len; length++)
    if (!g_str_equal (set->str + length + 1, ".evf"))
      sp_test_assert_refused (set->str, length, "a.evfs", "*EVFS*: The file ends too early");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/metasweeper/fixtures", test_fixtures);
  g_test_add_func ("/metasweeper/texts", test_texts);
  g_test_add_func ("/metasweeper/refusals", test_refusals);
  g_test_add_func ("/metasweeper/sets", test_sets);
  g_test_add_func ("/metasweeper/cut-sets", test_cut_sets);
  return g_test_run ();
}
