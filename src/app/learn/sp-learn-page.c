/* Ties a study to the board, the header bar and the panel. */

#include "app/learn/sp-learn-page.h"

#include <glib/gi18n.h>

#include "app/board/sp-device.h"
#include "app/common/sp-widgets.h"
#include "app/learn/sp-study-view.h"
#include "app/pages/sp-page-pencil.h"
#include "app/pages/sp-page-proof.h"
#include "app/pages/sp-side-header.h"
#include "sp-config.h"

struct _SpLearnPage
{
  SpPage parent_instance;

  SpSideHeader *header;
  GtkWidget *pencil_button;
  SpStudyView *view;

  SpStudy *study;
  SpExercise *exercise; /* the study's */
  SpExerciseState state_told;
  gboolean is_ready;
};

G_DEFINE_FINAL_TYPE (SpLearnPage, sp_learn_page, SP_TYPE_PAGE)

static guint ready_signal;

static SpStudyStage
get_stage (SpLearnPage *self)
{
  return sp_study_get_state (self->study)->stage;
}

static gboolean
sp_learn_page_is_lesson (SpPage *page)
{
  return sp_study_get_state (SP_LEARN_PAGE (page)->study)->lesson != SP_N_PATTERNS;
}

gboolean
sp_learn_page_is_amid_set (SpLearnPage *self)
{
  return !sp_learn_page_is_lesson (SP_PAGE (self)) && get_stage (self) != SP_STUDY_SUMMARY;
}

static gboolean
is_explaining (SpLearnPage *self)
{
  return sp_exercise_get_state (self->exercise) >= SP_EXERCISE_CORRECTED;
}

/* Whether the board awaits an answer. */
static gboolean
is_open (SpLearnPage *self)
{
  return get_stage (self) <= SP_STUDY_PUZZLE &&
         sp_exercise_get_state (self->exercise) <= SP_EXERCISE_HINTED;
}

/* Following the study */

static void
tell (SpLearnPage *self)
{
  g_autofree char *speech = sp_study_view_dup_speech (self->view);

  sp_page_clear_notice (SP_PAGE (self));
  sp_page_refresh (SP_PAGE (self));
  gtk_widget_grab_focus (GTK_WIDGET (self));
  sp_page_say (SP_PAGE (self), speech, NULL);
}

static void
study_changed (SpLearnPage *self)
{
  if (!self->is_ready)
    g_signal_emit (self, ready_signal, 0);

  self->is_ready = TRUE;
  g_object_set (sp_page_get_advisor (SP_PAGE (self)), "show-probabilities", FALSE, NULL);
  tell (self);
}

static void
exercise_changed (SpLearnPage *self)
{
  SpExerciseState before = self->state_told;

  self->state_told = sp_exercise_get_state (self->exercise);
  sp_page_refresh (SP_PAGE (self));
  if (is_explaining (self))
    {
      gtk_widget_grab_focus (GTK_WIDGET (self));
      sp_page_proof_present (SP_PAGE (self), SP_NO_CELL, NULL);
    }
  else if (self->state_told != before && before >= SP_EXERCISE_CORRECTED)
    tell (self);
}

/* The move that solves a puzzle is played after the verdict, and must not have the last word. */
static void
sp_learn_page_input (SpPage *page, SpEvent event)
{
  SpLearnPage *self = SP_LEARN_PAGE (page);
  gboolean was_open = is_open (self);

  sp_session_input (sp_exercise_get_session (self->exercise), event);
  if (was_open && sp_exercise_is_solved (self->exercise))
    tell (self);
}

static void
refused (SpLearnPage *self)
{
  sp_page_confirm (SP_PAGE (self), _ ("That is not the move for this task"), NULL);
}

static void
pencil_switched (SpLearnPage *self)
{
  if (is_open (self))
    tell (self);
}

static void
probabilities_switched (SpLearnPage *self, GParamSpec *pspec, SpAdvisor *advisor)
{
  if (sp_advisor_get_show_probabilities (advisor))
    sp_exercise_note_aid (self->exercise);
}

/* Actions */

static void
check (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpLearnPage *self = data;

  sp_exercise_check (self->exercise);
  if (sp_exercise_is_solved (self->exercise))
    tell (self);
}

static void
explain (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sp_exercise_explain (SP_LEARN_PAGE (self)->exercise);
}

static void
resume (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sp_exercise_resume (SP_LEARN_PAGE (self)->exercise);
}

static void
advance (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sp_study_advance (SP_LEARN_PAGE (self)->study);
}

/* Where to look, then the solution, and then step by step through that. */
static void
hint (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpLearnPage *self = data;
  int cell = sp_exercise_get_hinted (self->exercise);

  if (is_explaining (self))
    sp_page_proof_go_on (data);
  else if (sp_exercise_get_state (self->exercise) != SP_EXERCISE_TRYING)
    sp_exercise_explain (self->exercise);
  else
    {
      sp_exercise_hint (self->exercise);
      if (cell != SP_NO_CELL)
        sp_page_reveal (data, cell);
      tell (self);
    }
}

/* One key does what the panel's first button would. */
static void
proceed (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autofree char *first = sp_study_view_dup_first_action (SP_LEARN_PAGE (data)->view);

  if (!sp_page_proof_go_on (data) && first != NULL)
    sp_widget_activate_detailed (data, first);
}

/* SpPage */

