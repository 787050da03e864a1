/* Real files of other programs, against the figures that those programs give. */

#include <string.h>

#include "core/sp-board-metrics.h"
#include "sp-formats-support.h"

/* The rows of a table of the samples, the header first. NULL without the reference data. */
static GPtrArray *
load_table (const char *name)
{
  g_autofree char *relative = g_build_filename ("formats", "samples", name, NULL);
  g_autofree char *path = sp_test_find_shared (relative);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  GPtrArray *rows;

  if (path == NULL)
    return NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  lines = g_strsplit (g_strchomp (text), "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    g_ptr_array_add (rows, g_strsplit (*line, "\t", -1));

  g_assert_cmpuint (rows->len, >, 1);
  return rows;
}

static GBytes *
load_sample (const char *name)
{
  g_autofree char *folder = sp_test_find_shared ("formats/samples");
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

/* With no name, so that the content alone tells the format. */
static SpDocument *
read_sample (const char *name)
{
  g_autoptr (GBytes) bytes = load_sample (name);

  return sp_test_read (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
}

static void
check_figures (const SpDocument *document, char **header, char **row)
{
  const SpLayout *layout = document->layout;
  SpBoardMetrics board = layout ? sp_board_metrics_measure (layout) : (SpBoardMetrics){ 0 };
  SpMetrics game = document->record ? sp_metrics_measure (document->record, 0) : (SpMetrics){ 0 };
  const struct
  {
    const char *column;
    gint64 value;
  } figures[] = {
    { "width", document->size.width },
    { "height", document->size.height },
    { "mines", document->size.mines },
    { "time_ms", game.time_ms },
    { "3bv", board.bbbv },
    { "openings", board.openings },
    { "islands", board.islands },
    { "left", game.clicks.left },
    { "right", game.clicks.right },
    { "double", game.clicks.chords },
    { "solved_3bv", game.solved_bbbv },
    { "zini", layout ? sp_zini_measure (layout, SP_ZINI_GREEDY) : 0 },
    { "hzini", layout ? sp_zini_measure (layout, SP_ZINI_HUMAN) : 0 },
  };

  for (int i = 1; strcmp (header[i], "source") != 0; i++)
    {
      g_autofree char *value = NULL;

      for (gsize j = 0; j < G_N_ELEMENTS (figures); j++)
        if (strcmp (header[i], figures[j].column) == 0)
          value = g_strdup_printf ("%" G_GINT64_FORMAT, figures[j].value);
      if (strcmp (header[i], "result") == 0)
        value = g_strdup (sp_metrics_get_result (&game));

      if (*row[i] != '\0' && g_strcmp0 (value, row[i]) != 0)
        g_test_fail_printf ("%s as %s: %s is %s, not %s", row[0], document->format->id, header[i],
                            value, row[i]);
    }
}

static void
check_table (const char *name, const char *const *conversions)
{
  g_autoptr (GPtrArray) rows = load_table (name);

  for (guint i = 1; rows != NULL && i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      g_autoptr (SpDocument) document = read_sample (row[0]);

      check_figures (document, rows->pdata[0], row);
      for (const char *const *to = conversions; document->layout != NULL && *to != NULL; to++)
        {
          g_autofree char *notes = NULL;
          g_autoptr (SpDocument) converted = sp_test_convert (document, *to, &notes);

          if (strstr (notes, "Question marks were switched") == NULL)
            check_figures (converted, rows->pdata[0], row);
        }
    }
}

static void
test_replays (void)
{
  check_table ("expected.tsv", (const char *const[]){ ".sapper", ".evf", ".rawvf", NULL });
}

static void
test_boards (void)
{
  check_table ("boards/expected.tsv",
               (const char *const[]){ ".board", ".mine", ".mbf", ".tatham", ".code", NULL });
}

static void
test_tatham_ids (void)
{
  g_autoptr (GPtrArray) rows = load_table ("boards/tatham_ids.tsv");

  for (guint i = 1; rows != NULL && i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      g_autoptr (SpDocument) masked = sp_test_read (row[0], -1, NULL);
      g_autoptr (SpDocument) plain = sp_test_read (row[1], -1, NULL);
      g_autoptr (GBytes) written = sp_formats_write (plain, plain->format, NULL, NULL);

      sp_test_assert_same_layout (masked->layout, plain->layout);
      g_assert_cmpint (plain->size.mines, ==, g_ascii_strtoll (row[2], NULL, 10));
      g_assert_cmpmem (g_bytes_get_data (written, NULL), g_bytes_get_size (written) - 1, row[0],
                       strlen (row[0]));
    }
}

static void
test_names (void)
{
  static const char *const names[][2] = {
    { "avf/custom_8x11_gbk_name.avf", "王嘉宁*" },
    { "avf/beg_question_marks.avf", "中文_English" },
    { "rmv/v1_exp_gbk_name.rmv", "王嘉宁*" },
    { "rmv/v1_exp_utf8_name.rmv", "aaȑaa Kolar" },
    { "rmv/v2_utf8_name.rmv", "aaȑaa Kolar" },
    { "mvf/v2007_exp_cp1250_name.mvf", "*ñs*" },
    { "evf/v3_beg_utf8_name.evf", "王嘉宁*" },
    { "rawvf/rev3_nested_openings.rawvf", "双击设置姓名" },
  };
  g_autofree char *folder = sp_test_find_shared ("formats/samples");

  for (gsize i = 0; folder != NULL && i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (SpDocument) document = read_sample (names[i][0]);

      g_assert_true (
        g_pattern_match_simple (names[i][1], sp_record_get_info (document->record)->player));
    }
}

/* A RAWVF file has no end mark, so one that is cut between lines is an unfinished game. */
static void
test_cut_replays (void)
{
  g_autoptr (GPtrArray) rows = load_table ("expected.tsv");

  for (guint i = 1; rows != NULL && i < rows->len; i++)
    {
      const char *name = ((char **) rows->pdata[i])[0];
      g_autoptr (GBytes) bytes = load_sample (name);

      for (int part = 1; part < 16 && !g_str_has_suffix (name, ".rawvf"); part++)
        {
          sp_test_assert_refused (g_bytes_get_data (bytes, NULL),
                                  g_bytes_get_size (bytes) * part / 20, name,
                                  "* replay, byte *: The file ends too early");
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/samples/replays", test_replays);
  g_test_add_func ("/samples/boards", test_boards);
  g_test_add_func ("/samples/tatham-ids", test_tatham_ids);
  g_test_add_func ("/samples/names", test_names);
  g_test_add_func ("/samples/cut-replays", test_cut_replays);
  return g_test_run ();
}
