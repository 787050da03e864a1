/* The play keys on the board. */

#include "app/board/sp-board-input.h"

#include <glib/gi18n.h>

#include "app/board/sp-device.h"
#include "app/board/sp-play-keys.h"
#include "app/model/sp-narration.h"

static void
step (SpBoard *board, int dx, int dy)
{
  SpSize size = sp_board_get_viewport (board)->size;
  int x = sp_board_get_cursor (board) % size.width + dx;
  int y = sp_board_get_cursor (board) / size.width + dy;

  sp_board_move_cursor (
    board, sp_size_get_cell (size, CLAMP (x, 0, size.width - 1), CLAMP (y, 0, size.height - 1)));
}

/* A click on a cell that is out of view only brings it into view: no move is made unseen. */
static void
click (SpBoard *board, SpEventKind kind)
{
  const SpViewport *viewport = sp_board_get_viewport (board);
  SpEvent event = sp_event_click (0, kind, viewport->size, sp_board_get_cursor (board));
  SpRectangle seen = sp_viewport_get_visible (viewport);

  if (event.x < seen.x || event.x >= seen.x + seen.width || event.y < seen.y ||
      event.y >= seen.y + seen.height)
    {
      step (board, 0, 0);
      return;
    }

  sp_board_send (board, event);
}

static void
jump_to_unfinished (SpBoard *board, SpScene *scene)
{
  int cell =
    sp_position_find_unfinished (sp_scene_get_position (scene), sp_board_get_cursor (board));

  if (cell != SP_NO_CELL && !sp_scene_get_hidden (scene))
    sp_board_move_cursor (board, cell);
  else
    sp_board_say (board, _ ("No unfinished number"));
}

static void
act (SpBoard *board, SpPlayKey key)
{
  SpScene *scene = sp_board_get_scene (board);
  int page = MAX (sp_viewport_get_visible (sp_board_get_viewport (board)).height - 1, 1);
  int cursor = sp_board_get_cursor (board);
  g_autofree char *text = NULL;

  switch (key)
    {
    case SP_KEY_UP:
    case SP_KEY_DOWN:
      step (board, 0, key == SP_KEY_UP ? -1 : 1);
      break;
    case SP_KEY_LEFT:
    case SP_KEY_RIGHT:
      step (board, key == SP_KEY_LEFT ? -1 : 1, 0);
      break;
    case SP_KEY_ROW_START:
    case SP_KEY_ROW_END:
      step (board, key == SP_KEY_ROW_START ? -SP_SIDE_MAX : SP_SIDE_MAX, 0);
      break;
    case SP_KEY_PAGE_UP:
    case SP_KEY_PAGE_DOWN:
      step (board, 0, key == SP_KEY_PAGE_UP ? -page : page);
      break;
    case SP_KEY_OPEN:
      click (board, sp_cell_is_number (sp_scene_get_position (scene)->cells[cursor])
                      ? SP_EVENT_CHORD
                      : SP_EVENT_OPEN);
      break;
    case SP_KEY_FLAG:
      click (board, SP_EVENT_FLAG);
      break;
    case SP_KEY_UNFINISHED:
      jump_to_unfinished (board, scene);
      break;
    case SP_KEY_NEIGHBOURS:
      text = sp_narrate_neighbours (scene, cursor);
      sp_board_say (board, text);
      break;
    default:
      gtk_widget_activate_action (GTK_WIDGET (board), "game.read-status", NULL);
    }
}

static gboolean
key_pressed (GtkEventController *controller, guint keyval, guint keycode, GdkModifierType state,
             SpBoard *board)
{
  SpPlayKey key = sp_play_key_find_current (controller);
  int hovered = sp_board_get_hovered (board);

  if (key >= SP_KEY_NEW_GAME)
    return GDK_EVENT_PROPAGATE;

  if (key == SP_KEY_FLAG && hovered != SP_NO_CELL)
    {
      sp_board_place_cursor (board, hovered, FALSE);
      sp_board_send (
        board, sp_event_click (0, SP_EVENT_FLAG, sp_board_get_viewport (board)->size, hovered));
      return GDK_EVENT_STOP;
    }

  sp_device_note_keyboard (sp_device_get_default ());
  sp_board_place_cursor (board, sp_board_get_cursor (board), TRUE);
  act (board, key);
  return GDK_EVENT_STOP;
}

void
sp_board_add_keys (SpBoard *board)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect (keys, "key-pressed", G_CALLBACK (key_pressed), board);
  gtk_widget_add_controller (GTK_WIDGET (board), keys);
}
