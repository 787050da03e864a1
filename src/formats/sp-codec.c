/* What the reader and writer of a format work with. */

#include "formats/sp-codec.h"

gboolean
sp_source_add (SpSource *source, SpDocument *document, GError **error)
{
  if (document->format == NULL)
    document->format = source->format;
  if (document->line == 0)
    document->line = source->lines.number;
  g_ptr_array_add (source->documents, document);
  source->n_cells += sp_size_get_cells (document->size);

  if (source->documents->len > SP_MAX_DOCUMENTS || source->n_cells > SP_MAX_CELLS)
    return sp_fail (error, SP_ERROR_LIMIT,
                    _ ("A file may hold at most %d boards, with %d cells in all"), SP_MAX_DOCUMENTS,
                    SP_MAX_CELLS);

  return TRUE;
}

void
sp_sink_put (SpSink *sink, guint64 value, int n_bytes)
{
  while (n_bytes-- > 0)
    g_string_append_c (sink->bytes, value >> (8 * n_bytes));
}

void
sp_sink_note (SpSink *sink, const char *sentence)
{
  g_strv_builder_add (sink->notes, sentence);
}

gboolean
sp_check_file_length (guint64 length, GError **error)
{
  return length <= SP_MAX_FILE_BYTES ||
         sp_fail (error, SP_ERROR_LIMIT, _ ("A file may be at most %d MiB long"), SP_MAX_FILE_MIB);
}

void
sp_error_add_name (GError **error, const char *name)
{
  g_autofree char *shown = g_filename_display_name (name);

  /* Translators: the name of a file or a format; the cause of an error follows. */
  g_prefix_error (error, _ ("%s: "), g_strdelimit (shown, "\r\n", ' '));
}

void
sp_sink_note_lost_start (SpSink *sink, const SpDocument *document)
{
  if (document->kind == SP_DOCUMENT_BOARD && document->layout->start != SP_NO_CELL)
    sp_sink_note (sink, _ ("The start cell is left out"));
}
