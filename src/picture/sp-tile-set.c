/* A set of SVG pictures. The built-in ones carry class names but no colours: a style sheet gives
 * those, so that one drawing serves the light, dark and high-contrast styles. */

#include "picture/sp-tile-set.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <librsvg/rsvg.h>
#include <math.h>
#include <string.h>

#include "core/sp-error.h"
#include "picture/sp-area-outline.h"
#include "picture/sp-risk-label.h"
#include "sp-config.h"
#include "sp-tile-resources.h"

#define MAX_FILE_BYTES (1024 * 1024)
#define FAINT_ALPHA 0.5

/* Pictures are numbered grounds first, square ones before hexagons, then symbols, then overlays. */
#define FIRST_HEXAGON SP_N_GROUNDS
#define FIRST_SYMBOL (FIRST_HEXAGON + SP_N_GROUNDS)
#define FIRST_OVERLAY (FIRST_SYMBOL + SP_N_SYMBOLS)
#define N_PICTURES (FIRST_OVERLAY + SP_OVERLAY_AREA + 1)

static const struct
{
  const char *name;
  gboolean optional; /* a player's own set need not have it */
} pictures[N_PICTURES] = {
  [SP_GROUND_COVERED] = { "covered" },
  [SP_GROUND_PRESSED] = { "pressed" },
  [SP_GROUND_OPEN] = { "open" },
  [SP_GROUND_MISSED] = { "missed", TRUE },
  [SP_GROUND_HIT] = { "hit", TRUE },
  [SP_GROUND_CROWDED] = { "crowded", TRUE },
  [FIRST_HEXAGON + SP_GROUND_COVERED] = { "hex-covered", TRUE },
  [FIRST_HEXAGON + SP_GROUND_PRESSED] = { "hex-pressed", TRUE },
  [FIRST_HEXAGON + SP_GROUND_OPEN] = { "hex-open", TRUE },
  [FIRST_HEXAGON + SP_GROUND_MISSED] = { "hex-missed", TRUE },
  [FIRST_HEXAGON + SP_GROUND_HIT] = { "hex-hit", TRUE },
  [FIRST_HEXAGON + SP_GROUND_CROWDED] = { "hex-crowded", TRUE },
  [FIRST_SYMBOL + 1] = { "1" },
  [FIRST_SYMBOL + 2] = { "2" },
  [FIRST_SYMBOL + 3] = { "3" },
  [FIRST_SYMBOL + 4] = { "4" },
  [FIRST_SYMBOL + 5] = { "5" },
  [FIRST_SYMBOL + 6] = { "6" },
  [FIRST_SYMBOL + 7] = { "7" },
  [FIRST_SYMBOL + 8] = { "8" },
  [FIRST_SYMBOL + SP_SYMBOL_FLAG] = { "flag" },
  [FIRST_SYMBOL + SP_SYMBOL_QUESTION] = { "question" },
  [FIRST_SYMBOL + SP_SYMBOL_MINE] = { "mine" },
  [FIRST_SYMBOL + SP_SYMBOL_HIT_MINE] = { "hit-mine" },
  [FIRST_SYMBOL + SP_SYMBOL_WRONG_FLAG] = { "wrong-flag" },
  [FIRST_SYMBOL + SP_SYMBOL_SMILEY] = { "smiley" },
  [FIRST_SYMBOL + SP_SYMBOL_START] = { "start", TRUE },
  [FIRST_OVERLAY + SP_OVERLAY_BECAUSE] = { "hint-because", TRUE },
  [FIRST_OVERLAY + SP_OVERLAY_UNMET] = { "hint-unmet", TRUE },
  [FIRST_OVERLAY + SP_OVERLAY_INVOLVED] = { "hint-involved", TRUE },
  [FIRST_OVERLAY + SP_OVERLAY_SAFE] = { "hint-safe", TRUE },
  [FIRST_OVERLAY + SP_OVERLAY_MINE] = { "hint-mine", TRUE },
  [FIRST_OVERLAY + SP_OVERLAY_SUPPOSED_SAFE] = { "hint-supposed-safe", TRUE },
  [FIRST_OVERLAY + SP_OVERLAY_SUPPOSED_MINE] = { "hint-supposed-mine", TRUE },
  [FIRST_OVERLAY + SP_OVERLAY_AREA] = { "hint-area", TRUE }, /* only a player's own set has it */
};

struct _SpTileSet
{
  const char *name; /* interned */
  SpPalette palette;
  gboolean has_gaps; /* the pictures fill their squares, and want a gap between them */
  RsvgHandle *handles[N_PICTURES];
  cairo_surface_t *grounds[FIRST_SYMBOL]; /* as last drawn: most tiles of a size share one */
  SpTileSet *for_hexagons;                /* if the player's own pictures have none */
};

SpTileSet *
sp_tile_set_new (const char *name, SpPalette palette)
{
  SpTileSet *set = g_atomic_rc_box_new0 (SpTileSet);

  set->name = g_intern_string (name);
  set->palette = palette;
  set->has_gaps = g_str_equal (name, SP_TILES_DEFAULT);
  return set;
}

