/* The board in words. It is told from the cells' looks, so that a listener learns all that a
 * viewer does, and no more. */

#include "app/model/sp-narration.h"

#include <glib/gi18n.h>

#include "app/model/sp-figures.h"

static const char *
name_content (SpLook look)
{
  static const char *const digits[] = { "1", "2", "3", "4", "5", "6", "7", "8" };
  SpGround ground = sp_look_get_ground (look);
  SpSymbol symbol = sp_look_get_symbol (look);

  switch (symbol)
    {
    case SP_SYMBOL_NONE:
      return ground == SP_GROUND_COVERED || ground == SP_GROUND_PRESSED ? C_ ("cell", "covered")
                                                                        : C_ ("cell", "blank");
    case SP_SYMBOL_FLAG:
      return C_ ("cell", "flag");
    case SP_SYMBOL_QUESTION:
      return C_ ("cell", "question mark");
    case SP_SYMBOL_MINE:
    case SP_SYMBOL_SMILEY:
      return C_ ("cell", "mine");
    case SP_SYMBOL_HIT_MINE:
      return C_ ("cell", "exploded mine");
    case SP_SYMBOL_WRONG_FLAG:
      return C_ ("cell", "wrong flag");
    case SP_SYMBOL_START:
      return C_ ("cell", "covered, start here");
    default:
      return digits[symbol - 1];
    }
}

static const char *
name_sign (SpOverlay sign)
{
  static const char *const signs[SP_OVERLAY_AREA + 1] = {
    [SP_OVERLAY_BECAUSE] = NC_ ("sign on a cell", "part of the proof"),
    [SP_OVERLAY_UNMET] = NC_ ("sign on a cell", "could not be met"),
    [SP_OVERLAY_INVOLVED] = NC_ ("sign on a cell", "marked with a dot"),
    [SP_OVERLAY_SAFE] = NC_ ("sign on a cell", "proven safe"),
    [SP_OVERLAY_MINE] = NC_ ("sign on a cell", "proven mine"),
    [SP_OVERLAY_SUPPOSED_SAFE] = NC_ ("sign on a cell", "what if it were safe"),
    [SP_OVERLAY_SUPPOSED_MINE] = NC_ ("sign on a cell", "what if it were a mine"),
    [SP_OVERLAY_START] = NC_ ("sign on a cell", "start here"),
    [SP_OVERLAY_AREA] = NC_ ("sign on a cell", "in the area to look at"),
  };

  return g_dpgettext2 (NULL, "sign on a cell", signs[MIN (sign, SP_OVERLAY_AREA)]);
}

static char *
describe_symbol (SpLook look)
{
  SpGround ground = sp_look_get_ground (look);

  if (ground == SP_GROUND_HIT && sp_look_get_symbol (look) == SP_SYMBOL_NONE)
    return g_strdup (C_ ("cell", "the one that you chose"));
  if (ground == SP_GROUND_CROWDED)
    /* Translators: spoken; %s is the number in a cell. */
    return g_strdup_printf (_ ("%s, too many flags"), name_content (look));
  if (ground == SP_GROUND_MISSED && sp_look_get_symbol (look) < SP_SYMBOL_FLAG)
    /* Translators: spoken after a loss; %s is the number in a safe cell, or "blank". */
    return g_strdup_printf (_ ("not opened, %s"), name_content (look));

  return g_strdup (name_content (look));
}

static char *
describe_content (SpScene *scene, int cell)
{
  SpLook look = sp_scene_get_look (scene, cell);
  SpOverlay overlay = sp_look_get_overlay (look);
  g_autofree char *symbol = describe_symbol (look);
  gboolean is_claim = overlay == SP_OVERLAY_SAFE && sp_scene_get_explanation (scene) == NULL &&
                      sp_scene_get_mark (scene, cell) == overlay;

  if (sp_scene_get_hidden (scene))
    return g_strdup (C_ ("cell", "hidden"));
  if (overlay >= SP_OVERLAY_PERCENT)
    /* Translators: spoken; %s is what a cell shows, such as "covered". */
    return g_strdup_printf (overlay < SP_OVERLAY_ESTIMATE ? _ ("%s, risk %d%%")
                                                          : _ ("%s, risk about %d%%"),
                            symbol, sp_overlay_get_percent (overlay));
  if (overlay != SP_OVERLAY_NONE)
    /* Translators: spoken; what a cell shows, then a sign on it: "covered, proven safe". */
    return g_strdup_printf (C_ ("sign on a cell", "%s, %s"), symbol,
                            is_claim ? C_ ("sign on a cell", "marked safe") : name_sign (overlay));

  return g_steal_pointer (&symbol);
}

char *
sp_narrate_cell (SpScene *scene, int cell)
{
  int width = sp_scene_get_position (scene)->size.width;
  g_autofree char *content = describe_content (scene, cell);
  g_autofree char *text =
    /* Translators: spoken; %s is what the cell shows, such as "covered" or "3". */
    g_strdup_printf (_ ("Row %d, column %d, %s"), cell / width + 1, cell % width + 1, content);
  g_autofree char *remark = sp_scene_dup_remark (scene, cell);

  return g_strjoin (". ", text, remark, NULL);
}

