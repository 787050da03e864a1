/* A connection to the SQLite database, for one thread at a time.
 *
 * Work is done between sp_db_begin() and sp_db_commit(). The first failure sticks: statements after
 * it do nothing and yield no rows, and sp_db_commit() rolls back and reports it. So a function
 * that takes an SpDb and no GError runs inside its caller's transaction.
 *
 * The file is opened when needed, and again after a fault or after it has been moved. */

#pragma once

#include <glib.h>
#include <sqlite3.h>

#include "core/sp-size.h"

#define SP_DB_ERROR (sp_db_error_quark ())

/* A database from a later release gives SP_ERROR_TOO_NEW instead. */
typedef enum
{
  SP_DB_ERROR_UNAVAILABLE, /* full, read-only or locked: try again later */
  SP_DB_ERROR_DAMAGED,     /* it has been moved aside, and the next write starts a new one */
} SpDbError;

typedef enum
{
  SP_DB_READ, /* creates no file: a missing database reads as empty */
  SP_DB_WRITE,
} SpDbAccess;

typedef struct _SpDb SpDb;

/* The value of one `?`: the UTF-8 text or the blob if either is set, and otherwise the integer. */
typedef struct
{
  gint64 integer;
  const char *text;
  GBytes *blob;
} SpArg;

typedef struct
{
  const SpArg *values;
  int n_values;
} SpArgs;

#define SP_NO_ARGS ((SpArgs){ NULL, 0 })
#define SP_ARGS(...)                                                                               \
  ((SpArgs){ (SpArg[]){ __VA_ARGS__ }, sizeof ((SpArg[]){ __VA_ARGS__ }) / sizeof (SpArg) })

GQuark sp_db_error_quark (void);

/* The database in the user's data folder. */
char *sp_db_dup_default_path (void);

/* @path may be NULL, for that one. */
SpDb *sp_db_new (const char *path);
void sp_db_free (SpDb *db);

/* Whether @path is one of the database's files. Only SQLite may open those: closing any descriptor
 * of a file drops all the locks that the process holds on it. */
gboolean sp_db_owns_file (const SpDb *db, const char *path);

void sp_db_begin (SpDb *db, SpDbAccess access);
gboolean sp_db_commit (SpDb *db, GError **error);

/* Fails the transaction with @error, which it takes. */
void sp_db_fail (SpDb *db, GError *error);

/* A statement to give to sp_db_step(), or NULL after a failure. */
sqlite3_stmt *sp_db_query (SpDb *db, const char *sql, SpArgs args);

/* Whether there is a further row. */
gboolean sp_db_step (SpDb *db, sqlite3_stmt *query);

/* Returns the number of rows that @sql changed. */
int sp_db_run (SpDb *db, const char *sql, SpArgs args);

/* The first column of the first row, or 0 if there is none. */
gint64 sp_db_get (SpDb *db, const char *sql, SpArgs args);

/* The first column of every row, as gint64. */
GArray *sp_db_list (SpDb *db, const char *sql, SpArgs args);

/* A column as valid UTF-8, or NULL if it is empty. */
char *sp_db_dup_text (sqlite3_stmt *query, int column);
GBytes *sp_db_dup_blob (sqlite3_stmt *query, int column);

/* The size in three columns from @column on, and in that of its grid. Returns FALSE if it is no
 * size a board can have. */
gboolean sp_db_read_size (sqlite3_stmt *query, int column, int grid_column, SpSize *size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpDb, sp_db_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)
