/* The calendar of daily boards. */

#include "app/daily/sp-calendar.h"

#include <glib/gi18n.h>

#include "app/common/sp-dialog.h"
#include "app/common/sp-label.h"
#include "app/common/sp-widgets.h"
#include "app/daily/sp-day-mark.h"
#include "app/daily/sp-month.h"
#include "app/model/sp-figures.h"

#define WIDTH 360

typedef enum
{
  PLAYED,
  STREAK,
  BEST_TIME,
  WON,
  LONGEST_STREAK,
  USUAL_TIME,
  N_FIGURES,
} Figure;

static const char *const captions[N_FIGURES] = {
  N_ ("Days played"), N_ ("Streak"),         N_ ("Best time"),
  N_ ("Days won"),    N_ ("Longest streak"), N_ ("Usual time"),
};

#define SP_TYPE_CALENDAR (sp_calendar_get_type ())
G_DECLARE_FINAL_TYPE (SpCalendar, sp_calendar, SP, CALENDAR, GtkBox)

/* What the dialog holds. */
struct _SpCalendar
{
  GtkBox parent_instance;

  GtkLabel *figures[N_FIGURES];
  SpDialog *dialog;
  GtkWidget *page;
};

G_DEFINE_FINAL_TYPE (SpCalendar, sp_calendar, GTK_TYPE_BOX)

/* Takes @text. */
static void
take_figure (SpCalendar *self, Figure figure, char *text)
{
  g_autofree char *name = g_strdup_printf (C_ ("day", "%s: %s"), _ (captions[figure]), text);

  gtk_label_set_text (self->figures[figure], text);
  sp_widget_set_accessible_name (
    gtk_widget_get_ancestor (GTK_WIDGET (self->figures[figure]), GTK_TYPE_FLOW_BOX_CHILD), name);
  g_free (text);
}

static char *
format_time (const SpDailyFigures *figures, guint32 time_ms)
{
  return figures->n_won > 0 ? sp_figures_format_result (time_ms) : g_strdup (SP_NO_FIGURE);
}

static void
show_figures (SpCalendar *self, SpDaily *daily)
{
  SpDailyFigures figures = sp_daily_results_sum_up (sp_daily_get_results (daily));

  take_figure (self, PLAYED, g_strdup_printf ("%d", figures.n_played));
  take_figure (self, WON, g_strdup_printf ("%d", figures.n_won));
  take_figure (self, STREAK, g_strdup_printf ("%d", sp_daily_get_streak (daily)));
  take_figure (self, LONGEST_STREAK, g_strdup_printf ("%d", figures.longest_streak));
  take_figure (self, BEST_TIME, format_time (&figures, figures.best_ms));
  take_figure (self, USUAL_TIME, format_time (&figures, figures.usual_ms));
}

/* Closing may free @self. */
static void
leave_for (SpCalendar *self, const char *action, GVariant *parameter)
{
  GtkWidget *page = self->page;

  sp_dialog_close (self->dialog);
  gtk_widget_activate_action_variant (page, action, parameter);
}

static void
day_chosen (SpCalendar *self, int day)
{
  leave_for (self, "game.daily-try", g_variant_new_int32 (day));
}

static void
statistics_chosen (SpCalendar *self)
{
  leave_for (self, "win.daily-statistics", NULL);
}

static GtkLabel *
add_label (GtkWidget *box, const char *text, const char *style)
{
  GtkLabel *label = sp_label_new (style, TRUE);

  sp_label_show (label, text);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (label));
  return label;
}

/* @n_abreast, or fewer where the text is large. */
static GtkFlowBox *
make_flow (const char *style, int n_abreast)
{
  return g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                       "max-children-per-line", n_abreast, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

/* The names of the days say the same, so the keyboard passes over it. */
static GtkWidget *
make_legend (void)
{
  GtkFlowBox *legend = make_flow ("legend", SP_N_MARKS - SP_MARK_WON);

  g_object_set (legend, "can-focus", FALSE, "row-spacing", 3, "column-spacing", 6, "margin-start",
                12, NULL);
  for (SpMark mark = SP_MARK_WON; mark < SP_N_MARKS; mark++)
    {
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
      SpDayMark *sample = sp_day_mark_new ();

      sp_day_mark_show_sample (sample, mark);
      gtk_box_append (GTK_BOX (box), GTK_WIDGET (sample));
      gtk_label_set_wrap (add_label (box, sp_mark_get_name (mark), "small-print"), FALSE);
      gtk_flow_box_append (legend, box);
    }

  return GTK_WIDGET (legend);
}

static GtkWidget *
make_figures (SpCalendar *self)
{
  GtkFlowBox *flow = make_flow ("card", N_FIGURES / 2);

  gtk_flow_box_set_homogeneous (flow, TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (flow), "daily-figures");
  for (Figure figure = 0; figure < N_FIGURES; figure++)
    {
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
      GtkLabel *caption;

      self->figures[figure] = add_label (box, SP_NO_FIGURE, "daily-figure");
      gtk_label_set_wrap (self->figures[figure], FALSE);
      caption = add_label (box, _ (captions[figure]), "small-print");
      g_object_set (caption, "wrap-mode", PANGO_WRAP_WORD, "max-width-chars", 12, NULL);
      gtk_flow_box_append (flow, box);
    }

  return GTK_WIDGET (flow);
}

static void
sp_calendar_class_init (SpCalendarClass *klass)
{
}

static void
sp_calendar_init (SpCalendar *self)
{
  GtkWidget *statistics = g_object_new (GTK_TYPE_BUTTON, "label", _ ("All Daily Games"),
                                        "has-frame", FALSE, "halign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (statistics, "card-action");
  sp_follow (self, statistics, "clicked", G_CALLBACK (statistics_chosen));
  gtk_box_append (GTK_BOX (self), make_legend ());
  gtk_box_append (GTK_BOX (self), make_figures (self));
  gtk_box_append (GTK_BOX (self), statistics);
}

static void
present (GSimpleAction *action, GVariant *parameter, GtkWidget *page)
{
  SpDaily *daily = g_object_get_data (G_OBJECT (action), "daily");
  SpCalendar *self =
    g_object_new (SP_TYPE_CALENDAR, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                  "margin-start", 12, "margin-end", 12, "margin-bottom", 12, NULL);
  SpMonth *month = sp_month_new (daily);

  gtk_box_prepend (GTK_BOX (self), GTK_WIDGET (month));
  sp_follow (self, month, "chosen", G_CALLBACK (day_chosen));
  sp_follow (self, daily, "changed", G_CALLBACK (show_figures));
  sp_daily_keep_current (daily);
  show_figures (self, daily);

  self->page = page;
  self->dialog = sp_dialog_new (_ ("Daily Boards"), GTK_WIDGET (self), WIDTH);
  g_object_set (self->dialog, "focus-widget", sp_month_get_cursor (month), NULL);
  sp_dialog_present (self->dialog, page);
}

void
sp_calendar_add_action (GActionMap *actions, SpDaily *daily, GtkWidget *page)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new ("calendar", NULL);

  g_object_set_data (G_OBJECT (action), "daily", daily);
  g_signal_connect_object (action, "activate", G_CALLBACK (present), page, 0);
  g_action_map_add_action (actions, G_ACTION (action));
}
