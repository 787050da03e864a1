/* The preferences. */

#include "app/model/sp-settings.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gi18n.h>

#include "core/sp-error.h"
#include "sp-config.h"

static GSettings *settings;
static GSettings *batch; /* the same, for keys that must change together */

/* Without a session bus dconf drops every write, and without dconf GLib may keep them only in
 * memory. Both fall back to the file that GLib's own key file backend uses. */
static GSettingsBackend *
choose_backend (void)
{
  g_autoptr (GSettingsBackend) usual = g_settings_backend_get_default ();
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autofree char *path = NULL;

  if (g_getenv ("GSETTINGS_BACKEND") != NULL ||
      (bus != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (usual), "GMemorySettingsBackend")))
    return g_steal_pointer (&usual);

  path = g_build_filename (g_get_user_config_dir (), "glib-2.0", "settings", "keyfile", NULL);
  return g_keyfile_settings_backend_new (path, "/", NULL);
}

gboolean
sp_settings_open (const char *schema_dir, GError **error)
{
  GSettingsSchemaSource *source = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) local = NULL;
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettingsBackend) backend = NULL;

  if (settings != NULL)
    return TRUE;

  if (schema_dir != NULL)
    local = g_settings_schema_source_new_from_directory (schema_dir, source, FALSE, NULL);
  if (local != NULL)
    source = local;
  if (source == NULL ||
      (schema = g_settings_schema_source_lookup (source, SP_APP_ID, TRUE)) == NULL)
    return sp_fail (error, SP_ERROR_INVALID, _ ("The settings schema %s is not installed"),
                    SP_APP_ID);

  backend = choose_backend ();
  settings = g_settings_new_full (schema, backend, NULL);
  batch = g_settings_new_full (schema, backend, NULL);
  g_settings_delay (batch);
  return TRUE;
}

GSettings *
sp_settings_get (void)
{
  return settings;
}

static SpSize
read_size (const char *key)
{
  SpSize size = { .grid = g_settings_get_enum (settings, "grid") };

  g_settings_get (settings, key, "(iii)", &size.width, &size.height, &size.mines);
  return sp_size_limit (size);
}

SpSize
sp_settings_get_size (void)
{
  return read_size ("board-size");
}

gboolean
sp_settings_is_size (const char *key)
{
  return g_str_equal (key, "board-size") || g_str_equal (key, "grid");
}

static gboolean
has_levels (SpGrid grid)
{
  return grid == SP_GRID_SQUARE && g_settings_get_boolean (settings, "tournament-setup");
}

static SpSize
get_preset_size_on (SpPreset preset, SpGrid grid)
{
  return has_levels (grid) ? sp_size_for_level (preset) : sp_size_for_preset (preset, grid);
}

SpSize
sp_settings_get_preset_size (SpPreset preset)
{
  return preset == SP_PRESET_CUSTOM
           ? read_size ("custom-size")
           : get_preset_size_on (preset, g_settings_get_enum (settings, "grid"));
}

SpSize
sp_settings_get_size_on (SpGrid grid)
{
  SpSize size = sp_settings_get_size ();
  SpPreset preset = sp_settings_find_preset (size);

  size.grid = grid;
  return preset != SP_PRESET_CUSTOM ? get_preset_size_on (preset, grid) : sp_size_limit (size);
}

SpPreset
sp_settings_find_preset (SpSize size)
{
  return has_levels (size.grid) ? sp_size_get_level (size) : sp_size_get_preset (size);
}

void
sp_settings_set_size (SpSize size)
{
  if (sp_settings_find_preset (size) == SP_PRESET_CUSTOM)
    g_settings_set (batch, "custom-size", "(iii)", size.width, size.height, size.mines);
  g_settings_set (batch, "board-size", "(iii)", size.width, size.height, size.mines);
  g_settings_set_enum (batch, "grid", size.grid);
  g_settings_apply (batch);
}

