/* The tiles as they are really drawn: their contrast, and a player's own. */

#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

#include "picture/sp-atlas.h"
#include "sp-test-support.h"

#define PX 64

typedef struct
{
  const char *name;
  const char *tiles;
  SpPalette palette;
} Style;

static const Style styles[] = {
  { "modern-light", "modern", 0 },
  { "modern-dark", "modern", SP_PALETTE_DARK },
  { "modern-light-contrast", "modern", SP_PALETTE_CONTRAST },
  { "modern-dark-contrast", "modern", SP_PALETTE_DARK | SP_PALETTE_CONTRAST },
  { "classic-light", "classic", 0 },
  { "classic-dark", "classic", SP_PALETTE_DARK },
  { "classic-light-contrast", "classic", SP_PALETTE_CONTRAST },
  { "classic-dark-contrast", "classic", SP_PALETTE_DARK | SP_PALETTE_CONTRAST },
};

static guint32 *
render (SpTileSet *set, SpLook look)
{
  cairo_surface_t *image = sp_tile_set_render (set, look, sp_tiling_init (SP_GRID_SQUARE, PX));
  guint32 *pixels = g_memdup2 (cairo_image_surface_get_data (image), sizeof (guint32[PX * PX]));

  cairo_surface_destroy (image);
  return pixels;
}

/* Luminance and contrast as WCAG 2 defines them. */
static double
get_luminance (guint32 pixel)
{
  static const double weights[] = { 0.0722, 0.7152, 0.2126 };
  double sum = 0;

  for (int i = 0; i < 3; i++)
    {
      double value = (pixel >> 8 * i & 0xff) / 255.0;

      sum += weights[i] * (value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4));
    }

  return sum;
}

/* The share of the tile where @look has at least the contrast @ratio with @base. */
static double
get_contrasting_share (SpTileSet *set, SpLook look, SpLook base, double ratio)
{
  g_autofree guint32 *pixels = render (set, look);
  g_autofree guint32 *base_pixels = render (set, base);
  int n = 0;

  for (int i = 0; i < PX * PX; i++)
    {
      double a = get_luminance (pixels[i]) + 0.05;
      double b = get_luminance (base_pixels[i]) + 0.05;

      n += MAX (a, b) / MIN (a, b) >= ratio;
    }

  return (double) n / (PX * PX);
}

static void
test_contrast (gconstpointer data)
{
  const Style *style = data;
  g_autoptr (SpTileSet) set = sp_tile_set_new (style->tiles, style->palette);
  SpLook open = sp_look (SP_GROUND_OPEN, SP_SYMBOL_NONE);
  SpLook covered = sp_look (SP_GROUND_COVERED, SP_SYMBOL_NONE);

  /* The thinnest digit inks about a tenth of its tile. */
  for (int digit = 1; digit <= 8; digit++)
    g_assert_cmpfloat (get_contrasting_share (set, sp_look (SP_GROUND_OPEN, digit), open, 4.5), >,
                       0.07);

  g_assert_cmpfloat (
    get_contrasting_share (set, sp_look (SP_GROUND_COVERED, SP_SYMBOL_FLAG), covered, 2.5), >,
    0.05);

  /* Modern tiles differ by their faces, classic ones by their bevels. */
  g_assert_cmpfloat (get_contrasting_share (set, covered, open, 1.5), >,
                     g_str_equal (style->tiles, "modern") ? 0.75 : 0.15);
}

static void
test_every_look_is_its_own (gconstpointer data)
{
  const Style *style = data;
  g_autoptr (SpTileSet) set = sp_tile_set_new (style->tiles, style->palette);
  g_autoptr (GHashTable) seen =
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  SpLook looks[SP_N_GROUNDS + SP_N_SYMBOLS + SP_OVERLAY_PERCENT];
  int n = 0;

  for (SpGround ground = 0; ground < SP_N_GROUNDS; ground++)
    looks[n++] = sp_look (ground, SP_SYMBOL_NONE);
  for (SpSymbol symbol = 1; symbol < SP_N_SYMBOLS; symbol++)
    looks[n++] = sp_look (SP_GROUND_COVERED, symbol);
  for (SpOverlay overlay = 1; overlay <= SP_OVERLAY_PERCENT; overlay++)
    if (overlay < SP_OVERLAY_AREA || overlay == SP_OVERLAY_PERCENT ||
        (overlay > SP_OVERLAY_AREA && overlay < SP_OVERLAY_AREA + 2 * SP_SIDE_LEFT))
      looks[n++] = sp_look_with_overlay (sp_look (SP_GROUND_COVERED, SP_SYMBOL_FLAG), overlay);

  while (n-- > 0)
    g_assert_true (g_hash_table_add (
      seen, g_bytes_new_take (render (set, looks[n]), sizeof (guint32[PX * PX]))));
}

