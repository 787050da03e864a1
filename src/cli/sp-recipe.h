/* How to make boards: the options that generate, play and autoplay share. */

#pragma once

#include "cli/sp-option.h"
#include "solver/generating/sp-minelayer.h"

/* The options as typed. */
typedef struct
{
  char *size;
  char *grid;
  char *first;
  char *safe;
  char *seed;
  gboolean no_guess;
  char *level;
  char *mode;
  char *bbbv;
} SpRecipeOptions;

/* clang-format off */
#define SP_OPTION_SIZE(options) { "size", 0, 0, G_OPTION_ARG_FILENAME, &(options).size, \
  "beginner, intermediate, expert (the default) or WxHxM", "SIZE" }
#define SP_OPTION_GRID(options) { "grid", 0, 0, G_OPTION_ARG_FILENAME, &(options).grid, \
  "The cells' shape, and whether the edges are joined (default: square)", SP_OPTION_GRID_VALUES }
#define SP_OPTION_FIRST(options) { "first", 0, 0, G_OPTION_ARG_FILENAME, &(options).first, \
  "The cell that is opened first (default: the centre)", "X,Y" }
#define SP_OPTION_SAFE(options) { "safe", 0, 0, G_OPTION_ARG_FILENAME, &(options).safe, \
  "Keep mines off the first cell and its neighbours (the default), or off that cell", "area|cell" }
#define SP_OPTION_SEED(options) { "seed", 0, 0, G_OPTION_ARG_FILENAME, &(options).seed, \
  "Repeat an earlier run", "N" }
#define SP_OPTION_NO_GUESS(options) { "no-guess", 0, 0, G_OPTION_ARG_NONE, &(options).no_guess, \
  "Lay mines so that logic alone clears the board" }
#define SP_OPTION_LEVEL(options) { "level", 0, 0, G_OPTION_ARG_FILENAME, &(options).level, \
  "How hard that logic is (default: any)", "easy|medium|hard" }
#define SP_OPTION_MODE(options) { "mode", 0, 0, G_OPTION_ARG_FILENAME, &(options).mode, \
  "Fair makes a forced guess safe, and strict also makes a needless one lose", \
  "classic|fair|strict" }
#define SP_OPTION_BBBV(options) { "3bv", 0, 0, G_OPTION_ARG_FILENAME, &(options).bbbv, \
  "Only boards with a 3BV in this range; either end may be left out", "MIN-MAX" }
/* clang-format on */

gboolean sp_recipe_read (SpRecipe *recipe, const SpRecipeOptions *options, GError **error);
gboolean sp_recipe_read_mode (SpMode *mode, const SpRecipeOptions *options, GError **error);

/* Picks one if @text is NULL. */
gboolean sp_recipe_read_seed (const char *text, guint64 *seed, GError **error);

/* As sp_minelayer_lay(), but a failure also says what to try. */
SpLayout *sp_recipe_make (const SpRecipe *recipe, guint index, SpSolverProgressFunc progress,
                          GError **error);
