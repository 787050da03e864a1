/* Pictures of three by three cells. */

#include "app/dialogs/sp-sample.h"

#include <string.h>

#include "app/board/sp-chunks.h"
#include "formats/sp-formats.h"

#define SIDE 3
#define TILE_PX 28

/* Drawn large, to be sharp on a dense screen too. */
#define DENSITY 2

GtkImage *
sp_sample_image_new (void)
{
  return g_object_new (GTK_TYPE_IMAGE, "width-request", SIDE * TILE_PX, "height-request",
                       SIDE * TILE_PX, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                       "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

void
sp_sample_draw (const SpSample *sample, SpTileSet *tiles, GtkImage *image)
{
  g_autoptr (GPtrArray) documents =
    sp_formats_read (sample->position, strlen (sample->position), NULL, NULL);
  g_autoptr (SpAtlas) atlas = sp_atlas_new (tiles);
  g_autoptr (SpScene) scene = sp_scene_new ();
  g_autoptr (GdkTexture) texture = NULL;

  sp_scene_show (scene, ((SpDocument *) documents->pdata[0])->position, NULL, SP_STATE_PLAYING);
  for (gsize i = 0; i < G_N_ELEMENTS (sample->signs) && sample->signs[i].overlay; i++)
    sp_scene_add_sign (scene, sample->signs[i].cell, sample->signs[i].overlay);

  texture = sp_texture_new_take (sp_atlas_paint_whole (atlas, scene, DENSITY * TILE_PX));
  g_object_set (image, "paintable", texture, "pixel-size", SIDE * TILE_PX, NULL);
}
