/* How a day went, as a picture and in words. */

#include "app/daily/sp-day-mark.h"

#include <glib/gi18n.h>

#include "app/common/sp-widgets.h"
#include "app/model/sp-figures.h"
#include "core/sp-day.h"

struct _SpDayMark
{
  GtkBox parent_instance;

  GtkLabel *caption;
  GtkImage *picture;
};

G_DEFINE_FINAL_TYPE (SpDayMark, sp_day_mark, GTK_TYPE_BOX)

static const struct
{
  const char *name, *style, *icon;
} marks[SP_N_MARKS] = {
  [SP_MARK_UNPLAYED] = { NC_ ("day", "Not played"), "unplayed" },
  [SP_MARK_BEGUN] = { NC_ ("day", "Unfinished"), "begun", "sp-begun-symbolic" },
  [SP_MARK_WON] = { NC_ ("day", "Won"), "won", "sp-check-symbolic" },
  [SP_MARK_WON_LATE] = { NC_ ("day", "Won late"), "late", "sp-clock-symbolic" },
  [SP_MARK_WON_WITH_HELP] = { NC_ ("day", "Won with help"), "helped", "sp-hint-symbolic" },
  [SP_MARK_LOST] = { NC_ ("day", "Lost"), "lost", "sp-lost-symbolic" },
};

/* Words */

const char *
sp_mark_get_name (SpMark mark)
{
  return g_dpgettext2 (NULL, "day", marks[mark].name);
}

char *
sp_day_dup_result (SpDaily *daily, int day)
{
  SpMark mark = sp_daily_get_mark (daily, day);
  g_autofree char *time =
    sp_figures_format_result (sp_daily_results_get (sp_daily_get_results (daily), day).time_ms);

  if (mark == SP_MARK_WON)
    /* Translators: %s is a time. */
    return g_strdup_printf (_ ("Won in %s"), time);
  if (mark == SP_MARK_WON_LATE)
    /* Translators: a daily board was played after its day; %s is the time that it took. */
    return g_strdup_printf (_ ("Won late, in %s"), time);

  return g_strdup (sp_mark_get_name (mark));
}

char *
sp_day_dup_date (int day)
{
  /* Translators: a date, as in “Friday, 25 December”. See g_date_time_format(). */
  return sp_day_format (day, _ ("%A, %-d %B"));
}

void
sp_day_describe_widget (SpDaily *daily, int day, GtkWidget *widget)
{
  g_autofree char *date = sp_day_dup_date (day);
  g_autofree char *result = sp_day_dup_result (daily, day);
  /* Translators: a date, and how its daily board went. */
  g_autofree char *text = g_strdup_printf (C_ ("day", "%s: %s"), date, result);
  const char *name = day <= sp_daily_get_today (daily) ? text : date;

  /* Setting a tooltip asks the display where the pointer is, which would delay a new game. */
  if (g_strcmp0 (name, gtk_widget_get_tooltip_text (widget)) == 0)
    return;

  sp_widget_set_accessible_name (widget, name);
  gtk_widget_set_tooltip_text (widget, name);
}

char *
sp_weekday_dup_initial (GDateWeekday weekday)
{
  /* Translators: one character for each day of the week, from Monday to Sunday. */
  const char *initials = C_ ("weekdays", "MTWTFSS");

  return g_utf8_substring (g_utf8_strlen (initials, -1) == 7 ? initials : "MTWTFSS", weekday - 1,
                           weekday);
}

/* The picture */

static void
show_picture (SpDayMark *self, SpMark mark)
{
  gtk_image_set_from_icon_name (self->picture, marks[mark].icon);
  gtk_widget_set_css_classes (GTK_WIDGET (self->picture),
                              (const char *[]){ marks[mark].style, NULL });
}

void
sp_day_mark_show (SpDayMark *self, SpDaily *daily, int day, const char *caption)
{
  int today = sp_daily_get_today (daily);

  gtk_label_set_text (self->caption, caption);
  show_picture (self, sp_daily_get_mark (daily, day));
  gtk_widget_set_opacity (GTK_WIDGET (self->picture), day <= today);
  sp_widget_set_css_class (GTK_WIDGET (self), "today", day == today);
}

void
sp_day_mark_show_sample (SpDayMark *self, SpMark mark)
{
  gtk_widget_set_visible (GTK_WIDGET (self->caption), FALSE);
  sp_widget_set_accessible_name (self, sp_mark_get_name (mark));
  show_picture (self, mark);
}

static void
sp_day_mark_class_init (SpDayMarkClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sp_day_mark_init (SpDayMark *self)
{
  self->caption =
    g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->picture = g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                "halign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->caption));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->picture));
  gtk_widget_add_css_class (GTK_WIDGET (self), "day-mark");
}

SpDayMark *
sp_day_mark_new (void)
{
  return g_object_new (SP_TYPE_DAY_MARK, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                       GTK_ALIGN_CENTER, NULL);
}
