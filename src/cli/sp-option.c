/* The values of options. */

#include "cli/sp-option.h"

#include "core/sp-day.h"

gboolean
sp_option_fail (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, args));
  va_end (args);
  return FALSE;
}

gboolean
sp_option_read_number (const char *option, const char *text, guint min, guint max, guint *value,
                       GError **error)
{
  guint64 number = *value;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, min, max, &number, NULL))
    return sp_option_fail (error, "%s takes a whole number from %u to %u, not “%s”", option, min,
                           max, text);

  *value = number;
  return TRUE;
}

gboolean
sp_option_read_choice (const char *option, const char *text, const char *const *choices,
                       guint *index, GError **error)
{
  g_autofree char *list = NULL;

  if (text == NULL)
    return TRUE;

  for (guint i = 0; choices[i] != NULL; i++)
    if (g_ascii_strcasecmp (text, choices[i]) == 0)
      {
        *index = i;
        return TRUE;
      }

  list = g_strjoinv ("|", (char **) choices);
  return sp_option_fail (error, "%s takes %s, not “%s”", option, list, text);
}

gboolean
sp_option_read_grid (const char *text, SpGrid *grid, GError **error)
{
  static const char *const ids[] = { SP_GRID_IDS, NULL };
  guint index = *grid;
  gboolean is_valid = sp_option_read_choice ("--grid", text, ids, &index, error);

  *grid = index;
  return is_valid;
}

gboolean
sp_option_read_day (const char *option, const char *text, int *day, GError **error)
{
  if (text == NULL)
    return TRUE;

  *day =
    g_ascii_strcasecmp (text, "today") == 0 ? sp_day_at (g_get_real_time ()) : sp_day_parse (text);
  return *day != 0 ||
         sp_option_fail (error, "%s takes YYYY-MM-DD or today, not “%s”", option, text);
}

gboolean
sp_option_check_one_form (gboolean as_csv, gboolean as_json, GError **error)
{
  return !(as_csv && as_json) || sp_option_fail (error, "Give --csv or --json, not both");
}

static const char *
skip_spaces (const char *text)
{
  while (g_ascii_isspace (*text))
    text++;

  return text;
}

/* Returns what follows the number, or NULL if there is none. */
static const char *
read_coordinate (const char *text, int *value)
{
  char *end;
  gint64 number = g_ascii_strtoll (text, &end, 10);

  *value = CLAMP (number, G_MININT, G_MAXINT);
  return end != text ? end : NULL;
}

gboolean
sp_read_coordinates (const char *text, int *x, int *y)
{
  text = read_coordinate (text, x);
  if (text == NULL || (*text != ',' && !g_ascii_isspace (*text)))
    return FALSE;

  text = skip_spaces (text);
  text = read_coordinate (text + (*text == ','), y);
  return text != NULL && *skip_spaces (text) == '\0';
}
