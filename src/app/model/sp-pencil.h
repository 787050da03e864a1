/* Pencil signs, with which a player tries a what-if. They are marks of a scene. A number that they
 * leave no way to meet is ringed in red. */

#pragma once

#include "picture/sp-scene.h"

/* An open takes the covered @cell for safe and a flag for a mine; the same again rubs it out.
 * Returns FALSE if @kind or @cell can have no sign. */
gboolean sp_pencil_draw (SpScene *scene, SpEventKind kind, int cell);

/* The cell that is taken for safe, if that is the only sign; otherwise SP_NO_CELL. */
int sp_pencil_find_guess (SpScene *scene);

gboolean sp_pencil_is_used (SpScene *scene);
void sp_pencil_wipe (SpScene *scene);

/* For a screen reader: @cell, and any number beside it that is ringed in red. */
char *sp_pencil_narrate (SpScene *scene, int cell);
