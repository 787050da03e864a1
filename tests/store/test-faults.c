/* What can go wrong with the disk and the database. Play must go on, with one message. */

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "sp-store-test.h"

#define NOBODY 65534

static void
assert_one_fault (Fixture *f, const char *pattern)
{
  fixture_settle (f);
  g_assert_cmpuint (f->faults->len, ==, 1);
  if (!g_pattern_match_simple (pattern, f->faults->pdata[0]))
    g_assert_cmpstr (f->faults->pdata[0], ==, pattern);
}

static GBytes *
read_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GBytes *bytes = g_file_load_bytes (file, NULL, NULL, NULL);

  g_assert_nonnull (bytes);
  return bytes;
}

/* No file may grow, which is what a full disk comes to. */
static void
set_full (gboolean full)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = full ? 0 : limit.rlim_max;
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

static void
set_read_only (gboolean read_only)
{
  const char *path = get_db_path ();
  g_autofree char *folder = g_path_get_dirname (path);

  /* Permissions do not bind root, so be another user, who can reach the folder. */
  if (getuid () == 0)
    g_assert_no_errno (seteuid (0));
  g_assert_no_errno (g_chmod (get_test_folder (), 0755));
  g_assert_no_errno (g_chmod (folder, read_only ? 0555 : 0755));
  if (getuid () == 0 && read_only)
    g_assert_no_errno (seteuid (NOBODY));
}

static void
test_unwritable (Fixture *f, gconstpointer data)
{
  void (*set_unwritable) (gboolean) = data != NULL ? set_read_only : set_full;
  g_autoptr (SpGame) resumed = NULL;
  g_autoptr (SpGame) last = NULL;
  g_autoptr (SpRecord) record = NULL;
  guint32 clock_ms;

  sp_game_free (fixture_start (f, "o0,3"));
  fixture_reopen (f);
  set_unwritable (TRUE);

  /* What was saved can still be resumed. */
  record = load_last (f->store, &clock_ms);
  g_assert_nonnull (record);
  resumed = sp_game_new (record);
  sp_game_catch_up (resumed);

  fixture_play (f, resumed, WIN);
  g_assert_false (sp_store_flush (f->store));
  sp_game_free (fixture_start (f, LOSS));
  last = fixture_start (f, "o0,3 f0,0");
  g_assert_false (sp_store_flush (f->store));
  assert_one_fault (f, "Games cannot be saved in “*sapper.db” for now: ?*");
  g_assert_cmpuint (f->n_recorded, ==, 0);

  /* Saving resumes with no further move. */
  set_unwritable (FALSE);
  while (f->n_recorded < 2)
    g_main_context_iteration (NULL, TRUE);

  assert_saved (0, last);
  g_assert_cmpint (run_sql ("SELECT count(*) FROM games"), ==, 3);
  g_assert_cmpint (get_totals (CATEGORY).n_won, ==, 1);
  g_assert_cmpuint (f->faults->len, ==, 1);
}

static void
test_fills_up (Fixture *f, gconstpointer data)
{
  g_autoptr (SpGame) game = fixture_start (f, "o0,3");

  g_assert_true (sp_store_flush (f->store));
  set_full (TRUE);
  fixture_play (f, game, "f0,0");
  g_assert_false (sp_store_flush (f->store));
  set_full (FALSE);

  fixture_play (f, game, "o1,0");
  g_assert_true (sp_store_flush (f->store));
  assert_one_fault (f, "Games cannot be saved in *");
  assert_saved (0, game);
  g_assert_cmpint (run_sql ("SELECT count(*) FROM games"), ==, 1);
}

static void
test_folder_is_a_file (Fixture *f, gconstpointer data)
{
  g_autofree char *folder = g_build_filename (get_test_folder (), "sapper", NULL);

  g_assert_true (g_file_set_contents (folder, "", 0, NULL));
  sp_game_free (fixture_start (f, WIN));
  assert_one_fault (f, "Games cannot be saved in *: Not a directory");
}

typedef struct
{
  const char *path;
  gboolean has_games;
  const char *sql; /* with which another program takes its lock */
  SpDbAccess access;
} Lock;

