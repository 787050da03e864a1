/* A connection to the SQLite database, and what to do about each fault of the file. */

#include "store/sp-db.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "core/sp-error.h"
#include "store/sp-schema.h"

#define BUSY_TIMEOUT_MS 5000
#define BUSY_RETRY_MS 5

/* The log, its index and the main file. */
static const char *const suffixes[] = { "-wal", "-shm", "" };

struct _SpDb
{
  char *path;
  SpDbAccess access;
  sqlite3 *handle;
  gboolean is_stand_in; /* @handle serves one read, and cannot see later changes */
  GError *error;
  int result; /* from SQLite, if that is what set @error */
};

G_DEFINE_QUARK (sp_db_error_quark, sp_db_error)

char *
sp_db_dup_default_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "sapper", "sapper.db", NULL);
}

SpDb *
sp_db_new (const char *path)
{
  SpDb *db = g_new0 (SpDb, 1);

  db->path = path != NULL ? g_canonicalize_filename (path, NULL) : sp_db_dup_default_path ();
  return db;
}

static void
disconnect (SpDb *db)
{
  g_clear_pointer (&db->handle, sqlite3_close_v2);
  db->is_stand_in = FALSE;
}

void
sp_db_free (SpDb *db)
{
  disconnect (db);
  g_clear_error (&db->error);
  g_free (db->path);
  g_free (db);
}

gboolean
sp_db_owns_file (const SpDb *db, const char *path)
{
  GStatBuf file, own;

  if (g_stat (path, &file) != 0)
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    {
      g_autofree char *own_path = g_strconcat (db->path, suffixes[i], NULL);

      if (g_stat (own_path, &own) == 0 && own.st_dev == file.st_dev && own.st_ino == file.st_ino)
        return TRUE;
    }

  return FALSE;
}

void
sp_db_fail (SpDb *db, GError *error)
{
  if (db->error == NULL)
    db->error = error;
  else
    g_error_free (error);
}

static void
fail_unavailable (SpDb *db, const char *cause)
{
  g_autofree char *name = g_filename_display_name (db->path);

  sp_db_fail (db, g_error_new (SP_DB_ERROR, SP_DB_ERROR_UNAVAILABLE,
                               db->access == SP_DB_WRITE
                                 /* Translators: a file, then the cause. */
                                 ? _ ("Games cannot be saved in “%s” for now: %s")
                                 /* Translators: a file, then the cause. */
                                 : _ ("The saved games in “%s” cannot be read: %s"),
                               name, cause));
}

