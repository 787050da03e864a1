/* A game's figures. */

#include "app/pages/sp-scorecard.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/common/sp-widgets.h"
#include "app/model/sp-figures.h"

typedef enum
{
  TIME,
  CLEARED,
  SPEED,
  EFFICIENCY,
  N_MAIN_FIGURES,
  BBBV = N_MAIN_FIGURES,
  CLICKS,
  OPENINGS,
  ISLANDS,
  ZINI,
  FLAGLESS,
  N_FIGURES,
} Figure;

static const struct
{
  const char *name;
  const char *meaning;
} figures[] = {
  [TIME] = { N_ ("Time"), N_ ("From the first open to the last move") },
  [CLEARED] = { N_ ("3BV Cleared"), N_ ("How much of the work is done, counted in 3BV") },
  [SPEED] = { N_ ("Speed"), N_ ("3BV cleared in a second. 3BV is the number of clicks that the "
                                "board takes without flags.") },
  [EFFICIENCY] = { N_ ("Efficiency"),
                   N_ ("3BV cleared for each click. Good chords can take it past 100%.") },
  [BBBV] = { N_ ("3BV"),
             N_ ("The clicks that the board takes without flags: cleared, and in all") },
  [CLICKS] = { N_ ("Clicks"), N_ ("Opens, flags and chords") },
  [OPENINGS] = { N_ ("Openings"), N_ ("Blank areas that one click clears") },
  [ISLANDS] = { N_ ("Islands"), N_ ("Groups of numbers that no opening reaches") },
  [ZINI] = { N_ ("ZiNi"),
             N_ ("An estimate of the fewest clicks that the board takes with flags and chords") },
  [FLAGLESS] = { N_ ("Flagless"), N_ ("Whether the game was played without flagging a mine") },
};

struct _SpScorecard
{
  GtkBox parent_instance;

  GtkWidget *rows[N_FIGURES];
  GtkLabel *values[N_FIGURES];
};

G_DEFINE_FINAL_TYPE (SpScorecard, sp_scorecard, GTK_TYPE_BOX)

static char *
format_percent (double ratio)
{
  /* Translators: a percentage. */
  return isnan (ratio) ? NULL : g_strdup_printf (_ ("%.0f%%"), floor (ratio * 100 + 1e-9));
}

static char *
format_figure (const SpReport *report, Figure figure)
{
  const SpMetrics *game = &report->game;
  double speed = sp_metrics_get_ratio (game, SP_RATIO_BBBV_PER_S);

  switch (figure)
    {
    case TIME:
      return sp_figures_format_duration (game->time_ms);
    case CLEARED:
      return format_percent (sp_metrics_get_ratio (game, SP_RATIO_CLEARED));
    case SPEED:
      return isnan (speed) ? NULL : g_strdup_printf (_ ("%.2f 3BV/s"), speed);
    case EFFICIENCY:
      return format_percent (sp_metrics_get_ratio (game, SP_RATIO_IOE));
    case BBBV:
      return g_strdup_printf ("%d / %d", game->solved_bbbv, game->bbbv);
    case CLICKS:
      return g_strdup_printf ("%d + %d + %d", game->clicks.left, game->clicks.right,
                              game->clicks.chords);
    case OPENINGS:
      return g_strdup_printf ("%d", report->board.openings);
    case ISLANDS:
      return g_strdup_printf ("%d", report->board.islands);
    case ZINI:
      return g_strdup_printf ("%d", report->zini);
    default:
      return g_strdup (sp_metrics_is_flagless (game) ? _ ("Yes") : _ ("No"));
    }
}

void
sp_scorecard_show (SpScorecard *self, const SpReport *report)
{
  for (Figure figure = 0; figure < N_FIGURES; figure++)
    {
      g_autofree char *value = report != NULL ? format_figure (report, figure) : NULL;
      const char *text = value != NULL ? value : SP_NO_FIGURE;
      g_autofree char *name = NULL;

      if (g_str_equal (text, gtk_label_get_text (self->values[figure])))
        continue;

      name = g_strjoin (" ", _ (figures[figure].name), text, NULL);
      gtk_label_set_text (self->values[figure], text);
      sp_widget_set_accessible_name (self->rows[figure], name);
    }
}

static GtkWidget *
list_new (SpScorecard *self, Figure first, Figure end)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  gtk_widget_add_css_class (list, "compact");
  for (Figure figure = first; figure < end; figure++)
    {
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);

      self->values[figure] =
        g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "numeric", NULL }, NULL);
      self->rows[figure] = g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child", box,
                                         "tooltip-text", _ (figures[figure].meaning), NULL);
      gtk_box_append (GTK_BOX (box),
                      g_object_new (GTK_TYPE_LABEL, "label", _ (figures[figure].name), "hexpand",
                                    TRUE, "xalign", 0.0, "wrap", TRUE, NULL));
      gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->values[figure]));
      gtk_list_box_append (GTK_LIST_BOX (list), self->rows[figure]);
    }

  return list;
}

static void
sp_scorecard_class_init (SpScorecardClass *klass)
{
}

static void
sp_scorecard_init (SpScorecard *self)
{
  GtkWidget *more = gtk_expander_new (_ ("More Figures"));

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  gtk_box_append (GTK_BOX (self), list_new (self, TIME, N_MAIN_FIGURES));
  gtk_expander_set_child (GTK_EXPANDER (more), list_new (self, N_MAIN_FIGURES, N_FIGURES));
  gtk_widget_set_focus_on_click (more, FALSE);
  sp_widget_set_accessible_name (more, gtk_expander_get_label (GTK_EXPANDER (more)));
  gtk_box_append (GTK_BOX (self), more);
  sp_scorecard_show (self, NULL);
}
