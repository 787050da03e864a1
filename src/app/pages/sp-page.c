/* What all pages have in common. */

#include "app/pages/sp-page.h"

#include <glib/gi18n.h>

#include "app/common/sp-widgets.h"
#include "app/model/sp-narration.h"
#include "app/pages/sp-hint-message.h"
#include "app/pages/sp-page-export.h"
#include "app/pages/sp-page-proof.h"
#include "app/panel/sp-toast.h"

#define PROBLEM_STAYS (8 * G_TIME_SPAN_SECOND)
#define DESCRIBE_AFTER_MS 20
#define CONFIRMATION_STAYS_S 6

typedef struct
{
  SpAdvisor *advisor;
  SpHintStep step_told;
  GSimpleActionGroup *actions;

  gboolean was_painted;
  guint describe_id;

  SpToast *toast; /* made when first needed */
  gboolean has_notice;
  guint expiry_id;
  gint64 problem_since_us; /* 0 if the notice is no problem */
} SpPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SpPage, sp_page, SP_TYPE_PAGE_LAYOUT)

static SpBoard *
get_board (SpPage *self)
{
  return sp_page_layout_get_board (SP_PAGE_LAYOUT (self));
}

SpScene *
sp_page_get_scene (SpPage *self)
{
  return sp_board_get_scene (get_board (self));
}

SpAdvisor *
sp_page_get_advisor (SpPage *self)
{
  return ((SpPagePrivate *) sp_page_get_instance_private (self))->advisor;
}

void
sp_page_say (SpPage *self, const char *title, const char *body)
{
  g_autofree char *text = g_strjoin (". ", title, body, NULL);

  sp_board_say (get_board (self), text);
}

void
sp_page_reveal (SpPage *self, int cell)
{
  SpViewport viewport = *sp_board_get_viewport (get_board (self));

  sp_viewport_reveal (&viewport, cell);
  sp_board_set_viewport (get_board (self), &viewport);
  sp_board_place_cursor (get_board (self), cell, sp_board_get_cursor_visible (get_board (self)));
}

/* The panel */

static SpPanel *
get_panel (SpPage *self)
{
  return sp_page_layout_get_panel (SP_PAGE_LAYOUT (self));
}

static gboolean
has_focus_in_panel (SpPage *self)
{
  return gtk_widget_get_focus_child (GTK_WIDGET (self)) == GTK_WIDGET (get_panel (self));
}

static void
describe (gpointer data)
{
  SpPage *self = data;
  SpPagePrivate *priv = sp_page_get_instance_private (self);
  SpPageClass *klass = SP_PAGE_GET_CLASS (self);
  GtkWidget *focus =
    has_focus_in_panel (self) ? gtk_root_get_focus (gtk_widget_get_root (data)) : NULL;

  priv->describe_id = 0;
  sp_panel_set_warning (get_panel (self),
                        klass->get_warning != NULL ? klass->get_warning (self) : NULL);
  if (sp_scene_get_hidden (sp_page_get_scene (self)) || !sp_hint_message_show (self))
    klass->describe (self, get_panel (self));

  if (focus != NULL && !gtk_widget_is_visible (focus))
    gtk_widget_grab_focus (data);
}

void
sp_page_refresh (SpPage *self)
{
  SpPagePrivate *priv = sp_page_get_instance_private (self);
  SpPageClass *klass = SP_PAGE_GET_CLASS (self);
  SpScene *scene = sp_page_get_scene (self);
  gboolean shown = !sp_scene_get_hidden (scene);

  if (sp_scene_get_position (scene) == NULL)
    return;

  sp_page_export_enable_actions (self, shown);
  sp_page_proof_enable_actions (self);
  sp_page_enable_action (self, "hint", shown && !sp_state_is_over (sp_scene_get_state (scene)));
  if (klass->update != NULL)
    klass->update (self);

  /* An idle would wait for as long as a replay keeps the frames coming on a slow machine. */
  if (priv->describe_id == 0 && priv->was_painted)
    priv->describe_id = g_timeout_add_once (DESCRIBE_AFTER_MS, describe, self);
}

typedef enum
{
  CONFIRMATION,
  NOTICE,
  PROBLEM,
} NoticeKind;

