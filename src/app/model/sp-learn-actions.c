/* The names of the actions that open lessons and puzzles. */

#include "app/model/sp-learn-actions.h"

#include <gio/gio.h>

char *
sp_learn_action_for_lesson (SpPattern pattern)
{
  return g_strconcat ("win.lesson::", sp_pattern_get_id (pattern), NULL);
}

char *
sp_learn_action_for_puzzles (SpPatterns patterns, SpGrid grid)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);
  g_autoptr (GVariant) ids = NULL;

  for (SpPattern pattern = 0; pattern < SP_N_PATTERNS; pattern++)
    if (patterns & SP_PATTERN_BIT (pattern))
      g_variant_builder_add (&builder, "s", sp_pattern_get_id (pattern));
  if (grid != SP_GRID_SQUARE)
    g_variant_builder_add (&builder, "s", sp_grid_get_id (grid));

  ids = g_variant_ref_sink (g_variant_builder_end (&builder));
  return g_action_print_detailed_name ("win.puzzles", ids);
}

SpPatterns
sp_learn_action_read_patterns (GVariant *ids, SpGrid *grid)
{
  g_autofree const char **list = ids != NULL ? g_variant_get_strv (ids, NULL) : NULL;
  SpPatterns patterns = 0;

  *grid = SP_GRID_SQUARE;
  for (const char **id = list; id != NULL && *id != NULL; id++)
    if (sp_grid_find (*id) != SP_N_GRIDS)
      *grid = sp_grid_find (*id);
    else
      patterns |= SP_PATTERN_BIT (sp_pattern_find (*id));

  patterns &= sp_patterns_with_puzzles (*grid);
  return patterns != 0 ? patterns : sp_patterns_with_puzzles (*grid);
}
