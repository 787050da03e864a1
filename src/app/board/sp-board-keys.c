/* The play keys on the board. */

#include "app/board/sp-board-input.h"

#include <glib/gi18n.h>

#include "app/board/sp-device.h"
#include "app/board/sp-play-keys.h"
#include "app/model/sp-narration.h"

static void
step (SpBoard *board, int columns, int rows)
{
  sp_board_move_cursor (board, sp_size_move_cursor (sp_board_get_viewport (board)->size,
                                                    sp_board_get_cursor (board), columns, rows));
}

/* To go a page round a wrapping board that is all in view would be one step back. */
static void
turn_page (SpBoard *board, int direction)
{
  const SpViewport *viewport = sp_board_get_viewport (board);
  int n_visible = sp_viewport_get_visible (viewport).height;
  int row = sp_viewport_get_place (viewport, sp_board_get_cursor (board)).y - viewport->down.first;

  if (n_visible < viewport->size.height)
    step (board, 0, direction * MAX (n_visible - 1, 1));
  else
    step (board, 0, direction < 0 ? -row : n_visible - 1 - row);
}

/* A click on a cell that is out of view only brings it into view: no move is made unseen. */
static void
click (SpBoard *board, SpEventKind kind)
{
  const SpViewport *viewport = sp_board_get_viewport (board);
  int cursor = sp_board_get_cursor (board);

  if (sp_viewport_shows_part (viewport, cursor))
    sp_board_send (board, sp_event_click (0, kind, viewport->size, cursor));
  else
    step (board, 0, 0);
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
  int width = sp_board_get_viewport (board)->size.width;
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
      step (board, (key == SP_KEY_ROW_START ? 0 : width - 1) - cursor % width, 0);
      break;
    case SP_KEY_PAGE_UP:
    case SP_KEY_PAGE_DOWN:
      turn_page (board, key == SP_KEY_PAGE_UP ? -1 : 1);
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
