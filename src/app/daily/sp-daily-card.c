/* The daily board's card. */

#include "app/daily/sp-daily-card.h"

#include <glib/gi18n.h>

#include "app/common/sp-card.h"
#include "app/common/sp-label.h"
#include "app/common/sp-widgets.h"
#include "app/daily/sp-day-mark.h"
#include "core/sp-day.h"

#define N_DAYS 7

#define SP_TYPE_DAILY_CARD (sp_daily_card_get_type ())
G_DECLARE_FINAL_TYPE (SpDailyCard, sp_daily_card, SP, DAILY_CARD, SpCard)

struct _SpDailyCard
{
  SpCard parent_instance;

  SpDaily *daily;
  SpDayMark *days[N_DAYS];
  GtkLabel *standing;
};

G_DEFINE_FINAL_TYPE (SpDailyCard, sp_daily_card, SP_TYPE_CARD)

static void
show_week (SpDailyCard *self, int last_day)
{
  for (int i = 0; i < N_DAYS; i++)
    {
      int day = sp_day_add (last_day, i + 1 - N_DAYS);
      GDate date = sp_day_to_date (day);
      g_autofree char *initial = sp_weekday_dup_initial (g_date_get_weekday (&date));

      sp_day_mark_show (self->days[i], self->daily, day, initial);
      sp_day_describe_widget (self->daily, day, GTK_WIDGET (self->days[i]));
    }
}

static gboolean
is_open (SpDaily *daily, int day)
{
  return !sp_state_is_over (sp_daily_results_get (sp_daily_get_results (daily), day).state);
}

static char *
describe_today (SpDaily *daily, int today)
{
  int streak = sp_daily_get_streak (daily);
  g_autofree char *result = sp_day_dup_result (daily, today);
  g_autofree char *days =
    g_strdup_printf (ngettext ("%d day in a row", "%d days in a row", streak), streak);

  if (is_open (daily, today))
    return g_strdup (streak > 0 ? days : _ ("The same for everyone"));

  return g_strjoin ("\n", result, streak > 1 ? days : _ ("A new board tomorrow"), NULL);
}

static char *
describe_past_day (SpDaily *daily, int day)
{
  return sp_daily_get_mark (daily, day) == SP_MARK_UNPLAYED
           ? g_strdup (_ ("A past day, outside your streak"))
           : sp_day_dup_result (daily, day);
}

/* The label of the way to today's try, or NULL if that is over or in hand. */
static const char *
choose_action (SpDaily *daily, int day, int today)
{
  if (!is_open (daily, today) || sp_daily_get_day_in_hand (daily) == today)
    return NULL;
  if (day != today)
    return C_ ("daily", "Today");

  return sp_daily_get_mark (daily, today) == SP_MARK_BEGUN ? C_ ("daily", "Go On")
                                                           : C_ ("daily", "Play");
}

static void
update (SpDailyCard *self)
{
  int today = sp_daily_get_today (self->daily);
  int day = sp_daily_get_day_to_show (self->daily);
  g_autofree char *date = sp_day_dup_date (day);
  g_autofree char *standing =
    (day == today ? describe_today : describe_past_day) (self->daily, day);

  sp_card_set_text (SP_CARD (self), _ ("Daily Board"), date);
  sp_card_set_action (SP_CARD (self), choose_action (self->daily, day, today), "game.daily");
  sp_label_show (self->standing, standing);
  show_week (self, day);
}

static void
keep_current (SpDailyCard *self)
{
  sp_daily_keep_current (self->daily);
}

static void
sp_daily_card_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sp_daily_card_parent_class)->root (widget);
  sp_follow (widget, gtk_widget_get_root (widget), "notify::is-active", G_CALLBACK (keep_current));
}

static void
sp_daily_card_unroot (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (widget), keep_current, widget);
  GTK_WIDGET_CLASS (sp_daily_card_parent_class)->unroot (widget);
}

static void
sp_daily_card_finalize (GObject *object)
{
  g_object_unref (SP_DAILY_CARD (object)->daily);

  G_OBJECT_CLASS (sp_daily_card_parent_class)->finalize (object);
}

static void
sp_daily_card_class_init (SpDailyCardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_daily_card_finalize;
  GTK_WIDGET_CLASS (klass)->root = sp_daily_card_root;
  GTK_WIDGET_CLASS (klass)->unroot = sp_daily_card_unroot;
}

static GtkWidget *
make_calendar_button (void)
{
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "icon-name", "sp-calendar-symbolic", "action-name",
                  "game.calendar", "tooltip-text", _ ("Calendar of Past Days"), "has-frame", FALSE,
                  "focus-on-click", FALSE, "valign", GTK_ALIGN_END, NULL);

  gtk_widget_add_css_class (button, "card-action");
  sp_widget_set_accessible_name (button, _ ("Calendar of Past Days"));
  return button;
}

static void
sp_daily_card_init (SpDailyCard *self)
{
  GtkBox *week =
    g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "margin-top", 4, "margin-bottom", 6, NULL);
  GtkBox *foot = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);

  for (int i = 0; i < N_DAYS; i++)
    {
      self->days[i] = sp_day_mark_new ();
      gtk_box_append (week, GTK_WIDGET (self->days[i]));
    }

  self->standing = sp_label_new (NULL, FALSE);
  gtk_widget_set_hexpand (GTK_WIDGET (self->standing), TRUE);
  gtk_box_append (foot, GTK_WIDGET (self->standing));
  gtk_box_append (foot, make_calendar_button ());
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (week));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (foot));
}

GtkWidget *
sp_daily_card_new (SpDaily *daily)
{
  SpDailyCard *self = g_object_new (SP_TYPE_DAILY_CARD, NULL);

  self->daily = g_object_ref (daily);
  sp_follow (self, daily, "changed", G_CALLBACK (update));
  keep_current (self);
  update (self);
  return GTK_WIDGET (self);
}
