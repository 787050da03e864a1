/* No-guess layouts: CPU time against Simon Tatham's sgt-mines, and how evenly the mines lie. */

#include <stdlib.h>
#include <sys/resource.h>

#include "../bench.h"
#include "solver/generating/sp-no-guess.h"
#include "sp-test-positions.h"

static const struct
{
  SpSize size;
  int n_boards;
  SpSize peer_size;
  int n_peer_boards;
  double least_ratio;
  double most_clumping; /* or 0 */
} rows[] = {
  { { 30, 16, 99 }, 2000, { 30, 16, 99 }, 300, 30, 1.02 },
  { { 30, 16, 130 }, 2000, { 30, 16, 130 }, 100, 3, 1.06 },
  { { 30, 16, 170 }, 2000, { 30, 16, 170 }, 20, 3, 1.10 },
  { { 100, 100, 2000 }, 100, { 100, 100, 2000 }, 5, 5 },
  { { 1000, 1000, 200000 }, 3, { 200, 200, 8000 }, 2, 0.25 },
};

static double
get_children_cpu_ms (void)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);
  return (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
         (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

/* Returns 0 if the peer is not installed. */
static double
time_peer (SpSize size, int n_boards)
{
  g_autofree char *on_path = g_find_program_in_path ("sgt-mines");
  g_autofree char *command =
    g_strdup_printf ("%s --generate %d %dx%dn%d", on_path ? "sgt-mines" : "/usr/games/sgt-mines",
                     n_boards, size.width, size.height, size.mines);
  g_autofree char *output = NULL;
  double start_ms = get_children_cpu_ms ();

  if (!g_spawn_command_line_sync (command, &output, NULL, NULL, NULL))
    return 0;

  return (get_children_cpu_ms () - start_ms) / n_boards;
}

int
main (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      SpSize size = rows[i].size;
      int start = sp_size_get_centre (size);
      double ms = 0, clumping = 0, usual_clumping = 0;
      double peer_ms = time_peer (rows[i].peer_size, rows[i].n_peer_boards);

      for (int seed = 0; seed < rows[i].n_boards; seed++)
        {
          SpRandom random = sp_random_init (seed, 1);
          g_autoptr (SpLayout) uniform =
            sp_layout_new_random (size, start, SP_SAFETY_AREA, &random);
          double start_ms = bench_get_cpu_ms ();
          g_autoptr (SpLayout) layout = sp_no_guess_generate (
            size, start, SP_SAFETY_AREA, SP_NO_GUESS_ANY, seed, NULL, NULL, NULL, NULL);

          ms += (bench_get_cpu_ms () - start_ms) / rows[i].n_boards;
          clumping += sp_test_layout_get_clumping (layout);
          usual_clumping += sp_test_layout_get_clumping (uniform);
        }

      g_print ("%dx%dx%d: %.2f ms a board", size.width, size.height, size.mines, ms);
      if (peer_ms > 0)
        g_print ("; sgt-mines %.1f ms for %dx%d, ratio %.1f (target %g, %s)", peer_ms,
                 rows[i].peer_size.width, rows[i].peer_size.height, peer_ms / ms,
                 rows[i].least_ratio, bench_judge (peer_ms / ms >= rows[i].least_ratio));
      g_print ("; clumping %.3f", clumping / usual_clumping);
      if (rows[i].most_clumping > 0)
        g_print (" (target %.2f, %s)", rows[i].most_clumping,
                 bench_judge (clumping / usual_clumping <= rows[i].most_clumping));
      g_print ("\n");
    }

  return EXIT_SUCCESS;
}
