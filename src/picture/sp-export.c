/* Saving a document as a picture: a game as it stands, a position as it is, and a board with its
 * mines showing. The light modern tiles are used, so that a picture is the same wherever made. */

#include "picture/sp-export.h"

#include <glib/gi18n.h>

#include "core/sp-error.h"
#include "picture/sp-atlas.h"

#define TILE_PX 32
#define MAX_SIDE_PX 4000

static cairo_surface_t *
paint (const SpDocument *document)
{
  g_autoptr (SpTileSet) tiles = sp_tile_set_new (SP_TILES_DEFAULT, 0);
  g_autoptr (SpAtlas) atlas = sp_atlas_new (tiles);
  g_autoptr (SpScene) scene = sp_scene_new ();
  g_autoptr (SpGame) game = document->record != NULL ? sp_game_new (document->record) : NULL;
  g_autoptr (SpPosition) position = game == NULL ? sp_document_dup_position (document) : NULL;
  SpSize size = document->size;
  cairo_surface_t *image;
  cairo_t *cr;

  if (game != NULL)
    {
      sp_game_catch_up (game);
      sp_scene_show (scene, sp_game_get_position (game), document->layout,
                     sp_game_get_state (game));
    }
  else
    sp_scene_show (scene, position, document->layout, SP_STATE_READY);

  sp_scene_set_show_mines (scene, document->kind == SP_DOCUMENT_BOARD);
  image =
    sp_atlas_paint_whole (atlas, scene, MIN (TILE_PX, MAX_SIDE_PX / MAX (size.width, size.height)));

  cr = cairo_create (image);
  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OVER);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_destroy (cr);
  return image;
}

static cairo_status_t
append_bytes (void *png, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (png, data, length);
  return CAIRO_STATUS_SUCCESS;
}

gboolean
sp_export (const SpDocument *document, GFile *file, GStrv *notes, GCancellable *cancellable,
           GError **error)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *lower = g_ascii_strdown (name, -1);
  g_autoptr (GBytes) bytes = NULL;
  GByteArray *png;
  cairo_surface_t *image;
  cairo_status_t status;

  if (!g_str_has_suffix (lower, ".png"))
    return sp_formats_save (document, file, notes, cancellable, error);
  if (document->kind == SP_DOCUMENT_SCORES)
    return sp_fail (error, SP_ERROR_UNSUPPORTED, _ ("A list of scores has no board to draw"));

  png = g_byte_array_new ();
  image = paint (document);
  status = cairo_surface_write_to_png_stream (image, append_bytes, png);
  bytes = g_byte_array_free_to_bytes (png);
  cairo_surface_destroy (image);
  if (status != CAIRO_STATUS_SUCCESS)
    return sp_fail (error, SP_ERROR_LIMIT, "%s", cairo_status_to_string (status));

  if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
      !sp_formats_save_bytes (bytes, file, error))
    return FALSE;

  if (notes != NULL)
    *notes = g_new0 (char *, 1);
  return TRUE;
}
