/* Figures as a player reads them. */

#include "app/model/sp-figures.h"

static void
test_figures (void)
{
  SpSize expert = sp_size_for_preset (SP_PRESET_EXPERT, SP_GRID_SQUARE);
  struct
  {
    char *text;
    const char *expected;
  } rows[] = {
    { sp_figures_format_clock (59999), "0:59" },
    { sp_figures_format_clock (3723000), "1:02:03" },
    { sp_figures_format_duration (999999), "999.999 s" },
    { sp_figures_format_duration (1000000), "16:40" },
    { sp_figures_format_time (&(SpHistoryRow){ .game = 1, .time_ms = 41270 }), "41.270 s" },
    { sp_figures_format_time (&(SpHistoryRow){ .time_ms = 41000 }), "41 s" },
    { sp_figures_format_rate (1849), "1.85 3BV/s" },
    { sp_figures_format_share (0, 0), SP_NO_FIGURE },
    { sp_figures_format_share (1, 1000), "1%" },
    { sp_figures_format_share (999, 1000), "99%" },
    { sp_figures_format_share (3, 3), "100%" },
    { sp_figures_format_day (20260305), "5 Mar 2026" },
    { sp_figures_format_date (0), "Unknown date" },
    { sp_figures_format_date (G_TIME_SPAN_DAY + G_TIME_SPAN_MINUTE), "2 Jan 1970, 00:01" },
    { sp_figures_format_category ((SpCategory){ expert }), "Expert" },
    { sp_figures_format_category ((SpCategory){ expert, SP_CATEGORY_NO_GUESS }),
      "Expert · No Guessing" },
    { sp_figures_format_category ((SpCategory){ expert, SP_CATEGORY_DAILY }), "Daily Board" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_assert_cmpstr (rows[i].text, ==, rows[i].expected);
      g_free (rows[i].text);
    }
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "UTC", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/figures/table", test_figures);
  return g_test_run ();
}
