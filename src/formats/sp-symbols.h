/* The one table of the symbols that people write: which plain character each looks like, and what
 * each may mean as a cell. A format's own meanings come before it. */

#pragma once

#include <glib.h>

/* Stand-ins for cells that were left blank: an empty field of a table, and a mere space. */
#define SP_EMPTY_FIELD "␣"
#define SP_SPACE_CELL ' '

typedef enum
{
  SP_MEANS_ZERO = 1 << 0, /* on a board that shows no numbers, any safe cell */
  SP_MEANS_COVERED = 1 << 1,
  SP_MEANS_FLAG = 1 << 2,
  SP_MEANS_MINE = 1 << 3,
  SP_MEANS_HIT = 1 << 4,
  SP_MEANS_DOUBT = 1 << 5, /* a covered cell that is marked as a likely mine */
  SP_MEANS_START = 1 << 6,
  SP_MEANS_NUMBER = 1 << 7, /* from 1 to 8 */
} SpMeaning;

/* Sets of SpMeaning. All are empty for a symbol that is no cell. */
typedef struct
{
  guint8 usual; /* in a position */
  guint8 rare;  /* in a position that makes no sense otherwise */
  guint8 on_board;
} SpMeanings;

/* The ASCII character that @c is a form of or looks like, a space for any blank, and otherwise @c.
 * Gives 0 if @c shows nothing of its own, like a zero-width space or the frame of a keycap. */
gunichar sp_symbol_make_plain (gunichar c);

/* Appends the same to @text, where a character such as "…" may give several. */
void sp_symbol_append_plain (GString *text, gunichar c);

/* @c must be plain. */
SpMeanings sp_symbol_get_meanings (gunichar c);
gboolean sp_symbol_is_cell (gunichar c);

/* Reads an emoji's name in a chat, such as ":bomb:", and moves *@text past it; or returns NULL. */
const char *sp_symbol_read_name (const char **text);
