/* What a move costs the window's thread, as the board and the game grow; and a flood of the whole
 * board against one of a tenth of the cells. Each goes through the live game, autosave included. */

#include <glib/gstdio.h>

#include "../bench.h"
#include "app/model/sp-session.h"

#define N_ROUNDS 15
#define N_MOVES 2000

static void
start (SpSession *session, SpSize size)
{
  sp_session_start_new (session, size, (SpRules){ 0 }, &(guint64){ 1 });
}

static double
time_flood (SpSession *session, SpSize size)
{
  double best_ms = G_MAXDOUBLE;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      double began_ms;

      start (session, size);
      sp_session_flush (session);
      began_ms = bench_get_thread_cpu_ms ();
      sp_session_input (session, (SpEvent){ 0, SP_EVENT_OPEN, 0, 0 });
      best_ms = MIN (best_ms, bench_get_thread_cpu_ms () - began_ms);
    }

  return best_ms;
}

/* Microseconds for a flag and its undo, after @n_earlier such pairs. */
static double
time_moves (SpSession *session, SpSize size, int n_earlier)
{
  double began_ms = 0;

  start (session, size);
  sp_session_input (session, (SpEvent){ 0, SP_EVENT_OPEN, 0, 0 });
  for (int i = -n_earlier; i < N_MOVES; i++)
    {
      if (i == 0)
        began_ms = bench_get_thread_cpu_ms ();
      sp_session_input (session, (SpEvent){ 0, SP_EVENT_FLAG, size.width - 1, size.height - 1 });
      sp_session_input (session, (SpEvent){ 0, SP_EVENT_UNDO });
    }

  return (bench_get_thread_cpu_ms () - began_ms) * 1000 / N_MOVES;
}

static void
measure (SpSession *session)
{
  SpSize expert = sp_size_for_preset (SP_PRESET_EXPERT);
  double base_us = time_moves (session, expert, N_MOVES);
  double tenth_ms = time_flood (session, (SpSize){ 316, 316, 1 });
  double whole_ms = time_flood (session, (SpSize){ 1000, 1000, 1 });

  g_print ("A move and its undo on Expert: %.1f microseconds\n", base_us);
  g_print ("  on a million cells: %.2fx\n",
           time_moves (session, (SpSize){ 1000, 1000, 200000 }, N_MOVES) / base_us);
  g_print ("  after 200,000 moves: %.2fx\n", time_moves (session, expert, 100000) / base_us);
  g_print ("A flood of a million cells: %.0f ms, %.1fx a tenth of them (target 12x, %s)\n",
           whole_ms, whole_ms / tenth_ms, bench_judge (whole_ms <= 12 * tenth_ms));
}

int
main (void)
{
  g_autofree char *path = NULL;
  g_autoptr (SpScene) scene = sp_scene_new ();
  SpStore *store;
  SpSession *session;

  g_close (g_file_open_tmp ("sapper-XXXXXX.db", &path, NULL), NULL);
  store = sp_store_new (path);
  session = sp_session_new (scene, store);
  measure (session);
  g_object_unref (session);
  g_object_unref (store);
  return g_remove (path);
}
