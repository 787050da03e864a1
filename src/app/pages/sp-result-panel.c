/* How a game ended. The panel opens at once, and a thread fills it in. */

#include "app/pages/sp-result-panel.h"

#include <glib/gi18n.h>

#include "app/model/sp-figures.h"
#include "app/model/sp-job.h"
#include "app/pages/sp-scorecard.h"
#include "core/sp-credit.h"
#include "solver/reviewing/sp-verdict.h"
#include "sp-config.h"

/* The panel opens where the board was, under a fast player's next click. */
#define DEAF_MS 500

struct _SpResultPanel
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *body;
  GtkLabel *best;
  SpScorecard *scorecard;
  GtkWidget *main_buttons;
  GtkWidget *undo_button;

  SpPage *page;
  SpJob *job;
  char *speech;
  guint deaf_id;
};

G_DEFINE_FINAL_TYPE (SpResultPanel, sp_result_panel, GTK_TYPE_BOX)

typedef struct
{
  SpReport report;
  SpFlaw flaw;
  SpVerdict *verdict;
} Outcome;

static void
outcome_free (gpointer outcome)
{
  g_clear_pointer (&((Outcome *) outcome)->verdict, sp_verdict_free);
  g_free (outcome);
}

static gpointer
judge (gpointer record, SpJob *job, GError **error)
{
  Outcome *outcome = g_new0 (Outcome, 1);
  SpMetrics at_first_end = sp_metrics_measure (record, SP_UNTIL_FIRST_END);

  outcome->report = sp_report_measure (record);
  outcome->flaw = sp_credit_judge (record, &at_first_end).flaw;
  if (outcome->report.game.state == SP_STATE_LOST)
    outcome->verdict = sp_verdict_new (record, sp_job_get_cancellable (job), NULL);

  return outcome;
}

static const char *
explain_win (SpFlaw flaw)
{
  static const char *const texts[] = {
    [SP_FLAW_NONE] = N_ ("Every safe cell is open."),
    [SP_FLAW_NOT_WON] = N_ ("You hit a mine on the way, so the game still counts as lost."),
    [SP_FLAW_SOLVER_MOVED] = N_ ("The solver made moves, so the game does not count as a win."),
    [SP_FLAW_MINES_SHOWN] = N_ ("The mines were shown, so the game does not count as a win."),
    [SP_FLAW_ASSISTED] = N_ ("The game was assisted, so it sets no best time."),
    [SP_FLAW_ONE_CLICK] = N_ ("One click clears this board, so it sets no best time."),
  };

  return _ (texts[flaw]);
}

static void
tell (SpResultPanel *self)
{
  g_autofree char *speech = g_strjoin (" ", self->speech, gtk_label_get_text (self->best), NULL);

  if (self->speech != NULL)
    sp_page_say (self->page, g_strchomp (speech), NULL);
}

static void
judged (gpointer owner, gpointer result, const GError *error)
{
  SpResultPanel *self = owner;
  Outcome *outcome = result;
  g_autofree char *time = sp_figures_format_duration (outcome->report.game.time_ms);

  sp_scorecard_show (self->scorecard, &outcome->report);
  if (outcome->verdict != NULL)
    {
      const SpExplanation *proof = &outcome->verdict->explanation;

      gtk_label_set_text (self->title, proof->title);
      gtk_label_set_text (self->body, proof->text[SP_NAMING_PICTURE]);
      sp_scene_show_explanation (sp_page_get_scene (self->page), proof);
      /* Translators: spoken; the name of a verdict, then its explanation. */
      self->speech =
        g_strdup_printf (_ ("You hit a mine. %s. %s"), proof->title, proof->text[SP_NAMING_SPEECH]);
    }
  else if (outcome->report.game.state == SP_STATE_WON)
    {
      gtk_label_set_text (self->body, explain_win (outcome->flaw));
      self->speech =
        sp_credit_judge_aids (outcome->report.game.aids) == SP_FLAW_NONE
          /* Translators: spoken; %s is a time. */
          ? g_strdup_printf (_ ("You won in %s."), time)
          : g_strjoin (". ", gtk_label_get_text (self->title), explain_win (outcome->flaw), NULL);
    }
  else
    self->speech = g_strdup (gtk_label_get_text (self->title));

  tell (self);
  outcome_free (outcome);
}

