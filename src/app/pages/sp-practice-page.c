/* Drills. */

#include "app/pages/sp-practice-page.h"

#include <glib/gi18n.h>

#include "app/pages/sp-side-header.h"

struct _SpPracticePage
{
  SpPage parent_instance;

  SpSideHeader *header;
  SpStore *store;
  GCancellable *cancellable;

  SpDrill *drill;
  SpJob *job;
  SpProbabilities *answers;
  gboolean had_help; /* or gave a wrong answer */
  gboolean found;
  int missed;       /* the last wrong answer */
  SpRecord *record; /* gives the pointer machine its board and rules */
  SpPointer pointer;
};

G_DEFINE_FINAL_TYPE (SpPracticePage, sp_practice_page, SP_TYPE_PAGE)

static gpointer
solve (gpointer position, SpJob *job, GError **error)
{
  return sp_probabilities_new (position, sp_job_get_cancellable (job), error);
}

static void
solved (gpointer self, gpointer answers, const GError *error)
{
  SP_PRACTICE_PAGE (self)->answers = answers;
}

static void
take_drill (SpPracticePage *self, SpDrill *drill)
{
  static const SpJobType solve_job = { solve, solved, (GDestroyNotify) sp_position_free,
                                       (GDestroyNotify) sp_probabilities_free };
  SpDrill *previous = self->drill;
  g_autofree char *left = g_strdup_printf (
    ngettext ("%u drill left", "%u drills left", drill->n_unsolved), drill->n_unsolved);

  self->drill = drill;
  self->missed = SP_NO_CELL;
  self->pointer = (SpPointer){ 0 };
  g_clear_pointer (&self->record, sp_record_unref);
  self->record = sp_record_new (drill->position->size, (SpRules){ 0 });
  g_clear_pointer (&self->answers, sp_probabilities_free);
  sp_job_start (&self->job, &solve_job, self, sp_position_copy (drill->position));
  sp_side_header_set_title (self->header, _ ("Practice"), left);
  g_object_set (sp_page_get_advisor (SP_PAGE (self)), "show-probabilities", FALSE, NULL);
  sp_scene_show (sp_page_get_scene (SP_PAGE (self)), drill->position, NULL, SP_STATE_PLAYING);
  g_clear_pointer (&previous, sp_drill_free);
  self->had_help = self->found = FALSE;
  sp_page_refresh (SP_PAGE (self));
  gtk_widget_grab_focus (GTK_WIDGET (self));
  sp_page_say (SP_PAGE (self), _ ("Find a safe cell"), NULL);
}

static void
next_found (GObject *store, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  SpDrill *drill = sp_store_next_drill_finish (SP_STORE (store), result, &error);

  if (drill != NULL)
    take_drill (self, drill);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    gtk_widget_activate_action (self, "win.back", NULL);
}

static void
next (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpPracticePage *self = data;

  sp_store_next_drill_async (self->store, self->drill->id, self->cancellable, next_found, self);
}

static char *
describe_miss (SpPracticePage *self)
{
  return g_strdup_printf (_ ("Its chance of a mine is %d%%. Try another, or ask for a hint."),
                          sp_probability_to_percent (self->answers->cells[self->missed]));
}

static void
answer (SpPracticePage *self, int cell)
{
  SpPage *page = SP_PAGE (self);
  g_autofree char *risk = NULL;

  if (self->found || self->answers == NULL ||
      sp_cell_is_number (self->drill->position->cells[cell]))
    return;

  self->found = self->answers->cells[cell] == 0;
  if (!self->found)
    {
      self->had_help = TRUE;
      self->missed = cell;
      risk = describe_miss (self);
    }
  else if (!self->had_help)
    sp_store_solve_drill (self->store, self->drill->id);

  sp_advisor_dismiss (sp_page_get_advisor (page));
  sp_scene_clear_signs (sp_page_get_scene (page));
  sp_scene_add_sign (sp_page_get_scene (page), cell,
                     self->found ? SP_OVERLAY_SAFE : SP_OVERLAY_INVOLVED);
  sp_page_clear_notice (page);
  sp_page_refresh (page);
  sp_page_say (
    page, self->found ? _ ("That cell is safe") : _ ("That cell is not certain to be safe"), risk);
}