SpTileSet *
sp_tile_set_ref (SpTileSet *set)
{
  return g_atomic_rc_box_acquire (set);
}

static void
tile_set_clear (gpointer data)
{
  SpTileSet *set = data;

  for (int i = 0; i < N_PICTURES; i++)
    g_clear_object (&set->handles[i]);
  for (int i = 0; i < FIRST_SYMBOL; i++)
    g_clear_pointer (&set->grounds[i], cairo_surface_destroy);
  g_clear_pointer (&set->for_hexagons, sp_tile_set_unref);
}

void
sp_tile_set_unref (SpTileSet *set)
{
  g_atomic_rc_box_release_full (set, tile_set_clear);
}

static GBytes *
find_resource (const char *set, const char *name, const char *extension)
{
  g_autofree char *path = g_strconcat (SP_APP_PATH "/tiles/", set, "/", name, extension, NULL);

  return g_resource_lookup_data (sp_tiles_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE,
                                 NULL);
}

/* With no base file to resolve them against, librsvg follows no links out of the picture. */
static RsvgHandle *
parse_svg (GBytes *bytes)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  return rsvg_handle_new_from_stream_sync (stream, NULL, RSVG_HANDLE_FLAGS_NONE, NULL, NULL);
}

static void
apply_palette (const SpTileSet *set, RsvgHandle *handle)
{
  static const char *const names[] = { "light", "dark", "light-contrast", "dark-contrast" };
  g_autoptr (GBytes) css = find_resource (set->name, names[set->palette], ".css");

  if (css == NULL)
    css = find_resource (set->name, names[set->palette & SP_PALETTE_DARK], ".css");

  rsvg_handle_set_stylesheet (handle, g_bytes_get_data (css, NULL), g_bytes_get_size (css), NULL);
}

static RsvgHandle *
get_handle (SpTileSet *set, int picture)
{
  if (set->handles[picture] == NULL)
    {
      g_autoptr (GBytes) svg = find_resource (set->name, pictures[picture].name, ".svg");

      if (svg == NULL)
        svg = find_resource (SP_TILES_DEFAULT, pictures[picture].name, ".svg");

      set->handles[picture] = parse_svg (svg);
      apply_palette (set, set->handles[picture]);
    }

  return set->handles[picture];
}

/* librsvg would unpack it, past the limit on a file's size. */
static gboolean
is_gzip (GBytes *bytes)
{
  return g_bytes_get_size (bytes) > 0 && *(const guint8 *) g_bytes_get_data (bytes, NULL) == 0x1f;
}

/* A picture may parse and yet pass one of librsvg's limits when it is drawn. */
static gboolean
can_be_drawn (RsvgHandle *handle)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1, 1);
  cairo_t *cr = cairo_create (image);
  gboolean drawn = rsvg_handle_render_document (handle, cr, &(RsvgRectangle){ 0, 0, 1, 1 }, NULL);

  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return drawn;
}

static gboolean
load_file (SpTileSet *set, int picture, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = NULL;
  RsvgHandle *handle;
  GStatBuf status;

  if (g_stat (path, &status) == 0 && S_ISREG (status.st_mode) && status.st_size <= MAX_FILE_BYTES)
    bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  if (bytes == NULL || is_gzip (bytes) || (handle = parse_svg (bytes)) == NULL)
    return FALSE;

  apply_palette (set, handle);
  if (!can_be_drawn (handle))
    {
      g_object_unref (handle);
      return FALSE;
    }

  g_clear_object (&set->handles[picture]);
  set->handles[picture] = handle;
  if (picture == SP_GROUND_COVERED)
    set->has_gaps = FALSE;
  return TRUE;
}

gboolean
sp_tile_set_load_folder (SpTileSet *set, const char *folder, GError **error)
{
  g_autofree char *absolute = g_canonicalize_filename (folder, NULL);
  g_autofree char *folder_name = g_filename_display_basename (absolute);
  g_autoptr (GString) unusable = g_string_new (NULL);

  if (!g_file_test (folder, G_FILE_TEST_IS_DIR))
    return sp_fail (error, SP_ERROR_INVALID, _ ("There is no folder “%s”"), folder_name);

  for (int picture = 0; picture < N_PICTURES; picture++)
    if (pictures[picture].name != NULL)
      {
        g_autofree char *name = g_strconcat (pictures[picture].name, ".svg", NULL);
        g_autofree char *path = g_build_filename (folder, name, NULL);

        if (!load_file (set, picture, path) &&
            (!pictures[picture].optional || g_file_test (path, G_FILE_TEST_EXISTS)))
          g_string_append_printf (unusable, "%s%s", unusable->len > 0 ? ", " : "", name);
      }

  /* A symbol that fills its square would spoil a built-in hexagon. */
  if (set->handles[FIRST_HEXAGON + SP_GROUND_COVERED] == NULL && set->for_hexagons == NULL)
    set->for_hexagons = sp_tile_set_new (set->name, set->palette);

  if (unusable->len > 0)
    /* Translators: a folder's name, then a list of file names. */
    return sp_fail (error, SP_ERROR_INVALID, _ ("Missing or broken in “%s”: %s"), folder_name,
                    unusable->str);

  return TRUE;
}

