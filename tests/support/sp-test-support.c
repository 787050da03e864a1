/* Boards for tests, drawn as pictures. */

#include "sp-test-support.h"

#include <ftw.h>
#include <stdio.h>
#include <string.h>

/* Returns the cells of @picture without its row separators. */
static char *
read_picture (const char *picture, SpSize *size)
{
  g_auto (GStrv) rows = g_strsplit (picture, "/", -1);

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

  return sp_layout_new (size.width, size.height, is_mine, start ? start - cells : SP_NO_CELL);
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
