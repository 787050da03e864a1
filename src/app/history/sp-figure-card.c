/* A card with one figure. */

#include "app/history/sp-figure-card.h"

#include "app/common/sp-widgets.h"
#include "sp-config.h"

struct _SpFigureCard
{
  GtkFlowBoxChild parent_instance;

  GtkLabel *title;
  GtkLabel *figure;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (SpFigureCard, sp_figure_card, GTK_TYPE_FLOW_BOX_CHILD)

void
sp_figure_card_take (SpFigureCard *self, char *figure, char *note)
{
  g_autofree char *spoken = g_strjoin (", ", gtk_label_get_label (self->title), figure, note, NULL);

  gtk_label_set_label (self->figure, figure);
  gtk_label_set_label (self->note, note != NULL ? note : "");
  sp_widget_set_accessible_name (self, spoken);
  g_free (figure);
  g_free (note);
}

static void
sp_figure_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  gtk_label_set_label (SP_FIGURE_CARD (object)->title, g_value_get_string (value));
}

static void
sp_figure_card_class_init (SpFigureCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = sp_figure_card_set_property;
  g_object_class_install_property (
    object_class, 1, g_param_spec_string ("title", NULL, NULL, NULL, G_PARAM_WRITABLE));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_APP_PATH "/history/sp-figure-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SpFigureCard, title);
  gtk_widget_class_bind_template_child (widget_class, SpFigureCard, figure);
  gtk_widget_class_bind_template_child (widget_class, SpFigureCard, note);
}

static void
sp_figure_card_init (SpFigureCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
