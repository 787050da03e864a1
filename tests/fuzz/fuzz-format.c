/* A libFuzzer target for one reader, which FILE_NAME asks for. Whatever is accepted must also be
 * fit to measure, to play back, and to write in a form that reads again. */

#include <string.h>

#include "core/sp-board-metrics.h"
#include "core/sp-error.h"
#include "core/sp-playback.h"
#include "formats/sp-formats.h"

#ifndef FILE_NAME
#define FILE_NAME NULL
#endif

/* On larger boards the time would go into these checks rather than into the reader. */
#define MAX_CHECKED_CELLS 1000

int LLVMFuzzerTestOneInput (const guint8 *data, size_t length);

static void
check_writing (const SpDocument *document, const SpFormat *format)
{
  g_autoptr (GBytes) bytes = sp_formats_write (document, format, NULL, NULL);
  g_autoptr (GPtrArray) documents = NULL;
  g_autoptr (GError) error = NULL;
  const SpDocument *again;

  if (bytes == NULL)
    return;

  documents =
    sp_formats_read (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL, &error);
  g_assert_no_error (error);
  again = documents->pdata[0];
  g_assert_true (sp_size_equal (again->size, document->size));
  if (document->layout != NULL)
    g_assert_cmpmem (again->layout->cells, sp_size_get_cells (again->size), document->layout->cells,
                     sp_size_get_cells (document->size));
  if (again->record != NULL && document->record != NULL)
    g_assert_cmpint (sp_metrics_measure (again->record, SP_UNTIL_LAST_EVENT).state, ==,
                     sp_metrics_measure (document->record, SP_UNTIL_LAST_EVENT).state);
}

/* Each input is written in only one format, which @choice picks. */
static void
check_document (const SpDocument *document, gsize choice)
{
  const SpFormat *const *formats = sp_formats_list ();

  for (guint i = 0; i < document->notes->len; i++)
    g_assert_true (g_utf8_validate (document->notes->pdata[i], -1, NULL));
  g_assert_true (g_utf8_validate (document->time_to_beat.name, -1, NULL));
  if (document->layout != NULL)
    g_assert_cmpint (sp_zini_measure (document->layout, SP_ZINI_GREEDY), <=,
                     sp_board_metrics_measure (document->layout).bbbv);
  if (document->record != NULL)
    sp_playback_free (sp_playback_new (document->record));

  check_writing (document, formats[choice % g_strv_length ((char **) formats)]);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t length)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) documents = sp_formats_read (data, length, FILE_NAME, &error);
  const SpDocument *first = documents != NULL ? documents->pdata[0] : NULL;

  if (first == NULL)
    {
      g_assert_true (error->domain == SP_ERROR);
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      g_assert_null (strchr (error->message, '\n'));
    }
  else if (sp_size_get_cells (first->size) <= MAX_CHECKED_CELLS)
    check_document (first, length);

  return 0;
}
