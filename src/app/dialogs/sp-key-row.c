/* A row that shows the keys for something as keycaps. */

#include "app/dialogs/sp-key-row.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/common/sp-label.h"
#include "app/common/sp-placing.h"
#include "app/common/sp-widgets.h"
#include "app/common/sp-wrap-box.h"
#include "app/model/sp-settings.h"

#define KEY_GAP_PX 4

struct _SpKeyRow
{
  AdwPreferencesRow parent_instance;

  GtkLabel *title;
  GtkWidget *keys;
};

G_DEFINE_FINAL_TYPE (SpKeyRow, sp_key_row, ADW_TYPE_PREFERENCES_ROW)

static void
add_text (GtkWidget *box, const char *text, const char *style)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, style);
  gtk_widget_set_parent (label, box);
}

/* What is printed on the key. */
static char *
dup_legend (guint keyval)
{
  static const char *const arrows[] = { "←", "↑", "→", "↓" };

  return keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down ? g_strdup (arrows[keyval - GDK_KEY_Left])
                                                          : gtk_accelerator_get_label (keyval, 0);
}

static GtkWidget *
keycaps_new (guint keyval, GdkModifierType modifiers)
{
  static const GdkModifierType order[] = { GDK_CONTROL_MASK, GDK_ALT_MASK, GDK_SHIFT_MASK };
  GtkWidget *box = sp_wrap_box_new (KEY_GAP_PX);
  g_autofree char *legend = dup_legend (keyval);

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    if (modifiers & order[i])
      {
        g_autofree char *name = gtk_accelerator_get_label (0, order[i]);

        add_text (box, name, "key");
      }

  add_text (box, legend, "key");
  gtk_widget_set_direction (box, GTK_TEXT_DIR_LTR);
  return box;
}

/* The keypad's twins of these keys go without saying. */
static void
show_keys (SpKeyRow *self, const char *const *accelerators)
{
  g_autoptr (GString) spoken = g_string_new (NULL);

  sp_widget_unparent_children (self->keys);
  for (; *accelerators != NULL; accelerators++)
    {
      g_autofree char *label = NULL;
      GdkModifierType modifiers;
      guint keyval;

      if (strstr (*accelerators, "KP_") != NULL ||
          !gtk_accelerator_parse (*accelerators, &keyval, &modifiers))
        continue;

      if (spoken->len > 0)
        {
          add_text (self->keys, "/", "dim-label");
          g_string_append (spoken, ", ");
        }

      label = gtk_accelerator_get_label (keyval, modifiers);
      g_string_append (spoken, label);
      gtk_widget_set_parent (keycaps_new (keyval, modifiers), self->keys);
    }

  if (spoken->len == 0)
    add_text (self->keys, g_string_append (spoken, _ ("No key"))->str, "dim-label");

  g_string_prepend (g_string_prepend (spoken, ": "), gtk_label_get_text (self->title));
  sp_widget_set_accessible_name (self, spoken->str);
}

static void
show_setting (SpKeyRow *self, const char *setting)
{
  g_auto (GStrv) names = g_settings_get_strv (sp_settings_get (), setting);

  show_keys (self, (const char *const *) names);
}

static void
sp_key_row_class_init (SpKeyRowClass *klass)
{
}

static void
sp_key_row_init (SpKeyRow *self)
{
  GtkWidget *box = sp_wrap_box_new (6);

  self->title = sp_label_new (NULL, FALSE);
  self->keys = sp_wrap_box_new (KEY_GAP_PX + 2);
  gtk_widget_set_hexpand (GTK_WIDGET (self->title), TRUE);
  gtk_widget_set_valign (self->keys, GTK_ALIGN_CENTER);
  gtk_widget_set_parent (GTK_WIDGET (self->title), box);
  gtk_widget_set_parent (self->keys, box);
  g_object_set (self, "child", box, "activatable", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "key-row");
}

GtkWidget *
sp_key_row_new (const char *title, const char *const *accelerators)
{
  SpKeyRow *self = g_object_new (SP_TYPE_KEY_ROW, NULL);

  sp_label_show (self->title, title);
  show_keys (self, accelerators);
  return GTK_WIDGET (self);
}

GtkWidget *
sp_key_row_new_for_play_key (SpPlayKey key)
{
  const char *setting = sp_play_key_get_setting (key);
  g_auto (GStrv) names = g_settings_get_strv (sp_settings_get (), setting);
  g_autofree char *signal = g_strconcat ("changed::", setting, NULL);
  GtkWidget *self = sp_key_row_new (sp_play_key_get_title (key), (const char *const *) names);

  sp_follow (self, sp_settings_get (), signal, G_CALLBACK (show_setting));
  return self;
}
