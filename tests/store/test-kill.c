/* Kills a writer at random moments. The writer is this program, run again: it plays a script of
 * numbered games from where the store left off, and prints how far it is after each flush. */

#include <stdio.h>

#include "sp-store-test.h"

#define N_KILLS 200
#define GAME_EVENTS 1500 /* more than one chunk */
#define REDRAW_EVENTS 130

typedef struct
{
  gint64 game;
  gint64 n_events;
} Progress;

/* Two layouts that agree on the one cell that is open. Each REDRAW_EVENTS, the script goes on with
 * the other. */
static const char *const layouts[] = { "**.../...../*..../.....", "*..../...../.*.../....*" };

/* Game number @game, which its date tells, up to event @n_events. The last event loses it. */
static void
extend_script (SpRecord *record, guint n_events)
{
  gint64 game = sp_record_get_info (record)->date_us;

  for (guint i = sp_record_get_n_events (record); i < MIN (n_events, GAME_EVENTS); i++)
    {
      SpRandom random = sp_random_init (game, i);
      SpEvent event = { i * 10, SP_EVENT_MOTION, sp_random_below (&random, 80), i % 64 };

      if (i == 0 || i == GAME_EVENTS - 1)
        event = (SpEvent){ i * 10, SP_EVENT_OPEN, 0, i == 0 ? 3 : 0 };
      else if (i % 7 == 0)
        event = (SpEvent){ i * 10, SP_EVENT_FLAG, 1 + sp_random_below (&random, 4), 0 };
      if (i % REDRAW_EVENTS == 0)
        {
          g_autoptr (SpLayout) layout = sp_test_layout_new (layouts[i / REDRAW_EVENTS % 2]);

          sp_record_set_layout (record, layout);
        }
      sp_record_append (record, event);
    }
}

static SpRecord *
start_script (gint64 number)
{
  g_autoptr (SpGame) game = sp_test_game_new (layouts[0], (SpRules){ .mode = SP_MODE_FAIR });

  sp_record_edit_info (sp_game_get_record (game))->date_us = number;
  return sp_record_ref (sp_game_get_record (game));
}

static int
write_until_killed (const char *path)
{
  SpStore *store = sp_store_new (path);
  guint32 clock_ms;
  SpRecord *record = load_last (store, &clock_ms);
  Progress progress = { record != NULL ? sp_record_get_info (record)->date_us : 0 };

  do
    {
      if (record == NULL || sp_record_get_n_events (record) == GAME_EVENTS)
        {
          g_autoptr (SpRecord) ended = record;

          record = start_script (++progress.game);
          save (store, record, 0);
          if (ended != NULL)
            sp_store_release (store, ended);
        }

      extend_script (record, sp_record_get_n_events (record) + g_random_int_range (1, 100));
      save (store, record, 0);
      progress.n_events = sp_record_get_n_events (record);
    }
  while (sp_store_flush (store) && fwrite (&progress, sizeof progress, 1, stdout) == 1 &&
         fflush (stdout) == 0);

  return EXIT_FAILURE;
}

static gboolean
read_progress (GSubprocess *writer, Progress *progress)
{
  gsize n_read;

  g_assert_true (g_input_stream_read_all (g_subprocess_get_stdout_pipe (writer), progress,
                                          sizeof *progress, &n_read, NULL, NULL));
  return n_read == sizeof *progress;
}

/* Most kills fall among the writes. Some fall while the store opens, recovers or is made. */
static void
run_and_kill (SpRandom *random, gboolean early, Progress *acknowledged)
{
  const char *path = get_db_path ();
  g_autoptr (GSubprocess) writer =
    g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "/proc/self/exe", "write", path, NULL);

  if (!early)
    g_assert_true (read_progress (writer, acknowledged));

  g_usleep (sp_random_below (random, 8000));
  g_subprocess_force_exit (writer);
  g_assert_true (g_subprocess_wait (writer, NULL, NULL));
  g_assert_true (g_subprocess_get_if_signaled (writer));
  g_assert_cmpint (g_subprocess_get_term_sig (writer), ==, SIGKILL);
  while (read_progress (writer, acknowledged))
    continue;
}

static void
assert_holds (Fixture *f, Progress acknowledged)
{
  guint32 clock_ms;
  g_autoptr (SpRecord) record = load_last (f->store, &clock_ms);
  Progress held = { 0 };

  if (record != NULL)
    {
      g_autoptr (SpRecord) script = start_script (sp_record_get_info (record)->date_us);

      held = (Progress){ sp_record_get_info (record)->date_us, sp_record_get_n_events (record) };
      extend_script (script, held.n_events);
      assert_same_record (record, script);
    }

  g_assert_cmpint (held.game * GAME_EVENTS + held.n_events, >=,
                   acknowledged.game * GAME_EVENTS + acknowledged.n_events);

  /* Every game that ended has one row, however near its end the kill fell. */
  fixture_settle (f);
  g_assert_cmpuint (f->faults->len, ==, 0);
  g_assert_cmpint (get_totals ((SpCategory){ CATEGORY.size, SP_CATEGORY_FAIR }).n_games, ==,
                   MAX (held.game - (held.n_events < GAME_EVENTS), 0));
}

static void
test_kill (Fixture *f, gconstpointer data)
{
  SpRandom random = sp_random_init (1, 0);
  Progress acknowledged = { 0 };

  for (int i = 0; i < N_KILLS; i++)
    {
      run_and_kill (&random, i % 5 == 0, &acknowledged);
      assert_holds (f, acknowledged);
      fixture_reopen (f);
    }

  g_assert_cmpint (acknowledged.game, >, 1);
  g_assert_cmpint (run_sql ("SELECT integrity_check = 'ok' FROM pragma_integrity_check"), ==, TRUE);
}

int
main (int argc, char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "write"))
    return write_until_killed (argv[2]);

  g_test_init (&argc, &argv, NULL);
  add_test ("/kill/at-random-moments", test_kill, NULL);
  return g_test_run ();
}
