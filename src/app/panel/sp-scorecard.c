/* A game's figures. */

#include "app/panel/sp-scorecard.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/common/sp-label.h"
#include "app/common/sp-widgets.h"
#include "app/model/sp-counter.h"
#include "app/model/sp-figures.h"

typedef enum
{
  TIME,
  FORCED_LUCK,
  NEEDLESS_LUCK,
  BBBV,
  SPEED,
  EFFICIENCY,
  CLICKS,
  OPENINGS,
  ISLANDS,
  ZINI,
  FLAGLESS,
  N_FIGURES,
} Figure;

/* A figure with no meaning of its own has that of its counter. */
static const struct
{
  const char *name;
  const char *meaning;
  SpCounter counter;
} figures[] = {
  [TIME] = { N_ ("Time"), .counter = SP_COUNTER_TIME },
  [FORCED_LUCK] = { N_ ("Luck in forced guesses"),
                    N_ ("The chance of surviving them all in Classic") },
  [NEEDLESS_LUCK] = { N_ ("Luck in needless guesses"),
                      N_ ("The chance of surviving them all in Classic") },
  [BBBV] = { N_ ("3BV"), .counter = SP_COUNTER_BBBV },
  [SPEED] = { N_ ("Speed"), N_ ("How much of that work was done in a second") },
  [EFFICIENCY] = { N_ ("Efficiency"),
                   N_ (
                     "The work done for each click. Opening from numbers can take it past 100%.") },
  [CLICKS] = { N_ ("Clicks"), .counter = SP_COUNTER_CLICKS },
  [OPENINGS] = { N_ ("Openings"), .counter = SP_COUNTER_OPENINGS },
  [ISLANDS] = { N_ ("Islands"), .counter = SP_COUNTER_ISLANDS },
  [ZINI] = { N_ ("ZiNi"), .counter = SP_COUNTER_ZINI },
  [FLAGLESS] = { N_ ("Flagless"), .counter = SP_COUNTER_FLAGLESS },
};

struct _SpScorecard
{
  AdwBin parent_instance;

  GtkExpander *expander;
  GtkWidget *rows[N_FIGURES]; /* made when it is first opened */
  GtkLabel *values[N_FIGURES];

  SpReport report;
  gboolean has_report;
  SpLuck luck;
  gboolean has_luck;
};

G_DEFINE_FINAL_TYPE (SpScorecard, sp_scorecard, ADW_TYPE_BIN)

static char *
format_percent (double ratio)
{
  /* Translators: a percentage. */
  return isnan (ratio) ? NULL : g_strdup_printf (_ ("%.0f%%"), floor (ratio * 100 + 1e-9));
}

static char *
format_odds (SpOdds odds)
{
  return odds.n_guesses > 0 ? sp_figures_format_chance (odds.chance)
                            : g_strdup (C_ ("guesses", "None"));
}

static char *
format_figure (SpScorecard *self, Figure figure)
{
  const SpMetrics *game = &self->report.game;
  double speed = sp_metrics_get_ratio (game, SP_RATIO_BBBV_PER_S);

  switch (figure)
    {
    case TIME:
      return sp_figures_format_duration (game->time_ms);
    case SPEED:
      return isnan (speed) ? NULL : g_strdup_printf (_ ("%.2f 3BV/s"), speed);
    case EFFICIENCY:
      return format_percent (sp_metrics_get_ratio (game, SP_RATIO_IOE));
    case BBBV:
      return g_strdup_printf ("%d / %d", game->solved_bbbv, game->bbbv);
    case CLICKS:
      return g_strdup_printf ("%d + %d + %d", game->clicks.left, game->clicks.right,
                              game->clicks.chords);
    case FORCED_LUCK:
      return self->has_luck ? format_odds (self->luck.forced) : NULL;
    case NEEDLESS_LUCK:
      return self->has_luck ? format_odds (self->luck.needless) : NULL;
    default:
      return sp_counter_format (figures[figure].counter,
                                &(SpReading){ .report = self->report, .is_whole = TRUE });
    }
}

static GtkWidget *
row_new (SpScorecard *self, Figure figure)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, NULL);
  GtkLabel *name = sp_label_new (NULL, FALSE);
  GtkLabel *meaning = sp_label_new ("meaning", FALSE);
  const char *text = figures[figure].meaning != NULL
                       ? _ (figures[figure].meaning)
                       : sp_counter_get_meaning (figures[figure].counter);

  self->values[figure] = sp_label_new ("value", FALSE);
  gtk_label_set_natural_wrap_mode (self->values[figure], GTK_NATURAL_WRAP_NONE);
  sp_label_show (name, _ (figures[figure].name));
  sp_label_show (meaning, text);
  gtk_widget_set_hexpand (GTK_WIDGET (name), TRUE);
  gtk_grid_attach (grid, GTK_WIDGET (name), 0, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (self->values[figure]), 1, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (meaning), 0, 1, 2, 1);

  self->rows[figure] =
    g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child", grid, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->rows[figure]),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
  return self->rows[figure];
}

static GtkWidget *
list_new (SpScorecard *self)
{
  GtkWidget *list =
    g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "margin-top", 6,
                  "css-classes", (const char *[]){ "boxed-list", "compact", NULL }, NULL);

  for (Figure figure = 0; figure < N_FIGURES; figure++)
    gtk_list_box_append (GTK_LIST_BOX (list), row_new (self, figure));

  return list;
}

static void
update (SpScorecard *self)
{
  if (!gtk_expander_get_expanded (self->expander))
    return;
  if (gtk_expander_get_child (self->expander) == NULL)
    gtk_expander_set_child (self->expander, list_new (self));

  for (Figure figure = 0; figure < N_FIGURES; figure++)
    {
      g_autofree char *value = self->has_report ? format_figure (self, figure) : NULL;
      const char *text = value != NULL ? value : SP_NO_FIGURE;
      g_autofree char *name = NULL;

      if (g_str_equal (text, gtk_label_get_text (self->values[figure])))
        continue;

      name = g_strjoin (" ", _ (figures[figure].name), text, NULL);
      sp_label_show (self->values[figure], text);
      sp_widget_set_accessible_name (self->rows[figure], name);
    }
}

void
sp_scorecard_show (SpScorecard *self, const SpReport *report, const SpReview *review)
{
  self->has_luck = review != NULL && review->complete;
  if (self->has_luck)
    self->luck = review->luck;
  self->has_report = report != NULL;
  if (report != NULL)
    self->report = *report;
  update (self);
}

static void
sp_scorecard_class_init (SpScorecardClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "scorecard");
}

static void
sp_scorecard_init (SpScorecard *self)
{
  self->expander =
    g_object_new (GTK_TYPE_EXPANDER, "label", _ ("Figures"), "focus-on-click", FALSE, NULL);
  sp_widget_set_accessible_name (self->expander, gtk_expander_get_label (self->expander));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->expander));
  sp_follow (self, self->expander, "notify::expanded", G_CALLBACK (update));
  sp_expander_remember (self->expander, "figures-open");
}
