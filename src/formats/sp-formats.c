/* The table of formats, and the choice among them. */

#include <string.h>

#include "formats/sp-codec.h"

/* A link in a link is escaped twice. */
#define MAX_UNESCAPES 2

/* Those with the surest signs come first. */
static const SpFormat *const formats[] = {
  &sp_format_sapper, &sp_format_rawvf, &sp_format_share_code,   &sp_format_metasweeper,
  &sp_format_board,  &sp_format_mine,  &sp_format_gnome_scores, &sp_format_tatham,
  &sp_format_pttacg, &sp_format_rmv,   &sp_format_mbf,          &sp_format_avf,
  &sp_format_evfs,   &sp_format_evf,   &sp_format_mvf,          NULL,
};

const SpFormat *const *
sp_formats_list (void)
{
  return formats;
}

const SpFormat *
sp_formats_find (const char *name)
{
  const char *dot = strrchr (name, '.');

  for (const SpFormat *const *format = formats; dot != NULL && *format != NULL; format++)
    for (const char *const *extension = (*format)->extensions; *extension != NULL; extension++)
      if (g_ascii_strcasecmp (dot + 1, *extension) == 0)
        return *format;

  return NULL;
}

gboolean
sp_format_can_write (const SpFormat *format, SpGrid grid)
{
  return format->write != NULL && (format->has_grids || grid == SP_GRID_SQUARE);
}

static gboolean
sniff (SpSource source, const SpFormat *format)
{
  sp_lines_keep_start (&source.lines, SP_MAX_LEAD_IN_BYTES);
  return format->sniff (&source);
}

static gboolean
guess (SpSource source, const SpFormat *format)
{
  sp_lines_keep_start (&source.lines, SP_MAX_LEAD_IN_BYTES);
  return format->guess != NULL && format->guess (&source);
}

static const SpFormat *
find_text_format (SpSource source)
{
  for (const SpFormat *const *format = formats; *format != NULL; format++)
    if ((*format)->is_text && sniff (source, *format))
      return *format;

  for (const SpFormat *const *format = formats; *format != NULL; format++)
    if (guess (source, *format))
      return *format;

  return NULL;
}

/* A text is read in one format. Its reader has gone through @all of it, but a game's stops at the
 * game's end, where @source then stands. */
static void
note_other_formats (SpSource source, SpLines all)
{
  gboolean is_game = source.format->kind == SP_DOCUMENT_GAME;

  if (!is_game)
    source.lines = all;

  for (const SpFormat *const *format = formats; *format != NULL; format++)
    if ((*format)->is_text && (is_game || (*format)->read != source.format->read) &&
        sniff (source, *format))
      {
        sp_document_add_note (source.documents->pdata[0],
                              /* Translators: %s is the name of a file format. */
                              _ ("Another part of the text is left out: %s"), _ ((*format)->title));
        return;
      }
}

static void
add_place (const SpSource *source, GError **error)
{
  const char *title = _ (source->format->title);

  if (source->format->is_text)
    /* Translators: a file format and a place in the file; the cause of an error follows. */
    g_prefix_error (error, _ ("%s, line %d: "), title, MAX (source->lines.number, 1));
  else
    /* Translators: a file format and a place in the file; the cause of an error follows. */
    g_prefix_error (error, _ ("%s, byte %u: "), title, (guint) source->cursor.last_read);
}

static GPtrArray *
read_as (SpSource source, const SpFormat *format, GError **error)
{
  g_autoptr (GPtrArray) documents =
    g_ptr_array_new_with_free_func ((GDestroyNotify) sp_document_free);
  SpLines all = source.lines;
  gboolean done;

  source.format = format;
  source.documents = documents;
  done = format->read (&source, error);

  /* Whatever else the reader made of the zeros that follow an overrun is beside the point. */
  if (source.cursor.overrun)
    {
      g_clear_error (error);
      done = sp_fail_cut (error);
    }
  if (done && format->is_text)
    note_other_formats (source, all);
  if (done)
    return g_steal_pointer (&documents);

  add_place (&source, error);
  return NULL;
}

/* The signs of the binary formats overlap, so each that fits is tried, and the first one's error
 * is kept. A text is only ever what it first looks like, lest part of a damaged file pass for a
 * whole one. */
