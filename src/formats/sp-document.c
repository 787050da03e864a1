/* One thing that a file holds. */

#include "formats/sp-document.h"

#include "core/sp-game.h"

static SpDocument *
document_new (SpDocumentKind kind, SpSize size, SpLayout *layout)
{
  SpDocument *document = g_new0 (SpDocument, 1);

  document->kind = kind;
  document->size = size;
  document->layout = layout != NULL ? sp_layout_ref (layout) : NULL;
  document->notes = g_ptr_array_new_with_free_func (g_free);
  return document;
}

SpDocument *
sp_document_new_game (SpRecord *record)
{
  SpDocument *document =
    document_new (SP_DOCUMENT_GAME, sp_record_get_size (record), sp_record_get_layout (record));

  document->record = sp_record_ref (record);
  return document;
}

SpDocument *
sp_document_new_board (SpLayout *layout)
{
  return document_new (SP_DOCUMENT_BOARD, layout->size, layout);
}

SpDocument *
sp_document_new_position (const SpPosition *position, SpLayout *layout)
{
  SpDocument *document = document_new (SP_DOCUMENT_POSITION, position->size, layout);

  document->position = sp_position_copy (position);
  return document;
}

static void
score_clear (gpointer score)
{
  g_free (((SpScore *) score)->player);
}

SpDocument *
sp_document_new_scores (void)
{
  SpDocument *document = document_new (SP_DOCUMENT_SCORES, (SpSize){ 0 }, NULL);

  document->scores = g_array_new (FALSE, FALSE, sizeof (SpScore));
  g_array_set_clear_func (document->scores, score_clear);
  return document;
}

void
sp_document_add_note (SpDocument *document, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (document->notes, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

void
sp_document_free (SpDocument *document)
{
  g_clear_pointer (&document->record, sp_record_unref);
  g_clear_pointer (&document->layout, sp_layout_unref);
  g_clear_pointer (&document->position, sp_position_unref);
  g_clear_pointer (&document->scores, g_array_unref);
  g_ptr_array_unref (document->notes);
  g_free (document);
}

SpPosition *
sp_document_dup_position (const SpDocument *document)
{
  if (document->record != NULL)
    {
      g_autoptr (SpGame) game = sp_game_new (document->record);

      sp_game_catch_up (game);
      return sp_position_copy (sp_game_get_position (game));
    }
  if (document->position != NULL)
    return sp_position_copy (document->position);

  return document->layout != NULL ? sp_position_new (document->size) : NULL;
}
