/* Positions where the player guessed needlessly, kept for practice until they are solved. */

#pragma once

#include "core/sp-position.h"

typedef struct
{
  gint64 id;
  SpPosition *position;
  guint n_unsolved; /* drills, this one included */
} SpDrill;

void sp_drill_free (SpDrill *drill);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpDrill, sp_drill_free)