static void
test_signs_stand_out (gconstpointer data)
{
  const Style *style = data;
  g_autoptr (SpTileSet) set = sp_tile_set_new (style->tiles, style->palette);

  for (SpOverlay sign = SP_OVERLAY_BECAUSE; sign < SP_OVERLAY_START; sign++)
    {
      SpLook base = sign <= SP_OVERLAY_UNMET ? sp_look (SP_GROUND_OPEN, 3)
                                             : sp_look (SP_GROUND_COVERED, SP_SYMBOL_NONE);

      g_assert_cmpfloat (get_contrasting_share (set, sp_look_with_overlay (base, sign), base, 2.5),
                         >, 0.02);
    }
}

/* A set that has only the first five signs. */
static void
test_own_signs (void)
{
  static const char *const names[] = {
    "covered",
    "pressed",
    "open",
    "1",
    "2",
    "3",
    "4",
    "5",
    "6",
    "7",
    "8",
    "flag",
    "question",
    "mine",
    "hit-mine",
    "smiley",
    "wrong-flag",
    "hint-area",
    "hint-because",
    "hint-involved",
    "hint-safe",
    "hint-mine",
  };
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "signs", NULL);
  g_autoptr (SpTileSet) set = sp_tile_set_new ("modern", 0);
  SpLook covered = sp_look (SP_GROUND_COVERED, SP_SYMBOL_NONE);

  g_mkdir_with_parents (folder, 0700);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%s.svg", folder, names[i]);
      g_autofree char *svg =
        g_strdup_printf ("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'>"
                         "<path d='M0 0h1v1H0z' fill='#%s'/></svg>",
                         g_str_has_prefix (names[i], "hint") ? "123456" : "000");

      g_file_set_contents (path, svg, -1, NULL);
    }
  g_assert_true (sp_tile_set_load_folder (set, folder, NULL));

  for (SpOverlay sign = SP_OVERLAY_BECAUSE; sign <= SP_OVERLAY_PERCENT; sign++)
    {
      SpLook look = sp_look_with_overlay (covered, sign);
      g_autofree guint32 *pixels = render (set, look);

      if (sign == SP_OVERLAY_BECAUSE || (sign >= SP_OVERLAY_INVOLVED && sign <= SP_OVERLAY_MINE) ||
          sp_overlay_is_area (sign))
        g_assert_cmphex (pixels[PX * PX / 2 + PX / 2], ==, 0xff123456);
      else
        g_assert_cmpfloat (get_contrasting_share (set, look, covered, 2.5), >, 0.02);
    }
}

static gboolean
draw_same_hexagon (SpTileSet *one, SpTileSet *other)
{
  SpTiling tiling = sp_tiling_init (SP_GRID_HEX, PX);
  SpLook look = sp_look (SP_GROUND_COVERED, SP_SYMBOL_FLAG);
  cairo_surface_t *a = sp_tile_set_render (one, look, tiling),
                  *b = sp_tile_set_render (other, look, tiling);
  gboolean is_same = memcmp (cairo_image_surface_get_data (a), cairo_image_surface_get_data (b),
                             sizeof (guint32) * tiling.width * tiling.height) == 0;

  cairo_surface_destroy (a);
  cairo_surface_destroy (b);
  return is_same;
}

/* Its square pictures, which may fill their tiles, are used only with hexagons of its own. */
static void
test_own_hexagons (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "hexagons", NULL);
  g_autoptr (SpTileSet) built_in = sp_tile_set_new ("modern", 0);

  g_mkdir_with_parents (folder, 0700);
  for (int has_hexagons = FALSE; has_hexagons <= TRUE; has_hexagons++)
    {
      g_autofree char *path =
        g_build_filename (folder, has_hexagons ? "hex-covered.svg" : "flag.svg", NULL);
      g_autoptr (SpTileSet) set = sp_tile_set_new ("modern", 0);

      g_file_set_contents (
        path,
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'><path d='M0 0h1v1H0z'/></svg>",
        -1, NULL);
      sp_tile_set_load_folder (set, folder, NULL);
      g_assert_cmpint (draw_same_hexagon (set, built_in), ==, !has_hexagons);
    }
}

