/* Boards on other grids: in Sapper's own formats, as people type them, and refused by the rest. */

#include "sp-formats-support.h"

#define ROWS "o....\n.....\n...*.\n*....\n"
#define PICTURE "o..../...../...*./*.... "

static void
test_headers (void)
{
  static const char *const cases[][2] = {
    { "5x4x2 square\n" ROWS, PICTURE "square" },
    { "5x4x2 hex\n" ROWS, PICTURE "hex" },
    { "5X4X2  HEX-WRAP \r\n" ROWS, PICTURE "hex-wrap" },
    { "5x4x2 square–wrap\n" ROWS, PICTURE "square-wrap" },
    { "5 × 4, 2 mines · Wrapping Hexagons\n" ROWS, PICTURE "hex-wrap" },
    { "5x4x2 hex\no . . . .\n . . . . .\n. . . * .\n * . . . .\n", PICTURE "hex" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpDocument) document = sp_test_read (cases[i][0], -1, NULL);

      sp_test_assert_layout (document->layout, cases[i][1]);
    }

  sp_test_assert_refused ("5x5x2 hex-wrap\n" ROWS ".....\n", -1, NULL, "*even height*");
  sp_test_assert_refused ("5x1x1 square-wrap\n*....\n", -1, NULL, "*from 4 to 1000*");
}

/* Players keep these: they must read the same in every release. */
static void
test_fixtures (void)
{
  static const char *const names[] = { "version-2.code", "version-2-grid.sapper" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GBytes) bytes = sp_test_load_fixture (names[i]);
      g_autoptr (SpDocument) document = sp_test_read_fixture (names[i]);
      g_autoptr (GBytes) written = sp_formats_write (document, document->format, NULL, NULL);

      sp_test_assert_layout (document->layout, PICTURE "hex-wrap");
      g_assert_true (g_bytes_equal (written, bytes));
    }
}

static void
test_writing (gconstpointer data)
{
  static const char *const own[] = { ".sapper", ".board", ".code" };
  static const char *const foreign[] = { ".evf", ".rawvf", ".mbf", ".tatham", ".pttacg" };
  SpSize size = { 9, 6, 12, GPOINTER_TO_INT (data) };
  SpRandom random = sp_random_init (1, 0);
  g_autoptr (SpLayout) layout = sp_layout_new_random (size, 7, SP_SAFETY_AREA, &random);
  g_autoptr (SpDocument) document = sp_document_new_board (layout);

  for (gsize i = 0; i < G_N_ELEMENTS (own); i++)
    {
      g_autoptr (SpDocument) converted = sp_test_convert (document, own[i], NULL);

      sp_test_assert_same_layout (converted->layout, layout);
    }

  for (gsize i = 0; size.grid != SP_GRID_SQUARE && i < G_N_ELEMENTS (foreign); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (sp_formats_write (document, sp_formats_find (foreign[i]), NULL, &error));
      g_assert_true (g_pattern_match_simple (sp_grid_is_hex (size.grid) ? "*no board of hexagons*"
                                                                        : "*no board that wraps*",
                                             error->message));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grids/headers", test_headers);
  g_test_add_func ("/grids/fixtures", test_fixtures);
  sp_test_add_grids ("/grids/writing/", test_writing);
  return g_test_run ();
}
