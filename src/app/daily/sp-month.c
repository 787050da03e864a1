/* One month of daily boards. */

#include "app/daily/sp-month.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#include "app/common/sp-widgets.h"
#include "app/daily/sp-day-mark.h"
#include "core/sp-day.h"
#include "sp-config.h"

#define N_COLUMNS 7
#define N_PLACES (6 * N_COLUMNS)

/* Every day has a board, but a calendar must begin somewhere. */
#define FIRST_DAY 20000101

struct _SpMonth
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkGrid *grid;
  GtkWidget *buttons[N_PLACES];

  SpDaily *daily;
  int cursor; /* a day; its month is on show */
};

G_DEFINE_FINAL_TYPE (SpMonth, sp_month, GTK_TYPE_BOX)

static guint chosen_signal;

/* Only glibc tells it: as a count from a date, which it hides in the first bytes of a pointer. */
static GDateWeekday
get_first_weekday (void)
{
#ifdef __GLIBC__
  union
  {
    char *string;
    unsigned day;
  } origin = { nl_langinfo (_NL_TIME_WEEK_1STDAY) };

  if (sp_day_is_valid (origin.day))
    {
      GDate date =
        sp_day_to_date (sp_day_add (origin.day, *nl_langinfo (_NL_TIME_FIRST_WEEKDAY) - 1));

      return g_date_get_weekday (&date);
    }
#endif

  return G_DATE_MONDAY;
}

/* The day in the top left corner, which may be of the month before. */
static int
get_corner_day (SpMonth *self)
{
  int first = self->cursor / 100 * 100 + 1;
  GDate date = sp_day_to_date (first);

  return sp_day_add (first, -(int) ((g_date_get_weekday (&date) + 7 - get_first_weekday ()) % 7));
}

GtkWidget *
sp_month_get_cursor (SpMonth *self)
{
  return self->buttons[sp_day_count_between (get_corner_day (self), self->cursor)];
}

static void
show_day (SpMonth *self, GtkWidget *button, int day)
{
  g_autofree char *number = g_strdup_printf ("%d", day % 100);

  sp_day_mark_show (SP_DAY_MARK (gtk_button_get_child (GTK_BUTTON (button))), self->daily, day,
                    number);
  sp_day_describe_widget (self->daily, day, button);
  gtk_widget_set_visible (button, day / 100 == self->cursor / 100);
  gtk_widget_set_sensitive (button, day <= sp_daily_get_today (self->daily));
  gtk_widget_set_focusable (button, day == self->cursor);
}

static void
update (SpMonth *self)
{
  int corner = get_corner_day (self);
  /* Translators: a month, as in “December 2026”. See g_date_time_format(). */
  g_autofree char *title = sp_day_format (self->cursor, _ ("%OB %Y"));

  gtk_label_set_text (self->title, title);
  for (int i = 0; i < N_PLACES; i++)
    show_day (self, self->buttons[i], sp_day_add (corner, i));

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "month.earlier",
                                 self->cursor / 100 > FIRST_DAY / 100);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "month.later",
                                 self->cursor / 100 < sp_daily_get_today (self->daily) / 100);
}

/* The focus follows from another day, or from an arrow that has just become of no use. */
static void
move_cursor (SpMonth *self, int day)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = gtk_root_get_focus (root);

  self->cursor = MIN (MAX (day, FIRST_DAY), sp_daily_get_today (self->daily));
  update (self);
  if (focus == NULL || !gtk_widget_is_sensitive (focus) ||
      gtk_widget_is_ancestor (focus, GTK_WIDGET (self->grid)))
    gtk_widget_grab_focus (sp_month_get_cursor (self));
}

static void
turn_page (SpMonth *self, gboolean is_forward)
{
  GDate date = sp_day_to_date (self->cursor);

  (is_forward ? g_date_add_months : g_date_subtract_months) (&date, 1);
  move_cursor (self, sp_day_from_date (&date));
}

static void
arrow_activated (GtkWidget *self, const char *name, GVariant *parameter)
{
  turn_page (SP_MONTH (self), g_str_equal (name, "month.later"));
}

static gboolean
key_pressed (SpMonth *self, guint key)
{
  int right = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL ? -1 : 1;
  GDate date = sp_day_to_date (self->cursor);
  int n_days = g_date_get_days_in_month (g_date_get_month (&date), g_date_get_year (&date));

  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    move_cursor (self, sp_day_add (self->cursor, key == GDK_KEY_Right ? right : -right));
  else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    move_cursor (self, sp_day_add (self->cursor, key == GDK_KEY_Down ? 7 : -7));
  else if (key == GDK_KEY_Home || key == GDK_KEY_End)
    move_cursor (self, self->cursor / 100 * 100 + (key == GDK_KEY_End ? n_days : 1));
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
    turn_page (self, key == GDK_KEY_Page_Down);
  else
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
}

static void
day_clicked (SpMonth *self, GtkWidget *button)
{
  int column, row;

  gtk_grid_query_child (self->grid, button, &column, &row, NULL, NULL);
  g_signal_emit (self, chosen_signal, 0,
                 sp_day_add (get_corner_day (self), (row - 1) * N_COLUMNS + column));
}

static void
sp_month_finalize (GObject *object)
{
  g_object_unref (SP_MONTH (object)->daily);

  G_OBJECT_CLASS (sp_month_parent_class)->finalize (object);
}

static void
sp_month_class_init (SpMonthClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_month_finalize;
  chosen_signal = g_signal_new ("chosen", SP_TYPE_MONTH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_set_template_from_resource (widget_class, SP_APP_PATH "/daily/sp-month.ui");
  gtk_widget_class_bind_template_child (widget_class, SpMonth, title);
  gtk_widget_class_bind_template_child (widget_class, SpMonth, grid);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed);
  gtk_widget_class_install_action (widget_class, "month.earlier", NULL, arrow_activated);
  gtk_widget_class_install_action (widget_class, "month.later", NULL, arrow_activated);
}

/* Each day's name has its weekday, so a screen reader needs no headings. */
static void
add_weekdays (SpMonth *self)
{
  for (int column = 0; column < N_COLUMNS; column++)
    {
      g_autofree char *initial =
        sp_weekday_dup_initial ((get_first_weekday () - 1 + column) % 7 + 1);
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", initial, "accessible-role",
                                       GTK_ACCESSIBLE_ROLE_PRESENTATION, "margin-bottom", 2, NULL);

      gtk_widget_set_css_classes (label, (const char *[]){ "small-print", "card-title", NULL });
      gtk_grid_attach (self->grid, label, column, 0, 1, 1);
    }
}

static void
sp_month_init (SpMonth *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_weekdays (self);
  for (int i = 0; i < N_PLACES; i++)
    {
      self->buttons[i] = g_object_new (GTK_TYPE_BUTTON, "child", sp_day_mark_new (), "has-frame",
                                       FALSE, "vexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
      gtk_widget_add_css_class (self->buttons[i], "day");
      sp_follow (self, self->buttons[i], "clicked", G_CALLBACK (day_clicked));
      gtk_grid_attach (self->grid, self->buttons[i], i % N_COLUMNS, 1 + i / N_COLUMNS, 1, 1);
    }
}

SpMonth *
sp_month_new (SpDaily *daily)
{
  SpMonth *self = g_object_new (SP_TYPE_MONTH, NULL);

  self->daily = g_object_ref (daily);
  self->cursor = sp_daily_get_day_to_show (daily);
  sp_follow (self, daily, "changed", G_CALLBACK (update));
  update (self);
  return self;
}
