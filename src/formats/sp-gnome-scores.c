/* The wins that GNOME Mines keeps: a file for each size, named like "30-16-99", or up to its
 * version 3.20 one history of all sizes. As there, a malformed line is left out. */

#include <string.h>

#include "formats/sp-codec.h"
#include "formats/sp-encoding.h"

#define MAX_SECONDS (G_MAXUINT32 / 1000)
#define MAX_DATE_CHARS 40

/* Without the file's name to go by, only a date after 2001 makes two numbers look like a score. */
#define PLAUSIBLE_DATE_US G_GINT64_CONSTANT (1000000000000000)

/* Reads a width, height and mines, with @separator between them. */
static gboolean
parse_size (const char **text, const char *separator, SpSize *size)
{
  gint64 numbers[3];

  for (int i = 0; i < 3; i++)
    if ((i > 0 && !sp_text_skip (text, separator)) || !sp_text_read_int (text, &numbers[i]))
      return FALSE;

  *size =
    (SpSize){ sp_clamp_int (numbers[0]), sp_clamp_int (numbers[1]), sp_clamp_int (numbers[2]) };
  return sp_size_check (*size, NULL);
}

static gboolean
parse_file_name (const char *path, SpSize *size)
{
  g_autofree char *name = g_path_get_basename (path != NULL ? path : "");
  const char *at = name;

  return parse_size (&at, "-", size) && *at == '\0';
}

static gboolean
parse_seconds (const char **text, SpScore *score)
{
  gint64 seconds;

  if (!sp_text_read_int (text, &seconds) || seconds < 0 || seconds > MAX_SECONDS)
    return FALSE;

  score->time_ms = seconds * 1000;
  return TRUE;
}

/* "seconds[#extra] date [name]" */
static gboolean
parse_score (const char *line, SpScore *score, const char **name)
{
  gint64 date;

  if (!parse_seconds (&line, score))
    return FALSE;
  if (*line == '#')
    line += strcspn (line, " ");
  if (!sp_text_skip (&line, " ") || !sp_text_read_int (&line, &date) || date < 0 ||
      date > SP_MAX_DATE_US / G_USEC_PER_SEC)
    return FALSE;

  score->date_us = date * G_USEC_PER_SEC;
  *name = line;
  return *line == '\0' || *line == ' ';
}

/* "date width height mines seconds" */
static gboolean
parse_history (const char *line, SpScore *score)
{
  gsize date_length = strcspn (line, " ");
  const char *rest = line + date_length;
  g_autofree char *date = NULL;

  if (date_length > MAX_DATE_CHARS || !sp_text_skip (&rest, " ") ||
      !parse_size (&rest, " ", &score->size) || !sp_text_skip (&rest, " ") ||
      !parse_seconds (&rest, score) || *rest != '\0')
    return FALSE;

  date = g_strndup (line, date_length);
  score->date_us = sp_date_parse (date);
  return strchr (date, 'T') != NULL && score->date_us != 0;
}

static gboolean
sniff (SpSource *source)
{
  SpScore score;
  gboolean named = parse_file_name (source->name, &score.size);
  const char *line, *name;

  while ((line = sp_lines_next (&source->lines)) != NULL)
    if (parse_history (line, &score) ||
        (parse_score (line, &score, &name) && (named || score.date_us > PLAUSIBLE_DATE_US)))
      return TRUE;

  return FALSE;
}

static gboolean
read_scores (SpSource *source, GError **error)
{
  g_autoptr (SpDocument) document = sp_document_new_scores ();
  SpSize size = { 0 };
  gboolean named = parse_file_name (source->name, &size);
  SpSkipped skipped = { 0 };
  const char *line;

  while ((line = sp_lines_next (&source->lines)) != NULL)
    {
      SpScore score = { size };
      const char *name = NULL;

      if (!(named && parse_score (line, &score, &name)) && !parse_history (line, &score))
        {
          sp_skipped_add (&skipped, source->lines.number, 1);
          continue;
        }
      if (document->scores->len == SP_MAX_DOCUMENTS)
        return sp_fail (error, SP_ERROR_LIMIT, _ ("A file may hold at most %d scores"),
                        SP_MAX_DOCUMENTS);

      score.player = sp_encoding_dup_name (name, TRUE);
      g_array_append_val (document->scores, score);
    }

  source->lines.number = 1;
  if (document->scores->len == 0)
    return sp_fail (error, SP_ERROR_INVALID,
                    _ ("The name of the file must give the size of the board, as in 30-16-99"));

  sp_note_skipped (document, skipped);
  return sp_source_add (source, g_steal_pointer (&document), error);
}

static void
list_folder (GStrvBuilder *paths, const char *data_folder, const char *app)
{
  g_autofree char *folder = g_build_filename (data_folder, app, "scores", NULL);
  g_autofree char *history = g_build_filename (data_folder, app, "history", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;
  SpSize size;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (parse_file_name (name, &size))
        g_strv_builder_add (paths, path);
    }

  if (g_file_test (history, G_FILE_TEST_IS_REGULAR))
    g_strv_builder_add (paths, history);
}

GStrv
sp_gnome_scores_list_files (void)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  g_autofree char *flatpak =
    g_build_filename (g_get_home_dir (), ".var", "app", "org.gnome.Mines", "data", NULL);
  const char *data_folders[] = { g_get_user_data_dir (), flatpak };

  for (gsize i = 0; i < G_N_ELEMENTS (data_folders); i++)
    {
      list_folder (paths, data_folders[i], "org.gnome.Mines");
      list_folder (paths, data_folders[i], "gnome-mines");
    }

  return g_strv_builder_end (paths);
}

const SpFormat sp_format_gnome_scores = {
  .id = "gnome-scores",
  .title = N_ ("GNOME Mines scores"),
  .kind = SP_DOCUMENT_SCORES,
  .mime_type = "text/plain",
  .is_text = TRUE,
  .sniff = sniff,
  .read = read_scores,
};
