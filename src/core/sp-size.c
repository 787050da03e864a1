/* A board's size: presets, limits, sizes as people type them, and ways across a board. */

#include "core/sp-size.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "core/sp-error.h"

/* Typed numbers stop growing here: above every limit, and far from overflow. */
#define NUMBER_CEILING 100000000

/* The mines are by grid. docs/solver.md shows that the solver then wins about as often on each. */
static const struct
{
  const char *name;
  const char *title;
  int width, height;
  int mines[SP_N_GRIDS];
} presets[] = {
  [SP_PRESET_BEGINNER] = { "beginner", N_ ("Beginner"), 9, 9, { 10, 12, 10, 19 } },
  [SP_PRESET_INTERMEDIATE] = { "intermediate", N_ ("Intermediate"), 16, 16, { 40, 44, 61, 61 } },
  [SP_PRESET_EXPERT] = { "expert", N_ ("Expert"), 30, 16, { 99, 100, 129, 123 } },
};

int
sp_size_get_height_step (SpSize size)
{
  return size.grid == SP_GRID_HEX_WRAP ? 2 : 1;
}

SpSize
sp_size_limit (SpSize size)
{
  size.width = CLAMP (size.width, SP_SIDE_MIN, SP_SIDE_MAX);
  size.height = CLAMP (size.height, SP_SIDE_MIN, SP_SIDE_MAX);
  size.height += size.height % sp_size_get_height_step (size);
  size.mines = CLAMP (size.mines, 1, sp_size_get_max_mines (size));
  return size;
}

SpSize
sp_size_for_preset (SpPreset preset, SpGrid grid)
{
  g_return_val_if_fail (preset < SP_PRESET_CUSTOM, SP_TOURNAMENT_BEGINNER);

  return sp_size_limit (
    (SpSize){ presets[preset].width, presets[preset].height, presets[preset].mines[grid], grid });
}

SpPreset
sp_size_get_preset (SpSize size)
{
  SpPreset preset = SP_PRESET_BEGINNER;

  while (preset < SP_PRESET_CUSTOM && !sp_size_equal (size, sp_size_for_preset (preset, size.grid)))
    preset++;

  return preset;
}

SpSize
sp_size_for_level (SpPreset level)
{
  return level == SP_PRESET_BEGINNER ? SP_TOURNAMENT_BEGINNER
                                     : sp_size_for_preset (level, SP_GRID_SQUARE);
}

SpPreset
sp_size_get_level (SpSize size)
{
  SpPreset level = SP_PRESET_BEGINNER;

  while (level < SP_PRESET_CUSTOM && !sp_size_equal (size, sp_size_for_level (level)))
    level++;

  return level;
}