static const Lock locks[] = {
  { "/faults/locked/while-new", FALSE, "BEGIN; SELECT * FROM sqlite_schema", SP_DB_WRITE },
  { "/faults/locked/against-readers", TRUE, "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE",
    SP_DB_READ },
};

static void
test_locked (Fixture *f, gconstpointer data)
{
  const Lock *lock = data;
  g_autoptr (SpDb) db = sp_db_new (get_db_path ());
  g_autoptr (GError) error = NULL;
  sqlite3 *other;

  if (lock->has_games)
    sp_game_free (fixture_start (f, "o0,3"));
  fixture_reopen (f);
  run_sql ("PRAGMA user_version");
  g_assert_cmpint (sqlite3_open (get_db_path (), &other), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (other, lock->sql, NULL, NULL, NULL), ==, SQLITE_OK);

  sp_db_begin (db, lock->access);
  g_assert_false (sp_db_commit (db, &error));
  g_assert_true (g_str_has_suffix (error->message, "Another program has locked the file"));
  sqlite3_close (other);
}

typedef struct
{
  const char *path;
  gsize from;    /* the first byte to spoil */
  gsize length;  /* what is left of the file; 0 for all */
  gboolean load; /* whether launch meets the damage, or else the first save */
} Damage;

static const Damage damages[] = {
  { "/faults/damaged/not-a-database", 0, 0, TRUE },
  { "/faults/damaged/pages", 4096, 0, TRUE },
  { "/faults/damaged/cut", 9000, 9000, TRUE },
  { "/faults/damaged/found-by-saving", 8192, 0, FALSE },
};

/* The file that the message of the only fault names. */
static GBytes *
read_moved_file (Fixture *f)
{
  g_auto (GStrv) opened = g_strsplit (f->faults->pdata[0], "“", -1);
  g_auto (GStrv) closed = g_strsplit (opened[1], "”", -1);

  return read_file (closed[0]);
}

static void
test_damaged (Fixture *f, gconstpointer data)
{
  const Damage *damage = data;
  const char *path = get_db_path ();

  /* Twice, as the second must not take the place of the first. */
  for (int round = 0; round < 2; round++)
    {
      g_autoptr (SpGame) game = fixture_start (f, "o0,3");
      g_autoptr (GBytes) moved = NULL;
      g_autofree char *content = NULL;
      g_autofree char *pattern = g_strdup_printf ("*moved to “%s.damaged-*-%d”", path, round + 1);
      guint32 clock_ms;
      gsize length;

      fixture_reopen (f);
      g_assert_true (g_file_get_contents (path, &content, &length, NULL));
      memset (content + damage->from, 'x', length - damage->from);
      length = damage->length > 0 ? damage->length : length;
      g_assert_true (g_file_set_contents (path, content, length, NULL));

      if (damage->load)
        g_assert_null (load_last (f->store, &clock_ms));
      fixture_play (f, game, WIN);
      assert_one_fault (f, pattern);

      moved = read_moved_file (f);
      g_assert_cmpmem (g_bytes_get_data (moved, NULL), g_bytes_get_size (moved), content, length);
      assert_saved (0, game);
      g_assert_cmpint (get_totals (CATEGORY).n_won, ==, 1);
    }
}

/* Only a query reads the spoilt page. The game in progress must reach the new database. */
static void
test_damage_found_by_a_job (Fixture *f, gconstpointer data)
{
  g_autoptr (SpGame) game = fixture_start (f, "o0,3");

  g_assert_true (sp_store_flush (f->store));
  run_sql ("PRAGMA writable_schema = ON;"
           "UPDATE sqlite_schema SET rootpage = 99999 WHERE name = 'daily'");
  assert_one_fault (f, "*damaged, and have been moved to*");
  g_assert_true (sp_store_flush (f->store));
  assert_saved (0, game);
}

static void
test_foreign_database (Fixture *f, gconstpointer data)
{
  run_sql ("CREATE TABLE recipes (name)");
  sp_game_free (fixture_start (f, WIN));
  assert_one_fault (f, "*moved to*");
  g_assert_cmpint (get_totals (CATEGORY).n_won, ==, 1);
}

