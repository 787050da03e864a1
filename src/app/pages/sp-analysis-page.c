/* A position with its probabilities and hints, and a pencil. */

#include "app/pages/sp-analysis-page.h"

#include <glib/gi18n.h>

#include "app/common/sp-card.h"
#include "app/model/sp-new-game.h"
#include "app/model/sp-pencil.h"
#include "app/pages/sp-hint-message.h"
#include "app/pages/sp-page-pencil.h"
#include "app/pages/sp-side-header.h"

struct _SpAnalysisPage
{
  SpPage parent_instance;

  SpDocument *document;
  SpCard *pencil_card;

  /* A position has no layout, and so can have no session. */
  SpPointer pointer;
  SpRecord *record; /* gives the pointer machine its board and rules */
};

G_DEFINE_FINAL_TYPE (SpAnalysisPage, sp_analysis_page, SP_TYPE_PAGE)

static void
play_from_here (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const SpDocument *document = SP_ANALYSIS_PAGE (self)->document;
  SpStart start = { SP_START_BOARD, .layout = document->layout, .position = document->position };

  g_signal_emit_by_name (self, "play", &start);
}

static gboolean
can_be_played (const SpDocument *document)
{
  for (int cell = 0; document->layout != NULL && cell < sp_size_get_cells (document->size); cell++)
    if (!sp_layout_is_mine (document->layout, cell) &&
        !sp_cell_is_number (document->position->cells[cell]))
      return TRUE;

  return FALSE;
}

static void
sp_analysis_page_input (SpPage *page, SpEvent event)
{
  SpAnalysisPage *self = SP_ANALYSIS_PAGE (page);
  SpScene *scene = sp_page_get_scene (page);
  SpEvent moves[SP_POINTER_MAX_EVENTS] = { event };
  int cell;

  if (sp_event_is_pointer (event) &&
      sp_pointer_feed (&self->pointer, self->record, self->document->position, event, moves) == 0)
    return;

  cell = sp_record_locate (self->record, moves[0]);
  if (!sp_pencil_draw (scene, moves[0].kind, cell))
    return;

  sp_advisor_dismiss (sp_page_get_advisor (page));
  sp_page_pencil_tell (page, cell);
}

static gboolean
sp_analysis_page_escape (SpPage *page)
{
  return sp_pencil_is_used (sp_page_get_scene (page)) &&
         gtk_widget_activate_action (GTK_WIDGET (page), "game.wipe", NULL);
}

static void
sp_analysis_page_update (SpPage *page)
{
  const SpDocument *document = SP_ANALYSIS_PAGE (page)->document;

  sp_page_pencil_enable_action (page);
  sp_page_enable_action (page, "share", document->layout != NULL);
  sp_page_enable_action (page, "play-from-here", can_be_played (document));
}

static void
sp_analysis_page_describe (SpPage *page, SpPanel *panel)
{
  SpMessage message = { _ ("A position to study"),
                        _ ("Ask for a hint, or show the probabilities.") };

  if (sp_advisor_get_show_probabilities (sp_page_get_advisor (page)))
    message = sp_hint_message_for_probabilities (sp_page_get_advisor (page));
  if (can_be_played (SP_ANALYSIS_PAGE (page)->document))
    message.buttons[0] = (SpMessageButton){ _ ("Play from Here"), "game.play-from-here" };

  message.view = GTK_WIDGET (SP_ANALYSIS_PAGE (page)->pencil_card);
  sp_panel_show (panel, &message);
}

static SpDocument *
sp_analysis_page_dup_document (SpPage *page)
{
  const SpDocument *document = SP_ANALYSIS_PAGE (page)->document;

  return sp_document_new_position (document->position, document->layout);
}

static void
sp_analysis_page_finalize (GObject *object)
{
  sp_document_free (SP_ANALYSIS_PAGE (object)->document);
  sp_record_unref (SP_ANALYSIS_PAGE (object)->record);

  G_OBJECT_CLASS (sp_analysis_page_parent_class)->finalize (object);
}

static void
sp_analysis_page_class_init (SpAnalysisPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_analysis_page_finalize;
  SP_PAGE_CLASS (klass)->input = sp_analysis_page_input;
  SP_PAGE_CLASS (klass)->escape = sp_analysis_page_escape;
  SP_PAGE_CLASS (klass)->update = sp_analysis_page_update;
  SP_PAGE_CLASS (klass)->describe = sp_analysis_page_describe;
  SP_PAGE_CLASS (klass)->dup_document = sp_analysis_page_dup_document;
}

static void
sp_analysis_page_init (SpAnalysisPage *self)
{
  static const GActionEntry entry = { "play-from-here", play_from_here };
  SpMessage help = sp_page_pencil_get_help ();

  self->pencil_card = g_object_new (SP_TYPE_CARD, NULL);
  sp_card_set_text (self->pencil_card, help.title, help.body);
  sp_card_set_action (self->pencil_card, help.buttons[0].label, help.buttons[0].action);
  sp_panel_add_view (sp_page_layout_get_panel (SP_PAGE_LAYOUT (self)),
                     GTK_WIDGET (self->pencil_card));
  sp_page_pencil_add_action (SP_PAGE (self));
  g_action_map_add_action_entries (sp_page_get_actions (SP_PAGE (self)), &entry, 1, self);
}

SpPage *
sp_analysis_page_new (const SpPosition *position, SpLayout *layout)
{
  SpSideHeader *header = g_object_new (SP_TYPE_SIDE_HEADER, NULL);
  SpAnalysisPage *self = g_object_new (SP_TYPE_ANALYSIS_PAGE, "header", header, NULL);
  g_autofree char *size = sp_size_describe (position->size);

  self->document = sp_document_new_position (position, layout);
  self->record = sp_record_new (position->size, (SpRules){ 0 });
  sp_scene_set_right_click (sp_page_get_scene (SP_PAGE (self)), SP_INTENT_FLAG);
  sp_side_header_set_title (header, _ ("Analysis"), size);
  sp_scene_show (sp_page_get_scene (SP_PAGE (self)), self->document->position, NULL,
                 SP_STATE_PLAYING);
  g_object_set (sp_page_get_advisor (SP_PAGE (self)), "show-probabilities", TRUE, NULL);
  return SP_PAGE (self);
}
