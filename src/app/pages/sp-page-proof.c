/* Walks a page through an explanation. */

#include "app/pages/sp-page-proof.h"

#include <glib/gi18n.h>

#include "app/model/sp-learn-actions.h"
#include "app/model/sp-narration.h"
#include "app/panel/sp-step-list.h"

/* The board */

/* The cells of the signs that the present step has put there. Returns one that it decides, or else
 * any, or SP_NO_CELL if there are none. */
static int
find_area (SpScene *scene, GdkRectangle *area)
{
  SpSize size = sp_scene_get_position (scene)->size;
  int chief = SP_NO_CELL, chief_rank = -1;
  GHashTableIter signs;
  gpointer key, value;

  g_hash_table_iter_init (&signs, sp_scene_get_signs (scene));
  while (g_hash_table_iter_next (&signs, &key, &value))
    {
      const SpSign *sign = value;
      int cell = GPOINTER_TO_INT (key);
      int rank = sign->overlay >= SP_OVERLAY_SAFE ? 2 : sign->overlay == SP_OVERLAY_INVOLVED;
      SpPlace place = sp_size_get_place (size, cell);
      GdkRectangle box = { place.x, place.y, 1, 1 };

      if (sign->is_faint || (sign->step != 0 && sign->step != (int) sp_scene_get_step (scene) + 1))
        continue;

      if (chief == SP_NO_CELL)
        *area = box;

      /* On a wrapping board, the area may go on over an edge. */
      box.x = area->x + sp_size_shorten_way (size, box.x - area->x, size.width);
      box.y = area->y + sp_size_shorten_way (size, box.y - area->y, size.height);
      gdk_rectangle_union (area, &box, area);
      if (rank > chief_rank || (rank == chief_rank && cell < chief))
        {
          chief = cell;
          chief_rank = rank;
        }
    }

  return chief;
}

/* Where the view cannot hold all, the step counts for more than @cell, and what it decides for more
 * than the rest of it. */
void
sp_page_proof_present (SpPage *self, int cell, const char *preface)
{
  SpBoard *board = sp_page_layout_get_board (SP_PAGE_LAYOUT (self));
  SpViewport viewport = *sp_board_get_viewport (board);
  g_autofree char *speech = sp_narrate_step (sp_page_get_scene (self));
  GdkRectangle area = { 0 };
  int chief = find_area (sp_page_get_scene (self), &area);

  if (cell != SP_NO_CELL)
    sp_viewport_reveal (&viewport, cell);
  if (chief != SP_NO_CELL)
    sp_viewport_reveal_area (&viewport, (SpRectangle){ area.x, area.y, area.width, area.height });
  if (chief != SP_NO_CELL && !sp_viewport_shows (&viewport, chief))
    sp_viewport_reveal (&viewport, chief);
  sp_board_set_viewport (board, &viewport);

  if (cell != SP_NO_CELL || chief != SP_NO_CELL)
    sp_board_place_cursor (board, cell != SP_NO_CELL ? cell : chief,
                           sp_board_get_cursor_visible (board));
  sp_page_clear_notice (self);
  sp_page_refresh (self);
  sp_page_say (self, preface != NULL ? preface : speech, preface != NULL ? speech : NULL);
}

/* The panel */

static SpStepList *
get_step_list (SpPanel *panel)
{
  GtkWidget *list = g_object_get_data (G_OBJECT (panel), "sp-step-list");

  if (list == NULL)
    {
      list = g_object_new (SP_TYPE_STEP_LIST, NULL);
      sp_panel_add_view (panel, list);
      g_object_set_data (G_OBJECT (panel), "sp-step-list", list);
    }

  return SP_STEP_LIST (list);
}

void
sp_page_show_with_lesson (SpPage *self, SpMessage message, SpPattern pattern)
{
  SpPageClass *klass = SP_PAGE_GET_CLASS (self);
  /* Translators: a link; %s is the title of a lesson, such as “The 1-2 pattern”. */
  g_autofree char *label = g_strdup_printf (_ ("Lesson: %s"), sp_pattern_get_title (pattern));
  g_autofree char *action = sp_learn_action_for_lesson (pattern);

  if (klass->is_lesson == NULL || !klass->is_lesson (self))
    message.link = (SpMessageButton){ label, action };
  sp_panel_show (sp_page_layout_get_panel (SP_PAGE_LAYOUT (self)), &message);
}

void
sp_page_proof_show (SpPage *self, SpMessage message, const char *close_action)
{
  SpScene *scene = sp_page_get_scene (self);
  SpPanel *panel = sp_page_layout_get_panel (SP_PAGE_LAYOUT (self));
  const SpExplanation *explanation = sp_scene_get_explanation (scene);
  SpStepList *list;

  message.title = explanation->title;
  if (explanation->steps->len <= 1)
    {
      message.body = explanation->text[SP_NAMING_PICTURE];
      sp_page_show_with_lesson (self, message, explanation->pattern);
      return;
    }

  list = get_step_list (panel);
  message.body = explanation->intro[SP_NAMING_PICTURE];
  message.view = GTK_WIDGET (list);
  if (sp_scene_has_step (scene, 1))
    message.buttons[0] = (SpMessageButton){ C_ ("step", "Next"), "game.next-step", TRUE };
  message.buttons[1] = (SpMessageButton){ C_ ("step", "Back"), "game.previous-step" };
  if (!g_str_equal (message.buttons[0].action, close_action))
    message.buttons[2] = (SpMessageButton){ _ ("Close"), close_action };
  sp_page_show_with_lesson (self, message, explanation->pattern);
  sp_panel_reveal (panel, sp_step_list_show (list, explanation, sp_scene_get_step (scene)));
}

/* Actions */

static gboolean
go (SpPage *self, int by)
{
  if (!sp_scene_step (sp_page_get_scene (self), by))
    return FALSE;

  sp_page_proof_present (self, SP_NO_CELL, NULL);
  return TRUE;
}

gboolean
sp_page_proof_go_on (SpPage *self)
{
  return go (self, 1);
}

static void
step (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  go (self, g_str_equal (g_action_get_name (G_ACTION (action)), "next-step") ? 1 : -1);
}

void
sp_page_proof_add_actions (SpPage *self)
{
  static const GActionEntry entries[] = { { "previous-step", step }, { "next-step", step } };

  g_action_map_add_action_entries (sp_page_get_actions (self), entries, G_N_ELEMENTS (entries),
                                   self);
}

void
sp_page_proof_enable_actions (SpPage *self)
{
  SpScene *scene = sp_page_get_scene (self);
  gboolean shown = !sp_scene_get_hidden (scene);

  sp_page_enable_action (self, "previous-step", shown && sp_scene_has_step (scene, -1));
  sp_page_enable_action (self, "next-step", shown && sp_scene_has_step (scene, 1));
}
