/* Which games of the history a command is about: the options that history, records and export
 * share. */

#pragma once

#include "cli/sp-option.h"
#include "store/sp-statistics.h"

/* The options as typed. */
typedef struct
{
  char *size;
  char *grid;
  char *since;
  char *until;
  gboolean tournament;
  gboolean won;
  char *player;
} SpSelectionOptions;

/* clang-format off */
#define SP_OPTIONS_SCOPE(options) \
  { "size", 0, 0, G_OPTION_ARG_FILENAME, &(options).size, \
    "Only games of this size: beginner, intermediate, expert or WxHxM", "SIZE" }, \
  { "grid", 0, 0, G_OPTION_ARG_FILENAME, &(options).grid, \
    "Only games on this grid; with --size, the default is square", SP_OPTION_GRID_VALUES }, \
  { "since", 0, 0, G_OPTION_ARG_FILENAME, &(options).since, \
    "Only games from this local day on: YYYY-MM-DD or today", "DATE" }, \
  { "until", 0, 0, G_OPTION_ARG_FILENAME, &(options).until, \
    "Only games up to the end of this day", "DATE" }, \
  { "tournament", 0, 0, G_OPTION_ARG_NONE, &(options).tournament, \
    "Only games under tournament rules" }
#define SP_OPTIONS_GAMES(options) \
  { "won", 0, 0, G_OPTION_ARG_NONE, &(options).won, "Only wins" }, \
  { "player", 0, 0, G_OPTION_ARG_FILENAME, &(options).player, \
    "Only games under this name; '' for those with none", "NAME" }
/* clang-format on */

typedef struct
{
  SpSize size;       /* its sides are zero for any */
  gboolean has_grid; /* and then only its grid may count */
  SpScope scope;
  gboolean won;
  const char *player; /* of the options; NULL for any */
} SpSelection;

gboolean sp_selection_read (SpSelection *selection, const SpSelectionOptions *options,
                            GError **error);

gboolean sp_selection_has_size (const SpSelection *selection, SpSize size);

/* As sp_statistics_foreach(). */
void sp_selection_foreach (const SpSelection *selection, SpDb *db, SpHistoryRowFunc func,
                           gpointer user_data);

/* Gives every finished game its row, and every row its figures. If it cannot write, what is there
 * can still be read: it may then return TRUE with @error set, for the caller to report at the end.
 */
gboolean sp_selection_complete_history (SpDb *db, GError **error);
