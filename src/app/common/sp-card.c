/* A card in the panel. */

#include "app/common/sp-card.h"

#include "app/common/sp-label.h"
#include "sp-config.h"

typedef struct
{
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkButton *button;
} SpCardPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (SpCard, sp_card, GTK_TYPE_BOX)

void
sp_card_set_text (SpCard *self, const char *title, const char *subtitle)
{
  SpCardPrivate *priv = sp_card_get_instance_private (self);

  sp_label_show (priv->title, title);
  sp_label_show (priv->subtitle, subtitle);

  /* "Show" alone would not tell a screen reader's user what it shows. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (priv->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, title, -1);
}

void
sp_card_set_action (SpCard *self, const char *label, const char *action)
{
  sp_button_show (((SpCardPrivate *) sp_card_get_instance_private (self))->button, label, action);
}

static void
sp_card_class_init (SpCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, SP_APP_PATH "/common/sp-card.ui");
  gtk_widget_class_bind_template_child_private (widget_class, SpCard, title);
  gtk_widget_class_bind_template_child_private (widget_class, SpCard, subtitle);
  gtk_widget_class_bind_template_child_private (widget_class, SpCard, button);
}

static void
sp_card_init (SpCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