static void
set_notice (SpPage *self, const char *title, const char *body, NoticeKind kind)
{
  SpPagePrivate *priv = sp_page_get_instance_private (self);
  gboolean is_problem = kind == PROBLEM;
  gboolean toasts =
    title != NULL && kind != CONFIRMATION && sp_page_layout_is_folded (SP_PAGE_LAYOUT (self));

  g_clear_handle_id (&priv->expiry_id, g_source_remove);
  if (kind == CONFIRMATION)
    priv->expiry_id = g_timeout_add_once (CONFIRMATION_STAYS_S * 1000,
                                          (GSourceOnceFunc) sp_page_clear_notice, self);

  priv->has_notice = title != NULL;
  priv->problem_since_us = is_problem ? g_get_monotonic_time () : 0;
  sp_panel_set_notice (get_panel (self), title, body, is_problem);
  sp_panel_set_news (get_panel (self), kind == CONFIRMATION ? title : NULL);
  if (toasts && priv->toast == NULL)
    {
      priv->toast = g_object_new (SP_TYPE_TOAST, NULL);
      sp_page_layout_add_overlay (SP_PAGE_LAYOUT (self), GTK_WIDGET (priv->toast));
    }

  if (priv->toast != NULL)
    sp_toast_show (priv->toast, toasts ? title : NULL, body);
  if (title != NULL)
    sp_page_say (self, title, body);
}

void
sp_page_notify (SpPage *self, const char *title, const char *body)
{
  set_notice (self, title, body, NOTICE);
}

void
sp_page_complain (SpPage *self, const char *title, const char *body)
{
  set_notice (self, title, body, PROBLEM);
}

void
sp_page_confirm (SpPage *self, const char *title, const char *body)
{
  set_notice (self, title, body, CONFIRMATION);
}

void
sp_page_clear_notice (SpPage *self)
{
  set_notice (self, NULL, NULL, NOTICE);
}

static void
scene_changed (SpPage *self)
{
  SpPagePrivate *priv = sp_page_get_instance_private (self);

  if (priv->has_notice && g_get_monotonic_time () - priv->problem_since_us > PROBLEM_STAYS)
    sp_page_clear_notice (self);
}

static void
advice_changed (SpPage *self)
{
  SpPagePrivate *priv = sp_page_get_instance_private (self);
  SpHintStep step = sp_advisor_get_step (priv->advisor);
  const SpHint *hint = sp_advisor_get_hint (priv->advisor);
  gboolean is_news = step != priv->step_told && hint != NULL;
  g_autofree char *speech = NULL;

  priv->step_told = step;
  sp_page_refresh (self);
  if (!is_news)
    return;

  if (step == SP_HINT_STEP_PROOF)
    {
      sp_page_proof_present (self, SP_NO_CELL, NULL);
      return;
    }

  sp_page_clear_notice (self);
  sp_page_reveal (self, hint->near);
  speech =
    sp_hint_message_dup_speech (priv->advisor, sp_board_get_viewport (get_board (self))->size);
  sp_board_say (get_board (self), speech);
}

/* Actions */

GActionMap *
sp_page_get_actions (SpPage *self)
{
  return G_ACTION_MAP (((SpPagePrivate *) sp_page_get_instance_private (self))->actions);
}

void
sp_page_add_property_action (SpPage *self, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (sp_page_get_actions (self), G_ACTION (action));
}

void
sp_page_enable_action (SpPage *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
    G_SIMPLE_ACTION (g_action_map_lookup_action (sp_page_get_actions (self), name)), enabled);
}

/* Zooming by key keeps the cursor in view, or one would lose one's place on a large board. */
static void
zoom (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *name = g_action_get_name (G_ACTION (action));
  SpViewport viewport = *sp_board_get_viewport (get_board (self));
  SpRectangle cursor = sp_viewport_get_cell_box (&viewport, sp_board_get_cursor (get_board (self)));
  int x = cursor.x + cursor.width / 2;
  int y = cursor.y + cursor.height / 2;
  gboolean in_view = sp_viewport_shows (&viewport, sp_board_get_cursor (get_board (self)));

  if (g_str_equal (name, "zoom-fit"))
    sp_viewport_fit (&viewport);
  else
    sp_viewport_zoom (
      &viewport, sp_viewport_step_zoom (&viewport, g_str_equal (name, "zoom-in") ? 1 : -1),
      in_view ? x : viewport.across.length / 2, in_view ? y : viewport.down.length / 2);

  if (in_view)
    sp_viewport_reveal (&viewport, sp_board_get_cursor (get_board (self)));
  sp_board_set_viewport (get_board (self), &viewport);
}

