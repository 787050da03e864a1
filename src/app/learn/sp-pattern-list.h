/* A boxed list whose rows lead to lessons and puzzles.
 *
 * Signals:
 *
 *   void chosen (SpPatternList *list, const char *action)
 *     The player wants what the window's @action, a detailed name, opens. */

#pragma once

#include <adwaita.h>

#include "solver/teaching/sp-skills.h"

#define SP_TYPE_PATTERN_LIST (sp_pattern_list_get_type ())
G_DECLARE_FINAL_TYPE (SpPatternList, sp_pattern_list, SP, PATTERN_LIST, AdwBin)

void sp_pattern_list_clear (SpPatternList *self);

/* A row for the lesson on @pattern, with how well it is known and a button for its puzzles. */
void sp_pattern_list_add (SpPatternList *self, const SpSkills *progress, SpPattern pattern,
                          gboolean is_due);

/* Any other row, which it returns. @icon and @note may be NULL. */
GtkListBoxRow *sp_pattern_list_add_row (SpPatternList *self, const char *icon, const char *title,
                                        const char *note, const char *action);