static GPtrArray *
read_any (SpSource source, gboolean is_text, GError **error)
{
  const SpFormat *named = source.named;
  const SpFormat *text_format = is_text ? find_text_format (source) : NULL;
  g_autoptr (GError) first_error = NULL;
  GPtrArray *documents = NULL;

  if (text_format != NULL)
    return read_as (source, text_format, error);

  if (named != NULL && !named->is_text && sniff (source, named))
    documents = read_as (source, named, &first_error);
  for (const SpFormat *const *format = formats; documents == NULL && *format != NULL; format++)
    if (*format != named && !(*format)->is_text && sniff (source, *format))
      documents = read_as (source, *format, first_error == NULL ? &first_error : NULL);

  if (documents != NULL)
    return documents;

  /* A file too damaged to show its signs is best explained by the reader that its name asks for. */
  if (named != NULL && named->is_text == is_text && first_error == NULL)
    return read_as (source, named, error);

  if (first_error != NULL)
    g_propagate_error (error, g_steal_pointer (&first_error));
  else
    sp_fail (error, SP_ERROR_INVALID,
             _ ("This is not a game, board or position in any format that Sapper knows"));

  return NULL;
}

static GPtrArray *
read_bytes (const void *data, gsize length, const char *name, GError **error)
{
  SpSource source = { name, name != NULL ? sp_formats_find (name) : NULL,
                      .cursor = { data, length } };
  g_autoptr (GString) text = NULL;
  GPtrArray *documents;

  if (length == 0)
    {
      sp_fail (error, SP_ERROR_INVALID, _ ("The file is empty"));
      return NULL;
    }
  if (!sp_check_file_length (length, error))
    return NULL;

  text = sp_text_decode (data, length);
  if (text != NULL)
    source.lines = sp_lines_init (text);

  documents = read_any (source, text != NULL, error);

  /* Escapes are undone only if need be, as a player's name may have a percent sign. */
  for (int i = 0; documents == NULL && text != NULL && i < MAX_UNESCAPES; i++)
    {
      g_autoptr (GString) escaped = g_steal_pointer (&text);

      text = sp_text_unescape (escaped);
      if (text != NULL)
        {
          g_clear_error (error);
          source.lines = sp_lines_init (text);
          documents = read_any (source, TRUE, error);
        }
    }

  return documents;
}

GPtrArray *
sp_formats_read (const void *data, gsize length, const char *name, GError **error)
{
  GPtrArray *documents = read_bytes (data, length, name, error);

  if (documents == NULL && name != NULL)
    sp_error_add_name (error, name);

  return documents;
}

/* Refuses a document that lacks what @format is about, and notes what it has beyond that. */
static gboolean
check_kind (const SpDocument *document, const SpFormat *format, SpSink *sink, GError **error)
{
  if (format->write == NULL)
    return sp_fail (error, SP_ERROR_UNSUPPORTED,
                    _ ("Sapper reads this format but cannot write it"));
  if (document->kind == SP_DOCUMENT_SCORES)
    return sp_fail (error, SP_ERROR_UNSUPPORTED, _ ("A list of scores has no board to write"));
  if (!sp_format_can_write (format, document->size.grid))
    return sp_fail (error, SP_ERROR_UNSUPPORTED,
                    sp_grid_is_hex (document->size.grid)
                      ? _ ("The format holds no board of hexagons, but a .sapper file does")
                      : _ ("The format holds no board that wraps, but a .sapper file does"));
  if (document->layout == NULL && document->record == NULL && format->kind != SP_DOCUMENT_POSITION)
    return sp_fail (error, SP_ERROR_UNSUPPORTED,
                    _ ("The position does not tell where the mines are"));
  if (document->layout == NULL && format->kind == SP_DOCUMENT_BOARD)
    return sp_fail (error, SP_ERROR_UNSUPPORTED, _ ("The mines are not laid yet"));

  if (document->kind == SP_DOCUMENT_GAME && format->kind != SP_DOCUMENT_GAME)
    sp_sink_note (sink, _ ("The moves and their times are left out"));
  if (document->kind == SP_DOCUMENT_POSITION && format->kind != SP_DOCUMENT_POSITION)
    sp_sink_note (sink, _ ("The open cells and flags are left out"));

  return TRUE;
}

GBytes *
sp_formats_write (const SpDocument *document, const SpFormat *format, GStrv *notes, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GString) bytes = g_string_new (NULL);
  SpSink sink = { bytes, builder };

  if (!check_kind (document, format, &sink, error) || !format->write (document, &sink, error) ||
      !sp_check_file_length (bytes->len, error))
    {
      sp_error_add_name (error, _ (format->title));
      return NULL;
    }

  if (notes != NULL)
    *notes = g_strv_builder_end (builder);

  return g_string_free_to_bytes (g_steal_pointer (&bytes));
}
