/* Chooses the part of the history that the statistics cover. */

#include "app/history/sp-scope-button.h"

#include <glib/gi18n.h>

#include "app/common/sp-widgets.h"
#include "app/history/sp-dates-dialog.h"
#include "app/model/sp-figures.h"
#include "app/model/sp-time-source.h"
#include "sp-config.h"

/* The state of the action "range" is a number of days up to today, or one of these. */
enum
{
  CHOSEN_DATES = -1,
  ALL_TIME,
  TODAY,
};

struct _SpScopeButton
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkLabel *label;

  GSimpleActionGroup *actions;
  int range;
  SpScope scope;
};

G_DEFINE_FINAL_TYPE (SpScopeButton, sp_scope_button, ADW_TYPE_BIN)

static guint changed_signal;

SpScope
sp_scope_button_get_scope (SpScopeButton *self)
{
  SpScope scope = self->scope;

  /* The statistics may stay open past midnight. */
  if (self->range >= TODAY)
    {
      scope.last_day = sp_time_source_get_today (&SP_SYSTEM_TIME);
      scope.first_day = sp_day_add (scope.last_day, 1 - self->range);
    }

  return scope;
}

static char *
describe_dates (SpScope scope)
{
  g_autofree char *first = sp_figures_format_day (scope.first_day);
  g_autofree char *last = sp_figures_format_day (scope.last_day);

  if (scope.first_day == 0)
    /* Translators: %s is a date. */
    return g_strdup_printf (_ ("Until %s"), last);
  if (scope.last_day == 0)
    /* Translators: %s is a date. */
    return g_strdup_printf (_ ("Since %s"), first);

  return sp_figures_format_days (scope.first_day, scope.last_day);
}

static char *
describe_range (SpScopeButton *self)
{
  if (self->range == CHOSEN_DATES)
    return describe_dates (self->scope);
  if (self->range == ALL_TIME || self->range == TODAY)
    return g_strdup (self->range == TODAY ? _ ("Today") : _ ("All Time"));

  return g_strdup_printf (ngettext ("Last %d Day", "Last %d Days", self->range), self->range);
}

static void
show_choice (SpScopeButton *self)
{
  g_autofree char *range = describe_range (self);
  g_autofree char *text =
    g_strjoin (" · ", range, self->scope.tournament_only ? _ ("Tournament") : NULL, NULL);

  gtk_label_set_label (self->label, text);
  sp_widget_set_accessible_name (self->button, text);

  /* The focus goes to the button inside. */
  sp_widget_set_accessible_name (gtk_widget_get_first_child (GTK_WIDGET (self->button)), text);
  g_signal_emit (self, changed_signal, 0);
}

static void
set_range (SpScopeButton *self, int range, int first_day, int last_day)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self->actions), "range");

  self->range = range;
  self->scope.first_day = first_day;
  self->scope.last_day = last_day;
  g_simple_action_set_state (G_SIMPLE_ACTION (action), g_variant_new_int32 (range));
  show_choice (self);
}

static void
dates_chosen (GtkWidget *widget, int first_day, int last_day)
{
  set_range (SP_SCOPE_BUTTON (widget), first_day != 0 || last_day != 0 ? CHOSEN_DATES : ALL_TIME,
             first_day, last_day);
}

static void
range_chosen (GSimpleAction *action, GVariant *state, gpointer self)
{
  SpScope scope = sp_scope_button_get_scope (self);

  if (g_variant_get_int32 (state) == CHOSEN_DATES)
    sp_dates_dialog_run (self, scope.first_day, scope.last_day, dates_chosen);
  else
    set_range (self, g_variant_get_int32 (state), 0, 0);
}

static void
tournament_switched (GSimpleAction *action, GVariant *state, gpointer self)
{
  g_simple_action_set_state (action, state);
  SP_SCOPE_BUTTON (self)->scope.tournament_only = g_variant_get_boolean (state);
  show_choice (self);
}

static void
sp_scope_button_finalize (GObject *object)
{
  g_object_unref (SP_SCOPE_BUTTON (object)->actions);

  G_OBJECT_CLASS (sp_scope_button_parent_class)->finalize (object);
}

static void
sp_scope_button_class_init (SpScopeButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_scope_button_finalize;
  changed_signal = g_signal_new ("changed", SP_TYPE_SCOPE_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_APP_PATH "/history/sp-scope-button.ui");
  gtk_widget_class_bind_template_child (widget_class, SpScopeButton, button);
  gtk_widget_class_bind_template_child (widget_class, SpScopeButton, label);
}

static void
sp_scope_button_init (SpScopeButton *self)
{
  static const GActionEntry entries[] = {
    { "range", NULL, "i", "0", range_chosen },
    { "tournament", NULL, NULL, "false", tournament_switched },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "scope", G_ACTION_GROUP (self->actions));
  show_choice (self);
}
