/* Runs of many games by the automatic player, to measure how often it wins. */

#pragma once

#include "core/sp-rules.h"
#include "core/sp-size.h"
#include "solver/sp-work.h"

typedef struct
{
  SpSize size;
  int start;
  SpSafety safety;
  guint64 seed;
  guint n_games;
  guint n_threads; /* 0 for one on each core */
  SpMode mode;
} SpAutoplay;

/* Plays the games on uniform layouts and stores how many were won, which does not depend on the
 * number of threads. @progress may be NULL. */
gboolean sp_autoplay_run (const SpAutoplay *autoplay, guint *n_wins, GCancellable *cancellable,
                          SpSolverProgressFunc progress, gpointer user_data, GError **error);
