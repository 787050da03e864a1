/* What the reader and writer of a format work with. Private to this folder.
 *
 * A reader fails with the cause alone. The file, the format and the place where its cursor or its
 * lines stand are added for it. */

#pragma once

#include <glib/gi18n.h>

#include "core/sp-error.h"
#include "formats/sp-cursor.h"
#include "formats/sp-date.h"
#include "formats/sp-formats.h"
#include "formats/sp-text.h"

#define SP_MAX_CELL_PX 4096

struct _SpSource
{
  const char *name;       /* may be NULL */
  const SpFormat *named;  /* the format that the name asks for, or NULL */
  const SpFormat *format; /* the one being read */
  SpCursor cursor;
  SpLines lines;
  GPtrArray *documents;
  gint64 n_cells;
};

struct _SpSink
{
  GString *bytes;
  GStrvBuilder *notes;
};

/* The lines of a text that seemed to hold something, but made no sense. */
typedef struct
{
  int n_lines, first;
} SpSkipped;

extern const SpFormat sp_format_avf;
extern const SpFormat sp_format_board;
extern const SpFormat sp_format_evf;
extern const SpFormat sp_format_evfs;
extern const SpFormat sp_format_gnome_scores;
extern const SpFormat sp_format_mbf;
extern const SpFormat sp_format_metasweeper;
extern const SpFormat sp_format_mine;
extern const SpFormat sp_format_mvf;
extern const SpFormat sp_format_pttacg;
extern const SpFormat sp_format_rawvf;
extern const SpFormat sp_format_rmv;
extern const SpFormat sp_format_sapper;
extern const SpFormat sp_format_share_code;
extern const SpFormat sp_format_tatham;

/* Takes @document, even if the file then holds too much. Unless it says otherwise, it is in the
 * source's format and begins on the current line. */
gboolean sp_source_add (SpSource *source, SpDocument *document, GError **error);

/* The document that was added last. There must be one. */
SpDocument *sp_source_get_last (const SpSource *source);

/* Counts @n_lines from line @number on, and notes all that were counted, if any. */
void sp_skipped_add (SpSkipped *skipped, int number, int n_lines);
void sp_note_skipped (SpDocument *document, SpSkipped skipped);

/* Notes that a position shows some mines, but not so as to give a layout. */
void sp_note_hidden_mines (SpDocument *document);

/* Appends a big-endian integer. */
void sp_sink_put (SpSink *sink, guint64 value, int n_bytes);

/* Appends the line "@key: @name", unless @name is NULL or blank. */
void sp_sink_put_name_line (SpSink *sink, const char *key, const char *name);

/* Tells the player of something that the format cannot carry. */
void sp_sink_note (SpSink *sink, const char *sentence);

/* For a format without a start cell: tells the player, if @document is a board that has one. */
void sp_sink_note_lost_start (SpSink *sink, const SpDocument *document);

/* Reads the number that is all of @value, or fails on the @line that has it. */
gboolean sp_read_line_number (const char *line, const char *value, int *number, GError **error);

/* Checks and failures that several formats have. Like sp_fail(), a failure returns FALSE. */
gboolean sp_check_file_length (guint64 length, GError **error);
gboolean sp_check_n_events (guint n_events, GError **error);
gboolean sp_check_mine_count (int n_mines, SpSize claimed, GError **error);
gboolean sp_fail_cut (GError **error);
gboolean sp_fail_on_line (GError **error, const char *line);
gboolean sp_fail_on_missing_line (GError **error, const char *line);
gboolean sp_fail_on_version (GError **error, int version);

/* Begins the message in @error with @name, which may be in any encoding. */
void sp_error_add_name (GError **error, const char *name);
