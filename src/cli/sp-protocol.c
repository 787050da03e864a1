/* The line protocol of `sapper-cli play`. */

#include "cli/sp-protocol.h"

#include <stdlib.h>

#include "cli/sp-advice.h"
#include "cli/sp-option.h"
#include "cli/sp-output.h"
#include "core/sp-error.h"
#include "formats/sp-formats.h"
#include "solver/refereeing/sp-pockets.h"
#include "solver/refereeing/sp-referee.h"

#define FILE_NAME "-" /* in JSON, as for a position on standard input */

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
                  "unknown command; use open X Y, flag X Y, chord X Y, undo, redo, show, new, "
                  "mines, hint or solve");
}

static gboolean
play (SpProtocol *protocol, SpEvent move, GError **error)
{
  SpGame *game = protocol->game;
  guint64 seed = protocol->recipe.seed;
  g_autoptr (SpReferee) referee = sp_referee_new (game, move, seed, protocol->index);
  g_autoptr (SpLayout) layout = referee != NULL ? sp_referee_decide (referee, NULL) : NULL;
  SpRecipe recipe;

  if (sp_minelayer_prepare (game, move, seed, &recipe))
    {
      recipe.bbbv = protocol->recipe.bbbv;
      layout = sp_recipe_make (&recipe, protocol->index, NULL, error);
      if (layout == NULL)
        return FALSE;
    }

  if (layout != NULL)
    sp_record_set_layout (sp_game_get_record (game), layout);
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

static void
start_game (SpProtocol *protocol)
{
  SpLayout *board = protocol->board;
  g_autoptr (SpRecord) record =
    sp_record_new (board != NULL ? board->size : protocol->recipe.size, protocol->rules);

  if (board != NULL)
    sp_record_set_layout (record, board);
  g_clear_pointer (&protocol->game, sp_game_free);
  protocol->game = sp_game_new (record);
}

/* The lines that are no moves */

static char *
show (SpProtocol *protocol, GError **error)
{
  return sp_position_to_text (sp_game_get_position (protocol->game));
}

static char *
start_next (SpProtocol *protocol, GError **error)
{
  protocol->index++;
  start_game (protocol);
  return g_strdup ("ready\n");
}

static char *
show_mines (SpProtocol *protocol, GError **error)
{
  if (sp_state_is_over (sp_game_get_state (protocol->game)))
    return sp_board_to_text (sp_record_get_layout (sp_game_get_record (protocol->game)));

  sp_fail (error, SP_ERROR_INVALID, "the mines are shown only once the game is over");
  return NULL;
}

static void
add_free_guesses (JsonObject *object, const SpGame *game)
{
  const SpPosition *seen = sp_game_get_seen (game);
  g_autoptr (SpRisks) risks = sp_risks_new_near (seen, SP_NO_CELL, SP_NO_CELL, NULL, NULL);
  g_autoptr (GArray) cells = sp_pockets_list_forced (risks);

  /* The first open is no guess. */
  if (sp_game_get_n_seen (game) == 0)
    g_array_set_size (cells, 0);
  sp_output_set_cells (object, "free", cells, seen->size);
}

static char *
give_hint (SpProtocol *protocol, GError **error)
{
  const SpGame *game = protocol->game;
  const SpPosition *position = sp_game_get_position (game);
  gboolean is_classic = sp_game_get_mode (game) == SP_MODE_CLASSIC;
  g_autoptr (SpHint) hint = is_classic
                              ? sp_hint_new (position, SP_NO_CELL, SP_HINT_WHOLE_PROOF, NULL, error)
                              : sp_hint_new_fair (position, SP_NO_CELL, sp_game_find_undone (game),
                                                  SP_HINT_WHOLE_PROOF, NULL, error);
  g_autoptr (JsonObject) object = NULL;
  g_autofree char *text = NULL;

  if (hint == NULL)
    return NULL;

  object = sp_advice_hint_to_json (hint, position->size, FILE_NAME);
  if (!is_classic)
    add_free_guesses (object, game);
  text = sp_output_format_json (object);
  return g_strconcat (text, "\n", NULL);
}

static char *
solve (SpProtocol *protocol, GError **error)
{
  return sp_advice_solve (sp_game_get_position (protocol->game), FILE_NAME, NULL, error);
}

static char *
carry_out (SpProtocol *protocol, const char *line, GError **error)
{
  static const struct
  {
    const char *name;
    char *(*answer) (SpProtocol *protocol, GError **error);
  } requests[] = {
    { "show", show },      { "new", start_next }, { "mines", show_mines },
    { "hint", give_hint }, { "solve", solve },
  };
  SpEvent event = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (requests); i++)
    if (g_ascii_strcasecmp (line, requests[i].name) == 0)
      return requests[i].answer (protocol, error);

  if (!read_move (line, sp_game_get_position (protocol->game)->size, &event, error) ||
      !play (protocol, event, error))
    return NULL;

  return describe_move (protocol->game);
}

char *
sp_protocol_answer (SpProtocol *protocol, const char *line, gsize length)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  char *answer;

  if (length > SP_PROTOCOL_MAX_LINE)
    return g_strdup ("error: the line is too long\n");
  if (length > 0 && memchr (line, '\0', length) != NULL)
    return g_strdup ("error: the line is not text\n");

  text = g_strstrip (g_strndup (length > 0 ? line : "", length));
  answer = carry_out (protocol, text, &error);
  return error == NULL ? answer : g_strdup_printf ("error: %s\n", error->message);
}

SpProtocol *
sp_protocol_new (SpRecipe recipe, SpRules rules, SpLayout *board)
{
  SpProtocol *protocol = g_new (SpProtocol, 1);

  *protocol = (SpProtocol){ recipe, rules, board != NULL ? sp_layout_ref (board) : NULL };
  start_game (protocol);
  return protocol;
}

void
sp_protocol_free (SpProtocol *protocol)
{
  g_clear_pointer (&protocol->board, sp_layout_unref);
  sp_game_free (protocol->game);
  g_free (protocol);
}
