/* The line protocol of `sapper-cli play`, apart from its input and output. */

#pragma once

#include "cli/sp-recipe.h"
#include "core/sp-game.h"

#define SP_PROTOCOL_MAX_LINE 1000 /* bytes; a longer line is refused, so it need not be kept */

/* One game after another. Only read its fields. */
typedef struct
{
  SpRecipe recipe;
  SpRules rules;
  SpLayout *board;
  SpGame *game;
  guint index; /* of that game */
} SpProtocol;

/* Every game starts from @board or, if that is NULL, has its mines laid by @recipe. The seed of
 * @recipe drives the redraws. */
SpProtocol *sp_protocol_new (SpRecipe recipe, SpRules rules, SpLayout *board);
void sp_protocol_free (SpProtocol *protocol);

/* Carries out one line, of any bytes. Returns the answer, which ends in a newline. */
char *sp_protocol_answer (SpProtocol *protocol, const char *line, gsize length);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpProtocol, sp_protocol_free)
