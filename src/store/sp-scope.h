/* The part of the history that a figure or a list covers. */

#pragma once

#include <glib.h>

/* All zero is all of it. A game with no date lies outside every range. */
typedef struct
{
  gboolean tournament_only;
  int first_day; /* YYYYMMDD in local time, or 0 for no limit */
  int last_day;
} SpScope;

static inline gboolean
sp_scope_has_dates (SpScope scope)
{
  return scope.first_day != 0 || scope.last_day != 0;
}

static inline gboolean
sp_scope_equal (SpScope a, SpScope b)
{
  return a.tournament_only == b.tournament_only && a.first_day == b.first_day &&
         a.last_day == b.last_day;
}

/* A condition on the rows of the table `history`. */
char *sp_scope_to_sql (SpScope scope);
