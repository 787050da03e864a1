/* The maps of a whole game. */

#include "picture/sp-speed-map.h"
#include "sp-test-support.h"

static gboolean
is_painted (cairo_surface_t *image, SpRectangle box)
{
  for (int y = box.y; y < box.y + box.height; y++)
    {
      const guint32 *row = (const guint32 *) (cairo_image_surface_get_data (image) +
                                              (gsize) y * cairo_image_surface_get_stride (image));

      for (int x = box.x; x < box.x + box.width; x++)
        if (row[x] != 0)
          return TRUE;
    }

  return FALSE;
}

static void
test_drawn_and_spoken (void)
{
  static const struct
  {
    SpMap map;
    int cell;            /* that is spoken */
    const char *painted; /* for each cell */
    const char *words;
  } cases[] = {
    { SP_MAP_OPENINGS, 1, "xx....", "In an opening" },
    { SP_MAP_OPENINGS, 2, "xx....", NULL },
    { SP_MAP_PATH, 1, ".xxxx.", NULL },
    { SP_MAP_CLICKS, 1, ".x.xx.", "Game: open. Game: no effect" },
    { SP_MAP_CLICKS, 3, ".x.xx.", "Game: unpaid flag" },
    { SP_MAP_ZINI, 4, "x...x.", "ZiNi: open" },
  };
  g_autoptr (SpGame) game = sp_test_game_new ("...*.*", (SpRules){ 0 });
  SpRecord *record = sp_game_get_record (game);
  g_autoptr (SpSpeedReview) review = NULL;
  SpViewport viewport = SP_VIEWPORT_INIT;

  sp_test_game_play (game, "o1,0 o1,0 f3,0 o4,0");
  review = sp_speed_review_new (record);
  sp_viewport_set_board (&viewport, sp_record_get_size (record));
  sp_viewport_set_view (&viewport, 300, 100, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      guint maps = 1U << cases[i].map;
      cairo_surface_t *image = sp_speed_map_paint (record, review, &viewport, maps);
      g_autofree char *words = sp_speed_map_describe (record, review, cases[i].cell, maps);
      char painted[] = "......";

      for (int cell = 0; painted[cell] != '\0'; cell++)
        {
          SpRectangle box = sp_viewport_get_cell_box (&viewport, cell);

          /* A mark in a corner may touch the next cell. */
          if (is_painted (image, (SpRectangle){ box.x + 4, box.y, box.width - 8, box.height }))
            painted[cell] = 'x';
        }

      g_assert_cmpstr (painted, ==, cases[i].painted);
      g_assert_cmpstr (words, ==, cases[i].words);
      cairo_surface_destroy (image);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/speed-map/drawn-and-spoken", test_drawn_and_spoken);
  return g_test_run ();
}
