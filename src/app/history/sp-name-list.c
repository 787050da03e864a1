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
  GtkWidget *claim_button;

  SpStore *store;
  GCancellable *closing;
};

G_DEFINE_FINAL_TYPE (SpNameList, sp_name_list, GTK_TYPE_BOX)

/* A name that is the player's already is ticked for good. */
static gboolean
is_to_claim (GtkWidget *check)
{
  return gtk_check_button_get_active (GTK_CHECK_BUTTON (check)) && gtk_widget_get_sensitive (check);
}

static GStrv
list_ticked (SpNameList *self)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (GtkWidget *check = gtk_widget_get_first_child (GTK_WIDGET (self->checks)); check != NULL;
       check = gtk_widget_get_next_sibling (check))
    if (is_to_claim (check))
      g_strv_builder_add (names, g_object_get_data (G_OBJECT (check), "name"));

  return g_strv_builder_end (names);
}

static void
ticked (SpNameList *self)
{
  g_auto (GStrv) names = list_ticked (self);

  gtk_widget_set_sensitive (self->claim_button, names[0] != NULL);
}

static void
claimed (GObject *store, GAsyncResult *result, gpointer user_data)
{
  SpNameList *self = user_data;
  g_autoptr (GError) error = NULL;

  sp_store_run_finish (SP_STORE (store), result, &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  sp_label_show (self->note,
                 error != NULL ? error->message : _ ("Their games now count as yours."));
  gtk_widget_activate_action (GTK_WIDGET (self), "progress.changed", NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->checks), TRUE);
  for (GtkWidget *check = gtk_widget_get_first_child (GTK_WIDGET (self->checks));
       error == NULL && check != NULL; check = gtk_widget_get_next_sibling (check))
    if (is_to_claim (check))
      gtk_widget_set_sensitive (check, FALSE);
  ticked (self);
}

static void
claim (SpNameList *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  sp_history_claim_async (self->store, list_ticked (self), self->closing, claimed, self);

  /* The focus must not stay on what is switched off. */
  gtk_widget_child_focus (GTK_WIDGET (root), GTK_DIR_TAB_FORWARD);
  gtk_widget_set_sensitive (GTK_WIDGET (self->checks), FALSE);
  gtk_widget_set_sensitive (self->claim_button, FALSE);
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
  SpNameList *self = SP_NAME_LIST (object);

  g_cancellable_cancel (self->closing);
  g_clear_object (&self->closing);
  g_clear_object (&self->store);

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
  gtk_widget_class_bind_template_child (widget_class, SpNameList, claim_button);
  gtk_widget_class_bind_template_callback (widget_class, claim);
}

static void
sp_name_list_init (SpNameList *self)
{
  self->closing = g_cancellable_new ();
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
