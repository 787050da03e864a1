/* Memory that is taken piece by piece and given back all at once. Counting a position makes
 * hundreds of small arrays in a few microseconds, and their total is the measure of its work. */

#pragma once

#include <glib.h>

/* All zero is an empty arena. */
typedef struct
{
  GSList *chunks; /* the newest first */
  gsize chunk_size;
  gsize chunk_used;
  gsize total; /* bytes taken since the last reset */
} SpArena;

#define sp_arena_new(arena, type, n) ((type *) sp_arena_take (arena, sizeof (type) * (n)))
#define sp_arena_new0(arena, type, n) ((type *) sp_arena_take0 (arena, sizeof (type) * (n)))

gpointer sp_arena_take (SpArena *arena, gsize bytes);
gpointer sp_arena_take0 (SpArena *arena, gsize bytes);

/* Gives back the last @bytes of the last piece, a multiple of 8. */
void sp_arena_give_back (SpArena *arena, gsize bytes);

/* Gives back every piece, and keeps some memory for the next ones. */
void sp_arena_reset (SpArena *arena);
void sp_arena_clear (SpArena *arena);
