/* What the reader and writer of a format work with. */

#include "formats/sp-codec.h"

#include "formats/sp-encoding.h"

#define EXCERPT_CHARS 40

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

SpDocument *
sp_source_get_last (const SpSource *source)
{
  return source->documents->pdata[source->documents->len - 1];
}

void
sp_skipped_add (SpSkipped *skipped, int number, int n_lines)
{
  if (skipped->n_lines == 0)
    skipped->first = number;
  skipped->n_lines += n_lines;
}

void
sp_note_skipped (SpDocument *document, SpSkipped skipped)
{
  if (skipped.n_lines > 0)
    sp_document_add_note (document,
                          ngettext ("%d line could not be read and is left out, at line %d",
                                    "%d lines could not be read and are left out, from line %d on",
                                    skipped.n_lines),
                          skipped.n_lines, skipped.first);
}

void
sp_note_hidden_mines (SpDocument *document)
{
  sp_document_add_note (document,
                        _ ("The mines shown do not make a whole board, so they are left out"));
}

void
sp_sink_put (SpSink *sink, guint64 value, int n_bytes)
{
  while (n_bytes-- > 0)
    g_string_append_c (sink->bytes, value >> (8 * n_bytes));
}

void
sp_sink_put_name_line (SpSink *sink, const char *key, const char *name)
{
  g_autofree char *clean = sp_encoding_dup_name (name, TRUE);

  if (clean != NULL)
    g_string_append_printf (sink->bytes, "%s: %s\n", key, clean);
}

void
sp_sink_note (SpSink *sink, const char *sentence)
{
  g_strv_builder_add (sink->notes, sentence);
}

void
sp_sink_note_lost_start (SpSink *sink, const SpDocument *document)
{
  if (document->kind == SP_DOCUMENT_BOARD && document->layout->start != SP_NO_CELL)
    sp_sink_note (sink, _ ("The start cell is left out"));
}

gboolean
sp_read_line_number (const char *line, const char *value, int *number, GError **error)
{
  gint64 read;

  if (!sp_text_read_field (&value, &read) || *value != '\0')
    return sp_fail_on_line (error, line);

  *number = sp_clamp_int (read);
  return TRUE;
}

gboolean
sp_check_file_length (guint64 length, GError **error)
{
  return length <= SP_MAX_FILE_BYTES ||
         sp_fail (error, SP_ERROR_LIMIT, _ ("A file may be at most %d MiB long"), SP_MAX_FILE_MIB);
}

gboolean
sp_check_n_events (guint n_events, GError **error)
{
  return n_events <= SP_MAX_EVENTS ||
         sp_fail (error, SP_ERROR_LIMIT, _ ("A game may have at most %d events"), SP_MAX_EVENTS);
}

gboolean
sp_check_mine_count (int n_mines, SpSize claimed, GError **error)
{
  return n_mines == claimed.mines ||
         sp_fail (error, SP_ERROR_INVALID,
                  ngettext ("The board has %d mine, but its header says %d",
                            "The board has %d mines, but its header says %d", n_mines),
                  n_mines, claimed.mines);
}

gboolean
sp_fail_cut (GError **error)
{
  return sp_fail (error, SP_ERROR_INVALID, _ ("The file ends too early"));
}

gboolean
sp_fail_on_line (GError **error, const char *line)
{
  gboolean is_long = g_utf8_strlen (line, -1) > EXCERPT_CHARS;
  g_autofree char *start = g_utf8_substring (line, 0, is_long ? EXCERPT_CHARS : -1);
  g_autofree char *excerpt = g_strconcat (start, is_long ? "…" : "", NULL);

  return sp_fail (error, SP_ERROR_INVALID, _ ("“%s” is malformed or out of range"), excerpt);
}

gboolean
sp_fail_on_missing_line (GError **error, const char *line)
{
  return sp_fail (error, SP_ERROR_INVALID, _ ("There is no “%s” line"), line);
}

gboolean
sp_fail_on_version (GError **error, int version)
{
  return sp_fail (error, SP_ERROR_UNSUPPORTED, _ ("Sapper cannot read version %d of this format"),
                  version);
}

void
sp_error_add_name (GError **error, const char *name)
{
  g_autofree char *shown = g_filename_display_name (name);

  /* Translators: the name of a file or a format; the cause of an error follows. */
  g_prefix_error (error, _ ("%s: "), g_strdelimit (shown, "\r\n", ' '));
}
