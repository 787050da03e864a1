/* The line protocol of `sapper-cli play`. */

#include "cli/sp-protocol.h"

#include <stdlib.h>

#include "cli/sp-option.h"
#include "core/sp-error.h"
#include "formats/sp-formats.h"

static const char *const move_names[] = {
  [SP_EVENT_OPEN] = "open", [SP_EVENT_FLAG] = "flag", [SP_EVENT_CHORD] = "chord",
  [SP_EVENT_UNDO] = "undo", [SP_EVENT_REDO] = "redo",
};

/* If @line begins with the word @name, returns the rest. */
static const char *
skip_word (const char *line, const char *name)
{
  gsize length = strlen (name);

  if (g_ascii_strncasecmp (line, name, length) != 0)
    return NULL;

  return line[length] == '\0' || g_ascii_isspace (line[length]) ? line + length : NULL;
}

static gboolean
read_operands (const char *operands, SpSize size, SpEvent *event, GError **error)
{
  const char *name = move_names[event->kind];

  if (!sp_event_is_click (*event))
    return *operands == '\0' || sp_fail (error, SP_ERROR_INVALID, "%s takes no cell", name);
  if (!sp_read_coordinates (operands, &event->x, &event->y))
    return sp_fail (error, SP_ERROR_INVALID, "%s takes a cell, as in \"%s 3 2\"", name, name);

  return sp_size_get_cell (size, event->x, event->y) != SP_NO_CELL ||
         sp_fail (error, SP_ERROR_INVALID, "%d,%d is off the board, whose last cell is %d,%d",
                  event->x, event->y, size.width - 1, size.height - 1);
}

static gboolean
read_move (const char *line, SpSize size, SpEvent *event, GError **error)
{
  for (event->kind = 0; event->kind < G_N_ELEMENTS (move_names); event->kind++)
    {
      const char *operands = skip_word (line, move_names[event->kind]);

      if (operands != NULL)
        return read_operands (operands, size, event, error);
    }

  return sp_fail (error, SP_ERROR_INVALID,
                  "unknown command; use open X Y, flag X Y, chord X Y, undo, redo or show");
}

static gboolean
play (SpGame *game, SpEvent move, guint64 seed, GError **error)
{
  SpRecipe recipe;

  if (sp_minelayer_prepare (game, move, seed, &recipe))
    {
      g_autoptr (SpLayout) layout = sp_recipe_make (&recipe, 0, NULL, error);

      if (layout == NULL)
        return FALSE;
      sp_record_set_layout (sp_game_get_record (game), layout);
    }

  sp_game_play (game, move);
  return TRUE;
}

static int
compare_changes (const void *a, const void *b)
{
  return (int) ((const SpChange *) a)->cell - (int) ((const SpChange *) b)->cell;
}

/* The state, then the cells that the last move changed, row by row. */
static char *
describe_move (const SpGame *game)
{
  const SpPosition *position = sp_game_get_position (game);
  GString *answer = g_string_new (sp_state_to_string (sp_game_get_state (game)));
  guint n_changes;
  const SpChange *changes = sp_game_get_changes (game, &n_changes);
  g_autofree SpChange *sorted = g_memdup2 (changes, n_changes * sizeof (SpChange));

  if (n_changes > 0)
    qsort (sorted, n_changes, sizeof (SpChange), compare_changes);

  for (guint i = 0; i < n_changes; i++)
    {
      int cell = sorted[i].cell;
      char text[32];

      g_snprintf (text, sizeof text, " %d,%d=%c", cell % position->size.width,
                  cell / position->size.width, sp_cell_to_char (position->cells[cell]));
      g_string_append (answer, text);
    }

  return g_string_free (g_string_append_c (answer, '\n'), FALSE);
}

char *
sp_protocol_answer (SpGame *game, const SpRecipe *recipe, const char *line, gsize length)
{
  const SpPosition *position = sp_game_get_position (game);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  SpEvent event = { 0 };

  if (length > SP_PROTOCOL_MAX_LINE)
    return g_strdup ("error: the line is too long\n");
  if (length > 0 && memchr (line, '\0', length) != NULL)
    return g_strdup ("error: the line is not text\n");

  text = g_strstrip (g_strndup (length > 0 ? line : "", length));
  if (g_ascii_strcasecmp (text, "show") == 0)
    return sp_position_to_text (position);

  if (!read_move (text, position->size, &event, &error) ||
      !play (game, event, recipe->seed, &error))
    return g_strdup_printf ("error: %s\n", error->message);

  return describe_move (game);
}