static void
sp_practice_page_input (SpPage *page, SpEvent event)
{
  SpPracticePage *self = SP_PRACTICE_PAGE (page);
  SpEvent moves[SP_POINTER_MAX_EVENTS] = { event };
  guint n_moves = 1;

  if (sp_event_is_pointer (event))
    {
      n_moves = sp_pointer_feed (&self->pointer, self->record, self->drill->position, event, moves);
      sp_scene_show_pointer (sp_page_get_scene (page), &self->pointer,
                             sp_record_get_rules (self->record));
    }

  if (event.kind == SP_EVENT_OPEN && self->found)
    next (NULL, NULL, self);
  else if (n_moves > 0 && moves[0].kind == SP_EVENT_OPEN)
    answer (self, sp_record_locate (self->record, moves[0]));
}

static void
sp_practice_page_update (SpPage *page)
{
  SpAdvisor *advisor = sp_page_get_advisor (page);
  SpPracticePage *self = SP_PRACTICE_PAGE (page);

  sp_page_enable_action (page, "share", FALSE);
  if (!self->found &&
      (sp_advisor_get_hint (advisor) != NULL || sp_advisor_get_show_probabilities (advisor)))
    self->had_help = TRUE;
}

static void
sp_practice_page_describe (SpPage *page, SpPanel *panel)
{
  SpPracticePage *self = SP_PRACTICE_PAGE (page);
  SpMessage message = {
    _ ("Find a safe cell"),
    _ ("You once guessed here, but the numbers prove a cell safe. Any flag may be wrong."),
    { { _ ("Skip"), "game.next-drill" } }
  };
  g_autofree char *risk = self->missed != SP_NO_CELL ? describe_miss (self) : NULL;

  if (risk != NULL)
    message =
      (SpMessage){ _ ("That cell is not certain to be safe"), risk, { message.buttons[0] } };
  if (self->found)
    message = (SpMessage){
      _ ("That cell is safe"),
      self->had_help ? _ ("This drill will come back, until you get it first time without help.")
                     : _ ("This drill is solved."),
      { { self->had_help || self->drill->n_unsolved > 1 ? _ ("Next Drill") : _ ("Done"),
          "game.next-drill" } }
    };

  sp_panel_show (panel, &message);
}

static void
sp_practice_page_dispose (GObject *object)
{
  SpPracticePage *self = SP_PRACTICE_PAGE (object);

  sp_job_cancel (&self->job);
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->store);
  g_clear_pointer (&self->answers, sp_probabilities_free);
  g_clear_pointer (&self->record, sp_record_unref);

  G_OBJECT_CLASS (sp_practice_page_parent_class)->dispose (object);
  g_clear_pointer (&self->drill, sp_drill_free);
}

static void
sp_practice_page_class_init (SpPracticePageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sp_practice_page_dispose;
  SP_PAGE_CLASS (klass)->input = sp_practice_page_input;
  SP_PAGE_CLASS (klass)->update = sp_practice_page_update;
  SP_PAGE_CLASS (klass)->describe = sp_practice_page_describe;
}

static void
sp_practice_page_init (SpPracticePage *self)
{
  static const GActionEntry entry = { "next-drill", next };

  self->cancellable = g_cancellable_new ();
  self->header = g_object_new (SP_TYPE_SIDE_HEADER, NULL);
  g_object_set (self, "header", self->header, NULL);
  g_action_map_add_action_entries (sp_page_get_actions (SP_PAGE (self)), &entry, 1, self);
}

SpPage *
sp_practice_page_new (SpStore *store, SpDrill *first)
{
  SpPracticePage *self = g_object_new (SP_TYPE_PRACTICE_PAGE, NULL);

  self->store = g_object_ref (store);
  take_drill (self, first);
  return SP_PAGE (self);
}