const char *
sp_preset_get_title (SpPreset preset)
{
  return _ (presets[preset].title);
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
  if (MIN (size.width, size.height) < min || MAX (size.width, size.height) > SP_SIDE_MAX)
    return sp_fail (error, SP_ERROR_LIMIT, _ ("The width and height must be from %d to %d"), min,
                    SP_SIDE_MAX);

  return size.height % sp_size_get_height_step (size) == 0 ||
         sp_fail (error, SP_ERROR_LIMIT,
                  _ ("A wrapping board of hexagons needs an even height, so that its last row fits "
                     "its first"));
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

/* Cuts the id of a grid off the end of @text and returns that grid, or else @grid. */
static SpGrid
take_grid (char *text, SpGrid grid)
{
  char *space = strrchr (text, ' ');
  SpGrid named = space != NULL ? sp_grid_find (space + 1) : SP_N_GRIDS;

  if (named == SP_N_GRIDS)
    return grid;

  *space = '\0';
  g_strchomp (text);
  return named;
}

static gboolean
read_size (const char *text, SpGrid grid, SpSize *size, GError **error)
{
  g_autofree char *valid = g_strstrip (g_utf8_make_valid (text, -1));
  const char *at = valid;
  SpSize read = { .grid = take_grid (valid, grid) };

  for (gsize i = 0; i < G_N_ELEMENTS (presets); i++)
    if (g_ascii_strcasecmp (valid, presets[i].name) == 0)
      {
        *size = sp_size_for_preset (i, read.grid);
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
sp_size_parse_any (const char *text, SpGrid grid, SpSize *size, GError **error)
{
  return read_size (text, grid, size, error) && sp_size_check (*size, error);
}

gboolean
sp_size_parse (const char *text, SpGrid grid, SpSize *size, GError **error)
{
  SpSize read = { 0 };

  if (!read_size (text, grid, &read, error) || !check_sides (read, SP_SIDE_MIN, error) ||
      !check_mines (read, 1, sp_size_get_max_mines (read), error))
    return FALSE;

  *size = read;
  return TRUE;
}

static char *
append_grid_id (const char *text, SpGrid grid)
{
  return g_strjoin (" ", text, grid != SP_GRID_SQUARE ? sp_grid_get_id (grid) : NULL, NULL);
}

char *
sp_size_to_header (SpSize size)
{
  g_autofree char *figures = g_strdup_printf ("%dx%dx%d", size.width, size.height, size.mines);

  return append_grid_id (figures, size.grid);
}

char *
sp_size_to_string (SpSize size)
{
  SpPreset preset = sp_size_get_preset (size);

  return preset != SP_PRESET_CUSTOM ? append_grid_id (presets[preset].name, size.grid)
                                    : sp_size_to_header (size);
}

char *
sp_size_describe (SpSize size)
{
  SpPreset preset = sp_size_get_preset (size);
  g_autofree char *figures = sp_size_describe_figures (size);

  if (sp_size_equal (size, SP_TOURNAMENT_BEGINNER))
    /* Translators: the Beginner of tournaments, which is smaller than the usual one. */
    return g_strdup (_ ("Beginner 8×8"));

  return g_strjoin (" · ", preset != SP_PRESET_CUSTOM ? sp_preset_get_title (preset) : figures,
                    size.grid != SP_GRID_SQUARE ? sp_grid_get_title (size.grid) : NULL, NULL);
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
  /* On a smaller wrapping board, a cell would be the neighbour of another twice over. */
  return check_sides (size, sp_grid_wraps (size.grid) ? SP_SIDE_MIN : 1, error) &&
         check_mines (size, 0, sp_size_get_cells (size), error);
}

int
sp_size_read_field (const char *text, int min, int max)
{
  int number = read_number (&text);

  return *text == '\0' ? CLAMP (number, min, max) : min;
}

int
sp_size_get_neighbours (SpSize size, int cell, int neighbours[SP_N_DIRECTIONS])
{
  SpPlace place = sp_size_get_place (size, cell);
  int n = 0;

#pragma GCC unroll 8
  for (SpDirection direction = 0; direction < SP_N_DIRECTIONS; direction++)
    if (sp_grid_get_directions (size.grid) & 1 << direction)
      {
        neighbours[n] = sp_size_find_cell (size, sp_grid_step (size.grid, place, direction));
        n += neighbours[n] != SP_NO_CELL;
      }

  return n;
}

double
sp_size_get_distance (SpSize size, SpPoint from, SpPoint to)
{
  SpPoint way = { to.x - from.x, to.y - from.y };

  if (sp_grid_wraps (size.grid))
    way = (SpPoint){ remainder (way.x, size.width),
                     remainder (way.y, size.height * sp_grid_get_row_pitch (size.grid)) };

  return hypot (way.x, way.y);
}

int
sp_size_move_cursor (SpSize size, int cell, int columns, int rows)
{
  SpPlace from = sp_size_get_place (size, cell);
  SpPlace to = { from.x + columns, from.y + rows };

  if (!sp_grid_wraps (size.grid))
    to = (SpPlace){ CLAMP (to.x, 0, size.width - 1), CLAMP (to.y, 0, size.height - 1) };

  return sp_size_find_cell (size, to);
}