char *
sp_narrate_neighbours (SpScene *scene, int cell)
{
  static const struct
  {
    SpDirection direction;
    const char *name;
  } directions[] = {
    { SP_UP, NC_ ("neighbour", "Above") },    { SP_UP_RIGHT, NC_ ("neighbour", "Above right") },
    { SP_RIGHT, NC_ ("neighbour", "Right") }, { SP_DOWN_RIGHT, NC_ ("neighbour", "Below right") },
    { SP_DOWN, NC_ ("neighbour", "Below") },  { SP_DOWN_LEFT, NC_ ("neighbour", "Below left") },
    { SP_LEFT, NC_ ("neighbour", "Left") },   { SP_UP_LEFT, NC_ ("neighbour", "Above left") },
  };
  SpSize size = sp_scene_get_position (scene)->size;
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (directions); i++)
    {
      int neighbour = sp_size_get_neighbour (size, cell, directions[i].direction);
      g_autofree char *content = NULL;

      if (neighbour == SP_NO_CELL)
        continue;

      content = describe_content (scene, neighbour);
      /* Translators: spoken; a direction, then what the cell there shows. */
      g_string_append_printf (text, C_ ("neighbour", "%s: %s. "),
                              g_dpgettext2 (NULL, "neighbour", directions[i].name), content);
    }

  return g_strchomp (g_string_free (text, FALSE));
}

static char *
describe_changes (SpScene *scene, const SpMove *move)
{
  guint n = move->n_changes;

  if (move->kind == SP_MOVE_IDLE)
    return g_strdup (_ ("Nothing changed"));
  if (n == 1)
    return sp_narrate_cell (scene, move->changes[0].cell);
  if (move->kind == SP_MOVE_UNDONE)
    return g_strdup_printf (ngettext ("%u cell changed", "%u cells changed", n), n);
  if (move->kind == SP_MOVE_FLAGGED)
    return g_strdup_printf (ngettext ("%u cell flagged", "%u cells flagged", n), n);

  return g_strdup_printf (ngettext ("%u cell opened", "%u cells opened", n), n);
}

char *
sp_narrate_move (SpScene *scene, const SpMove *move)
{
  g_autofree char *changes = describe_changes (scene, move);

  /* Translators: spoken; %s is what a move did, such as "3 cells opened". */
  return move->is_rescue ? g_strdup_printf (_ ("%s. Rescued: the guess was forced."), changes)
                         : g_steal_pointer (&changes);
}

char *
sp_narrate_status (SpScene *scene, guint32 time_ms)
{
  static const char *const states[] = {
    [SP_STATE_READY] = NC_ ("state of the game", "Ready"),
    [SP_STATE_PLAYING] = NC_ ("state of the game", "Playing"),
    [SP_STATE_WON] = NC_ ("state of the game", "Won"),
    [SP_STATE_LOST] = NC_ ("state of the game", "Lost"),
  };
  const SpPosition *position = sp_scene_get_position (scene);
  g_autofree char *time = sp_figures_format_clock (time_ms);
  int n_flags = 0, n_covered = 0;

  if (sp_scene_get_hidden (scene))
    return g_strdup (_ ("Paused"));

  for (int cell = 0; cell < sp_size_get_cells (position->size); cell++)
    {
      n_flags += position->cells[cell] == SP_CELL_FLAG;
      n_covered += sp_cell_is_covered (position->cells[cell]);
    }

  /* Translators: spoken; the first %s is the state of the game, such as "Playing". */
  return g_strdup_printf (
    _ ("%s. Mines left: %d. Covered cells: %d. Time: %s."),
    g_dpgettext2 (NULL, "state of the game", states[sp_scene_get_state (scene)]),
    sp_scene_get_state (scene) == SP_STATE_WON ? 0 : position->size.mines - n_flags, n_covered,
    time);
}

char *
sp_narrate_step (SpScene *scene)
{
  const SpExplanation *explanation = sp_scene_get_explanation (scene);
  guint step = sp_scene_get_step (scene);
  g_autofree char *place = NULL;
  g_autoptr (GString) speech = g_string_new (NULL);

  if (explanation->steps->len <= 1)
    return g_strjoin (". ", explanation->title, explanation->text[SP_NAMING_SPEECH], NULL);

  if (step == 0)
    g_string_printf (speech, "%s. ", explanation->title);
  if (step == 0 && explanation->intro[SP_NAMING_SPEECH] != NULL)
    g_string_append_printf (speech, "%s ", explanation->intro[SP_NAMING_SPEECH]);

  place = sp_figures_format_step (step, explanation->steps->len);
  return g_strconcat (speech->str, place, ". ",
                      ((const SpStep *) explanation->steps->pdata[step])->text[SP_NAMING_SPEECH],
                      NULL);
}
