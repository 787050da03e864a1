/* A board's size: presets, limits, and sizes as people type them. */

#include "core/sp-size.h"

#include <glib/gi18n.h>

#include "core/sp-error.h"

/* Typed numbers stop growing here: above every limit, and far from overflow. */
#define NUMBER_CEILING 100000000

static const struct
{
  const char *name;
  const char *title;
  SpSize size;
} presets[] = {
  [SP_PRESET_BEGINNER] = { "beginner", N_ ("Beginner"), { 9, 9, 10 } },
  [SP_PRESET_INTERMEDIATE] = { "intermediate", N_ ("Intermediate"), { 16, 16, 40 } },
  [SP_PRESET_EXPERT] = { "expert", N_ ("Expert"), { 30, 16, 99 } },
};

SpSize
sp_size_for_preset (SpPreset preset)
{
  g_return_val_if_fail (preset < SP_PRESET_CUSTOM, presets[0].size);

  return presets[preset].size;
}

SpPreset
sp_size_get_preset (SpSize size)
{
  SpPreset preset = SP_PRESET_BEGINNER;

  while (preset < SP_PRESET_CUSTOM && !sp_size_equal (size, presets[preset].size))
    preset++;

  return preset;
}

/* Reads digits of any script, with spaces among them, and moves @text past them. Returns -1 if
 * there is no digit. */
static int
read_number (const char **text)
{
  int number = -1;

  for (; **text != '\0'; *text = g_utf8_next_char (*text))
    {
      gunichar c = g_utf8_get_char (*text);

      if (g_unichar_isdigit (c))
        number = CLAMP (number, 0, NUMBER_CEILING) * 10 + g_unichar_digit_value (c);
      else if (!g_unichar_isspace (c))
        break;
    }

  return number;
}

static gboolean
skip_separator (const char **text)
{
  if (**text == '\0' || !g_utf8_strchr ("xX×/", -1, g_utf8_get_char (*text)))
    return FALSE;

  *text = g_utf8_next_char (*text);
  return TRUE;
}

static gboolean
check_sides (SpSize size, int min, GError **error)
{
  if (MIN (size.width, size.height) >= min && MAX (size.width, size.height) <= SP_SIDE_MAX)
    return TRUE;

  return sp_fail (error, SP_ERROR_LIMIT, _ ("The width and height must be from %d to %d"), min,
                  SP_SIDE_MAX);
}

static gboolean
check_mines (SpSize size, int min, int max, GError **error)
{
  if (size.mines >= min && size.mines <= max)
    return TRUE;

  return sp_fail (error, SP_ERROR_LIMIT,
                  _ ("The number of mines on a %d×%d board must be from %d to %d"), size.width,
                  size.height, min, max);
}

static gboolean
read_size (const char *text, SpSize *size, GError **error)
{
  g_autofree char *valid = g_strstrip (g_utf8_make_valid (text, -1));
  const char *at = valid;
  SpSize read;

  for (gsize i = 0; i < G_N_ELEMENTS (presets); i++)
    if (g_ascii_strcasecmp (valid, presets[i].name) == 0)
      {
        *size = presets[i].size;
        return TRUE;
      }

  read.width = read_number (&at);
  read.height = skip_separator (&at) ? read_number (&at) : -1;
  read.mines = skip_separator (&at) ? read_number (&at) : -1;
  if (read.width < 0 || read.height < 0 || read.mines < 0 || *at != '\0')
    return sp_fail (error, SP_ERROR_INVALID,
                    /* Translators: keep the three English names; they are typed as they are. */
                    _ ("“%s” is not a size: use beginner, intermediate, expert, or width, height "
                       "and mines as in 30x16x99"),
                    valid);

  *size = read;
  return TRUE;
}

gboolean
sp_size_parse_any (const char *text, SpSize *size, GError **error)
{
  return read_size (text, size, error) && sp_size_check (*size, error);
}

gboolean
sp_size_parse (const char *text, SpSize *size, GError **error)
{
  SpSize read = { 0 };

  if (!read_size (text, &read, error) || !check_sides (read, SP_SIDE_MIN, error) ||
      !check_mines (read, 1, sp_size_get_max_mines (read), error))
    return FALSE;

  *size = read;
  return TRUE;
}

char *
sp_size_to_string (SpSize size)
{
  SpPreset preset = sp_size_get_preset (size);

  if (preset != SP_PRESET_CUSTOM)
    return g_strdup (presets[preset].name);

  return g_strdup_printf ("%dx%dx%d", size.width, size.height, size.mines);
}

char *
sp_size_describe (SpSize size)
{
  SpPreset preset = sp_size_get_preset (size);

  if (preset != SP_PRESET_CUSTOM)
    return g_strdup (_ (presets[preset].title));
  if (sp_size_equal (size, SP_TOURNAMENT_BEGINNER))
    /* Translators: the Beginner of tournaments, which is smaller than the usual one. */
    return g_strdup (_ ("Beginner 8×8"));

  return sp_size_describe_figures (size);
}

char *
sp_size_describe_figures (SpSize size)
{
  return g_strdup_printf (ngettext ("%d × %d, %d mine", "%d × %d, %d mines", size.mines),
                          size.width, size.height, size.mines);
}

gboolean
sp_size_check (SpSize size, GError **error)
{
  return check_sides (size, 1, error) && check_mines (size, 0, sp_size_get_cells (size), error);
}

int
sp_size_read_field (const char *text, int min, int max)
{
  int number = read_number (&text);

  return *text == '\0' ? CLAMP (number, min, max) : min;
}