/* SQLite sees nothing wrong, so the other games stay where they are. */
static void
test_damaged_game (Fixture *f, gconstpointer sql)
{
  guint32 clock_ms;

  sp_game_free (fixture_start (f, WIN));
  fixture_settle (f);
  fixture_reopen (f);
  run_sql (sql);
  run_sql ("UPDATE games SET awaits_row = 1");

  g_assert_null (load_last (f->store, &clock_ms));
  sp_game_free (fixture_start (f, WIN));
  assert_one_fault (f, "A saved game is damaged and cannot be read");
  g_assert_cmpint (get_totals (CATEGORY).n_won, ==, 2);
}

static void
test_newer_release (Fixture *f, gconstpointer data)
{
  const char *path = get_db_path ();
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;
  guint32 clock_ms;

  sp_game_free (fixture_start (f, "o0,3"));
  fixture_reopen (f);
  run_sql ("PRAGMA user_version = 99");
  before = read_file (path);

  g_assert_null (load_last (f->store, &clock_ms));
  sp_game_free (fixture_start (f, WIN));
  g_assert_false (sp_store_flush (f->store));
  assert_one_fault (f, "“*sapper.db” is from a newer release*");

  fixture_reopen (f);
  after = read_file (path);
  g_assert_true (g_bytes_equal (before, after));
}

static void
test_upgraded_meanwhile (Fixture *f, gconstpointer data)
{
  g_autoptr (SpGame) game = fixture_start (f, "o0,3");

  g_assert_true (sp_store_flush (f->store));
  run_sql ("PRAGMA user_version = 99");
  fixture_play (f, game, WIN);
  assert_one_fault (f, "*newer release*");
  g_assert_cmpint (run_sql ("SELECT over FROM games"), ==, FALSE);
}

static void
test_deleted_meanwhile (Fixture *f, gconstpointer data)
{
  g_autoptr (SpGame) game = fixture_start (f, "o0,3");
  const char *path = get_db_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *elsewhere = g_strconcat (folder, ".old", NULL);

  g_assert_true (sp_store_flush (f->store));
  g_assert_no_errno (g_rename (folder, elsewhere));
  fixture_play (f, game, "f0,0");
  g_assert_true (sp_store_flush (f->store));
  assert_saved (0, game);
}

/* Two windows that cannot find each other resume one game, and play it differently. */
static void
test_two_writers (Fixture *f, gconstpointer data)
{
  g_autoptr (SpGame) game = fixture_start (f, "o0,3");
  g_autoptr (SpRecord) record = NULL;
  g_autoptr (SpGame) twin = NULL;
  Fixture other;
  guint32 clock_ms;

  g_assert_true (sp_store_flush (f->store));
  fixture_open (&other);
  record = load_last (other.store, &clock_ms);
  twin = sp_game_new (record);
  sp_game_catch_up (twin);

  fixture_play (&other, twin, "f0,0");
  g_assert_true (sp_store_flush (other.store));
  fixture_play (f, game, "o1,0");
  g_assert_true (sp_store_flush (f->store));
  fixture_close (&other);

  assert_saved (0, game);
  assert_saved (1, twin);
}

/* Neither may delete what the other has gone on with, nor count what the other has dropped. */
static void
test_two_release (Fixture *f, gconstpointer other_goes_on)
{
  g_autoptr (SpGame) game = fixture_start (f, "o0,3 o1,0");
  g_autoptr (SpRecord) twin = NULL;
  Fixture other;

  g_assert_true (sp_store_flush (f->store));
  fixture_open (&other);
  twin = load_last (other.store, NULL);
  if (other_goes_on)
    save (other.store, twin, 5000);
  else
    sp_store_release (other.store, twin);
  fixture_close (&other);

  sp_store_release (f->store, sp_game_get_record (game));
  fixture_settle (f);
  g_assert_cmpint (run_sql ("SELECT count(*) FROM games"), ==, other_goes_on != NULL);
  g_assert_cmpint (get_totals (CATEGORY).n_dropped, ==, other_goes_on == NULL);
}