static void
test_own_folder (void)
{
  const char *folder = g_get_user_data_dir ();
  g_autofree char *covered = g_build_filename (folder, "covered.svg", NULL);
  g_autofree char *broken = g_build_filename (folder, "hit.svg", NULL);
  g_autoptr (SpTileSet) set = sp_tile_set_new ("modern", 0);
  g_autoptr (GError) error = NULL;
  g_autofree guint32 *own = NULL;
  g_autofree guint32 *built_in = NULL;

  g_assert_false (sp_tile_set_load_folder (set, folder, &error));
  g_assert_nonnull (strstr (error->message, "no folder"));
  g_clear_error (&error);

  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents (broken, "<svg", -1, NULL);
  g_file_set_contents (covered,
                       "<svg xmlns='http://www.w3.org/2000/svg' width='3' height='3'><path d='M0 "
                       "0h3v3H0z' fill='#123456'/></svg>",
                       -1, NULL);
  g_assert_false (sp_tile_set_load_folder (set, folder, &error));
  g_assert_nonnull (strstr (error->message, ": pressed.svg, open.svg, hit.svg, 1.svg"));

  own = render (set, sp_look (SP_GROUND_COVERED, SP_SYMBOL_NONE));
  built_in = render (set, sp_look (SP_GROUND_HIT, SP_SYMBOL_NONE));
  g_assert_cmphex (own[PX * PX - 1], ==, 0xff123456);
  g_assert_cmphex (built_in[PX * PX / 2 + PX / 2], ==, 0xffd81b28);
}

/* Each level uses the one before ten times, which makes more shapes than librsvg will draw. */
static void
test_picture_that_cannot_be_drawn (void)
{
  const char *folder = g_get_user_data_dir ();
  g_autofree char *path = g_build_filename (folder, "hit.svg", NULL);
  g_autoptr (GString) svg =
    g_string_new ("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'><g id='a0'/>");
  g_autoptr (SpTileSet) set = sp_tile_set_new ("modern", 0);
  g_autoptr (GError) error = NULL;

  for (int level = 1; level <= 6; level++)
    {
      g_string_append_printf (svg, "<g id='a%d'>", level);
      for (int i = 0; i < 10; i++)
        g_string_append_printf (svg, "<use href='#a%d'/>", level - 1);
      g_string_append (svg, "</g>");
    }
  g_string_append (svg, "</svg>");

  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents (path, svg->str, -1, NULL);
  g_assert_false (sp_tile_set_load_folder (set, folder, &error));
  g_assert_nonnull (strstr (error->message, "hit.svg"));
}

/* A picture is its tiles side by side, untouched; and tiny tiles are their flat colours. */
static void
test_atlas (void)
{
  g_autoptr (SpTileSet) set = sp_tile_set_new ("classic", 0);
  g_autoptr (SpAtlas) atlas = sp_atlas_new (set);
  g_autoptr (SpPosition) position = sp_test_position_new ("HHH/HH3", 3);
  g_autoptr (SpScene) scene = sp_scene_new ();
  g_autofree guint32 *three = render (set, sp_look (SP_GROUND_OPEN, 3));
  cairo_surface_t *image;
  const guint32 *pixels;

  sp_scene_show (scene, position, NULL, SP_STATE_PLAYING);
  image = sp_atlas_paint_whole (atlas, scene, PX);
  pixels = (guint32 *) cairo_image_surface_get_data (image);
  for (int y = 0; y < PX; y++)
    g_assert_cmpmem (&pixels[(PX + y) * 3 * PX + 2 * PX], sizeof (guint32[PX]), &three[y * PX],
                     sizeof (guint32[PX]));
  cairo_surface_destroy (image);

  image = sp_atlas_paint_whole (atlas, scene, 2);
  pixels = (guint32 *) cairo_image_surface_get_data (image);
  g_assert_cmphex (pixels[0], ==, 0xffb9b9b9);
  g_assert_cmphex (pixels[21], ==, pixels[0]);
  g_assert_cmphex (pixels[23], !=, pixels[0]);
  cairo_surface_destroy (image);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  SP_TEST_ADD_CASES ("/tiles/contrast/", styles, test_contrast);
  SP_TEST_ADD_CASES ("/tiles/distinct/", styles, test_every_look_is_its_own);
  SP_TEST_ADD_CASES ("/tiles/signs/", styles, test_signs_stand_out);
  g_test_add_func ("/tiles/own-signs", test_own_signs);
  g_test_add_func ("/tiles/own-hexagons", test_own_hexagons);
  g_test_add_func ("/tiles/own-folder", test_own_folder);
  g_test_add_func ("/tiles/cannot-be-drawn", test_picture_that_cannot_be_drawn);
  g_test_add_func ("/tiles/atlas", test_atlas);
  return sp_test_run_at_home ();
}
