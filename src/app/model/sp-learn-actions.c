/* The names of the actions that open lessons and puzzles. */

#include "app/model/sp-learn-actions.h"

#include <gio/gio.h>

char *
sp_learn_action_for_lesson (SpPattern pattern)
{
  return g_strconcat ("win.lesson::", sp_pattern_get_id (pattern), NULL);
}

char *
sp_learn_action_for_puzzles (SpPatterns patterns)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);
  g_autoptr (GVariant) ids = NULL;

  for (SpPattern pattern = 0; pattern < SP_N_PATTERNS; pattern++)
    if (patterns & SP_PATTERN_BIT (pattern))
      g_variant_builder_add (&builder, "s", sp_pattern_get_id (pattern));

  ids = g_variant_ref_sink (g_variant_builder_end (&builder));
  return g_action_print_detailed_name ("win.puzzles", ids);
}

SpPatterns
sp_learn_action_read_patterns (GVariant *ids)
{
  g_autofree const char **list = g_variant_get_strv (ids, NULL);
  SpPatterns patterns = 0;

  for (const char **id = list; *id != NULL; id++)
    patterns |= SP_PATTERN_BIT (sp_pattern_find (*id));

  patterns &= sp_patterns_with_puzzles ();
  return patterns != 0 ? patterns : sp_patterns_with_puzzles ();
}
