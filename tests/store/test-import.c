/* Importing files and folders into the history. */

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/sp-formats.h"
#include "sp-store-test.h"
#include "store/sp-history.h"
#include "store/sp-import.h"

typedef struct
{
  GString *problems;
  GCancellable *cancellable;
  guint cancel_after;
} Watcher;

/* The path of @name in a folder to import, whose parents exist. */
static char *
place (const char *name)
{
  char *path = g_build_filename (get_test_folder (), "replays", name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (parent, 0700));
  return path;
}

static void
write_text (const char *name, const char *text)
{
  g_autofree char *path = place (name);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
write_game (const char *name, const char *player, const char *moves)
{
  g_autoptr (SpGame) game = sp_test_game_new (BOARD, (SpRules){ 0 });
  g_autofree char *path = place (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (SpDocument) document = NULL;

  sp_record_edit_info (sp_game_get_record (game))->player = g_strdup (player);
  sp_test_game_play (game, moves);
  document = sp_document_new_game (sp_game_get_record (game));
  g_assert_true (sp_formats_save (document, file, NULL, NULL, NULL));
}

static void
watch (const SpImportTally *tally, const char *problem, gpointer user_data)
{
  Watcher *watcher = user_data;

  g_assert_cmpuint (tally->n_files_done, <=, tally->n_files);
  if (problem != NULL)
    g_string_append_printf (watcher->problems, "%s\n", problem);
  if (tally->n_files_done == watcher->cancel_after)
    g_cancellable_cancel (watcher->cancellable);
}

/* Imports the folder. Its @problems are a glob. */
static void
assert_import (guint cancel_after, SpImportTally expected, const char *problems)
{
  g_autoptr (SpDb) db = sp_db_new (get_db_path ());
  g_autoptr (GString) told = g_string_new (NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *folder = place ("");
  Watcher watcher = { told, cancellable, cancel_after };
  g_autoptr (GArray) names = NULL;
  SpImportTally tally;

  sp_import_run (db, (const char *[]){ folder, NULL }, &tally, &names, watch, &watcher, cancellable,
                 &error);
  if (cancel_after > 0)
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  else
    g_assert_no_error (error);

  if (!g_pattern_match_simple (problems, told->str))
    g_assert_cmpstr (told->str, ==, problems);
  g_assert_cmpuint (tally.n_files, ==, expected.n_files);
  g_assert_cmpuint (tally.n_problems, ==, expected.n_problems);
  g_assert_cmpuint (tally.n_added, ==, expected.n_added);
  g_assert_cmpuint (tally.n_others, ==, expected.n_others);
  g_assert_cmpuint (tally.n_known, ==, expected.n_known);
  g_assert_cmpuint (tally.n_unfinished, ==, expected.n_unfinished);
}

static void
test_folder (Fixture *f, gconstpointer data)
{
  static const char problems[] = "*/bad.avf: *\n*/board.txt: It holds no game*\n";
  g_autofree char *pipe = place ("pipe.avf");
  g_autofree char *loop = place ("deep/loop");
  g_autoptr (GPtrArray) rows = NULL;
  const SpHistoryRow *row;

  write_game ("a.sapper", "Ann", LOSS);
  write_game ("deep/down/b.sapper", "Ann", WIN);
  write_game ("deep/same game.evf", "Ann", WIN);
  write_game ("unfinished.sapper", "Ann", "o0,3");
  write_game (".hidden/c.sapper", "Ann", "o0,3 " WIN);
  write_text ("bad.avf", "not a replay");
  write_text ("board.txt", "2x1x1\n*.\n");
  g_assert_no_errno (mkfifo (pipe, 0600));
  g_assert_no_errno (symlink ("..", loop));

  assert_import (
    0,
    (SpImportTally){
      .n_files = 6, .n_problems = 2, .n_added = 2, .n_others = 2, .n_known = 1, .n_unfinished = 1 },
    problems);
  assert_import (
    0, (SpImportTally){ .n_files = 6, .n_problems = 2, .n_known = 3, .n_unfinished = 1 }, problems);

  rows = list_history ();
  g_assert_cmpuint (rows->len, ==, 2);
  row = rows->pdata[0];
  g_assert_true (row->imported && !row->own && !row->won);
  g_assert_cmpstr (row->player, ==, "Ann");
  g_assert_cmpint (row->verdict, !=, SP_VERDICT_NONE);
  g_assert_cmpint (run_sql ("SELECT count(turn) FROM games"), ==, 0);
}

static void
test_played_here (Fixture *f, gconstpointer data)
{
  sp_game_free (fixture_start (f, WIN));
  sp_store_flush (f->store);
  write_game ("mine.rawvf", NULL, WIN);
  assert_import (0, (SpImportTally){ .n_files = 1, .n_known = 1 }, "");
}

/* Closing a descriptor drops every lock that the process has on the file. Another process would
 * then take itself for the last user, and delete the log in which the window goes on saving. */
static void
test_keeps_locks (Fixture *f, gconstpointer data)
{
  g_autofree char *folder = g_build_filename (get_test_folder (), "replays", NULL);
  struct flock lock = { .l_type = F_WRLCK, .l_whence = SEEK_SET };
  int fd;

  sp_game_free (fixture_start (f, "o0,3"));
  sp_store_flush (f->store);
  g_assert_no_errno (symlink ("sapper", folder));
  assert_import (0, (SpImportTally){ 0 }, "");

  fd = open (get_db_path (), O_RDWR);
  g_assert_no_errno (fcntl (fd, F_OFD_GETLK, &lock));
  g_assert_cmpint (lock.l_type, ==, F_RDLCK);
  close (fd);
}

static void
test_tie (Fixture *f, gconstpointer data)
{
  write_game ("a.sapper", "Ann", WIN);
  write_game ("b.sapper", "Bob", WIN);
  write_game ("c.sapper", NULL, WIN);
  assert_import (0, (SpImportTally){ .n_files = 3, .n_added = 2, .n_others = 2, .n_known = 1 }, "");
}

static void
set_own_name (const char *name, gboolean own)
{
  g_autoptr (SpDb) db = sp_db_new (get_db_path ());

  sp_db_begin (db, SP_DB_WRITE);
  sp_history_set_own_names (db, (const char *[]){ name, NULL }, own);
  g_assert_true (sp_db_commit (db, NULL));
}

static void
test_own_names (Fixture *f, gconstpointer data)
{
  write_game ("a.sapper", "Ann", WIN);
  write_game ("b.sapper", NULL, "o0,3 " WIN);
  write_game ("c.sapper", g_get_user_name (), "o0,3 o0,3 " WIN);
  assert_import (0, (SpImportTally){ .n_files = 3, .n_added = 3, .n_others = 2 }, "");
  g_assert_cmpint (get_totals (CATEGORY).sum_time_ms, ==, 500);
  g_assert_cmpint (get_totals (CATEGORY).n_played, ==, 0);

  set_own_name ("Ann", TRUE);
  set_own_name (g_get_user_name (), FALSE);
  write_game ("d.sapper", "Ann", "o0,3 o0,3 o0,3 " WIN);
  assert_import (0, (SpImportTally){ .n_files = 4, .n_added = 1, .n_known = 3 }, "");
  g_assert_cmpint (get_totals (CATEGORY).sum_time_ms, ==, 300 + 600);
}

static const char *real_name = "";

/* Takes the place of GLib's in this program. */
const char *
g_get_real_name (void)
{
  return real_name;
}

static void
test_real_names (Fixture *f, gconstpointer data)
{
  static const struct
  {
    const char *real_name, *player;
    gboolean own;
  } cases[] = {
    { "Ann Lee", "Ann Lee", TRUE },
    { "Unknown", "Unknown", FALSE },
    { "", NULL, FALSE },
  };
  g_autoptr (SpDb) db = sp_db_new (get_db_path ());

  sp_db_begin (db, SP_DB_READ);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      real_name = cases[i].real_name;
      g_assert_cmpint (sp_history_is_own_name (db, cases[i].player), ==, cases[i].own);
    }
  g_assert_true (sp_db_commit (db, NULL));
}

static void
test_scores (Fixture *f, gconstpointer data)
{
  g_autoptr (GString) scores = g_string_new ("3 1600000000 Somebody Else\n");
  SpTotals totals;

  for (int i = 0; i < 250; i++)
    g_string_append_printf (scores, "10 %d\n", 1700000000 + i);
  write_text ("8-8-10", scores->str);
  assert_import (0, (SpImportTally){ .n_files = 1, .n_added = 251, .n_others = 1 }, "");
  assert_import (0, (SpImportTally){ .n_files = 1, .n_known = 251 }, "");

  totals = get_totals ((SpCategory){ { 8, 8, 10 } });
  g_assert_cmpint (totals.sum_time_ms, ==, 250 * 10000);
  g_assert_cmpint (totals.n_rated + totals.best_streak, ==, 0);
}

static void
test_cancel (Fixture *f, gconstpointer data)
{
  write_game ("a.sapper", NULL, WIN);
  write_game ("b.sapper", NULL, LOSS);
  assert_import (1, (SpImportTally){ .n_files = 2, .n_added = 1, .n_others = 1 }, "");
  assert_import (0, (SpImportTally){ .n_files = 2, .n_added = 1, .n_others = 1, .n_known = 1 }, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test ("/import/folder", test_folder, NULL);
  add_test ("/import/played-here", test_played_here, NULL);
  add_test ("/import/keeps-locks", test_keeps_locks, NULL);
  add_test ("/import/tie", test_tie, NULL);
  add_test ("/import/own-names", test_own_names, NULL);
  add_test ("/import/real-names", test_real_names, NULL);
  add_test ("/import/scores", test_scores, NULL);
  add_test ("/import/cancel", test_cancel, NULL);
  return g_test_run ();
}
