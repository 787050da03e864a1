/* Memory that is taken piece by piece and given back all at once. */

#include "solver/counting/sp-arena.h"

#include <string.h>

#define FIRST_CHUNK_BYTES (32 << 10)
#define LARGEST_CHUNK_BYTES (16 << 20)

gpointer
sp_arena_take (SpArena *arena, gsize bytes)
{
  bytes = (bytes + 7) & ~(gsize) 7;
  if (arena->chunks == NULL || arena->chunk_used + bytes > arena->chunk_size)
    {
      gsize usual = CLAMP (2 * arena->chunk_size, FIRST_CHUNK_BYTES, LARGEST_CHUNK_BYTES);

      arena->chunk_size = MAX (usual, bytes);
      arena->chunk_used = 0;
      arena->chunks = g_slist_prepend (arena->chunks, g_malloc (arena->chunk_size));
    }

  arena->chunk_used += bytes;
  arena->total += bytes;
  return (char *) arena->chunks->data + arena->chunk_used - bytes;
}

gpointer
sp_arena_take0 (SpArena *arena, gsize bytes)
{
  return memset (sp_arena_take (arena, bytes), 0, bytes);
}

void
sp_arena_give_back (SpArena *arena, gsize bytes)
{
  arena->chunk_used -= bytes;
  arena->total -= bytes;
}

void
sp_arena_reset (SpArena *arena)
{
  if (arena->chunks != NULL)
    g_slist_free_full (g_steal_pointer (&arena->chunks->next), g_free);
  arena->chunk_used = 0;
  arena->total = 0;
}

void
sp_arena_clear (SpArena *arena)
{
  g_slist_free_full (arena->chunks, g_free);
  *arena = (SpArena){ 0 };
}
