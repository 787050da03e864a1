/* Fitting in with where the program runs. */

#include "app/sp-environment.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>
#include <locale.h>
#include <signal.h>

#include "sp-config.h"

/* The first of two paths from the executable's folder that exists: one for the build folder, one
 * for an installation. */
static char *
find_nearby (const char *when_built, const char *when_installed)
{
  g_autofree char *executable = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (executable != NULL ? executable : "/");
  g_autofree char *marker = g_build_filename (folder, "..", "..", "meson-info", NULL);
  g_autofree char *path = g_build_filename (
    folder, g_file_test (marker, G_FILE_TEST_EXISTS) ? when_built : when_installed, NULL);

  return g_file_test (path, G_FILE_TEST_IS_DIR) ? g_steal_pointer (&path) : NULL;
}

char *
sp_environment_find_schemas (void)
{
  return find_nearby ("../../data", "../share/glib-2.0/schemas");
}

static gboolean
has_gpu (void)
{
  g_autoptr (GDir) devices = g_dir_open ("/dev/dri", 0, NULL);
  const char *name;

  while (devices != NULL && (name = g_dir_read_name (devices)) != NULL)
    if (g_str_has_prefix (name, "render"))
      return TRUE;

  return g_file_test ("/dev/nvidiactl", G_FILE_TEST_EXISTS) ||
         g_file_test ("/dev/dxg", G_FILE_TEST_EXISTS);
}

/* OpenGL in software doubles the start-up time and takes five times the memory. */
static void
avoid_software_gl (void)
{
  if (g_getenv ("GSK_RENDERER") != NULL || has_gpu ())
    return;

  g_setenv ("GSK_RENDERER", "cairo", FALSE);
  if (gtk_get_minor_version () >= 16)
    g_setenv ("GDK_DISABLE", "gl,vulkan", FALSE);
  else
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
}

void
sp_environment_prepare (void)
{
  g_autofree char *translations = find_nearby ("../../po", "../share/locale");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, translations != NULL ? translations : SP_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  avoid_software_gl ();

  /* A limit on file size is then an error to report, like a full disk. */
  signal (SIGXFSZ, SIG_IGN);
}