static void
draw_picture (SpTileSet *set, cairo_t *cr, int picture, const RsvgRectangle *square, double alpha)
{
  if (pictures[picture].name == NULL)
    return;

  if (alpha < 1)
    cairo_push_group (cr);
  rsvg_handle_render_document (get_handle (set, picture), cr, square, NULL);
  if (alpha < 1)
    {
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, alpha);
    }
}

static cairo_surface_t *
get_ground (SpTileSet *set, SpGround ground, SpTiling tiling, const RsvgRectangle *box)
{
  int picture = sp_grid_is_hex (tiling.grid) ? FIRST_HEXAGON + ground : ground;
  cairo_surface_t **image = &set->grounds[picture];
  cairo_t *cr;

  if (*image != NULL && cairo_image_surface_get_width (*image) == tiling.width)
    return *image;

  g_clear_pointer (image, cairo_surface_destroy);
  *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, tiling.width, tiling.height);
  cr = cairo_create (*image);
  draw_picture (set, cr, picture, box, 1);
  cairo_destroy (cr);
  return *image;
}

/* A sign that would hide the symbol shrinks into the bottom right corner. */
static void
draw_sign (SpTileSet *set, cairo_t *cr, SpLook look, RsvgRectangle square)
{
  SpOverlay sign = sp_look_get_overlay (look);
  gboolean is_ring = sign == SP_OVERLAY_BECAUSE || sign == SP_OVERLAY_UNMET;

  if (!is_ring && sp_look_get_symbol (look) != SP_SYMBOL_NONE)
    {
      double shift = square.width * (sign == SP_OVERLAY_INVOLVED ? 0.25 : 0.42);
      double side = square.width * (sign == SP_OVERLAY_INVOLVED ? 1 : 0.6);

      square = (RsvgRectangle){ square.x + shift, square.y + shift, side, side };
    }

  draw_picture (
    set, cr, sign == SP_OVERLAY_START ? FIRST_SYMBOL + SP_SYMBOL_START : FIRST_OVERLAY + sign,
    &square,
    (look & SP_LOOK_FAINT) && sp_look_get_symbol (look) == SP_SYMBOL_NONE ? FAINT_ALPHA : 1);
}

/* The part of a tile's box that its ground fills. Upright sides stay on whole pixels. */
static RsvgRectangle
leave_gap (SpTiling tiling, int gap)
{
  int inset = gap / 2;
  double rise = gap * sp_grid_get_cell_height (tiling.grid);

  return (RsvgRectangle){ inset, sp_grid_is_hex (tiling.grid) ? rise / 2 : inset,
                          tiling.width - gap, tiling.height - rise };
}

static cairo_surface_t *
render (SpTileSet *set, SpLook look, SpTiling tiling)
{
  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, tiling.width, tiling.height);
  cairo_t *cr = cairo_create (image);
  RsvgRectangle ground = leave_gap (tiling, set->has_gaps ? MAX (tiling.width / 13, 1) : 0);
  SpRectangle face = sp_tiling_get_face (
    tiling, (SpRectangle){ ground.x, lround (ground.y), ground.width, lround (ground.height) });
  RsvgRectangle square = { face.x, face.y, face.width, face.height };
  SpOverlay overlay = sp_look_get_overlay (look);

  cairo_set_source_surface (cr, get_ground (set, sp_look_get_ground (look), tiling, &ground), 0, 0);
  cairo_paint (cr);
  if (overlay >= SP_OVERLAY_PERCENT)
    sp_risk_label_tint (cr, look, (set->palette & SP_PALETTE_DARK) != 0);
  draw_picture (set, cr, FIRST_SYMBOL + sp_look_get_symbol (look), &square,
                look & SP_LOOK_FAINT ? FAINT_ALPHA : 1);

  if (overlay >= SP_OVERLAY_PERCENT)
    {
      cairo_translate (cr, face.x, face.y);
      sp_risk_label_write (cr, face.width, look);
    }
  else if (sp_overlay_is_area (overlay))
    {
      if (set->handles[FIRST_OVERLAY + SP_OVERLAY_AREA] != NULL)
        draw_picture (set, cr, FIRST_OVERLAY + SP_OVERLAY_AREA, &square, 1);
      sp_area_outline_draw (cr, tiling, overlay - SP_OVERLAY_AREA);
    }
  else
    draw_sign (set, cr, look, square);

  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

cairo_surface_t *
sp_tile_set_render (SpTileSet *set, SpLook look, SpTiling tiling)
{
  return render (sp_grid_is_hex (tiling.grid) && set->for_hexagons != NULL ? set->for_hexagons
                                                                           : set,
                 look, tiling);
}
