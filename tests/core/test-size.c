/* Sizes as people type them. */

#include <string.h>

#include "sp-test-support.h"

typedef struct
{
  const char *name, *text;
  SpSize size;
  const char *cause; /* part of the message, if it is refused */
} Case;

static const Case cases[] = {
  { "beginner", "beginner", { 9, 9, 10 } },
  { "intermediate", "Intermediate", { 16, 16, 40 } },
  { "expert", " EXPERT ", { 30, 16, 99 } },
  { "smallest", "4x4x1", { 4, 4, 1 } },
  { "fullest", "1000X1000x999991", { 1000, 1000, 999991 } },
  { "typed", "２０ × 10 / 7", { 20, 10, 7 } },
  { "hexagons", "20x15x50 HEX", { 20, 15, 50, SP_GRID_HEX } },
  { "wrapping", "4x5x3  square-wrap", { 4, 5, 3, SP_GRID_SQUARE_WRAP } },
  { "odd-wrapping-hexagons", "9x9x10 hex-wrap", .cause = "even height" },
  { "unknown-grid", "9x9x10 triangles", .cause = "is not a size" },
  { "narrow", "3x9x1", .cause = "from 4 to 1000" },
  { "tall", "9x1001x1", .cause = "from 4 to 1000" },
  { "overflowing", "99999999999999999999x9x1", .cause = "from 4 to 1000" },
  { "no-mines", "9x9x0", .cause = "from 1 to 72" },
  { "fewer-than-nine-safe", "9x9x73", .cause = "from 1 to 72" },
  { "two-numbers", "9x9", .cause = "is not a size" },
  { "negative", "9x9x-1", .cause = "is not a size" },
  { "trailing", "9x9x10x", .cause = "is not a size" },
  { "not-utf8", "\xff", .cause = "is not a size" },
};

static void
test_parse (gconstpointer data)
{
  const Case *c = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  SpSize size = { 0 }, again;

  g_assert_cmpint (sp_size_parse (c->text, SP_GRID_SQUARE, &size, &error), ==, c->cause == NULL);
  g_assert_true (sp_size_equal (size, c->size));
  if (c->cause != NULL)
    {
      g_assert_nonnull (strstr (error->message, c->cause));
      return;
    }

  text = sp_size_to_string (size);
  g_assert_true (sp_size_parse (text, SP_GRID_SQUARE, &again, NULL));
  g_assert_true (sp_size_equal (size, again));
}

static void
test_fields (void)
{
  static const struct
  {
    const char *text;
    int number;
  } fields[] = {
    { "16", 16 },     { " 1 6 ", 16 },
    { "１６", 16 },   { "", 4 },
    { "many", 4 },    { "16a", 4 },
    { "-20", 4 },     { "2", 4 },
    { "1001", 1000 }, { "99999999999999999999", 1000 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    g_assert_cmpint (sp_size_read_field (fields[i].text, 4, 1000), ==, fields[i].number);
}

static void
test_describe (void)
{
  g_autofree char *preset = sp_size_describe ((SpSize){ 30, 16, 99 });
  g_autofree char *custom = sp_size_describe ((SpSize){ 30, 16, 1 });
  g_autofree char *tournament = sp_size_describe ((SpSize){ 8, 8, 10 });

  g_assert_cmpstr (preset, ==, "Expert");
  g_assert_cmpstr (custom, ==, "30 × 16, 1 mine");
  g_assert_cmpstr (tournament, ==, "Beginner 8×8");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  SP_TEST_ADD_CASES ("/size/parse/", cases, test_parse);
  g_test_add_func ("/size/fields", test_fields);
  g_test_add_func ("/size/describe", test_describe);
  return g_test_run ();
}
