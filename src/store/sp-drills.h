/* Positions where the player guessed needlessly, kept for practice until they are solved. */

#pragma once

#include "core/sp-position.h"
#include "store/sp-db.h"

typedef struct
{
  gint64 id;
  SpPosition *position;
  guint n_unsolved; /* drills, this one included */
} SpDrill;

/* Does nothing if @position, flags and question marks aside, is or was a drill. */
void sp_drills_add (SpDb *db, const SpPosition *position);
void sp_drills_solve (SpDb *db, gint64 id);

/* The unsolved drill that follows @after_id, going round at the end. NULL if all are solved. */
SpDrill *sp_drills_read_next (SpDb *db, gint64 after_id);
void sp_drill_free (SpDrill *drill);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpDrill, sp_drill_free)
