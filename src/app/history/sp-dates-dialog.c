/* Asks for a range of days. */

#include "app/history/sp-dates-dialog.h"

#include <glib/gi18n.h>

#include "app/common/sp-dialog.h"
#include "app/common/sp-widgets.h"
#include "app/model/sp-time-source.h"

#define NO_DAY (-1)

/* The alert owns it, and @owner's window owns the alert. */
typedef struct
{
  GtkWidget *owner;
  SpDatesChosenFunc chosen;
  SpAlert *alert;
  GtkWidget *first;
  GtkWidget *last;
} Question;

/* 0 if @row is empty. */
static int
read_day (GtkWidget *row)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (row));
  int day = sp_day_parse (text);

  return day != 0 || *text == '\0' ? day : NO_DAY;
}

static void
check (Question *question)
{
  int first = read_day (question->first), last = read_day (question->last);
  gboolean is_last_wrong = last == NO_DAY || (last != 0 && last < first);

  sp_widget_set_css_class (question->first, "error", first == NO_DAY);
  sp_widget_set_css_class (question->last, "error", is_last_wrong);
  sp_alert_set_enabled (question->alert, "show", first != NO_DAY && !is_last_wrong);
}

static void
confirmed (Question *question)
{
  question->chosen (question->owner, read_day (question->first), read_day (question->last));
}

static GtkWidget *
add_row (Question *question, GtkWidget *list, const char *title, int day)
{
  g_autofree char *text =
    g_strdup_printf ("%04d-%02d-%02d", day / 10000, day / 100 % 100, day % 100);
  GtkWidget *row = g_object_new (ADW_TYPE_ENTRY_ROW, "title", title, "text", day != 0 ? text : "",
                                 "activates-default", TRUE, NULL);

  g_signal_connect_swapped (row, "changed", G_CALLBACK (check), question);
  gtk_list_box_append (GTK_LIST_BOX (list), row);
  return row;
}

void
sp_dates_dialog_run (GtkWidget *owner, int first_day, int last_day, SpDatesChosenFunc chosen)
{
  g_autofree char *today = sp_day_format (sp_time_source_get_today (&SP_SYSTEM_TIME), "%F");
  g_autofree char *body = g_strdup_printf (
    /* Translators: %s is a date such as 2026-03-05. */
    _ ("Write them as year, month and day, as in %s. Either may stay empty."), today);
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  Question *question = g_new (Question, 1);

  *question = (Question){ owner, chosen, sp_alert_new (_ ("Choose Dates"), body) };
  question->first = add_row (question, list, _ ("First day"), first_day);
  question->last = add_row (question, list, _ ("Last day"), last_day);
  gtk_widget_add_css_class (list, "boxed-list");

  sp_alert_add_response (question->alert, "close", _ ("_Cancel"));
  sp_alert_add_response (question->alert, "show", _ ("_Show"));
  sp_alert_set_appearance (question->alert, "show", ADW_RESPONSE_SUGGESTED);
  g_object_set (question->alert, "extra-child", list, "default-response", "show", NULL);
  g_object_set_data_full (G_OBJECT (question->alert), "question", question, g_free);
  g_signal_connect_swapped (question->alert, "response::show", G_CALLBACK (confirmed), question);
  sp_dialog_present (question->alert, owner);
  gtk_widget_grab_focus (question->first);
}
