/* The search for a no-guess board or a range of 3BV, in a thread. */

#pragma once

#include "app/model/sp-job.h"
#include "solver/generating/sp-minelayer.h"

/* Its owner sets the first three fields, and may read the rest. */
typedef struct
{
  gpointer owner;
  void (*found) (gpointer owner, SpLayout *layout);
  void (*changed) (gpointer owner); /* it has made progress, or has given up */

  SpJob *job;       /* while it runs */
  char *failure;    /* why it last gave up, or NULL */
  guint n_failures; /* the same search would fail the same way, so this moves it on */
} SpBoardSearch;

void sp_board_search_start (SpBoardSearch *search, SpRecipe recipe);

/* Cancels it and forgets its failure. This frees all that @search holds. */
void sp_board_search_stop (SpBoardSearch *search);
