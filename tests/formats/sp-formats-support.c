/* What the tests of the formats share. */

#include "sp-formats-support.h"

#include <string.h>

static GPtrArray *
read_all (const void *data, gssize length, const char *name, GError **error)
{
  gsize n_bytes = length < 0 ? strlen (data) : (gsize) length;

  /* A copy of the exact length lets AddressSanitizer see a read past the end. */
  g_autofree guint8 *copy = g_memdup2 (data, n_bytes);

  return sp_formats_read (copy, n_bytes, name, error);
}

SpDocument *
sp_test_read (const void *data, gssize length, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) documents = read_all (data, length, name, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (documents->len, ==, 1);
  return g_ptr_array_steal_index (documents, 0);
}

void
sp_test_assert_refused (const void *data, gssize length, const char *name, const char *pattern)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) documents = read_all (data, length, name, &error);

  if (documents != NULL)
    g_error ("Expected “%s”, but the input was read", pattern);
  if (!g_pattern_match_simple (pattern, error->message))
    g_error ("Expected “%s”, but got “%s”", pattern, error->message);

  g_assert_true (error->domain == SP_ERROR);
}

SpDocument *
sp_test_convert (const SpDocument *document, const char *name, char **notes)
{
  const SpFormat *format = sp_formats_find (name);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) list = NULL;
  g_autoptr (GBytes) bytes = sp_formats_write (document, format, &list, &error);
  SpDocument *converted;

  g_assert_no_error (error);
  if (notes != NULL)
    *notes = g_strjoinv ("|", list);

  converted = sp_test_read (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
  g_assert_cmpstr (converted->format->id, ==, format->id);
  return converted;
}

void
sp_test_assert_same_layout (const SpLayout *layout, const SpLayout *expected)
{
  g_autofree char *expected_text = sp_board_to_text (expected);
  g_autofree char *text = sp_board_to_text (layout);

  g_assert_cmpstr (text, ==, expected_text);
}

void
sp_test_assert_layout (const SpLayout *layout, const char *picture)
{
  g_autoptr (SpLayout) expected = sp_test_layout_new (picture);

  sp_test_assert_same_layout (layout, expected);
}

GBytes *
sp_test_load_fixture (const char *name)
{
  g_autofree char *path =
    g_build_filename (g_getenv ("SAPPER_SOURCE_DIR"), "tests", "formats", "fixtures", name, NULL);
  g_autoptr (GError) error = NULL;
  char *contents;
  gsize length;

  g_file_get_contents (path, &contents, &length, &error);
  g_assert_no_error (error);
  return g_bytes_new_take (contents, length);
}

SpDocument *
sp_test_read_fixture (const char *name)
{
  g_autoptr (GBytes) bytes = sp_test_load_fixture (name);

  return sp_test_read (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), name);
}

void
sp_test_assert_game (const SpDocument *document, const char *summary)
{
  SpMetrics metrics = sp_metrics_measure (document->record, SP_UNTIL_LAST_EVENT);
  g_autofree char *actual =
    g_strdup_printf ("%s %u %d/%d/%d", sp_metrics_get_result (&metrics), metrics.time_ms,
                     metrics.clicks.left, metrics.clicks.right, metrics.clicks.chords);

  g_assert_cmpstr (actual, ==, summary);
}

void
sp_test_assert_notes (const SpDocument *document, const char *pattern)
{
  g_autoptr (GString) notes = g_string_new (NULL);

  for (guint i = 0; i < document->notes->len; i++)
    g_string_append_printf (notes, "%s%s", i > 0 ? "|" : "", (char *) document->notes->pdata[i]);

  if (!g_pattern_match_simple (pattern != NULL ? pattern : "", notes->str))
    g_assert_cmpstr (notes->str, ==, pattern);
}

void
sp_test_assert_position (const SpPosition *position, const char *picture)
{
  g_autofree char *drawn = sp_test_position_draw (position);

  g_assert_cmpstr (drawn, ==, picture);
}

void
sp_test_assert_document (const SpDocument *document, const char *position, const char *layout,
                         const char *notes)
{
  g_assert_cmpint (document->position != NULL, ==, position != NULL);
  g_assert_cmpint (document->layout != NULL, ==, layout != NULL);
  if (position != NULL)
    sp_test_assert_position (document->position, position);
  if (layout != NULL)
    sp_test_assert_layout (document->layout, layout);
  sp_test_assert_notes (document, notes);
}