void
sp_page_advance_hint (SpPage *self)
{
  SpAdvisor *advisor = sp_page_get_advisor (self);

  if (sp_advisor_get_step (advisor) != SP_HINT_STEP_PROOF)
    sp_advisor_advance (advisor);
  else if (!sp_page_proof_go_on (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "game.close-hint", NULL);
}

static void
hint (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sp_page_advance_hint (self);
}

static void
close_hint (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sp_advisor_dismiss (sp_page_get_advisor (self));
  sp_page_say (self, _ ("Hint closed"), NULL);
}

static void
escape (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  SpPageClass *klass = SP_PAGE_GET_CLASS (self);

  if (sp_advisor_get_step (sp_page_get_advisor (self)) != SP_HINT_STEP_NONE)
    close_hint (action, NULL, self);
  else if (klass->escape == NULL || !klass->escape (self))
    gtk_widget_activate_action (self, "win.back", NULL);
}

static void
read_status (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  SpPageClass *klass = SP_PAGE_GET_CLASS (self);
  g_autofree char *text = sp_narrate_status (
    sp_page_get_scene (self), klass->get_time_ms != NULL ? klass->get_time_ms (self) : 0);
  g_autofree char *remark = sp_scene_dup_remark (sp_page_get_scene (self), SP_NO_CELL);
  g_autofree char *speech = g_strjoin (" ", text, remark, NULL);

  sp_board_say (get_board (self), speech);
}

static void
probabilities_switched (SpPage *self, GParamSpec *pspec, SpAdvisor *advisor)
{
  if (sp_advisor_get_show_probabilities (advisor))
    sp_page_say (self, sp_hint_message_for_probabilities (advisor).title, NULL);
}

static void
toggle_panel (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gboolean folds = !sp_page_layout_is_folded (self);

  g_object_set (self, "folded", folds, NULL);
  sp_page_say (self, folds ? _ ("Panel hidden") : _ ("Panel shown"), NULL);
}

static void
switch_focus (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (has_focus_in_panel (self) || sp_page_layout_is_folded (self) ||
      !gtk_widget_grab_focus (GTK_WIDGET (get_panel (self))))
    gtk_widget_grab_focus (self);
}

static void
board_input (SpPage *self, const SpEvent *event)
{
  if (SP_PAGE_GET_CLASS (self)->input != NULL)
    SP_PAGE_GET_CLASS (self)->input (self, *event);
}

/* The panel is filled after the first frame, so that it does not add to the launch. */
static void
sp_page_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SpPagePrivate *priv = sp_page_get_instance_private (SP_PAGE (widget));

  GTK_WIDGET_CLASS (sp_page_parent_class)->snapshot (widget, snapshot);
  if (!priv->was_painted)
    priv->describe_id = g_timeout_add_once (DESCRIBE_AFTER_MS, describe, widget);
  priv->was_painted = TRUE;
}

/* GObject */

static void
sp_page_dispose (GObject *object)
{
  SpPagePrivate *priv = sp_page_get_instance_private (SP_PAGE (object));

  gtk_widget_insert_action_group (GTK_WIDGET (object), "game", NULL);
  g_clear_object (&priv->actions);
  g_clear_object (&priv->advisor);
  g_clear_handle_id (&priv->describe_id, g_source_remove);
  g_clear_handle_id (&priv->expiry_id, g_source_remove);

  G_OBJECT_CLASS (sp_page_parent_class)->dispose (object);
}

static void
sp_page_class_init (SpPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sp_page_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = sp_page_snapshot;

  g_signal_new ("watch", SP_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
  g_signal_new ("play", SP_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
}

static void
sp_page_init (SpPage *self)
{
  static const GActionEntry entries[] = {
    { "zoom-in", zoom },
    { "zoom-out", zoom },
    { "zoom-fit", zoom },
    { "hint", hint },
    { "close-hint", close_hint },
    { "escape", escape },
    { "read-status", read_status },
    { "toggle-panel", toggle_panel },
    { "switch-focus", switch_focus },
  };
  SpPagePrivate *priv = sp_page_get_instance_private (self);
  SpScene *scene = sp_page_get_scene (self);

  priv->advisor = sp_advisor_new (scene);
  priv->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (priv->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  sp_page_export_add_actions (self);
  sp_page_proof_add_actions (self);
  sp_page_add_property_action (self, "show-probabilities", priv->advisor, "show-probabilities");
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", G_ACTION_GROUP (priv->actions));

  sp_follow (self, get_board (self), "input", G_CALLBACK (board_input));
  sp_follow (self, scene, "shown", G_CALLBACK (scene_changed));
  sp_follow (self, scene, "moved", G_CALLBACK (scene_changed));
  sp_follow (self, priv->advisor, "notify::show-probabilities",
             G_CALLBACK (probabilities_switched));
  sp_follow (self, priv->advisor, "changed", G_CALLBACK (advice_changed));
}
