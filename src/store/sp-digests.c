/* Digests of the history. The schema's triggers delete a stored one when a row that it has counted
 * changes, and one that cannot be read is simply counted again. */

#include "store/sp-digests.h"

#include <string.h>

#include "store/sp-packing.h"

#define MAX_ROWS_BEHIND 64
#define MAX_BYTES (64 << 20)
#define N_LISTS 3

/* A stored digest is this, and then the groups of each list. */
typedef struct
{
  gint64 layout;
  SpDigestFigures figures;
  gint64 units[N_LISTS];
  guint64 lengths[N_LISTS];
} Head;

/* It differs in another release, and on a machine that lays a Head out otherwise. */
#define LAYOUT (((gint64) SP_DIGEST_VERSION << 32) + (gint64) sizeof (Head))

static SpWinGroups *
get_groups (SpDigest *digest, int index)
{
  return (SpWinGroups *[N_LISTS]){ &digest->by_date, &digest->by_time, &digest->by_3bv }[index];
}

static GByteArray *
encode (SpDigest *digest)
{
  GByteArray *bytes = g_byte_array_set_size (g_byte_array_new (), sizeof (Head));
  Head head = { LAYOUT, digest->figures };

  for (int i = 0; i < N_LISTS; i++)
    {
      const GArray *list = get_groups (digest, i)->list;

      head.units[i] = get_groups (digest, i)->unit;
      head.lengths[i] = list->len;
      if (list->len > 0)
        g_byte_array_append (bytes, (const guint8 *) list->data, list->len * sizeof (SpWinGroup));
    }

  memcpy (bytes->data, &head, sizeof head);
  return bytes;
}

/* Fills an empty @digest, or returns FALSE and leaves it so. */
static gboolean
decode (SpDigest *digest, const Head *head, gsize n_bytes)
{
  const SpWinGroup *groups = (const SpWinGroup *) (head + 1);
  guint64 n_groups = 0;

  if (head->layout != LAYOUT)
    return FALSE;
  for (int i = 0; i < N_LISTS; i++)
    n_groups += head->units[i] > 0 ? MIN (head->lengths[i], MAX_BYTES) : MAX_BYTES;
  if (n_bytes != sizeof (Head) + n_groups * sizeof (SpWinGroup))
    return FALSE;

  digest->figures = head->figures;
  for (int i = 0; i < N_LISTS; groups += head->lengths[i++])
    {
      get_groups (digest, i)->unit = head->units[i];
      g_array_append_vals (get_groups (digest, i)->list, groups, head->lengths[i]);
    }

  return TRUE;
}

/* Returns the id of the last row that it has counted, or 0. */
static gint64
load (SpDb *db, SpDigest *digest, gint64 category, gboolean tournament_only)
{
  g_autoptr (sqlite3_stmt) query = sp_db_query (
    db, "SELECT last_row, n_bytes, digest FROM digests WHERE (category, tournament) = (?, ?)",
    SP_ARGS ({ category }, { tournament_only }));
  g_autoptr (GBytes) blob = NULL;
  g_autofree Head *head = NULL;
  gsize n_bytes;

  if (!sp_db_step (db, query))
    return 0;

  n_bytes = CLAMP (sqlite3_column_int64 (query, 1), (gint64) sizeof (Head), MAX_BYTES);
  blob = sp_db_dup_blob (query, 2);
  head = sp_unpack_bytes (blob, n_bytes);
  return head != NULL && decode (digest, head, n_bytes) ? sqlite3_column_int64 (query, 0) : 0;
}

static SpDigest *
count_rows (SpDb *db, SpCategory category, SpScope scope)
{
  gint64 id = sp_totals_find_category (db, category);
  SpDigest *digest = sp_digest_new (category);
  gboolean has_dates = sp_scope_has_dates (scope);
  gint64 last_row = has_dates ? 0 : load (db, digest, id, scope.tournament_only);
  g_autofree char *condition = sp_scope_to_sql (scope);

  /* Dates lead along their index. Otherwise the plus sign keeps SQLite to the order of the ids. */
  g_autofree char *sql = g_strdup_printf (
    SP_HISTORY_SELECT "WHERE %s AND %s ORDER BY history.id",
    has_dates ? "category = ? AND +history.id > ?" : "+category = ? AND history.id > ?", condition);
  g_autoptr (sqlite3_stmt) query = sp_db_query (db, sql, SP_ARGS ({ id }, { last_row }));

  /* A category that has never had a game has no digest to spare it the search. */
  while (id != 0 && sp_db_step (db, query))
    {
      g_autoptr (SpHistoryRow) row = sp_history_row_read (query);

      sp_digest_add (digest, row);
    }

  return digest;
}

/* Dropped games have no row. They go with the next game that is played, and until then with the
 * last. */
static gboolean
covers_new_drops (SpDb *db, SpCategory category, SpScope scope)
{
  g_autofree char *condition = sp_scope_to_sql (scope);
  g_autofree char *sql =
    g_strdup_printf ("SELECT %s FROM history WHERE category = ? AND NOT imported "
                     "ORDER BY date_us DESC, id DESC LIMIT 1",
                     condition);

  return sp_scope_equal (scope, (SpScope){ 0 }) ||
         sp_db_get (db, sql, SP_ARGS ({ sp_totals_find_category (db, category) }));
}

SpDigest *
sp_digests_read (SpDb *db, SpCategory category, SpScope scope)
{
  SpDigest *digest = count_rows (db, category, scope);
  int n_drops = sp_totals_get_drops (db, category);

  if (n_drops > 0 && covers_new_drops (db, category, scope))
    sp_totals_count_drops (&digest->figures.totals, n_drops);

  return digest;
}

static gboolean
is_far_behind (SpDb *db, SpCategory category, SpScope scope)
{
  return sp_db_get (db,
                    "SELECT ?1 AND (SELECT max(id) FROM history) > ?3 + coalesce("
                    "  (SELECT last_row FROM digests WHERE (category, tournament) = (?1, ?2)), 0)",
                    SP_ARGS ({ sp_totals_find_category (db, category) }, { scope.tournament_only },
                             { MAX_ROWS_BEHIND }));
}

static void
store (SpDb *db, SpCategory category, SpScope scope)
{
  g_autoptr (SpDigest) digest = count_rows (db, category, scope);
  g_autoptr (GByteArray) bytes = encode (digest);
  g_autoptr (GBytes) blob = sp_pack_bytes (bytes->data, bytes->len);

  sp_db_run (db,
             "REPLACE INTO digests (category, tournament, last_row, n_bytes, digest) "
             "SELECT ?, ?, coalesce(max(id), 0), ?, ? FROM history",
             SP_ARGS ({ sp_totals_find_category (db, category) }, { scope.tournament_only },
                      { bytes->len }, { .blob = blob }));
}

gboolean
sp_digests_update (SpDb *db, SpCategory category, SpScope scope, GError **error)
{
  g_autoptr (GError) fault = NULL;
  gboolean is_due;

  if (sp_scope_has_dates (scope))
    return TRUE;

  sp_db_begin (db, SP_DB_READ);
  is_due = is_far_behind (db, category, scope);
  if (sp_db_commit (db, &fault) && is_due)
    {
      sp_db_begin (db, SP_DB_WRITE);
      store (db, category, scope);
      sp_db_commit (db, &fault);
    }

  if (fault == NULL || g_error_matches (fault, SP_DB_ERROR, SP_DB_ERROR_UNAVAILABLE))
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&fault));
  return FALSE;
}
