/* Probabilities and hints against the exact values in the reference data. */

#include <string.h>

#include "solver/counting/sp-probabilities.h"
#include "sp-test-positions.h"

static void
check_hint (const SpPosition *position, const SpProbabilities *probabilities)
{
  g_autoptr (SpHint) hint = sp_hint_new (position, SP_NO_CELL, SP_HINT_WHOLE_PROOF, NULL, NULL);
  gboolean any_safe = FALSE;

  for (int cell = 0; cell < sp_size_get_cells (position->size); cell++)
    any_safe |= probabilities->cells[cell] == 0 && !sp_cell_is_number (position->cells[cell]);

  g_assert_cmpint (hint->explanation.safe->len > 0, ==, any_safe);
  sp_test_assert_explanation (position, &hint->explanation);
}

static void
check_position (const char *path, const char *values_path)
{
  g_autoptr (SpPosition) position = sp_test_position_load (path);
  g_autoptr (SpProbabilities) probabilities = sp_probabilities_new (position, NULL, NULL);
  g_autofree char *values = NULL;

  g_test_message ("%s", path);
  g_assert_true (g_file_get_contents (values_path, &values, NULL, NULL));
  g_assert_true (probabilities->exact);
  check_hint (position, probabilities);
  for (char *at = g_strchomp (values); *at != '\0';)
    {
      int x = g_ascii_strtoll (at, &at, 10);
      int y = g_ascii_strtoll (at, &at, 10);
      double expected = g_ascii_strtod (at, &at);
      double risk = probabilities->cells[sp_size_get_cell (position->size, x, y)];

      g_assert_cmpfloat_with_epsilon (risk, expected, 1e-9);
      g_assert_cmpint (risk == 0, ==, expected == 0);
      g_assert_cmpint (risk == 1, ==, expected == 1);
    }
}

static void
test_positions (void)
{
  g_autofree char *folder = sp_test_find_shared ("positions");
  g_autoptr (GDir) dir = NULL;
  int n_checked = 0;

  if (folder == NULL)
    return;

  dir = g_dir_open (folder, 0, NULL);
  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    if (g_str_has_suffix (name, ".mine"))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);
        g_autofree char *values_path =
          g_strdup_printf ("%.*s.prob", (int) (strrchr (path, '.') - path), path);

        check_position (path, values_path);
        n_checked++;
      }

  g_assert_cmpint (n_checked, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/positions/all", test_positions);
  return g_test_run ();
}
