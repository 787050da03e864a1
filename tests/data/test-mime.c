/* The desktop knows each format by the type that Sapper gives it, and offers Sapper to open it.
 * The arguments are the desktop file and the MIME package. */

#include "formats/sp-formats.h"

static const char *desktop_file, *mime_package, *shared_package;

/* The desktop's own types. Test isolation hides the data folders, so this is found beforehand. */
static char *
find_shared_package (void)
{
  g_auto (GStrv) folders =
    g_strsplit (g_getenv ("XDG_DATA_DIRS") ? g_getenv ("XDG_DATA_DIRS") : "", ":", -1);

  for (char **folder = folders;; folder++)
    {
      g_autofree char *path = g_build_filename (*folder != NULL ? *folder : "/usr/share", "mime",
                                                "packages", "freedesktop.org.xml", NULL);

      if (*folder == NULL || g_file_test (path, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&path);
    }
}

static void
add_package (GFile *packages, const char *name, const char *path)
{
  g_autoptr (GFile) link = g_file_get_child (packages, name);
  g_autofree char *target = g_canonicalize_filename (path, NULL);

  g_assert_true (g_file_test (target, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_make_symbolic_link (link, target, NULL, NULL));
}

/* Puts @mime_package in one database with the desktop's types, as a system's package does. */
static void
load_types (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "mime", NULL);
  g_autoptr (GFile) packages = g_file_new_build_filename (folder, "packages", NULL);
  g_autoptr (GSubprocessLauncher) launcher =
    g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GSubprocess) update = NULL;

  g_assert_true (g_file_make_directory_with_parents (packages, NULL, NULL));
  add_package (packages, "freedesktop.org.xml", shared_package);
  add_package (packages, "sapper.xml", mime_package);
  g_subprocess_launcher_setenv (launcher, "PKGSYSTEM_ENABLE_FSYNC", "0", TRUE);
  update = g_subprocess_launcher_spawn (launcher, NULL, "update-mime-database", folder, NULL);
  g_assert_nonnull (update);
  g_assert_true (g_subprocess_wait_check (update, NULL, NULL));
  g_content_type_set_mime_dirs ((const char *[]){ folder, NULL });
}

/* Which of two types of one weight wins is a matter of their order in the database. */
static void
assert_no_tie (const char *extension)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "mime", "globs2", NULL);
  g_autofree char *tie =
    g_strdup_printf ("(?sm)^(\\d+):[^:]+:\\*\\.(%s)$.*^\\1:[^:]+:\\*\\.\\2$", extension);
  g_autofree char *globs = NULL;

  g_assert_true (g_file_get_contents (path, &globs, NULL, NULL));
  g_assert_false (g_regex_match_simple (tie, globs, 0, 0));
}

static void
test_extensions (void)
{
  load_types ();
  for (const SpFormat *const *format = sp_formats_list (); *format != NULL; format++)
    for (const char *const *extension = (*format)->extensions; *extension != NULL; extension++)
      {
        g_autofree char *name = g_strconcat ("game.", *extension, NULL);
        g_autofree char *type = g_content_type_guess (name, NULL, 0, NULL);

        assert_no_tie (*extension);

        /* Sapper reads .txt, but does not claim it. */
        if (g_str_equal (*extension, "txt"))
          g_assert_cmpstr (type, !=, (*format)->mime_type);
        else
          g_assert_cmpstr (type, ==, (*format)->mime_type);
      }
}

static void
test_launcher (void)
{
  g_autoptr (GKeyFile) entry = g_key_file_new ();
  g_auto (GStrv) offered = NULL;
  guint n_formats = 0;

  g_assert_true (g_key_file_load_from_file (entry, desktop_file, G_KEY_FILE_NONE, NULL));
  offered = g_key_file_get_string_list (entry, "Desktop Entry", "MimeType", NULL, NULL);
  for (const SpFormat *const *format = sp_formats_list (); *format != NULL; format++)
    if ((*format)->extensions[0] != NULL)
      {
        g_assert_true (g_strv_contains ((const char *const *) offered, (*format)->mime_type));
        n_formats++;
      }

  g_assert_cmpuint (g_strv_length (offered), ==, n_formats);
}

int
main (int argc, char **argv)
{
  g_autofree char *found = find_shared_package ();

  shared_package = found;
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_assert_cmpint (argc, ==, 3);
  desktop_file = argv[1];
  mime_package = argv[2];

  g_test_add_func ("/mime/extensions", test_extensions);
  g_test_add_func ("/mime/launcher", test_launcher);
  return g_test_run ();
}
