/* Pencil signs. */

#include "app/model/sp-pencil.h"

#include "app/model/sp-narration.h"

static gboolean
is_pencilled (SpOverlay mark)
{
  return mark == SP_OVERLAY_SUPPOSED_SAFE || mark == SP_OVERLAY_SUPPOSED_MINE ||
         mark == SP_OVERLAY_UNMET;
}

/* Flags, and cells that the player has marked safe, are taken at their word. */
static gboolean
is_unmet (SpScene *scene, int number)
{
  const SpPosition *position = sp_scene_get_position (scene);
  int around[8], n_mines = 0, n_open_to_mines = 0, n_pencilled = 0;

  for (int i = sp_size_get_neighbours (position->size, number, around); i-- > 0;)
    {
      guint8 value = position->cells[around[i]];
      SpOverlay mark = sp_scene_get_mark (scene, around[i]);

      n_mines += value == SP_CELL_FLAG || value == SP_CELL_HIT || mark == SP_OVERLAY_SUPPOSED_MINE;
      n_open_to_mines += sp_cell_is_covered (value) && mark == SP_OVERLAY_NONE;
      n_pencilled += sp_cell_is_covered (value) && is_pencilled (mark);
    }

  return n_pencilled > 0 &&
         (n_mines > position->cells[number] || n_mines + n_open_to_mines < position->cells[number]);
}

gboolean
sp_pencil_draw (SpScene *scene, SpEventKind kind, int cell)
{
  const SpPosition *position = sp_scene_get_position (scene);
  SpOverlay sign = kind == SP_EVENT_FLAG ? SP_OVERLAY_SUPPOSED_MINE : SP_OVERLAY_SUPPOSED_SAFE;
  SpOverlay before = sp_scene_get_mark (scene, cell);
  int around[8];

  if ((kind != SP_EVENT_OPEN && kind != SP_EVENT_FLAG) || cell == SP_NO_CELL ||
      !sp_cell_is_covered (position->cells[cell]) || before == SP_OVERLAY_SAFE)
    return FALSE;

  sp_scene_set_mark (scene, cell, sign != before ? sign : SP_OVERLAY_NONE);
  for (int i = sp_size_get_neighbours (position->size, cell, around); i-- > 0;)
    if (sp_cell_is_number (position->cells[around[i]]))
      sp_scene_set_mark (scene, around[i],
                         is_unmet (scene, around[i]) ? SP_OVERLAY_UNMET : SP_OVERLAY_NONE);

  return TRUE;
}

static GArray *
list_signs (SpScene *scene)
{
  GArray *cells = sp_scene_list_marks (scene);

  for (guint i = cells->len; i-- > 0;)
    if (!is_pencilled (sp_scene_get_mark (scene, sp_ints_get (cells, i))))
      g_array_remove_index_fast (cells, i);

  return cells;
}

int
sp_pencil_find_guess (SpScene *scene)
{
  g_autoptr (GArray) cells = list_signs (scene);
  int cell = cells->len == 1 ? g_array_index (cells, int, 0) : SP_NO_CELL;

  return cell != SP_NO_CELL && sp_scene_get_mark (scene, cell) == SP_OVERLAY_SUPPOSED_SAFE
           ? cell
           : SP_NO_CELL;
}

gboolean
sp_pencil_is_used (SpScene *scene)
{
  g_autoptr (GArray) cells = list_signs (scene);

  return cells->len > 0;
}

void
sp_pencil_wipe (SpScene *scene)
{
  g_autoptr (GArray) cells = list_signs (scene);

  for (guint i = 0; i < cells->len; i++)
    sp_scene_set_mark (scene, sp_ints_get (cells, i), SP_OVERLAY_NONE);
}

char *
sp_pencil_narrate (SpScene *scene, int cell)
{
  g_autofree char *own = sp_narrate_cell (scene, cell);
  g_autofree char *unmet = NULL;
  int around[8];

  for (int i = sp_size_get_neighbours (sp_scene_get_position (scene)->size, cell, around); i-- > 0;)
    if (unmet == NULL && sp_scene_get_mark (scene, around[i]) == SP_OVERLAY_UNMET)
      unmet = sp_narrate_cell (scene, around[i]);

  return g_strjoin (". ", own, unmet, NULL);
}