static void
test_one_kept_game_damaged (Fixture *f, gconstpointer data)
{
  g_autoptr (SpGame) sound = fixture_start (f, "o0,3");

  sp_game_free (fixture_start (f, "o1,0"));
  fixture_reopen (f);
  run_sql ("UPDATE layouts SET setup = zeroblob(9) WHERE game = 2");
  for (guint n_faults = 2; n_faults-- > 0; fixture_reopen (f))
    {
      g_autoptr (SpRecord) last = load_last (f->store, NULL);

      assert_same_record (last, sp_game_get_record (sound));
      fixture_settle (f);
      g_assert_cmpuint (f->faults->len, ==, n_faults);
    }
}

static void
test_older_and_read_only (Fixture *f, gconstpointer data)
{
  g_autoptr (GPtrArray) rows = NULL;

  run_fixture ("version-1.sql");
  set_read_only (TRUE);
  rows = list_history ();
  set_read_only (FALSE);
  g_assert_cmpuint (rows->len, ==, 2);
  g_assert_cmpint (run_sql ("PRAGMA user_version"), ==, 1);
}

static void
test_first_launches_at_once (Fixture *f, gconstpointer data)
{
  Fixture others[4];

  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    {
      fixture_open (&others[i]);
      sp_game_free (fixture_start (&others[i], WIN));
    }

  /* Each is left to write when it is due, which is at the same moment. */
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    {
      while (others[i].n_recorded == 0)
        g_main_context_iteration (NULL, TRUE);
      g_assert_cmpuint (others[i].faults->len, ==, 0);
      fixture_close (&others[i]);
    }

  g_assert_cmpint (get_totals (CATEGORY).n_won, ==, G_N_ELEMENTS (others));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test ("/faults/unwritable/full", test_unwritable, NULL);
  add_test ("/faults/unwritable/read-only", test_unwritable, "read-only");
  add_test ("/faults/unwritable/fills-up", test_fills_up, NULL);
  add_test ("/faults/unwritable/folder-is-a-file", test_folder_is_a_file, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (locks); i++)
    add_test (locks[i].path, test_locked, &locks[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (damages); i++)
    add_test (damages[i].path, test_damaged, &damages[i]);
  add_test ("/faults/damaged/found-by-a-job", test_damage_found_by_a_job, NULL);
  add_test ("/faults/damaged/foreign", test_foreign_database, NULL);
  add_test ("/faults/game/events", test_damaged_game, "UPDATE chunks SET events = zeroblob(9)");
  add_test ("/faults/game/no-events", test_damaged_game, "UPDATE chunks SET events = NULL");
  add_test ("/faults/game/gap", test_damaged_game, "UPDATE chunks SET number = 1");
  add_test ("/faults/game/layout", test_damaged_game, "UPDATE games SET mines = 4");
  add_test ("/faults/game/start", test_damaged_game, "UPDATE layouts SET start = 20");
  add_test ("/faults/game/start-on-mine", test_damaged_game, "UPDATE layouts SET start = 0");
  add_test ("/faults/game/size", test_damaged_game, "UPDATE games SET width = -5");
  add_test ("/faults/game/cell-size", test_damaged_game, "UPDATE games SET cell_px = 0");
  add_test ("/faults/newer-release", test_newer_release, NULL);
  add_test ("/faults/upgraded-meanwhile", test_upgraded_meanwhile, NULL);
  add_test ("/faults/deleted-meanwhile", test_deleted_meanwhile, NULL);
  add_test ("/faults/two-writers", test_two_writers, NULL);
  add_test ("/faults/two-release/dropped", test_two_release, NULL);
  add_test ("/faults/two-release/gone-on", test_two_release, "yes");
  add_test ("/faults/game/one-of-the-kept", test_one_kept_game_damaged, NULL);
  add_test ("/faults/older-and-read-only", test_older_and_read_only, NULL);
  add_test ("/faults/first-launches-at-once", test_first_launches_at_once, NULL);
  return g_test_run ();
}