SpBbbvRange
sp_settings_get_range (SpSize size)
{
  g_autoptr (GVariant) ranges = g_settings_get_value (settings, "practice-ranges");
  g_autofree char *name = sp_size_to_string (size);
  SpBbbvRange range = { 0 };

  g_variant_lookup (ranges, name, "(ii)", &range.min, &range.max);
  return range;
}

void
sp_settings_set_range (SpSize size, SpBbbvRange range)
{
  g_autofree char *name = sp_size_to_string (size);
  g_autoptr (GVariantIter) old = NULL;
  GVariantBuilder ranges;
  SpBbbvRange other;
  const char *other_name;

  g_settings_get (settings, "practice-ranges", "a{s(ii)}", &old);
  g_variant_builder_init (&ranges, G_VARIANT_TYPE ("a{s(ii)}"));
  while (g_variant_iter_next (old, "{&s(ii)}", &other_name, &other.min, &other.max))
    if (!g_str_equal (other_name, name))
      g_variant_builder_add (&ranges, "{s(ii)}", other_name, other.min, other.max);
  if (sp_bbbv_range_is_set (range))
    g_variant_builder_add (&ranges, "{s(ii)}", name, range.min, range.max);

  g_settings_set_value (settings, "practice-ranges", g_variant_builder_end (&ranges));
}

char *
sp_settings_dup_player_name (void)
{
  return g_strstrip (g_settings_get_string (settings, "player-name"));
}

GFile *
sp_settings_dup_folder (const char *key)
{
  g_autofree char *path = NULL;

  g_settings_get (settings, key, "^ay", &path);
  return *path != '\0' ? g_file_new_for_path (path) : NULL;
}

SpNoGuess
sp_settings_get_no_guess_level (void)
{
  return g_settings_get_enum (settings, "no-guess-level");
}

/* The schema gives each choice the value that it has in C. */
void
sp_settings_set_mode (SpMode mode, SpNoGuess no_guess)
{
  g_settings_set_enum (settings, "mode", mode);
  if (no_guess != SP_NO_GUESS_OFF)
    g_settings_set_enum (settings, "no-guess-level", no_guess);
  g_settings_set_boolean (settings, "no-guess", no_guess != SP_NO_GUESS_OFF);
}

SpRules
sp_settings_get_rules (void)
{
  gboolean no_guess = g_settings_get_boolean (settings, "no-guess");

  return (SpRules){
    .safety = g_settings_get_enum (settings, "first-click"),
    .no_guess = no_guess ? sp_settings_get_no_guess_level () : SP_NO_GUESS_OFF,
    .chord = g_settings_get_enum (settings, "chord-rule"),
    .auto_flag = g_settings_get_boolean (settings, "auto-flag"),
    .question_marks = g_settings_get_boolean (settings, "question-marks"),
    .controls = g_settings_get_enum (settings, "controls"),
    .left_chords = g_settings_get_boolean (settings, "left-click-chords"),
    .mode = g_settings_get_enum (settings, "mode"),
  };
}

gboolean
sp_settings_is_rule (const char *key)
{
  static const char *const rules[] = {
    "first-click",    "no-guess", "no-guess-level",    "chord-rule", "auto-flag",
    "question-marks", "controls", "left-click-chords", "mode",       NULL,
  };

  return g_strv_contains (rules, key);
}

int
sp_settings_get_tile_size (void)
{
  int size = g_settings_get_int (settings, "tile-size");

  return size > 0 ? MAX (size, SP_LEAST_TILE_SIZE) : 0;
}

gboolean
sp_settings_has_own_tiles (void)
{
  g_autofree char *name = g_settings_get_string (settings, "tile-set");

  return g_str_equal (name, SP_OWN_TILES);
}

SpNumberAids
sp_settings_get_number_aids (void)
{
  return (g_settings_get_boolean (settings, "dim-satisfied") ? SP_NUMBERS_DIM_SATISFIED : 0) |
         (g_settings_get_boolean (settings, "mark-crowded") ? SP_NUMBERS_SHOW_CROWDED : 0);
}
