/* Writes the binary replays that the tests build into the current folder, as seeds. */

#include "sp-test-files.h"

int
main (void)
{
  for (const SpTestFile *file = sp_test_files; file->name != NULL; file++)
    {
      g_autoptr (GString) bytes = file->build (file->version);
      g_autoptr (GError) error = NULL;

      g_file_set_contents (file->name, bytes->str, bytes->len, &error);
      g_assert_no_error (error);
    }

  return 0;
}
