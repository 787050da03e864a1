/* Positions kept for practice. */

#include "store/sp-drills.h"

#include "store/sp-packing.h"

void
sp_drills_add (SpDb *db, const SpPosition *position)
{
  g_autoptr (GBytes) cells = sp_pack_position (position);
  SpSize size = position->size;

  sp_db_run (db,
             "INSERT OR IGNORE INTO drills (hash, width, height, mines, cells) "
             "VALUES (?, ?, ?, ?, ?)",
             SP_ARGS ({ sp_hash_position (position) }, { size.width }, { size.height },
                      { size.mines }, { .blob = cells }));
}

void
sp_drills_solve (SpDb *db, gint64 id)
{
  sp_db_run (db, "UPDATE drills SET solved = 1 WHERE id = ?", SP_ARGS ({ id }));
}

SpDrill *
sp_drills_read_next (SpDb *db, gint64 after_id)
{
  g_autoptr (sqlite3_stmt) query =
    sp_db_query (db,
                 "SELECT id, width, height, mines, cells FROM drills "
                 "WHERE NOT solved AND id > ? ORDER BY id",
                 SP_ARGS ({ after_id }));

  /* A damaged one is passed over. */
  while (sp_db_step (db, query))
    {
      g_autoptr (GBytes) cells = sp_db_dup_blob (query, 4);
      SpDrill drill = { sqlite3_column_int64 (query, 0) };
      SpSize size;

      if (sp_db_read_size (query, 1, &size))
        drill.position = sp_unpack_position (cells, size);
      if (drill.position != NULL)
        {
          drill.n_unsolved =
            sp_db_get (db, "SELECT count(*) FROM drills WHERE NOT solved", SP_NO_ARGS);
          return g_memdup2 (&drill, sizeof drill);
        }
    }

  return after_id != 0 ? sp_drills_read_next (db, 0) : NULL;
}

void
sp_drill_free (SpDrill *drill)
{
  sp_position_free (drill->position);
  g_free (drill);
}
