/* How a day went, as a small picture under a caption; and the same in words. */

#pragma once

#include <gtk/gtk.h>

#include "app/model/sp-daily.h"

#define SP_TYPE_DAY_MARK (sp_day_mark_get_type ())
G_DECLARE_FINAL_TYPE (SpDayMark, sp_day_mark, SP, DAY_MARK, GtkBox)

/* A screen reader takes it for one image. Its owner gives that a name. */
SpDayMark *sp_day_mark_new (void);

/* Shows @day under @caption. A day to come has no picture. */
void sp_day_mark_show (SpDayMark *self, SpDaily *daily, int day, const char *caption);

/* The picture alone, for a legend. */
void sp_day_mark_show_sample (SpDayMark *self, SpMark mark);

/* "Won late" */
const char *sp_mark_get_name (SpMark mark);

/* "Won in 0:51.3" */
char *sp_day_dup_result (SpDaily *daily, int day);

/* "Friday, 25 December" */
char *sp_day_dup_date (int day);

/* Gives @widget both of those, as its name and its tooltip. */
void sp_day_describe_widget (SpDaily *daily, int day, GtkWidget *widget);

/* "F" */
char *sp_weekday_dup_initial (GDateWeekday weekday);
