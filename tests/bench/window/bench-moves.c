/* What a move costs the window's thread, as the board and the game grow; and a flood of the whole
 * board against one of a tenth of the cells. Each goes through the live game, autosave included.
 * And what a run of restarts leaves in the store. */

#include <glib/gstdio.h>

#include "../bench.h"
#include "app/model/sp-autosave.h"

#define N_ROUNDS 15
#define N_MOVES 2000
#define N_RESTARTS 1000

static void
start (SpSession *session, SpSize size)
{
  g_autoptr (SpRecord) record = sp_record_new (size, (SpRules){ 0 });

  sp_session_start (session, record, 0, 0);
  sp_session_set_seed (session, 1);
}

static double
time_flood (SpAutosave *autosave, SpSize size)
{
  SpSession *session = sp_autosave_get_session (autosave);
  double best_ms = G_MAXDOUBLE;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      double began_ms;

      start (session, size);
      sp_autosave_flush (autosave);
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
measure (SpAutosave *autosave)
{
  SpSession *session = sp_autosave_get_session (autosave);
  SpSize expert = sp_size_for_preset (SP_PRESET_EXPERT, SP_GRID_SQUARE);
  double base_us = time_moves (session, expert, N_MOVES);
  double tenth_ms = time_flood (autosave, (SpSize){ 316, 316, 1 });
  double whole_ms = time_flood (autosave, (SpSize){ 1000, 1000, 1 });

  g_print ("A move and its undo on Expert: %.1f microseconds\n", base_us);
  g_print ("  on a million cells: %.2fx\n",
           time_moves (session, (SpSize){ 1000, 1000, 200000 }, N_MOVES) / base_us);
  g_print ("  after 200,000 moves: %.2fx\n", time_moves (session, expert, 100000) / base_us);
  g_print ("A flood of a million cells: %.0f ms, %.1fx a tenth of them (target 12x, %s)\n",
           whole_ms, whole_ms / tenth_ms, bench_judge (whole_ms <= 12 * tenth_ms));
}

/* Each game is left after a flood and a second open, unless that is a mine. */
static void
count_after_restarts (SpAutosave *autosave)
{
  SpSession *session = sp_autosave_get_session (autosave);
  g_autoptr (SpDb) db = sp_db_new (sp_store_get_path (sp_autosave_get_store (autosave)));
  gint64 n_unfinished;
  guint n_reachable = 0;

  for (int i = 0; i < N_RESTARTS; i++)
    {
      start (session, sp_size_for_preset (SP_PRESET_EXPERT, SP_GRID_SQUARE));
      sp_session_set_seed (session, i);
      sp_session_input (session, (SpEvent){ 0, SP_EVENT_OPEN, 0, 0 });
      sp_session_input (session, (SpEvent){ 0, SP_EVENT_OPEN, 29, 15 });
      sp_autosave_flush (autosave);
    }

  for (guint i = 0; i < sp_autosave_get_games (autosave)->len; i++)
    n_reachable += !g_array_index (sp_autosave_get_games (autosave), SpKeptGame, i).is_over;
  sp_db_begin (db, SP_DB_READ);
  n_unfinished = sp_db_get (db, "SELECT count(*) FROM games WHERE NOT over", SP_NO_ARGS);
  sp_db_commit (db, NULL);
  g_print ("After %d restarts: %d unfinished games stored, %u within reach (target the same, %s)\n",
           N_RESTARTS, (int) n_unfinished, n_reachable, bench_judge (n_unfinished == n_reachable));
}

int
main (void)
{
  g_autofree char *path = NULL;
  g_autoptr (SpScene) scene = sp_scene_new ();
  SpStore *store;
  SpSession *session;
  SpAutosave *autosave;

  g_close (g_file_open_tmp ("sapper-XXXXXX.db", &path, NULL), NULL);
  store = sp_store_new (path);
  session = sp_session_new (scene, SP_SYSTEM_TIME);
  autosave = sp_autosave_new (session, store);
  measure (autosave);
  count_after_restarts (autosave);
  g_object_unref (autosave);
  g_object_unref (session);
  g_object_unref (store);
  return g_remove (path);
}
