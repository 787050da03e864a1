/* The names that an import found. */

#include "app/history/sp-name-list.h"

#include <glib/gi18n.h>

#include "app/common/sp-label.h"
#include "app/common/sp-widgets.h"
#include "app/history/sp-history-queries.h"
#include "sp-config.h"
#include "store/sp-import.h"

#define MAX_NAMES 100

struct _SpNameList
{
  GtkBox parent_instance;

  GtkBox *checks;
  GtkLabel *note;

  SpStore *store;
};

G_DEFINE_FINAL_TYPE (SpNameList, sp_name_list, GTK_TYPE_BOX)

/* The claim goes ahead even if the dialog is closed at once, so this holds the @note. */
static void
claimed (GObject *store, GAsyncResult *result, gpointer note)
{
  g_autoptr (GError) error = NULL;

  sp_store_run_finish (SP_STORE (store), result, &error);
  if (error != NULL)
    sp_label_show (note, error->message);
  g_object_unref (note);
}

static void
ticked (SpNameList *self, GtkCheckButton *check)
{
  sp_history_claim_async (self->store, g_object_get_data (G_OBJECT (check), "name"),
                          gtk_check_button_get_active (check), claimed, g_object_ref (self->note));
  gtk_widget_activate_action (GTK_WIDGET (self), "progress.changed", NULL);
}

static void
add_name (SpNameList *self, const SpFoundName *found)
{
  const char *name = *found->name != '\0' ? found->name : _ ("No name");
  g_autofree char *count =
    g_strdup_printf (ngettext ("%'d game", "%'d games", found->n_games), (int) found->n_games);
  g_autofree char *spoken = g_strjoin (", ", name, count, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", box, "active", found->own,
                                   "sensitive", !found->own, NULL);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand", TRUE,
                                "margin-start", 6, "ellipsize", PANGO_ELLIPSIZE_END,
                                "single-line-mode", TRUE, NULL));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", count, "css-classes",
                                (const char *[]){ "dim-label", "numeric", NULL }, NULL));
  sp_widget_set_accessible_name (check, spoken);
  g_object_set_data_full (G_OBJECT (check), "name", g_strdup (found->name), g_free);
  sp_follow (self, check, "toggled", G_CALLBACK (ticked));
  gtk_box_append (self->checks, check);
}

static void
sp_name_list_dispose (GObject *object)
{
  g_clear_object (&SP_NAME_LIST (object)->store);

  G_OBJECT_CLASS (sp_name_list_parent_class)->dispose (object);
}

static void
sp_name_list_class_init (SpNameListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_name_list_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_APP_PATH "/history/sp-name-list.ui");
  gtk_widget_class_bind_template_child (widget_class, SpNameList, checks);
  gtk_widget_class_bind_template_child (widget_class, SpNameList, note);
}

static void
sp_name_list_init (SpNameList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sp_name_list_new (SpStore *store, const GArray *names)
{
  int n_unlisted = (int) names->len - MAX_NAMES;
  g_autofree char *note = NULL;
  SpNameList *self;

  if (sp_found_names_are_own (names))
    return NULL;

  self = g_object_new (SP_TYPE_NAME_LIST, NULL);
  self->store = g_object_ref (store);
  for (guint i = 0; i < MIN (names->len, MAX_NAMES); i++)
    add_name (self, &g_array_index (names, SpFoundName, i));

  if (n_unlisted > 0)
    note = g_strdup_printf (
      ngettext ("%'d rarer name can be claimed from the menu of its games.",
                "%'d rarer names can be claimed from the menus of their games.", n_unlisted),
      n_unlisted);
  sp_label_show (self->note, note);
  return GTK_WIDGET (self);
}
