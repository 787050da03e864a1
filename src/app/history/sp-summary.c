/* The first page of the statistics. */

#include "app/history/sp-summary.h"

#include <glib/gi18n.h>

#include "app/common/sp-label.h"
#include "app/common/sp-widgets.h"
#include "app/common/sp-wrap-box.h"
#include "app/history/sp-figure-card.h"
#include "app/history/sp-game-row.h"
#include "app/history/sp-records-view.h"
#include "app/history/sp-win-plots.h"
#include "app/model/sp-figures.h"
#include "sp-config.h"

struct _SpSummary
{
  GtkBox parent_instance;

  SpFigureCard *games;
  SpFigureCard *win_rate;
  SpFigureCard *streak;
  SpFigureCard *best_time;
  SpFigureCard *mean_time;
  SpFigureCard *mean_rate;
  SpRecordsView *records;
  GtkWidget *best_group;
  GtkListBox *best_list;
  SpWinPlots *plots;
  GtkWidget *loss_group;
  GtkListBox *loss_list;
};

G_DEFINE_FINAL_TYPE (SpSummary, sp_summary, GTK_TYPE_BOX)

static char *
format_count (int count)
{
  return g_strdup_printf ("%'d", count);
}

static char *
note_kinds (const SpTotals *totals)
{
  int n_imported = totals->n_games - totals->n_played, n_assisted = totals->n_assisted;

  if (n_imported > 0)
    return g_strdup_printf (ngettext ("%'d imported", "%'d imported", n_imported), n_imported);
  if (n_assisted > 0)
    return g_strdup_printf (ngettext ("%'d assisted", "%'d assisted", n_assisted), n_assisted);

  return NULL;
}

/* Without the games given up, the win rate would seem to count games that are not there. */
static char *
note_games (const SpTotals *totals)
{
  int n_dropped = totals->n_dropped;
  g_autofree char *kinds = note_kinds (totals);
  g_autofree char *dropped =
    g_strdup_printf (ngettext ("and %'d given up", "and %'d given up", n_dropped), n_dropped);

  return n_dropped > 0 ? g_strjoin ("\n", dropped, kinds, NULL) : g_steal_pointer (&kinds);
}

static char *
note_wins (const SpTotals *totals, int n_played)
{
  int n_unlucky = totals->n_lost[SP_VERDICT_BAD_LUCK];
  g_autofree char *won = g_strdup_printf (ngettext ("%'d of %'d won", "%'d of %'d won", n_played),
                                          (int) totals->n_won, n_played);
  g_autofree char *unlucky = g_strdup_printf (
    ngettext ("%'d lost to luck alone", "%'d lost to luck alone", n_unlucky), n_unlucky);

  if (n_played == 0)
    return g_strdup (_ ("No game played here"));

  return g_strjoin ("\n", won, n_unlucky > 0 ? unlucky : NULL, NULL);
}

static void
show_counts (SpSummary *self, const SpTotals *totals)
{
  int n_won = totals->n_won, n_played = totals->n_played + totals->n_dropped;

  sp_figure_card_take (self->games, format_count (totals->n_games), note_games (totals));
  sp_figure_card_take (self->win_rate, sp_figures_format_share (n_won, n_played),
                       note_wins (totals, n_played));
  sp_figure_card_take (self->streak, format_count (totals->streak),
                       /* Translators: the longest run of wins. */
                       g_strdup_printf (_ ("Longest: %'d"), (int) totals->best_streak));
}

static void
show_times (SpSummary *self, const SpTotals *totals, const SpHistoryRow *best)
{
  int n_ranked = totals->n_ranked;

  sp_figure_card_take (
    self->mean_rate,
    totals->n_rated > 0
      ? g_strdup_printf ("%.2f", totals->sum_rate / SP_RATE_SCALE / totals->n_rated)
      : g_strdup (SP_NO_FIGURE),
    g_strdup (_ ("3BV per second")));

  if (best == NULL)
    {
      sp_figure_card_take (self->best_time, g_strdup (SP_NO_FIGURE),
                           g_strdup (_ ("No unassisted win of your own yet")));
      sp_figure_card_take (self->mean_time, g_strdup (SP_NO_FIGURE), NULL);
      return;
    }

  sp_figure_card_take (self->best_time, sp_figures_format_time (best),
                       sp_figures_format_date (best->date_us));
  sp_figure_card_take (
    self->mean_time, sp_figures_format_duration (totals->sum_time_ms / MAX (n_ranked, 1)),
    g_strdup_printf (ngettext ("Over %'d win", "Over %'d wins", n_ranked), n_ranked));
}