static void
take_clicks (gpointer data)
{
  SpResultPanel *self = data;

  self->deaf_id = 0;
  gtk_widget_set_can_target (GTK_WIDGET (self), TRUE);
}

void
sp_result_panel_open (SpResultPanel *self, const SpGame *game)
{
  static const SpJobType judge_job = { judge, judged, (GDestroyNotify) sp_record_unref,
                                       outcome_free };
  gboolean won = sp_game_get_state (game) == SP_STATE_WON;
  gboolean is_own_work = sp_credit_judge_aids (sp_game_get_aids (game)) == SP_FLAW_NONE;

  gtk_label_set_text (self->title, !won          ? _ ("You hit a mine")
                                   : is_own_work ? _ ("You won")
                                                 : _ ("Board cleared"));
  gtk_label_set_text (self->body, "");
  gtk_widget_set_visible (self->undo_button, !won);
  sp_scorecard_show (self->scorecard, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  g_clear_handle_id (&self->deaf_id, g_source_remove);
  self->deaf_id = g_timeout_add_once (DEAF_MS, take_clicks, self);
  sp_job_start (&self->job, &judge_job, self,
                sp_record_copy (sp_game_get_record (game), G_MAXUINT));
}

void
sp_result_panel_close (SpResultPanel *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  sp_job_cancel (&self->job);
  g_clear_pointer (&self->speech, g_free);
  sp_scene_clear_signs (sp_page_get_scene (self->page));
  gtk_label_set_text (self->best, "");
  gtk_widget_set_visible (GTK_WIDGET (self->best), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
sp_result_panel_show_best (SpResultPanel *self, gint64 previous_ms)
{
  g_autofree char *previous = sp_figures_format_duration (MAX (previous_ms, 0));
  /* Translators: %s is a time. */
  g_autofree char *text = g_strdup_printf (_ ("A new personal best. The last was %s."), previous);

  gtk_label_set_text (self->best,
                      previous_ms < 0 ? _ ("Your first personal best on this board size.") : text);
  gtk_widget_set_visible (GTK_WIDGET (self->best), TRUE);
  tell (self);
}

static void
sp_result_panel_dispose (GObject *object)
{
  SpResultPanel *self = SP_RESULT_PANEL (object);

  sp_job_cancel (&self->job);
  g_clear_handle_id (&self->deaf_id, g_source_remove);
  g_clear_pointer (&self->speech, g_free);

  G_OBJECT_CLASS (sp_result_panel_parent_class)->dispose (object);
}

static void
sp_result_panel_class_init (SpResultPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_result_panel_dispose;

  g_type_ensure (SP_TYPE_SCORECARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_APP_PATH "/pages/sp-result-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SpResultPanel, title);
  gtk_widget_class_bind_template_child (widget_class, SpResultPanel, body);
  gtk_widget_class_bind_template_child (widget_class, SpResultPanel, best);
  gtk_widget_class_bind_template_child (widget_class, SpResultPanel, scorecard);
  gtk_widget_class_bind_template_child (widget_class, SpResultPanel, main_buttons);
  gtk_widget_class_bind_template_child (widget_class, SpResultPanel, undo_button);
}

static void
sp_result_panel_init (SpResultPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

SpResultPanel *
sp_result_panel_new (SpPage *page)
{
  SpResultPanel *self = g_object_new (SP_TYPE_RESULT_PANEL, NULL);

  self->page = page;
  g_object_set (page, "panel", self, NULL);

  /* A narrow page has these two in its footer. */
  g_object_bind_property (page, "narrow", self->main_buttons, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  return self;
}
