/* The panel's view of a proof. */

#include "app/panel/sp-step-list.h"

#include "app/common/sp-label.h"
#include "app/common/sp-widgets.h"
#include "app/model/sp-figures.h"

/* The sentences of earlier steps speak of rings that are no longer drawn, so only the last few stay
 * as a reminder. */
#define N_ROWS 4

struct _SpStepList
{
  GtkBox parent_instance;

  struct
  {
    GtkWidget *box;
    GtkLabel *place;
    GtkLabel *text;
  } rows[N_ROWS];
};

G_DEFINE_FINAL_TYPE (SpStepList, sp_step_list, GTK_TYPE_BOX)

GtkWidget *
sp_step_list_show (SpStepList *self, const SpExplanation *explanation, guint step)
{
  guint n_shown = MIN (step + 1, N_ROWS);

  for (guint row = 0; row < N_ROWS; row++)
    gtk_widget_set_visible (self->rows[row].box, row < n_shown);

  for (guint row = 0; row < n_shown; row++)
    {
      guint index = step + 1 - n_shown + row;
      g_autofree char *place = sp_figures_format_step (index, explanation->steps->len);

      sp_label_show (self->rows[row].place, place);
      sp_label_show (self->rows[row].text,
                     ((const SpStep *) explanation->steps->pdata[index])->text[SP_NAMING_PICTURE]);
      sp_widget_set_css_class (self->rows[row].box, "current", index == step);
    }

  return self->rows[n_shown - 1].box;
}

static void
sp_step_list_class_init (SpStepListClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "step-list");
}

static void
sp_step_list_init (SpStepList *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  for (int row = 0; row < N_ROWS; row++)
    {
      self->rows[row].box =
        g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                      (const char *[]){ "card", "panel-card", NULL }, NULL);
      self->rows[row].place = sp_label_new ("place", FALSE);
      self->rows[row].text = sp_label_new (NULL, FALSE);
      gtk_box_append (GTK_BOX (self->rows[row].box), GTK_WIDGET (self->rows[row].place));
      gtk_box_append (GTK_BOX (self->rows[row].box), GTK_WIDGET (self->rows[row].text));
      gtk_box_append (GTK_BOX (self), self->rows[row].box);
    }
}