static void
sp_learn_page_update (SpPage *page)
{
  SpLearnPage *self = SP_LEARN_PAGE (page);
  const SpPuzzle *puzzle = sp_exercise_get_puzzle (self->exercise);
  gboolean is_at_work = get_stage (self) <= SP_STUDY_PUZZLE;
  gboolean marks = is_open (self) && puzzle->task == SP_TASK_MARK;
  gboolean has_pencil = sp_pattern_get_chapter (puzzle->pattern) != SP_CHAPTER_FIRST_STEPS ||
                        !sp_study_is_announced (self->study);

  sp_page_enable_action (page, "share", FALSE);
  sp_page_enable_action (page, "hint", is_at_work);
  sp_page_enable_action (page, "explain", is_at_work);
  sp_page_enable_action (page, "advance", is_at_work);
  sp_page_enable_action (
    page, "check",
    marks && (sp_exercise_has_marks (self->exercise) || !sp_study_is_announced (self->study)));
  sp_page_pencil_enable_action (page);
  gtk_widget_set_visible (self->pencil_button, has_pencil);
}

static void
show_title (SpLearnPage *self)
{
  SpPattern lesson = sp_study_get_state (self->study)->lesson;
  g_autofree char *rating = g_strdup_printf (
    _ ("Your rating: %.0f"), sp_learner_get_progress (sp_study_get_learner (self->study))->rating);

  if (lesson != SP_N_PATTERNS)
    sp_side_header_set_title (self->header, sp_pattern_get_title (lesson),
                              sp_chapter_get_title (sp_pattern_get_chapter (lesson)));
  else
    sp_side_header_set_title (self->header, _ ("Puzzles"), rating);
}

static void
sp_learn_page_describe (SpPage *page, SpPanel *panel)
{
  show_title (SP_LEARN_PAGE (page));
  sp_study_view_show (SP_LEARN_PAGE (page)->view, page);
}

static gboolean
sp_learn_page_escape (SpPage *page)
{
  SpExercise *exercise = SP_LEARN_PAGE (page)->exercise;
  SpExerciseState state = sp_exercise_get_state (exercise);

  if (sp_exercise_get_pencil (exercise))
    g_object_set (exercise, "pencil", FALSE, NULL);
  else if (state != SP_EXERCISE_TRYING && state != SP_EXERCISE_SOLVED)
    sp_exercise_resume (exercise);
  else
    return FALSE;

  return TRUE;
}

/* GObject */

static void
sp_learn_page_dispose (GObject *object)
{
  SpLearnPage *self = SP_LEARN_PAGE (object);
  G_GNUC_UNUSED g_autoptr (SpStudy) study = g_steal_pointer (&self->study);

  G_OBJECT_CLASS (sp_learn_page_parent_class)->dispose (object);
}

static void
sp_learn_page_class_init (SpLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SpPageClass *page_class = SP_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_learn_page_dispose;
  page_class->input = sp_learn_page_input;
  page_class->update = sp_learn_page_update;
  page_class->describe = sp_learn_page_describe;
  page_class->escape = sp_learn_page_escape;
  page_class->is_lesson = sp_learn_page_is_lesson;
  ready_signal = g_signal_new ("ready", SP_TYPE_LEARN_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);

  g_type_ensure (SP_TYPE_SIDE_HEADER);
  gtk_widget_class_set_template_from_resource (widget_class, SP_APP_PATH "/learn/sp-learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SpLearnPage, header);
  gtk_widget_class_bind_template_child (widget_class, SpLearnPage, pencil_button);
}

static void
sp_learn_page_init (SpLearnPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static SpLearnPage *
page_new (SpLearner *learner)
{
  static const GActionEntry entries[] = {
    { "check", check },     { "explain", explain }, { "resume", resume },
    { "advance", advance }, { "hint", hint },       { "proceed", proceed },
  };
  SpLearnPage *self = g_object_new (SP_TYPE_LEARN_PAGE, NULL);
  SpPage *page = SP_PAGE (self);
  SpStudy *study = sp_study_new (learner, sp_page_get_scene (page));

  self->study = study;
  self->exercise = sp_study_get_exercise (study);
  self->view = sp_study_view_new (study);
  sp_panel_add_view (sp_page_layout_get_panel (SP_PAGE_LAYOUT (self)), GTK_WIDGET (self->view));

  /* Nothing here can be done without the panel's words, however the game is liked. */
  g_settings_unbind (self, "folded");
  g_object_set (self, "folded", FALSE, NULL);
  g_action_map_add_action_entries (sp_page_get_actions (page), entries, G_N_ELEMENTS (entries),
                                   self);
  sp_page_pencil_add_action (page);
  sp_page_add_property_action (page, "pencil", self->exercise, "pencil");
  sp_page_add_property_action (page, "flag-mode", sp_exercise_get_session (self->exercise),
                               "flag-mode");

  sp_follow (self, study, "changed", G_CALLBACK (study_changed));
  sp_follow (self, self->exercise, "changed", G_CALLBACK (exercise_changed));
  sp_follow (self, self->exercise, "marked", G_CALLBACK (sp_page_pencil_tell));
  sp_follow (self, self->exercise, "refused", G_CALLBACK (refused));
  sp_follow (self, self->exercise, "notify::pencil", G_CALLBACK (pencil_switched));
  sp_follow (self, sp_exercise_get_session (self->exercise), "changed",
             G_CALLBACK (sp_page_refresh));
  sp_follow (self, sp_device_get_default (), "changed", G_CALLBACK (sp_page_refresh));
  sp_follow (self, sp_page_get_advisor (page), "notify::show-probabilities",
             G_CALLBACK (probabilities_switched));
  return self;
}

SpPage *
sp_learn_page_new_lesson (SpLearner *learner, SpPattern pattern)
{
  SpLearnPage *self = page_new (learner);

  sp_study_start_lesson (self->study, pattern);
  return SP_PAGE (self);
}

SpPage *
sp_learn_page_new_set (SpLearner *learner, SpPatterns among, SpGrid grid)
{
  SpLearnPage *self = page_new (learner);

  sp_study_start_set (self->study, among, grid);
  return SP_PAGE (self);
}
