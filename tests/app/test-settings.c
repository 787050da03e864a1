/* Settings as release 1 stored them, read with no session bus. */

#include <glib/gstdio.h>

#include "app/model/sp-settings.h"
#include "sp-test-support.h"

static void
test_version_1 (void)
{
  g_autofree char *fixture =
    g_build_filename (g_getenv ("SAPPER_SOURCE_DIR"), "tests", "app", "settings-1.keyfile", NULL);
  g_autofree char *schemas = g_build_filename (g_getenv ("SAPPER_BUILD_DIR"), "data", NULL);
  g_autofree char *folder =
    g_build_filename (g_get_user_config_dir (), "glib-2.0", "settings", NULL);
  g_autofree char *path = g_build_filename (folder, "keyfile", NULL);
  g_autoptr (GKeyFile) stored = g_key_file_new ();
  SpRules rules, expected = {
    SP_SAFETY_CELL, SP_NO_GUESS_HARD, SP_CHORD_AT_LEAST, TRUE, TRUE, SP_CONTROLS_CLASSIC, TRUE
  };
  g_auto (GStrv) keys = NULL;

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_key_file_load_from_file (stored, fixture, 0, NULL) &&
                 g_key_file_save_to_file (stored, path, NULL));
  g_assert_true (sp_settings_open (schemas, NULL));

  /* A key that had gone, or changed its type or its choices, would not give its value back. */
  keys = g_key_file_get_keys (stored, "org/sapper/Sapper", NULL, NULL);
  for (char **key = keys; *key != NULL; key++)
    {
      g_autofree char *text = g_key_file_get_value (stored, "org/sapper/Sapper", *key, NULL);
      g_autoptr (GVariant) value = g_settings_get_value (sp_settings_get (), *key);
      g_autofree char *read = g_variant_print (value, TRUE);

      g_assert_cmpstr (read, ==, text);
    }

  rules = sp_settings_get_rules ();
  g_assert_cmpmem (&rules, sizeof rules, &expected, sizeof expected);

  g_settings_set (sp_settings_get (), "board-size", "(iii)", -5, 5000, G_MAXINT);
  g_assert_true (sp_size_equal (sp_settings_get_size (), (SpSize){ 4, 1000, 3991 }));
}

int
main (int argc, char **argv)
{
  g_unsetenv ("GSETTINGS_BACKEND");
  g_test_init (&argc, &argv, NULL);
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  g_test_add_func ("/settings/version-1", test_version_1);
  return sp_test_run_at_home ();
}
