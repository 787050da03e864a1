/* Tournament Setup. The preferences that it sets stay the player's to change while it is on. */

#include "app/model/sp-tournament.h"

#include "app/model/sp-settings.h"

static const struct
{
  const char *key;
  const char *value; /* in GVariant's text form */
} setup[] = {
  { "controls", "'classic'" },     { "left-click-chords", "false" },
  { "long-press-flags", "false" }, { "first-click", "'cell'" },
  { "chord-rule", "'exact'" },     { "auto-flag", "false" },
  { "mode", "'classic'" },         { "no-guess", "false" },
  { "show-counters", "true" },     { "tile-size" },
};

/* Whoever was on the one Beginner goes on with the other. */
static void
change_beginner (SpSize from)
{
  SpSize to = sp_settings_get_preset_size (SP_PRESET_BEGINNER);

  if (sp_size_equal (sp_settings_get_size (), from))
    sp_settings_set_size (to);
}

static void
switch_on (GSettings *settings)
{
  g_auto (GVariantDict) before = G_VARIANT_DICT_INIT (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (setup); i++)
    {
      g_autoptr (GVariant) value = g_settings_get_value (settings, setup[i].key);

      g_variant_dict_insert_value (&before, setup[i].key, value);
    }
  g_settings_set_value (settings, "before-tournament", g_variant_dict_end (&before));

  for (gsize i = 0; i < G_N_ELEMENTS (setup); i++)
    if (setup[i].value != NULL)
      g_settings_set_value (settings, setup[i].key, g_variant_new_parsed (setup[i].value));

  change_beginner (sp_size_for_preset (SP_PRESET_BEGINNER, SP_GRID_SQUARE));
  if (sp_settings_get_tile_size () == 0)
    g_settings_set_int (settings, "tile-size", SP_USUAL_TILE_SIZE);
}

static void
switch_off (GSettings *settings, GVariant *before)
{
  for (gsize i = 0; i < G_N_ELEMENTS (setup); i++)
    {
      g_autoptr (GVariant) now = g_settings_get_value (settings, setup[i].key);
      g_autoptr (GVariant) value =
        g_variant_lookup_value (before, setup[i].key, g_variant_get_type (now));

      if (value != NULL)
        g_settings_set_value (settings, setup[i].key, value);
    }

  change_beginner (SP_TOURNAMENT_BEGINNER);
  g_settings_reset (settings, "before-tournament");
}

/* The kept preferences tell whether the setup is in force, so a switch made while the program was
 * not running takes effect too. */
static void
follow (GSettings *settings)
{
  g_autoptr (GVariant) before = g_settings_get_value (settings, "before-tournament");
  gboolean is_in_force = g_variant_n_children (before) > 0;

  if (g_settings_get_boolean (settings, "tournament-setup") == is_in_force)
    return;

  if (is_in_force)
    switch_off (settings, before);
  else
    switch_on (settings);
}

void
sp_tournament_follow_switch (void)
{
  g_signal_connect (sp_settings_get (), "changed::tournament-setup", G_CALLBACK (follow), NULL);
  follow (sp_settings_get ());
}
