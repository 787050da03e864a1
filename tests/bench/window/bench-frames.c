/* The time of a frame while panning and zooming a million cells, at each zoom, against that of
 * redrawing an Expert board from nothing in the same window. A frame is timed from the start of
 * its layout until the display has drawn it. */

#include <adwaita.h>

#include "../bench.h"
#include "app/board/sp-board.h"
#include "app/model/sp-settings.h"
#include "app/sp-environment.h"
#include "core/sp-game.h"

#define N_FRAMES 31
#define TARGET 2
#define HEXAGON_TARGET 1.5

typedef void (*Step) (SpBoard *board, int frame);

static gint64 began_us, frame_us;

static void
frame_began (GdkFrameClock *clock)
{
  began_us = g_get_monotonic_time ();
}

static void
frame_ended (GdkFrameClock *clock)
{
  gdk_display_sync (gdk_display_get_default ());
  frame_us = g_get_monotonic_time () - began_us;
}

static double
time_frames (SpBoard *board, Step step)
{
  double times[N_FRAMES];

  for (int frame = 0; frame < N_FRAMES; frame++)
    {
      step (board, frame);
      for (frame_us = 0; frame_us == 0;)
        g_main_context_iteration (NULL, TRUE);
      times[frame] = frame_us;
    }

  return bench_take_median (times, N_FRAMES) / G_TIME_SPAN_MILLISECOND;
}

static void
redraw (SpBoard *board, int frame)
{
  sp_scene_set_show_mines (sp_board_get_scene (board), frame % 2);
}

/* Fast: 40 pixels in each frame, back and forth. */
static void
pan (SpBoard *board, int frame)
{
  SpViewport viewport = *sp_board_get_viewport (board);
  int step = frame / 4 % 2 ? 40 : -40;

  sp_viewport_scroll_to (&viewport, viewport.across.offset + step, viewport.down.offset + step);
  sp_board_set_viewport (board, &viewport);
}

static void
zoom (SpBoard *board, int frame)
{
  SpViewport viewport = *sp_board_get_viewport (board);

  sp_viewport_zoom (&viewport, viewport.tile_px + (frame % 2 ? -1 : 1), 640, 400);
  sp_board_set_viewport (board, &viewport);
}

/* Half played, in patches, so that every kind of tile is in view. */
static SpGame *
half_play (SpSize size)
{
  SpRandom random = sp_random_init (1, 0);
  g_autoptr (SpLayout) layout = sp_layout_new_random (size, 0, SP_SAFETY_AREA, &random);
  g_autoptr (SpRecord) record = sp_record_new_known (layout, (SpRules){ 0 });
  SpGame *game = sp_game_new (record);

  sp_game_catch_up (game);
  for (int cell = 0; cell < sp_size_get_cells (size); cell++)
    if ((cell % size.width / 7 + cell / size.width / 7) % 2 == 0)
      sp_game_play (
        game, sp_event_click (0, sp_layout_is_mine (layout, cell) ? SP_EVENT_FLAG : SP_EVENT_OPEN,
                              size, cell));

  return game;
}

static void
show (SpBoard *board, SpGame *game)
{
  sp_scene_show (sp_board_get_scene (board), sp_game_get_position (game),
                 sp_record_get_layout (sp_game_get_record (game)), SP_STATE_PLAYING);
}

static void
show_middle (SpBoard *board, SpGame *game, int tile_px)
{
  SpViewport viewport;

  show (board, game);
  viewport = *sp_board_get_viewport (board);
  sp_viewport_zoom (&viewport, tile_px, 0, 0);
  sp_viewport_centre (&viewport, 500, 500);
  sp_board_set_viewport (board, &viewport);
}

/* Expert is timed again beside each size, so that a slow spell of the machine falls on both. */
static void
measure (SpBoard *board)
{
  static const int tile_sizes[] = { 1, 2, 4, 7, 12, 20, 40, 80, 127 };
  g_autoptr (SpGame) expert = half_play (sp_size_for_preset (SP_PRESET_EXPERT, SP_GRID_SQUARE));
  g_autoptr (SpGame) million = half_play ((SpSize){ 1000, 1000, 200000 });
  g_autoptr (SpGame) hexagons = half_play ((SpSize){ 1000, 1000, 200000, SP_GRID_HEX });
  double worst = 0, worst_hexagons = 0;

  g_print ("tile px   Expert   panning   zooming   panning hexagons, against squares\n");
  for (gsize i = 0; i < G_N_ELEMENTS (tile_sizes); i++)
    {
      double base_ms, panning, zooming, panning_hexagons;

      show (board, expert);
      base_ms = time_frames (board, redraw);

      show_middle (board, million, tile_sizes[i]);
      panning = time_frames (board, pan) / base_ms;
      zooming = time_frames (board, zoom) / base_ms;
      show_middle (board, hexagons, tile_sizes[i]);
      panning_hexagons = time_frames (board, pan) / base_ms / panning;

      worst = MAX (worst, MAX (panning, zooming));
      worst_hexagons = MAX (worst_hexagons, panning_hexagons);
      g_print ("%7d %5.1f ms %8.2f× %8.2f× %8.2f×\n", tile_sizes[i], base_ms, panning, zooming,
               panning_hexagons);
    }

  g_print ("Worst: %.2f× (target %d×, %s)\n", worst, TARGET, bench_judge (worst <= TARGET));
  g_print ("Worst for hexagons: %.2f× (target %g×, %s)\n", worst_hexagons, HEXAGON_TARGET,
           bench_judge (worst_hexagons <= HEXAGON_TARGET));
}

int
main (int argc, char **argv)
{
  GtkWidget *window, *board;

  sp_environment_prepare ();
  adw_init ();
  if (argc != 2 || !sp_settings_open (argv[1], NULL))
    g_error ("usage: bench-frames SCHEMA-FOLDER");

  board = g_object_new (SP_TYPE_BOARD, NULL);
  window = g_object_new (ADW_TYPE_WINDOW, "default-width", 1280, "default-height", 800, "content",
                         board, NULL);
  gtk_window_present (GTK_WINDOW (window));
  g_signal_connect (gtk_widget_get_frame_clock (window), "before-paint", G_CALLBACK (frame_began),
                    NULL);
  g_signal_connect_after (gtk_widget_get_frame_clock (window), "after-paint",
                          G_CALLBACK (frame_ended), NULL);
  measure (SP_BOARD (board));
  return EXIT_SUCCESS;
}
