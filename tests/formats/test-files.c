/* Loading and saving, their limits, and the scores of GNOME Mines. */

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "sp-formats-support.h"

#define BOARD_TEXT "2x1x1\no*\n"

/* Returns the path of a new file in @folder. */
static char *
create (const char *folder, const char *name, const char *text)
{
  char *path = g_build_filename (folder, name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (parent, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

static void
assert_message (GError **error, const char *pattern)
{
  g_assert_nonnull (*error);
  if (!g_pattern_match_simple (pattern, (*error)->message))
    g_error ("Expected “%s”, but got “%s”", pattern, (*error)->message);
  g_clear_error (error);
}

static void
test_save_and_load (void)
{
  g_autofree char *path = create (g_get_home_dir (), "扫雷 board.MBF", "old");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (SpDocument) document = sp_test_read (BOARD_TEXT, -1, NULL);
  g_autoptr (GPtrArray) documents = NULL;
  g_auto (GStrv) notes = NULL;

  g_assert_true (sp_formats_save (document, file, &notes, NULL, NULL));
  g_assert_cmpstrv (notes, ((const char *[]){ "The start cell is left out", NULL }));
  documents = sp_formats_load (file, NULL, NULL);
  sp_test_assert_layout (((SpDocument *) documents->pdata[0])->layout, ".*");
}

static void
test_refused_saves_keep_the_file (void)
{
  g_autofree char *wide_row = g_strnfill (256, '.');
  g_autofree char *wide = g_strdup_printf ("256x1x0\n%s\n", wide_row);
  const char *const cases[][3] = {
    { BOARD_TEXT, "a.png", "a.png: The name must end in one of these: .sapper, *" },
    { BOARD_TEXT, "a.avf", "a.avf: AVF replay: Sapper reads this format but cannot write it" },
    { BOARD_TEXT, "a.evf", "*There are no moves*" },
    { wide, "a.mbf", "*no board wider or higher than 255 cells" },
    { "2x1x1\n1H\n", "a.board", "*does not tell where the mines are" },
    { "Sapper game 1\nsize: 2x1x1\nevents:\nend", "a.code", "*not laid yet" },
    { "Sapper game 1\nsize: 2x1x1\nevents:\nend", "a.rawvf", "*not laid yet" },
    { "2015-03-05T18:04:09Z 8 8 10 41", "a.mine", "*has no board to write" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpDocument) document = sp_test_read (cases[i][0], -1, NULL);
      g_autofree char *path = create (g_get_home_dir (), cases[i][1], "old");
      g_autoptr (GFile) file = g_file_new_for_path (path);
      g_autofree char *text = NULL;
      GError *error = NULL;

      g_assert_false (sp_formats_save (document, file, NULL, NULL, &error));
      assert_message (&error, cases[i][2]);
      g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
      g_assert_cmpstr (text, ==, "old");
    }
}

static void
test_save_through_a_link (void)
{
  g_autofree char *target = create (g_get_home_dir (), "private", "old");
  g_autofree char *link = g_build_filename (g_get_home_dir (), "link.board", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (link);
  g_autoptr (SpDocument) document = sp_test_read (BOARD_TEXT, -1, NULL);
  g_autofree char *text = NULL;
  GError *error = NULL;
  GStatBuf status;

  g_assert_no_errno (g_chmod (target, 0600));
  g_assert_no_errno (symlink (target, link));
  g_assert_true (sp_formats_save (document, file, NULL, NULL, NULL));
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  g_assert_true (g_file_get_contents (target, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, BOARD_TEXT);
  g_assert_no_errno (g_stat (target, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);

  g_assert_no_errno (g_unlink (target));
  g_assert_no_errno (mkfifo (target, 0600));
  g_assert_false (sp_formats_save (document, file, NULL, NULL, &error));
  assert_message (&error, "link.board: This is not an ordinary file");
}

static void
test_load_failures (void)
{
  g_autofree char *path = create (g_get_home_dir (), "a", BOARD_TEXT);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFile) remote = g_file_new_for_uri ("unknown:///a");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GError *error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (sp_formats_load (file, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_clear_error (&error);

  g_assert_null (sp_formats_load (remote, NULL, &error));
  assert_message (&error, "unknown:///a: This is not a file on this computer");
  g_assert_null (sp_formats_load_path (g_get_home_dir (), &error));
  assert_message (&error, "*: Is a directory");
  g_assert_null (sp_formats_load_path ("no such \xff", &error));
  assert_message (&error, "no such \ufffd: No such file*");

  g_assert_cmpint (truncate (path, SP_MAX_FILE_BYTES + 1), ==, 0);
  g_assert_null (sp_formats_load_path (path, &error));
  assert_message (&error, "*at most 32 MiB long");
}

static void
test_standard_input (void)
{
  g_autoptr (GPtrArray) documents = NULL;
  int ends[2];

  g_assert_cmpint (pipe (ends), ==, 0);
  g_assert_cmpint (write (ends[1], BOARD_TEXT, strlen (BOARD_TEXT)), >, 0);
  g_assert_cmpint (dup2 (ends[0], STDIN_FILENO), ==, STDIN_FILENO);
  close (ends[0]);
  close (ends[1]);

  documents = sp_formats_load_path ("-", NULL);
  sp_test_assert_layout (((SpDocument *) documents->pdata[0])->layout, "o*");
}

static void
test_too_many (void)
{
  const char *const cases[][2] = {
    { "1x1x0\n.\n", "*at most 200000 boards*" },
    { "1 2\n", "*at most 200000 scores" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      for (int n = 0; n <= SP_MAX_DOCUMENTS; n++)
        g_string_append (text, cases[i][0]);
      sp_test_assert_refused (text->str, -1, "8-8-10", cases[i][1]);
    }
}

static void
test_scores (void)
{
  static const SpScore expected[] = {
    { { 30, 16, 99 }, 1700000000000000, 73000 },
    { { 30, 16, 99 }, 1700000100000000, 9000 },
    { { 8, 8, 10 }, 1425575049000000, 41000 },
  };
  g_autoptr (SpDocument) document = sp_test_read_fixture ("30-16-99");

  g_assert_cmpint (document->kind, ==, SP_DOCUMENT_SCORES);
  sp_test_assert_notes (document, "1 line could not be read and is left out, at line ?");
  g_assert_cmpuint (document->scores->len, ==, G_N_ELEMENTS (expected));
  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      SpScore score = g_array_index (document->scores, SpScore, i);

      g_assert_true (sp_size_equal (score.size, expected[i].size));
      g_assert_cmpint (score.date_us, ==, expected[i].date_us);
      g_assert_cmpuint (score.time_ms, ==, expected[i].time_ms);
      g_assert_cmpstr (score.player, ==, i == 0 ? "Some Name" : NULL);
    }

  sp_test_assert_refused ("73 1700000000 Me\n", -1, "copy",
                          "*name of the file must give the size*");
}

static void
test_finding_scores (void)
{
  const char *data = g_get_user_data_dir ();
  g_autofree char *other = create (data, "gnome-mines/scores/notes", "");
  g_autofree char *newer = create (data, "org.gnome.Mines/scores/8-8-10", "");
  g_autofree char *oldest = create (data, "gnome-mines/history", "");
  g_autofree char *flatpak =
    create (g_get_home_dir (), ".var/app/org.gnome.Mines/data/gnome-mines/scores/9-9-9", "");
  g_auto (GStrv) paths = sp_gnome_scores_list_files ();

  g_assert_cmpstrv (paths, ((const char *[]){ newer, oldest, flatpak, NULL }));
  g_assert_false (g_strv_contains ((const char *const *) paths, other));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/files/save-and-load", test_save_and_load);
  g_test_add_func ("/files/refused-saves-keep-the-file", test_refused_saves_keep_the_file);
  g_test_add_func ("/files/save-through-a-link", test_save_through_a_link);
  g_test_add_func ("/files/load-failures", test_load_failures);
  g_test_add_func ("/files/standard-input", test_standard_input);
  g_test_add_func ("/files/too-many", test_too_many);
  g_test_add_func ("/files/scores", test_scores);
  g_test_add_func ("/files/finding-scores", test_finding_scores);
  return sp_test_run_at_home ();
}
