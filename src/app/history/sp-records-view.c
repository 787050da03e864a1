/* The records that speed players keep. */

#include "app/history/sp-records-view.h"

#include <glib/gi18n.h>

#include "app/common/sp-widgets.h"
#include "app/history/sp-figure-card.h"
#include "app/history/sp-trend.h"
#include "app/model/sp-counter.h"
#include "app/model/sp-figures.h"
#include "sp-config.h"

struct _SpRecordsView
{
  AdwBin parent_instance;

  GtkExpander *expander;
  GtkFlowBox *any_cards;
  GtkFlowBox *flagless_cards;
  SpFigureCard *mastery;
  SpFigureCard *streak;
  AdwPreferencesGroup *bbbv_group;
  SpPlot *bbbv_plot;

  SpBest bests[SP_N_RANKINGS][2];
  GArray *by_3bv; /* of SpWinGroup */
};

G_DEFINE_FINAL_TYPE (SpRecordsView, sp_records_view, ADW_TYPE_BIN)

static const SpCounter counters[SP_N_RANKINGS] = {
  [SP_RANKING_TIME] = SP_COUNTER_TIME,
  [SP_RANKING_RATE] = SP_COUNTER_BBBV_PER_S,
  [SP_RANKING_IOE] = SP_COUNTER_IOE,
  [SP_RANKING_STNB] = SP_COUNTER_STNB,
};

static GtkFlowBox *
get_cards (SpRecordsView *self, gboolean flagless)
{
  return flagless ? self->flagless_cards : self->any_cards;
}

static void
card_activated (SpRecordsView *self, GtkFlowBoxChild *card, GtkFlowBox *cards)
{
  gint64 row = self->bests[gtk_flow_box_child_get_index (card)][cards == self->flagless_cards].row;

  if (row != 0)
    gtk_widget_activate_action (GTK_WIDGET (self), "history.watch", "x", row);
}

static void
show_best (SpRecordsView *self, SpRanking ranking, gboolean flagless)
{
  const SpBest *best = &self->bests[ranking][flagless];
  GtkFlowBoxChild *card = gtk_flow_box_get_child_at_index (get_cards (self, flagless), ranking);

  /* Most boards have no STNB. */
  gtk_widget_set_visible (GTK_WIDGET (card),
                          ranking != SP_RANKING_STNB || self->bests[ranking][FALSE].row != 0);
  if (best->row == 0)
    sp_figure_card_take (SP_FIGURE_CARD (card), g_strdup (SP_NO_FIGURE), NULL);
  else
    sp_figure_card_take (SP_FIGURE_CARD (card), sp_figures_format_ranking (ranking, best->value),
                         sp_figures_format_date (best->date_us));
}

static void
show_run (SpFigureCard *card, const SpBest *best, char *note)
{
  sp_figure_card_take (
    card, best->row != 0 ? g_strdup_printf ("%'d", (int) best->value) : g_strdup (SP_NO_FIGURE),
    note);
}

static char *
describe_3bv (SpRecordsView *self, guint index)
{
  const SpWinGroup *group = &g_array_index (self->by_3bv, SpWinGroup, index);
  g_autofree char *time = sp_figures_format_duration (group->best_time_ms);
  int n_wins = group->n_wins;

  /* Translators: the 3BV of some boards, the best time on them, and how many were won. */
  return g_strdup_printf (
    ngettext ("3BV %d: %s, in %'d win", "3BV %d: %s, the best of %'d wins", n_wins),
    (int) group->key, time, n_wins);
}

static char *
plot_3bv (SpRecordsView *self, const SpWinGroups *groups)
{
  guint n = groups->list->len;
  g_autofree SpPlotPoint *points = g_new (SpPlotPoint, n);

  sp_plot_clear (self->bbbv_plot);
  g_clear_pointer (&self->by_3bv, g_array_unref);
  self->by_3bv = g_array_ref (groups->list);
  if (n == 0)
    return NULL;

  for (guint i = 0; i < n; i++)
    points[i] = (SpPlotPoint){ sp_win_groups_get (groups, i)->key,
                               sp_win_groups_get (groups, i)->best_time_ms / 1000.0 };
  sp_plot_add_series (self->bbbv_plot, SP_PLOT_DOTS, NULL, points, n);

  return g_strdup_printf (_ ("You have won boards with a 3BV from %d to %d"), (int) points[0].x,
                          (int) points[n - 1].x);
}

void
sp_records_view_show (SpRecordsView *self, const SpDigest *digest)
{
  const SpDigestFigures *figures = &digest->figures;

  memcpy (self->bests, figures->bests, sizeof self->bests);
  for (int flagless = FALSE; flagless <= TRUE; flagless++)
    for (SpRanking ranking = 0; ranking < SP_N_RANKINGS; ranking++)
      show_best (self, ranking, flagless);

  show_run (self->mastery, &figures->mastery,
            /* Translators: %d is 100. */
            g_strdup_printf (_ ("Most wins in %d games running"), SP_MASTERY_GAMES));
  show_run (self->streak, &figures->streak, g_strdup (_ ("Most wins in a row")));
  sp_trend_show_group (self->bbbv_group, plot_3bv (self, &digest->by_3bv));
}

static void
sp_records_view_finalize (GObject *object)
{
  g_clear_pointer (&SP_RECORDS_VIEW (object)->by_3bv, g_array_unref);

  G_OBJECT_CLASS (sp_records_view_parent_class)->finalize (object);
}

static void
sp_records_view_class_init (SpRecordsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_records_view_finalize;

  g_type_ensure (SP_TYPE_FIGURE_CARD);
  g_type_ensure (SP_TYPE_PLOT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_APP_PATH "/history/sp-records-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SpRecordsView, expander);
  gtk_widget_class_bind_template_child (widget_class, SpRecordsView, any_cards);
  gtk_widget_class_bind_template_child (widget_class, SpRecordsView, flagless_cards);
  gtk_widget_class_bind_template_child (widget_class, SpRecordsView, mastery);
  gtk_widget_class_bind_template_child (widget_class, SpRecordsView, streak);
  gtk_widget_class_bind_template_child (widget_class, SpRecordsView, bbbv_group);
  gtk_widget_class_bind_template_child (widget_class, SpRecordsView, bbbv_plot);
  gtk_widget_class_bind_template_callback (widget_class, card_activated);
  gtk_widget_class_bind_template_callback (widget_class, describe_3bv);
}

static void
sp_records_view_init (SpRecordsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int flagless = FALSE; flagless <= TRUE; flagless++)
    for (SpRanking ranking = 0; ranking < SP_N_RANKINGS; ranking++)
      gtk_flow_box_append (get_cards (self, flagless),
                           g_object_new (SP_TYPE_FIGURE_CARD, "title",
                                         sp_counter_get_name (counters[ranking]), "tooltip-text",
                                         sp_counter_get_meaning (counters[ranking]), NULL));

  sp_expander_remember (self->expander, "records-open");
}
