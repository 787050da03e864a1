/* The tile sets as pictures to choose from. Each is drawn from the set's own tiles. */

#include "app/dialogs/sp-tile-picker.h"

#include <glib/gi18n.h>

#include "app/board/sp-theme.h"
#include "app/common/sp-label.h"
#include "app/common/sp-widgets.h"
#include "app/common/sp-wrap-box.h"
#include "app/dialogs/sp-sample.h"
#include "app/dialogs/sp-setting-row.h"
#include "app/model/sp-settings.h"

static const struct
{
  const char *nick; /* in the setting "tile-set" */
  const char *title;
} sets[] = {
  { "modern", N_ ("Modern") },
  { "classic", N_ ("Classic") },
  { SP_OWN_TILES, N_ ("My Own") },
};

static const SpSample sample = { "3x3x3\n01F\n13H\nFHH" };

struct _SpTilePicker
{
  AdwBin parent_instance;

  GtkImage *pictures[G_N_ELEMENTS (sets)];
};

G_DEFINE_FINAL_TYPE (SpTilePicker, sp_tile_picker, ADW_TYPE_BIN)

static void
draw_pictures (SpTilePicker *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (sets); i++)
    {
      g_autoptr (SpTileSet) tiles = sp_theme_load_tiles (sets[i].nick, NULL);

      if (tiles != NULL)
        sp_sample_draw (&sample, tiles, self->pictures[i]);
      else
        g_object_set (self->pictures[i], "icon-name", "folder-symbolic", "pixel-size", 32, NULL);
    }
}

static GtkWidget *
button_new (SpTilePicker *self, gsize set)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "hexpand", TRUE, NULL);
  GtkLabel *label = sp_label_new (NULL, TRUE);

  self->pictures[set] = sp_sample_image_new ();
  sp_label_show (label, _ (sets[set].title));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->pictures[set]));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (label));
  gtk_widget_add_css_class (button, "flat");
  sp_widget_set_accessible_name (button, _ (sets[set].title));
  sp_bind_choice (button, "tile-set", sets[set].nick);
  return button;
}

static void
sp_tile_picker_class_init (SpTilePickerClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "tile-picker");
}

static void
sp_tile_picker_init (SpTilePicker *self)
{
  GtkWidget *box = sp_wrap_box_new (3);

  for (gsize i = 0; i < G_N_ELEMENTS (sets); i++)
    gtk_widget_set_parent (button_new (self, i), box);

  adw_bin_set_child (ADW_BIN (self), box);
  g_signal_connect (self, "map", G_CALLBACK (draw_pictures), NULL);
  sp_follow (self, sp_theme_get_default (), "changed", G_CALLBACK (draw_pictures));
}
