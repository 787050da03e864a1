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
show_game (SpBoard *board, SpSize size)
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

  sp_scene_show (sp_board_get_scene (board), sp_game_get_position (game), layout, SP_STATE_PLAYING);
  return game;
}

static void
measure (SpBoard *board)
{
  static const int tile_sizes[] = { 1, 2, 4, 7, 12, 20, 40, 80, 127 };
  SpGame *expert = show_game (board, sp_size_for_preset (SP_PRESET_EXPERT));
  double base_ms = time_frames (board, redraw);
  SpGame *million = show_game (board, (SpSize){ 1000, 1000, 200000 });
  double worst_ms = 0;

  g_print ("A full Expert redraw: %.1f ms\ntile px   panning   zooming\n", base_ms);
  sp_scene_set_show_mines (sp_board_get_scene (board), FALSE);
  for (gsize i = 0; i < G_N_ELEMENTS (tile_sizes); i++)
    {
      SpViewport viewport = *sp_board_get_viewport (board);
      double pan_ms, zoom_ms;

      sp_viewport_zoom (&viewport, tile_sizes[i], 0, 0);
      sp_viewport_centre (&viewport, 500, 500);
      sp_board_set_viewport (board, &viewport);
      pan_ms = time_frames (board, pan);
      zoom_ms = time_frames (board, zoom);
      worst_ms = MAX (worst_ms, MAX (pan_ms, zoom_ms));
      g_print ("%7d %8.2f× %8.2f×\n", tile_sizes[i], pan_ms / base_ms, zoom_ms / base_ms);
    }

  g_print ("Worst: %.2f× (target %d×, %s)\n", worst_ms / base_ms, TARGET,
           bench_judge (worst_ms <= TARGET * base_ms));
  sp_game_free (expert);
  sp_game_free (million);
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