static gboolean
has_moved (SpDb *db)
{
  int moved = FALSE;

  sqlite3_file_control (db->handle, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  return moved;
}

static char *
pick_path_aside (const char *path)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *day = g_date_time_format (now, "%F");

  for (int n = 1;; n++)
    {
      g_autofree char *aside = g_strdup_printf ("%s.damaged-%s-%d", path, day, n);

      if (!g_file_test (aside, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&aside);
    }
}

/* Done while still connected: closing first would copy the log into the damaged file. The main
 * file goes last, so that nobody can start a new database beside the old log. */
static void
move_aside (SpDb *db)
{
  static GMutex lock;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  g_autofree char *aside = pick_path_aside (db->path);
  g_autofree char *name = g_filename_display_name (aside);

  /* Another thread met the damage first, and what is at the path now is sound. */
  if (has_moved (db))
    {
      fail_unavailable (db, sqlite3_errstr (SQLITE_CORRUPT));
      return;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    {
      g_autofree char *from = g_strconcat (db->path, suffixes[i], NULL);
      g_autofree char *to = g_strconcat (aside, suffixes[i], NULL);

      if (g_rename (from, to) != 0 && errno != ENOENT)
        {
          fail_unavailable (db, g_strerror (errno));
          return;
        }
    }

  sp_db_fail (db,
              g_error_new (SP_DB_ERROR, SP_DB_ERROR_DAMAGED,
                           _ ("The saved games were damaged, and have been moved to “%s”"), name));
}

/* Turns an SQLite result into the transaction's error, and returns whether all is well. */
static gboolean
check (SpDb *db, int result)
{
  int system_error;

  if (db->error != NULL || result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE)
    return db->error == NULL;

  db->result = result;
  system_error = sqlite3_system_errno (db->handle);
  if ((result == SQLITE_CORRUPT || result == SQLITE_NOTADB) && !db->is_stand_in)
    move_aside (db);
  else if (result == SQLITE_FULL)
    fail_unavailable (db, g_strerror (ENOSPC));
  else if (result == SQLITE_READONLY || (result == SQLITE_CANTOPEN && system_error == ENOENT))
    fail_unavailable (db, _ ("The file or its folder is read-only"));
  else if (result == SQLITE_BUSY)
    fail_unavailable (db, _ ("Another program has locked the file"));
  else if ((result == SQLITE_IOERR || result == SQLITE_CANTOPEN) && system_error != 0)
    fail_unavailable (db, g_strerror (system_error));
  else
    fail_unavailable (db, sqlite3_errstr (result));

  return FALSE;
}

static void
run_script (SpDb *db, const char *sql)
{
  if (db->error == NULL)
    check (db, sqlite3_exec (db->handle, sql, NULL, NULL, NULL));
}

static gboolean
has_log (SpDb *db)
{
  g_autofree char *log = g_strconcat (db->path, "-wal", NULL);
  GStatBuf info;

  return g_stat (log, &info) == 0 && info.st_size > 0;
}

/* Returns the schema's version, having failed if this release cannot use it. */
static gint64
check_version (SpDb *db)
{
  gint64 version = sp_db_get (db, "PRAGMA user_version", SP_NO_ARGS);

  if (version > SP_SCHEMA_VERSION)
    {
      g_autofree char *name = g_filename_display_name (db->path);

      /* Not even its log is to be tidied away. */
      sqlite3_db_config (db->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log (db), NULL);
      sp_db_fail (db, g_error_new (SP_ERROR, SP_ERROR_TOO_NEW,
                                   _ ("“%s” is from a newer release of Sapper, so this one will "
                                      "neither read nor save games"),
                                   name));
    }

  return version;
}

/* SQLite does not always wait for this lock, which two first launches at once contend for. As it
 * sometimes does, the tries are limited by the clock and not by their number. */
static void
switch_to_wal (SpDb *db)
{
  gint64 end_us = g_get_monotonic_time () + BUSY_TIMEOUT_MS * G_TIME_SPAN_MILLISECOND;
  int result;

  for (;;)
    {
      result = sqlite3_exec (db->handle, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
      if (result != SQLITE_BUSY || g_get_monotonic_time () >= end_us)
        break;
      sqlite3_sleep (BUSY_RETRY_MS);
    }

  check (db, result);
}

static void
upgrade (SpDb *db)
{
  gint64 version;

  if (db->error != NULL)
    return;

  switch_to_wal (db);
  run_script (db, "BEGIN IMMEDIATE");

  /* Another process may have got there first. */
  version = check_version (db);
  if (version < 0 || (version == 0 && sp_db_get (db, "SELECT 1 FROM sqlite_schema", SP_NO_ARGS)))
    check (db, SQLITE_NOTADB);
  for (; db->error == NULL && version < SP_SCHEMA_VERSION; version++)
    run_script (db, sp_schema_steps[version]);

  run_script (db, "PRAGMA user_version = " G_STRINGIFY (SP_SCHEMA_VERSION) "; COMMIT");
}

/* A file that cannot be written cannot be upgraded either, so a temporary copy is. */
static void
go_on_with_copy (SpDb *db)
{
  sqlite3 *original = g_steal_pointer (&db->handle);

  if (check (db, sqlite3_open ("", &db->handle)))
    {
      sqlite3_backup *backup = sqlite3_backup_init (db->handle, "main", original, "main");

      sqlite3_backup_step (backup, -1);
      check (db, sqlite3_backup_finish (backup));
    }

  sqlite3_close_v2 (original);
}

static void
open_file (SpDb *db, const char *name, int flags)
{
  if (db->error != NULL ||
      !check (db, sqlite3_open_v2 (name, &db->handle, flags | SQLITE_OPEN_NOMUTEX, NULL)))
    return;

  sqlite3_busy_timeout (db->handle, BUSY_TIMEOUT_MS);
  if (check_version (db) < SP_SCHEMA_VERSION && db->error == NULL)
    {
      if (flags & SQLITE_OPEN_READONLY)
        go_on_with_copy (db);
      upgrade (db);
    }

  /* A commit then outlives the process without waiting for the disk. A power cut can lose the last
   * few, but cannot damage the file. */
  run_script (db, "PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON");
}

static void
connect_to_write (SpDb *db)
{
  g_autofree char *folder = g_path_get_dirname (db->path);

  if (g_mkdir_with_parents (folder, 0700) != 0)
    fail_unavailable (db, g_strerror (errno));

  open_file (db, db->path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
}

static void
connect_to_read (SpDb *db)
{
  if (!g_file_test (db->path, G_FILE_TEST_EXISTS))
    {
      db->is_stand_in = TRUE;
      open_file (db, ":memory:", SQLITE_OPEN_READWRITE);
      return;
    }

  open_file (db, db->path, SQLITE_OPEN_READWRITE);

  /* Even a reader makes an index file for the log, which a full or read-only folder refuses. With
   * no log, the main file is the whole truth and can be read as it stands. That ignores locks, so
   * it is not for a file that another program may be changing. */
  if (g_error_matches (db->error, SP_DB_ERROR, SP_DB_ERROR_UNAVAILABLE) &&
      db->result != SQLITE_BUSY && !has_log (db))
    {
      g_autofree char *absolute = g_canonicalize_filename (db->path, NULL);
      g_autofree char *location = g_filename_to_uri (absolute, NULL, NULL);
      g_autofree char *uri = g_strconcat (location, "?immutable=1", NULL);

      disconnect (db);
      g_clear_error (&db->error);
      db->is_stand_in = TRUE;
      open_file (db, uri, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
    }
}

void
sp_db_begin (SpDb *db, SpDbAccess access)
{
  db->access = access;
  db->result = SQLITE_OK;
  if (db->handle != NULL && has_moved (db))
    disconnect (db);

  if (db->handle == NULL && access == SP_DB_WRITE)
    connect_to_write (db);
  else if (db->handle == NULL)
    connect_to_read (db);

  run_script (db, access == SP_DB_WRITE ? "BEGIN IMMEDIATE" : "BEGIN");

  /* A newer release may have upgraded it since it was opened. */
  check_version (db);
}

gboolean
sp_db_commit (SpDb *db, GError **error)
{
  run_script (db, "COMMIT");

  /* Closing rolls back. */
  if (db->error != NULL || db->is_stand_in)
    disconnect (db);
  if (db->error == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&db->error));
  return FALSE;
}

static int
bind (sqlite3_stmt *query, int index, SpArg arg)
{
  if (arg.text != NULL)
    return sqlite3_bind_text (query, index, arg.text, -1, SQLITE_TRANSIENT);
  if (arg.blob != NULL)
    return sqlite3_bind_blob64 (query, index, g_bytes_get_data (arg.blob, NULL),
                                g_bytes_get_size (arg.blob), SQLITE_TRANSIENT);

  return sqlite3_bind_int64 (query, index, arg.integer);
}

sqlite3_stmt *
sp_db_query (SpDb *db, const char *sql, SpArgs args)
{
  sqlite3_stmt *query = NULL;

  if (db->error != NULL || !check (db, sqlite3_prepare_v2 (db->handle, sql, -1, &query, NULL)))
    return NULL;

  g_assert (args.n_values == sqlite3_bind_parameter_count (query));
  for (int i = 0; i < args.n_values; i++)
    check (db, bind (query, i + 1, args.values[i]));

  return query;
}

gboolean
sp_db_step (SpDb *db, sqlite3_stmt *query)
{
  int result = db->error == NULL ? sqlite3_step (query) : SQLITE_DONE;

  return check (db, result) && result == SQLITE_ROW;
}

int
sp_db_run (SpDb *db, const char *sql, SpArgs args)
{
  g_autoptr (sqlite3_stmt) query = sp_db_query (db, sql, args);

  sp_db_step (db, query);
  return db->error == NULL ? sqlite3_changes (db->handle) : 0;
}

gint64
sp_db_get (SpDb *db, const char *sql, SpArgs args)
{
  g_autoptr (sqlite3_stmt) query = sp_db_query (db, sql, args);
  gint64 value;

  if (!sp_db_step (db, query))
    return 0;

  /* A statement with RETURNING can still fail after it has given its row. */
  value = sqlite3_column_int64 (query, 0);
  return check (db, sqlite3_reset (query)) ? value : 0;
}

GArray *
sp_db_list (SpDb *db, const char *sql, SpArgs args)
{
  g_autoptr (sqlite3_stmt) query = sp_db_query (db, sql, args);
  GArray *values = g_array_new (FALSE, FALSE, sizeof (gint64));

  while (sp_db_step (db, query))
    g_array_append_vals (values, &(gint64){ sqlite3_column_int64 (query, 0) }, 1);

  return values;
}

char *
sp_db_dup_text (sqlite3_stmt *query, int column)
{
  const char *text = (const char *) sqlite3_column_text (query, column);

  return text != NULL && *text != '\0' ? g_utf8_make_valid (text, -1) : NULL;
}

GBytes *
sp_db_dup_blob (sqlite3_stmt *query, int column)
{
  const void *data = sqlite3_column_blob (query, column);

  return g_bytes_new (data, sqlite3_column_bytes (query, column));
}

gboolean
sp_db_read_size (sqlite3_stmt *query, int column, int grid_column, SpSize *size)
{
  guint grid = sqlite3_column_int (query, grid_column);

  size->width = sqlite3_column_int (query, column);
  size->height = sqlite3_column_int (query, column + 1);
  size->mines = sqlite3_column_int (query, column + 2);
  size->grid = grid < SP_N_GRIDS ? grid : SP_GRID_SQUARE;
  return grid < SP_N_GRIDS && sp_size_check (*size, NULL);
}
