/* Reading and writing every file format: the one header that callers need. All of it may be used
 * from any thread. Errors are in SP_ERROR, or are GLib's, and name the file, format, place and
 * cause: "game.avf: AVF replay, byte 212: The file ends too early". */

#pragma once

#include <gio/gio.h>

#include "formats/sp-document.h"

#define SP_MAX_FILE_MIB 32
#define SP_MAX_FILE_BYTES ((gsize) SP_MAX_FILE_MIB << 20)
#define SP_MAX_LEAD_IN_BYTES 262144 /* of text, before a format or a typed board shows itself */
#define SP_MAX_EVENTS 2000000       /* in one game */
#define SP_MAX_CHANGES 12000000     /* cells changed by all its moves: only undo can get there */
#define SP_MAX_DOCUMENTS 200000     /* boards, positions or scores in one file */
#define SP_MAX_CELLS 20000000       /* on all its boards together */

typedef struct _SpSource SpSource;
typedef struct _SpSink SpSink;

struct _SpFormat
{
  const char *id;            /* for scripts: "avf" */
  const char *title;         /* for people, through gettext(): "AVF replay" */
  SpDocumentKind kind;       /* what it holds */
  const char *extensions[3]; /* without the dot, the usual one first, ended by NULL */
  const char *mime_type;
  gboolean is_text;
  gboolean has_grids; /* it can tell of others than the square one */

  /* Called only by the functions below. @write is NULL for a format that is only read. A text
   * format may have @guess, to claim by weaker signs a text that no @sniff does. */
  gboolean (*sniff) (SpSource *source);
  gboolean (*guess) (SpSource *source);
  gboolean (*read) (SpSource *source, GError **error);
  gboolean (*write) (const SpDocument *document, SpSink *sink, GError **error);
};

/* Every format, ended by NULL. */
const SpFormat *const *sp_formats_list (void);

/* The format that the extension of @name stands for, or NULL. */
const SpFormat *sp_formats_find (const char *name);

/* Whether a board on @grid can be written in @format. */
gboolean sp_format_can_write (const SpFormat *format, SpGrid grid);

/* Reads a file's bytes or pasted text, telling the format from the content. @name may be NULL: it
 * breaks ties, begins messages, and gives the board size of GNOME Mines scores. Returns an array
 * that owns one SpDocument or more, whose notes the caller should pass on. */
GPtrArray *sp_formats_read (const void *data, gsize length, const char *name, GError **error);

/* The same for a file, and for a path as typed on a command line, where "-" is standard input. */
GPtrArray *sp_formats_load (GFile *file, GCancellable *cancellable, GError **error);
GPtrArray *sp_formats_load_path (const char *path, GError **error);

/* Writes @document in @format, or refuses. @notes, which may be NULL, gets a translated sentence
 * for each thing that the format could not carry. */
GBytes *sp_formats_write (const SpDocument *document, const SpFormat *format, GStrv *notes,
                          GError **error);

/* The same, to @file in the format that its extension names. A failure leaves @file as it was. */
gboolean sp_formats_save (const SpDocument *document, GFile *file, GStrv *notes,
                          GCancellable *cancellable, GError **error);

/* The last step of that, for @bytes that were made elsewhere. */
gboolean sp_formats_save_bytes (GBytes *bytes, GFile *file, GError **error);

/* The text forms, each with its header and a final newline. A position shows no mine. */
char *sp_board_to_text (const SpLayout *layout);
char *sp_position_to_text (const SpPosition *position);

/* One word that stands for @layout and its start cell in every release. */
char *sp_share_code_new (const SpLayout *layout);

/* That word, followed by the time to beat if there is one. */
char *sp_share_code_new_challenge (const SpLayout *layout, const SpTimeToBeat *time_to_beat);

/* The paths of the score files that GNOME Mines has left for this user. */
GStrv sp_gnome_scores_list_files (void);