static void
clear_list (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

static void
show_best (SpSummary *self, GPtrArray *best)
{
  clear_list (self->best_list);
  gtk_widget_set_visible (self->best_group, best->len > 0);

  for (guint i = 0; i < best->len; i++)
    {
      const SpHistoryRow *game = best->pdata[i];
      GtkWidget *row = gtk_list_box_row_new ();

      gtk_list_box_row_set_child (
        GTK_LIST_BOX_ROW (row), g_object_new (SP_TYPE_GAME_ROW, "brief", TRUE, "row", game, NULL));
      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), game->game != 0);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "x", game->id);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "history.watch");
      gtk_list_box_append (self->best_list, row);
    }
}

static GtkWidget *
create_loss_row (SpVerdictKind verdict, int n_games, int n_lost)
{
  const char *title = sp_verdict_kind_get_title (verdict);
  g_autofree char *share = sp_figures_format_share (n_games, n_lost);
  g_autofree char *count = g_strdup_printf (ngettext ("%'d game", "%'d games", n_games), n_games);
  g_autofree char *figures = g_strjoin (" · ", count, share, NULL);
  g_autofree char *spoken = g_strjoin (", ", title, count, share, NULL);
  GtkLabel *title_label = sp_label_new (NULL, FALSE);
  GtkLabel *figures_label = sp_label_new ("numeric", FALSE);
  GtkWidget *words = sp_wrap_box_new (3);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);

  sp_label_show (title_label, title);
  sp_label_show (figures_label, figures);
  gtk_widget_set_hexpand (GTK_WIDGET (title_label), TRUE);
  gtk_widget_set_parent (GTK_WIDGET (title_label), words);
  gtk_widget_set_parent (GTK_WIDGET (figures_label), words);
  gtk_box_append (GTK_BOX (box), words);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", (double) n_games / n_lost,
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_widget_add_css_class (row, "loss-row");
  sp_widget_set_accessible_name (row, spoken);
  return row;
}

static void
show_losses (SpSummary *self, const SpTotals *totals)
{
  int n_lost = 0;

  for (SpVerdictKind kind = SP_VERDICT_NONE + 1; kind < SP_N_VERDICTS; kind++)
    n_lost += totals->n_lost[kind];

  clear_list (self->loss_list);
  gtk_widget_set_visible (self->loss_group, n_lost > 0);
  for (SpVerdictKind kind = SP_VERDICT_NONE + 1; n_lost > 0 && kind < SP_N_VERDICTS; kind++)
    gtk_list_box_append (self->loss_list, create_loss_row (kind, totals->n_lost[kind], n_lost));
}

void
sp_summary_show (SpSummary *self, const SpStatistics *statistics)
{
  const SpTotals *totals = &statistics->digest->figures.totals;
  GPtrArray *best = statistics->best;

  show_counts (self, totals);
  show_times (self, totals, best->len > 0 ? best->pdata[0] : NULL);
  show_best (self, best);
  sp_records_view_show (self->records, statistics->digest);
  sp_win_plots_show (self->plots, statistics->digest);
  show_losses (self, totals);
}

static void
sp_summary_class_init (SpSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SP_TYPE_FIGURE_CARD);
  g_type_ensure (SP_TYPE_RECORDS_VIEW);
  g_type_ensure (SP_TYPE_WIN_PLOTS);
  gtk_widget_class_set_template_from_resource (widget_class, SP_APP_PATH "/history/sp-summary.ui");
  gtk_widget_class_bind_template_child (widget_class, SpSummary, games);
  gtk_widget_class_bind_template_child (widget_class, SpSummary, win_rate);
  gtk_widget_class_bind_template_child (widget_class, SpSummary, streak);
  gtk_widget_class_bind_template_child (widget_class, SpSummary, best_time);
  gtk_widget_class_bind_template_child (widget_class, SpSummary, mean_time);
  gtk_widget_class_bind_template_child (widget_class, SpSummary, mean_rate);
  gtk_widget_class_bind_template_child (widget_class, SpSummary, records);
  gtk_widget_class_bind_template_child (widget_class, SpSummary, best_group);
  gtk_widget_class_bind_template_child (widget_class, SpSummary, best_list);
  gtk_widget_class_bind_template_child (widget_class, SpSummary, plots);
  gtk_widget_class_bind_template_child (widget_class, SpSummary, loss_group);
  gtk_widget_class_bind_template_child (widget_class, SpSummary, loss_list);
}

static void
sp_summary_init (SpSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
