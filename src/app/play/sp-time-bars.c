/* The times of the last wins as bars. */

#include "app/play/sp-time-bars.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/common/sp-widgets.h"
#include "app/model/sp-figures.h"

#define HEIGHT 48
#define MIN_HEIGHT 4

struct _SpTimeBars
{
  GtkBox parent_instance;

  GtkWidget *bars[SP_RECENT_N_TIMES + 1]; /* the last is the latest's */
};

G_DEFINE_FINAL_TYPE (SpTimeBars, sp_time_bars, GTK_TYPE_BOX)

static void
show_bar (GtkWidget *bar, guint32 time_ms, guint32 longest_ms, GString *times)
{
  g_autofree char *time = sp_figures_format_result (time_ms);

  gtk_widget_set_size_request (bar, -1, MAX (HEIGHT * (double) time_ms / longest_ms, MIN_HEIGHT));
  gtk_widget_set_tooltip_text (bar, time);
  g_string_append_printf (times, "%s%s", times->len > 0 ? "; " : "", time);
}

void
sp_time_bars_show (SpTimeBars *self, const SpRecent *earlier, guint32 latest_ms)
{
  g_autoptr (GString) times = g_string_new (NULL);
  g_autofree char *name = NULL;
  guint32 longest_ms = MAX (latest_ms, 1);

  for (int i = 0; i < earlier->n_times; i++)
    longest_ms = MAX (longest_ms, earlier->times_ms[i]);

  for (int i = 0; i < SP_RECENT_N_TIMES; i++)
    {
      gtk_widget_set_visible (self->bars[i], i < earlier->n_times);
      if (i < earlier->n_times)
        show_bar (self->bars[i], earlier->times_ms[i], longest_ms, times);
    }
  show_bar (self->bars[SP_RECENT_N_TIMES], latest_ms, longest_ms, times);

  /* Translators: spoken; %s is a list of times. */
  name = g_strdup_printf (_ ("Your last wins, ending with this one: %s"), times->str);
  sp_widget_set_accessible_name (self, name);
}

static void
sp_time_bars_class_init (SpTimeBarsClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "time-bars");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sp_time_bars_init (SpTimeBars *self)
{
  g_object_set (self, "halign", GTK_ALIGN_CENTER, "spacing", 5, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (self->bars); i++)
    {
      self->bars[i] = g_object_new (ADW_TYPE_BIN, "valign", GTK_ALIGN_END, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      gtk_box_append (GTK_BOX (self), self->bars[i]);
    }
}
