/* How long the hardest requests take, under a 1 GiB cap on memory. */

#include <stdlib.h>
#include <sys/resource.h>

#include "../bench.h"
#include "solver/counting/sp-probabilities.h"
#include "solver/generating/sp-no-guess.h"
#include "solver/proving/sp-hint.h"
#include "sp-test-positions.h"

static void
time_position (SpSize size, int open_percent)
{
  SpRandom random = sp_random_init (1, 0);
  g_autoptr (SpPosition) position =
    open_percent > 0 ? sp_test_position_new_scattered (size, open_percent, 5, &random)
                     : sp_test_position_new_lattice (size, &random);
  double start_ms = bench_get_cpu_ms ();
  g_autoptr (SpProbabilities) probabilities = sp_probabilities_new (position, NULL, NULL);
  double solved_ms = bench_get_cpu_ms ();
  g_autoptr (SpHint) hint = sp_hint_new (position, SP_NO_CELL, SP_HINT_WHOLE_PROOF, NULL, NULL);
  g_autofree char *kind =
    open_percent > 0 ? g_strdup_printf ("%d%% open", open_percent) : g_strdup ("lattice");

  g_print ("%dx%dx%d, %s: %s in %.0f ms; a hint with %u numbers in %.0f ms\n", size.width,
           size.height, size.mines, kind, probabilities->exact ? "exact" : "estimated",
           solved_ms - start_ms, hint->explanation.because->len, bench_get_cpu_ms () - solved_ms);
}

static void
time_search (SpSize size, SpNoGuess level)
{
  double start_ms = bench_get_cpu_ms ();
  g_autoptr (SpLayout) layout = sp_no_guess_generate (
    size, sp_size_get_centre (size), SP_SAFETY_AREA, level, 1, NULL, NULL, NULL, NULL);

  g_print ("%dx%dx%d, no guess%s: %s in %.0f ms\n", size.width, size.height, size.mines,
           level == SP_NO_GUESS_HARD ? ", hard" : "", layout ? "found" : "gave up",
           bench_get_cpu_ms () - start_ms);
}

int
main (void)
{
  const struct rlimit cap = { 1 << 30, 1 << 30 };
  struct rusage usage;

  setrlimit (RLIMIT_AS, &cap);
  for (int side = 21; side < 45; side += 6)
    time_position ((SpSize){ side, side, side * side / 4 }, 0);
  time_position ((SpSize){ 1000, 1000, 250000 }, 0);
  time_position ((SpSize){ 1000, 1000, 375000 }, 0);
  for (int open_percent = 5; open_percent < 100; open_percent *= 2)
    {
      time_position ((SpSize){ 1000, 1000, 200000 }, open_percent);
      time_position ((SpSize){ 1000, 1000, 500000 }, open_percent);
    }

  time_search ((SpSize){ 4, 4, 1 }, SP_NO_GUESS_HARD);
  time_search ((SpSize){ 30, 16, 1 }, SP_NO_GUESS_HARD);
  time_search ((SpSize){ 30, 16, 400 }, SP_NO_GUESS_ANY);
  time_search ((SpSize){ 100, 100, 7000 }, SP_NO_GUESS_HARD);
  time_search ((SpSize){ 1000, 1000, 200000 }, SP_NO_GUESS_HARD);
  time_search ((SpSize){ 1000, 1000, 700000 }, SP_NO_GUESS_ANY);

  getrusage (RUSAGE_SELF, &usage);
  g_print ("Peak memory: %ld MiB\n", usage.ru_maxrss / 1024);
  return EXIT_SUCCESS;
}
