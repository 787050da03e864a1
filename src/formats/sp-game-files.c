/* Games as files in a folder. */

#include "formats/sp-game-files.h"

#include "core/sp-metrics.h"
#include "formats/sp-encoding.h"

/* At four bytes each, they leave room in the 255 of a file's name. */
#define MAX_PLAYER_CHARS 40

/* What a path, or a disk from another system, would not take as text. */
#define UNSAFE "/\\:*?\"<>|"

SpDocument *
sp_game_file_sign (const SpRecord *record, const char *own_name)
{
  g_autoptr (SpRecord) copy = sp_record_copy (record, G_MAXUINT);
  SpRecordInfo *info = sp_record_edit_info (copy);

  if (info->player == NULL && own_name != NULL)
    info->player = sp_encoding_dup_name (own_name, TRUE);

  return sp_document_new_game (copy);
}

static char *
dup_level (SpSize size)
{
  return g_strdelimit (sp_size_to_string (size), " ", '-');
}

static char *
dup_stem (const SpRecord *record, SpMetrics metrics)
{
  const char *player = sp_record_get_info (record)->player;
  g_autofree char *level = dup_level (metrics.size);
  g_autofree char *name = player != NULL ? sp_encoding_dup_name (player, TRUE) : NULL;
  GString *stem = g_string_new (level);

  g_string_append_printf (stem, "_%u.%03u_3BV=%d", metrics.time_ms / 1000, metrics.time_ms % 1000,
                          metrics.bbbv);
  if (metrics.state != SP_STATE_WON)
    g_string_append_printf (stem, "_%s", sp_metrics_get_result (&metrics));
  if (name != NULL)
    {
      *g_utf8_offset_to_pointer (name, MIN (g_utf8_strlen (name, -1), MAX_PLAYER_CHARS)) = '\0';
      g_string_append_printf (stem, "_%s", g_strdelimit (name, UNSAFE, '-'));
    }

  return g_string_free (stem, FALSE);
}

/* The 3BV of an unfinished game would tell something of its mines. */
char *
sp_game_file_propose_name (const SpDocument *document, GDateTime *now)
{
  gboolean is_game = document->kind == SP_DOCUMENT_GAME;
  SpMetrics metrics =
    is_game ? sp_metrics_measure (document->record, SP_UNTIL_FIRST_END) : (SpMetrics){ 0 };
  g_autofree char *level = dup_level (document->size);
  g_autofree char *date = g_date_time_format (now, "%F_%H%M%S");
  g_autofree char *stem = sp_state_is_over (metrics.state) ? dup_stem (document->record, metrics)
                                                           : g_strjoin ("_", level, date, NULL);

  return g_strconcat (stem, is_game ? ".sapper" : ".mine", NULL);
}

/* To create the file claims its name, even against another process. */
static GFile *
claim_name (GFile *folder, const char *stem, const char *extension, GError **error)
{
  for (guint n = 1;; n++)
    {
      g_autofree char *name = n == 1 ? g_strdup_printf ("%s.%s", stem, extension)
                                     : g_strdup_printf ("%s (%u).%s", stem, n, extension);
      g_autoptr (GFile) file = g_file_get_child (folder, name);
      g_autoptr (GError) failure = NULL;
      g_autoptr (GFileOutputStream) stream =
        g_file_create (file, G_FILE_CREATE_NONE, NULL, &failure);

      if (stream != NULL)
        return g_steal_pointer (&file);
      if (!g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_EXISTS))
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return NULL;
        }
    }
}

GFile *
sp_game_file_save (SpRecord *record, const char *own_name, const SpFormat *format, GFile *folder,
                   GError **error)
{
  g_autoptr (SpDocument) document = sp_game_file_sign (record, own_name);
  g_autoptr (GBytes) bytes = sp_formats_write (document, format, NULL, error);
  g_autofree char *stem =
    dup_stem (document->record, sp_metrics_measure (record, SP_UNTIL_FIRST_END));
  g_autoptr (GFile) file = NULL;

  if (bytes == NULL)
    return NULL;

  /* If this fails but for the folder being there, the next step says why. */
  g_file_make_directory_with_parents (folder, NULL, NULL);
  file = claim_name (folder, stem, format->extensions[0], error);
  if (file == NULL || sp_formats_save_bytes (bytes, file, error))
    return g_steal_pointer (&file);

  g_file_delete (file, NULL, NULL);
  return NULL;
}
