/* The desktop knows each format by the type that Sapper gives it, and offers Sapper to open it.
 * The arguments are the desktop file and the MIME package. */

#include "formats/sp-formats.h"

static const char *desktop_file, *mime_package;

/* Makes @mime_package the only one that GIO knows. */
static void
load_types (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "mime", NULL);
  g_autoptr (GFile) packages = g_file_new_build_filename (folder, "packages", NULL);
  g_autoptr (GFile) link = g_file_get_child (packages, "sapper.xml");
  g_autofree char *target = g_canonicalize_filename (mime_package, NULL);
  g_autoptr (GSubprocess) update = NULL;

  g_assert_true (g_file_make_directory_with_parents (packages, NULL, NULL));
  g_assert_true (g_file_make_symbolic_link (link, target, NULL, NULL));
  update = g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, "update-mime-database",
                             folder, NULL);
  g_assert_nonnull (update);
  g_assert_true (g_subprocess_wait_check (update, NULL, NULL));
  g_content_type_set_mime_dirs ((const char *[]){ folder, NULL });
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
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_assert_cmpint (argc, ==, 3);
  desktop_file = argv[1];
  mime_package = argv[2];

  g_test_add_func ("/mime/extensions", test_extensions);
  g_test_add_func ("/mime/launcher", test_launcher);
  return g_test_run ();
}
