/* Which machines are taken to have a graphics card. */

#include <string.h>
#include <unistd.h>

#include "app/sp-environment.h"
#include "sp-test-support.h"

#define NODE(n, device)                                                                            \
  "dev/dri/renderD" #n "= sys/class/drm/renderD" #n "/device>../../../" device " "
#define CARD(driver) NODE (128, "card") "sys/card/driver>../drivers/" driver " "

typedef struct
{
  const char *name;
  gboolean has_gpu;
  const char *files; /* each is PATH=CONTENTS or LINK>TARGET */
} Machine;

static const Machine machines[] = {
  { "headless", FALSE, "" },
  { "display-only", FALSE, "dev/dri/card0=" },
  { "intel", TRUE, CARD ("i915") },
  { "nvidia", TRUE, "dev/nvidiactl=" },
  { "wsl", TRUE, "dev/dxg=" },
  { "sandbox-without-sys", TRUE, "dev/dri/renderD128=" },
  { "virtio-2d", FALSE, CARD ("virtio-pci") "sys/card/virtio1/features=0100" },
  { "virtio-3d", TRUE, CARD ("virtio-pci") "sys/card/virtio1/features=1100" },
  { "older-virtio-2d", FALSE, CARD ("virtio_gpu") "sys/card/features=0100" },
  { "older-virtio-3d", TRUE, CARD ("virtio_gpu") "sys/card/features=1100" },
  { "vmware", FALSE, CARD ("vmwgfx") },
  { "vgem", FALSE, NODE (128, "vgem") },
  { "vgem-and-card", TRUE, NODE (129, "vgem") CARD ("amdgpu") },
};

static void
test_gpu (gconstpointer data)
{
  const Machine *machine = data;
  g_autofree char *root = g_build_filename (g_get_home_dir (), machine->name, NULL);
  g_auto (GStrv) files = g_strsplit (machine->files, " ", -1);

  for (char **file = files; *file != NULL && **file != '\0'; file++)
    {
      g_auto (GStrv) parts = g_strsplit_set (*file, "=>", 2);
      g_autofree char *path = g_build_filename (root, parts[0], NULL);
      g_autofree char *folder = g_path_get_dirname (path);

      g_mkdir_with_parents (folder, 0700);
      if (strchr (*file, '>') != NULL)
        g_assert_no_errno (symlink (parts[1], path));
      else
        g_assert_true (g_file_set_contents (path, parts[1], -1, NULL));
    }

  g_assert_cmpint (sp_environment_has_gpu (root), ==, machine->has_gpu);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (machines); i++)
    {
      g_autofree char *path = g_strconcat ("/environment/gpu/", machines[i].name, NULL);

      g_test_add_data_func (path, &machines[i], test_gpu);
    }

  return sp_test_run_at_home ();
}
