/* Boards for tests, drawn as pictures. */

#include "sp-test-support.h"

#include <ftw.h>
#include <stdio.h>
#include <string.h>

/* Returns the cells of @picture without its row separators. */
static char *
read_picture (const char *picture, SpSize *size)
{
  g_auto (GStrv) parts = g_strsplit (picture, " ", 2);
  g_auto (GStrv) rows = g_strsplit (parts[0], "/", -1);

  size->grid = parts[1] != NULL ? sp_grid_find (parts[1]) : SP_GRID_SQUARE;
  size->width = strlen (rows[0]);
  size->height = g_strv_length (rows);
  for (int y = 0; y < size->height; y++)
    g_assert_cmpint (strlen (rows[y]), ==, size->width);

  return g_strjoinv ("", rows);
}

SpLayout *
sp_test_layout_new (const char *picture)
{
  SpSize size = { 0 };
  g_autofree char *cells = read_picture (picture, &size);
  g_autofree guint8 *is_mine = g_malloc (sp_size_get_cells (size));
  const char *start = strchr (cells, 'o');

  for (int cell = 0; cells[cell] != '\0'; cell++)
    is_mine[cell] = cells[cell] == '*';

  return sp_layout_new (size, is_mine, start ? start - cells : SP_NO_CELL);
}

SpPosition *
sp_test_position_new (const char *picture, int mines)
{
  SpSize size = { .mines = mines };
  g_autofree char *cells = read_picture (picture, &size);
  SpPosition *position = sp_position_new (size);

  for (int cell = 0; cells[cell] != '\0'; cell++)
    {
      int value = 0;

      while (sp_cell_to_char (value) != cells[cell])
        {
          value++;
          g_assert_cmpint (value, <, SP_N_CELL_VALUES);
        }
      position->cells[cell] = value;
    }

  return position;
}

char *
sp_test_position_draw (const SpPosition *position)
{
  GString *picture = g_string_new (NULL);

  for (int cell = 0; cell < sp_size_get_cells (position->size); cell++)
    {
      if (cell > 0 && cell % position->size.width == 0)
        g_string_append_c (picture, '/');
      g_string_append_c (picture, sp_cell_to_char (position->cells[cell]));
    }

  return g_string_free (picture, FALSE);
}

int
sp_test_list_neighbours (SpSize size, int cell, int neighbours[8])
{
  gboolean is_hex = size.grid == SP_GRID_HEX || size.grid == SP_GRID_HEX_WRAP;
  gboolean wraps = size.grid == SP_GRID_SQUARE_WRAP || size.grid == SP_GRID_HEX_WRAP;
  int x = cell % size.width, y = cell / size.width, n = 0;

  for (int j = y - 1; j <= y + 1; j++)
    for (int i = x - 1; i <= x + 1; i++)
      {
        double across = i - x + (is_hex ? ((j & 1) - (y & 1)) / 2.0 : 0);
        gboolean is_on_board = i >= 0 && j >= 0 && i < size.width && j < size.height;

        if ((i != x || j != y) && ABS (across) <= 1 && (wraps || is_on_board))
          neighbours[n++] =
            (j + size.height) % size.height * size.width + (i + size.width) % size.width;
      }

  return n;
}

SpSize
sp_test_size_on (SpSize size, SpGrid grid)
{
  size.grid = grid;
  if (sp_grid_wraps (grid))
    {
      size.width = MAX (size.width, 4);
      size.height = MAX (size.height + (grid == SP_GRID_HEX_WRAP ? size.height % 2 : 0), 4);
    }

  return size;
}

void
sp_test_add_grids (const char *prefix, GTestDataFunc func)
{
  for (SpGrid grid = 0; grid < SP_N_GRIDS; grid++)
    {
      g_autofree char *path = g_strconcat (prefix, sp_grid_get_id (grid), NULL);

      g_test_add_data_func (path, GINT_TO_POINTER (grid), func);
    }
}

SpGame *
sp_test_game_new (const char *picture, SpRules rules)
{
  g_autoptr (SpLayout) layout = sp_test_layout_new (picture);
  g_autoptr (SpRecord) record = sp_record_new (layout->size, rules);

  sp_record_set_layout (record, layout);
  return sp_game_new (record);
}

void
sp_test_game_play (SpGame *game, const char *moves)
{
  static const char letters[] = "ofcurm";
  static const SpEventKind kinds[] = {
    SP_EVENT_OPEN, SP_EVENT_FLAG, SP_EVENT_CHORD,
    SP_EVENT_UNDO, SP_EVENT_REDO, SP_EVENT_QUESTION_MARKS,
  };
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);

  for (char **word = words; *word != NULL; word++)
    {
      SpEvent event = {
        .time_ms = sp_record_get_duration_ms (sp_game_get_record (game)) + 100,
        .kind = kinds[strchr (letters, **word) - letters],
      };
      char *comma;

      event.x = g_ascii_strtoll (*word + 1, &comma, 10);
      if (*comma == ',')
        event.y = g_ascii_strtoll (comma + 1, NULL, 10);
      sp_game_play (game, event);
    }
}

char *
sp_test_find_shared (const char *name)
{
  const char *folder = g_getenv ("SAPPER_SHARED_DIR");
  g_autofree char *path = folder ? g_build_filename (folder, name, NULL) : NULL;

  if (path != NULL && g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&path);

  g_test_skip ("The reference data is not beside this checkout");
  return NULL;
}

static int
remove_entry (const char *path, const struct stat *info, int type, struct FTW *place)
{
  return remove (path);
}

void
sp_test_remove_folder (const char *folder)
{
  g_assert_no_errno (nftw (folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS));
}

int
sp_test_run_at_home (void)
{
  g_autofree char *home = g_dir_make_tmp ("sapper-XXXXXX", NULL);
  int status;

  g_setenv ("HOME", home, TRUE);
  g_unsetenv ("XDG_CONFIG_HOME");
  g_unsetenv ("XDG_DATA_HOME");
  status = g_test_run ();
  sp_test_remove_folder (home);
  return status;
}
