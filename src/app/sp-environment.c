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

char *
sp_environment_find_sounds (void)
{
  return find_nearby ("../../data/sounds", "../share/sounds/sapper");
}

static char *
read_link_name (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *target = g_file_read_link (path, NULL);

  return target != NULL ? g_path_get_basename (target) : g_strdup ("");
}

/* A virtio device lists its feature bits as digits, and the first is 3D. Depending on the kernel,
 * @device is that device or the PCI device that holds it. */
static gboolean
is_virtio_without_3d (const char *device)
{
  g_autofree char *path = g_build_filename (device, "features", NULL);
  g_autofree char *features = NULL;
  g_autoptr (GDir) children = g_dir_open (device, 0, NULL);
  const char *name;

  while (children != NULL && (name = g_dir_read_name (children)) != NULL)
    if (g_str_has_prefix (name, "virtio"))
      {
        g_free (path);
        path = g_build_filename (device, name, "features", NULL);
      }

  return g_file_get_contents (path, &features, NULL, NULL) && features[0] == '0';
}

/* vgem only lends memory. VMware's and VirtualBox's driver does not show whether 3D is on, and
 * Cairo on a card costs far less than OpenGL without one. */
static gboolean
draws_3d (const char *root, const char *node)
{
  g_autofree char *folder = g_build_filename (root, "sys/class/drm", node, NULL);
  g_autofree char *device = g_build_filename (folder, "device", NULL);
  g_autofree char *name = read_link_name (folder, "device");
  g_autofree char *driver = read_link_name (device, "driver");

  return !g_str_equal (name, "vgem") && !g_str_equal (driver, "vmwgfx") &&
         !(g_str_has_prefix (driver, "virtio") && is_virtio_without_3d (device));
}

gboolean
sp_environment_has_gpu (const char *root)
{
  g_autofree char *dri = g_build_filename (root, "dev/dri", NULL);
  g_autofree char *nvidia = g_build_filename (root, "dev/nvidiactl", NULL);
  g_autofree char *wsl = g_build_filename (root, "dev/dxg", NULL);
  g_autoptr (GDir) nodes = g_dir_open (dri, 0, NULL);
  const char *node;

  while (nodes != NULL && (node = g_dir_read_name (nodes)) != NULL)
    if (g_str_has_prefix (node, "render") && draws_3d (root, node))
      return TRUE;

  return g_file_test (nvidia, G_FILE_TEST_EXISTS) || g_file_test (wsl, G_FILE_TEST_EXISTS);
}

/* OpenGL in software doubles the start-up time and takes five times the memory. */
static void
avoid_software_gl (void)
{
  if (g_getenv ("GSK_RENDERER") != NULL || sp_environment_has_gpu ("/"))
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
