/* The coach's findings. */

#include "app/replay/sp-coach-list.h"

#include <glib/gi18n.h>

#include "app/common/sp-widgets.h"
#include "app/model/sp-figures.h"
#include "app/replay/sp-finding-symbol.h"

struct _SpCoachList
{
  GtkBox parent_instance;

  GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE (SpCoachList, sp_coach_list, GTK_TYPE_BOX)

static guint kind_chosen_signal;

static void
draw_symbol (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer kind)
{
  sp_finding_symbol_draw (cr, GPOINTER_TO_INT (kind), width / 2.0, height / 2.0);
}

static GtkWidget *
label_new (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                       NULL);
}

static GtkWidget *
row_new (SpFindingKind kind, guint count)
{
  g_autofree char *text = sp_figures_count_findings (kind, count);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  GtkDrawingArea *symbol =
    g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SP_FINDING_SYMBOL_PX + 2,
                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "tooltip-text",
                                 _ ("Show the next one"), NULL);

  gtk_drawing_area_set_draw_func (symbol, draw_symbol, GINT_TO_POINTER (kind), NULL);
  gtk_box_append (box, GTK_WIDGET (symbol));
  gtk_box_append (box, label_new (text));
  gtk_box_append (box, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  sp_widget_set_accessible_name (row, text);
  g_object_set_data (G_OBJECT (row), "kind", GINT_TO_POINTER (kind));
  return row;
}

static void
row_activated (SpCoachList *self, GObject *row)
{
  g_signal_emit (self, kind_chosen_signal, 0, GPOINTER_TO_INT (g_object_get_data (row, "kind")));
}

void
sp_coach_list_show_progress (SpCoachList *self, double fraction)
{
  gtk_progress_bar_set_fraction (self->progress, fraction);
}

void
sp_coach_list_show_counts (SpCoachList *self, const guint counts[SP_N_FINDING_KINDS])
{
  GtkListBox *list =
    g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                  (const char *[]){ "boxed-list", "compact", NULL }, NULL);

  for (SpFindingKind kind = 0; kind < SP_N_FINDING_KINDS; kind++)
    if (counts[kind] > 0)
      gtk_list_box_append (list, row_new (kind, counts[kind]));

  sp_follow (self, list, "row-activated", G_CALLBACK (row_activated));
  gtk_widget_set_visible (GTK_WIDGET (list), gtk_list_box_get_row_at_index (list, 0) != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), FALSE);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (list));
}

void
sp_coach_list_show_review (SpCoachList *self, const SpReview *review)
{
  guint counts[SP_N_FINDING_KINDS] = { 0 };

  for (guint i = 0; i < review->findings->len; i++)
    counts[((SpFinding *) review->findings->pdata[i])->kind]++;

  sp_coach_list_show_counts (self, counts);
  if (!review->complete)
    gtk_box_append (GTK_BOX (self), label_new (_ ("The game is too long to review to its end.")));
  else if (review->findings->len == 0)
    gtk_box_append (GTK_BOX (self), label_new (_ ("The coach finds nothing to improve.")));
}

static void
sp_coach_list_class_init (SpCoachListClass *klass)
{
  kind_chosen_signal = g_signal_new ("kind-chosen", SP_TYPE_COACH_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
sp_coach_list_init (SpCoachList *self)
{
  self->progress = g_object_new (GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, "text",
                                 _ ("Reviewing the moves"), NULL);
  sp_widget_set_accessible_name (self->progress, gtk_progress_bar_get_text (self->progress));
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->progress));
}
