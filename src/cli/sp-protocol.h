/* The line protocol of `sapper-cli play`, apart from its input and output. */

#pragma once

#include "cli/sp-recipe.h"
#include "core/sp-game.h"

#define SP_PROTOCOL_MAX_LINE 1000 /* bytes; a longer line is refused, so it need not be kept */

/* Carries out one line, of any bytes, on @game. Returns the answer, which ends in a newline.
 * If the game has no layout, @recipe makes one at the first open; otherwise it may be NULL. */
char *sp_protocol_answer (SpGame *game, const SpRecipe *recipe, const char *line, gsize length);
