/* Writes the binary replays that the tests build into the current folder, as seeds. */

#include "sp-test-files.h"

/* Takes @bytes. */
static void
write_seed (const char *name, GString *bytes)
{
  g_autoptr (GString) owned = bytes;
  g_autoptr (GError) error = NULL;

  g_file_set_contents (name, owned->str, owned->len, &error);
  g_assert_no_error (error);
}

int
main (void)
{
  for (const SpTestFile *file = sp_test_files; file->name != NULL; file++)
    write_seed (file->name, file->build (file->version));

  write_seed ("set.evfs", sp_test_file_build_set (4));
  return 0;
}
