/* A row that names the keys for something. */

#include "app/dialogs/sp-key-row.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/common/sp-widgets.h"
#include "app/model/sp-settings.h"

struct _SpKeyRow
{
  AdwActionRow parent_instance;

  GtkLabel *keys;
};

G_DEFINE_FINAL_TYPE (SpKeyRow, sp_key_row, ADW_TYPE_ACTION_ROW)

/* "Ctrl+N, F2". The keypad's twins of these keys go without saying. */
static void
show_keys (SpKeyRow *self, const char *const *accelerators)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (; *accelerators != NULL; accelerators++)
    {
      g_autofree char *label = NULL;
      GdkModifierType modifiers;
      guint keyval;

      if (strstr (*accelerators, "KP_") != NULL ||
          !gtk_accelerator_parse (*accelerators, &keyval, &modifiers))
        continue;

      label = gtk_accelerator_get_label (keyval, modifiers);
      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", label);
    }

  gtk_label_set_text (self->keys, text->len > 0 ? text->str : _ ("No key"));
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
  self->keys =
    g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "natural-wrap-mode", GTK_NATURAL_WRAP_NONE,
                  "xalign", 1.0, "css-classes", (const char *[]){ "heading", NULL }, NULL);
  adw_preferences_row_set_use_markup (ADW_PREFERENCES_ROW (self), FALSE);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), GTK_WIDGET (self->keys));
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                  self->keys, NULL, -1);
}

GtkWidget *
sp_key_row_new (const char *title, const char *const *accelerators)
{
  SpKeyRow *self = g_object_new (SP_TYPE_KEY_ROW, "title", title, NULL);

  show_keys (self, accelerators);
  return GTK_WIDGET (self);
}

GtkWidget *
sp_key_row_new_for_play_key (SpPlayKey key)
{
  SpKeyRow *self = g_object_new (SP_TYPE_KEY_ROW, "title", sp_play_key_get_title (key), NULL);
  g_autofree char *signal = g_strconcat ("changed::", sp_play_key_get_setting (key), NULL);

  sp_follow (self, sp_settings_get (), signal, G_CALLBACK (show_setting));
  show_setting (self, sp_play_key_get_setting (key));
  return GTK_WIDGET (self);
}
