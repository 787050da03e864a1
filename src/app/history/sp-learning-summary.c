/* The rating and the mistakes over time, and the strongest and weakest patterns. */

#include "app/history/sp-learning-summary.h"

#include <glib/gi18n.h>

#include "app/history/sp-figure-card.h"
#include "app/history/sp-trend.h"
#include "app/learn/sp-pattern-list.h"
#include "app/model/sp-figures.h"
#include "sp-config.h"

#define N_LISTED 3
#define N_LATEST_GAMES 20

struct _SpLearningSummary
{
  GtkBox parent_instance;

  SpFigureCard *rating;
  SpFigureCard *lessons;
  SpFigureCard *mistakes;
  GtkWidget *weak_group;
  GtkWidget *strong_group;
  SpPatternList *weak_list;
  SpPatternList *strong_list;
  AdwPreferencesGroup *rating_group;
  AdwPreferencesGroup *mistakes_group;
  SpPlot *rating_plot;
  SpPlot *mistakes_plot;

  SpLearningReport *report;
};

G_DEFINE_FINAL_TYPE (SpLearningSummary, sp_learning_summary, GTK_TYPE_BOX)

static guint chosen_signal;

static SpLearningPoint
get_point (const GArray *points, guint index)
{
  return g_array_index (points, SpLearningPoint, index);
}

static char *
describe_rating (SpLearningSummary *self, guint index)
{
  SpLearningPoint point = get_point (self->report->ratings, index);
  g_autofree char *day = sp_figures_format_day ((int) point.when);

  return g_strdup_printf ("%s · %d", day, point.value);
}

static char *
describe_mistakes (SpLearningSummary *self, guint index)
{
  SpLearningPoint point = get_point (self->report->mistakes, index);
  g_autofree char *date = sp_figures_format_date (point.when);
  g_autofree char *count =
    g_strdup_printf (ngettext ("%d mistake", "%d mistakes", point.value), point.value);

  return g_strjoin (" · ", date, count, NULL);
}

static gboolean
plot (SpPlot *widget, const GArray *values, double *from, double *to)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (SpPlotPoint));

  for (guint i = 0; i < values->len; i++)
    g_array_append_vals (points, &(SpPlotPoint){ i + 1, get_point (values, i).value }, 1);

  return sp_trend_plot (widget, points, from, to);
}

static void
show_plots (SpLearningSummary *self)
{
  double from, to;

  sp_trend_show_group (self->rating_group,
                       plot (self->rating_plot, self->report->ratings, &from, &to)
                         ? g_strdup_printf (_ ("The trend goes from %.0f to %.0f"), from, to)
                         : NULL);
  sp_trend_show_group (self->mistakes_group,
                       plot (self->mistakes_plot, self->report->mistakes, &from, &to)
                         ? g_strdup_printf (_ ("The trend goes from %.1f to %.1f"), from, to)
                         : NULL);
}

static void
show_figures (SpLearningSummary *self)
{
  const SpSkills *progress = &self->report->progress;
  const GArray *mistakes = self->report->mistakes;
  gboolean is_rated = self->report->ratings->len > 0;
  int n_games = MIN (mistakes->len, N_LATEST_GAMES), n_lessons = 0;
  double sum = 0;

  for (int i = 0; i < SP_N_PATTERNS; i++)
    n_lessons += progress->patterns[i].has_had_lesson;
  for (int i = 1; i <= n_games; i++)
    sum += get_point (mistakes, mistakes->len - i).value;

  sp_figure_card_take (
    self->rating, is_rated ? g_strdup_printf ("%.0f", progress->rating) : g_strdup (SP_NO_FIGURE),
    is_rated ? NULL : g_strdup (_ ("Solve a puzzle to get one")));
  sp_figure_card_take (self->lessons, g_strdup_printf ("%d / %d", n_lessons, SP_N_PATTERNS), NULL);
  sp_figure_card_take (
    self->mistakes, n_games > 0 ? g_strdup_printf ("%.1f", sum / n_games) : g_strdup (SP_NO_FIGURE),
    n_games > 0
      ? g_strdup_printf (ngettext ("Over %d game", "Over your last %d games", n_games), n_games)
      : NULL);
}

static void
show_patterns (SpLearningSummary *self)
{
  const SpSkills *progress = &self->report->progress;
  SpPattern ranked[SP_N_PATTERNS];
  int n = sp_skills_rank (progress, ranked), n_strong = 0;

  /* Of a few that are all weak, none is called strong. */
  while (n_strong < MIN (N_LISTED, (n + 1) / 2) &&
         progress->patterns[ranked[n_strong]].strength > 0.5)
    n_strong++;

  sp_pattern_list_clear (self->strong_list);
  sp_pattern_list_clear (self->weak_list);
  for (int i = 0; i < n_strong; i++)
    sp_pattern_list_add (self->strong_list, progress, ranked[i], FALSE);
  for (int i = n - 1; i >= MAX (n_strong, n - N_LISTED); i--)
    sp_pattern_list_add (self->weak_list, progress, ranked[i], FALSE);

  gtk_widget_set_visible (self->strong_group, n_strong > 0);
  gtk_widget_set_visible (self->weak_group, n > n_strong);
}

void
sp_learning_summary_show (SpLearningSummary *self, SpLearningReport *report)
{
  g_clear_pointer (&self->report, sp_learning_report_free);
  self->report = report;
  show_figures (self);
  show_patterns (self);
  show_plots (self);
}

static void
chosen (SpLearningSummary *self, const char *action)
{
  g_signal_emit (self, chosen_signal, 0, action);
}

static void
sp_learning_summary_finalize (GObject *object)
{
  g_clear_pointer (&SP_LEARNING_SUMMARY (object)->report, sp_learning_report_free);

  G_OBJECT_CLASS (sp_learning_summary_parent_class)->finalize (object);
}

static void
sp_learning_summary_class_init (SpLearningSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_learning_summary_finalize;
  chosen_signal = g_signal_new ("chosen", SP_TYPE_LEARNING_SUMMARY, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  g_type_ensure (SP_TYPE_FIGURE_CARD);
  g_type_ensure (SP_TYPE_PATTERN_LIST);
  g_type_ensure (SP_TYPE_PLOT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_APP_PATH "/history/sp-learning-summary.ui");
  gtk_widget_class_bind_template_child (widget_class, SpLearningSummary, rating);
  gtk_widget_class_bind_template_child (widget_class, SpLearningSummary, lessons);
  gtk_widget_class_bind_template_child (widget_class, SpLearningSummary, mistakes);
  gtk_widget_class_bind_template_child (widget_class, SpLearningSummary, weak_group);
  gtk_widget_class_bind_template_child (widget_class, SpLearningSummary, strong_group);
  gtk_widget_class_bind_template_child (widget_class, SpLearningSummary, weak_list);
  gtk_widget_class_bind_template_child (widget_class, SpLearningSummary, strong_list);
  gtk_widget_class_bind_template_child (widget_class, SpLearningSummary, rating_group);
  gtk_widget_class_bind_template_child (widget_class, SpLearningSummary, mistakes_group);
  gtk_widget_class_bind_template_child (widget_class, SpLearningSummary, rating_plot);
  gtk_widget_class_bind_template_child (widget_class, SpLearningSummary, mistakes_plot);
  gtk_widget_class_bind_template_callback (widget_class, describe_rating);
  gtk_widget_class_bind_template_callback (widget_class, describe_mistakes);
  gtk_widget_class_bind_template_callback (widget_class, chosen);
}

static void
sp_learning_summary_init (SpLearningSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
