/* Seeded random numbers, by the SplitMix64 method.
 *
 * GRand takes microseconds to seed, and an environment variable can change its output. This one
 * is a single word, so every game of a run can have a stream of its own. The daily board is drawn
 * from it: what these functions return must never change. */

#pragma once

#include <glib.h>

typedef struct
{
  guint64 state;
} SpRandom;

static inline guint64
sp_random_next (SpRandom *random)
{
  guint64 bits = random->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

/* The @stream-th of the unrelated sequences that one @seed stands for. */
static inline SpRandom
sp_random_init (guint64 seed, guint64 stream)
{
  SpRandom random = { seed };

  random.state = sp_random_next (&random) ^ stream;
  random.state = sp_random_next (&random);
  return random;
}

/* Exactly uniform from 0 to @bound - 1: the few draws that would favour a value are redrawn. */
static inline guint32
sp_random_below (SpRandom *random, guint32 bound)
{
  for (;;)
    {
      guint64 product = (sp_random_next (random) >> 32) * bound;

      if ((guint32) product >= bound || (guint32) product >= -bound % bound)
        return product >> 32;
    }
}

/* Picks one of several things by weight, as they come: whether this one takes the place of the
 * pick so far. @total starts at 0, and adds up the weights. */
static inline gboolean
sp_random_picks (SpRandom *random, double weight, double *total)
{
  *total += weight;
  return weight > 0 &&
         (weight == *total || (sp_random_next (random) >> 11) * 0x1p-53 * *total < weight);
}

/* A seed for a run that was given none. */
static inline guint64
sp_random_pick_seed (void)
{
  return (guint64) g_random_int () << 32 | g_random_int ();
}
