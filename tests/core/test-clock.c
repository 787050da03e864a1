/* The stopwatch. */

#include "core/sp-clock.h"

static void
test_pause_and_resume (void)
{
  SpClock clock = sp_clock_at (2000);

  g_assert_cmpuint (sp_clock_read_ms (&clock, 5000000), ==, 2000);
  sp_clock_set_running (&clock, TRUE, 5000000);
  g_assert_cmpuint (sp_clock_read_ms (&clock, 5250600), ==, 2250);
  sp_clock_set_running (&clock, FALSE, 5250600);
  g_assert_cmpuint (sp_clock_read_ms (&clock, 9000000), ==, 2250);

  /* The parts of a millisecond add up. */
  sp_clock_set_running (&clock, TRUE, 9000000);
  g_assert_cmpuint (sp_clock_read_ms (&clock, 9000600), ==, 2251);
}

static void
test_never_wraps (void)
{
  SpClock clock = sp_clock_at (G_MAXUINT32 - 1);

  sp_clock_set_running (&clock, TRUE, 0);
  g_assert_cmpuint (sp_clock_read_ms (&clock, G_TIME_SPAN_SECOND), ==, G_MAXUINT32);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clock/pause-and-resume", test_pause_and_resume);
  g_test_add_func ("/clock/never-wraps", test_never_wraps);
  return g_test_run ();
}
