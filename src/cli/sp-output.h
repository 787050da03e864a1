/* What sapper-cli prints. It is UTF-8 and the same in every locale. */

#pragma once

#include <json-glib/json-glib.h>

#include "core/sp-size.h"

/* @text as valid UTF-8 with its control characters escaped, which keeps it to one line. */
char *sp_output_escape (const char *text);

/* One line on standard error, escaped likewise. */
void sp_output_complain (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Draws a bar on standard error if that is a terminal and the work is taking a while. A @fraction
 * of 1 clears it. It has the form of an SpSolverProgressFunc. */
void sp_output_show_progress (double fraction, gpointer unused);

/* Whether standard output still takes what is printed. Ask right after printing, while errno has
 * the cause. */
gboolean sp_output_is_open (void);

/* The same after a flush. The second is for the end of the run, and tells of a failure. */
gboolean sp_output_flush (void);
gboolean sp_output_finish (void);

/* @object on one line, with no newline. */
char *sp_output_format_json (JsonObject *object);
void sp_output_print_json (JsonObject *object);

/* The keys, or the values, of @object as a line of CSV. Text stays text in a spreadsheet. */
void sp_output_print_csv_keys (JsonObject *object);
void sp_output_print_csv (JsonObject *object);

/* A value as plain text: "" for null. */
char *sp_output_format_value (JsonNode *value);

/* These set a member, or make it null if @text is NULL or @date_us is 0. A date is ISO 8601, in
 * UTC. */
void sp_output_set_text (JsonObject *object, const char *key, const char *text);
void sp_output_set_date (JsonObject *object, const char *key, gint64 date_us);

/* Likewise for a number that may be NAN, which is rounded to thousandths. */
void sp_output_set_ratio (JsonObject *object, const char *key, double ratio);

/* These make it null for a negative number. */
void sp_output_set_thousandths (JsonObject *object, const char *key, gint64 thousandths);
void sp_output_set_count (JsonObject *object, const char *key, gint64 count);

/* Sets the members width, height and mines. */
void sp_output_set_size (JsonObject *object, SpSize size);

/* These set a member to one cell as [x, y], or to a list of the int @cells. */
void sp_output_set_cell (JsonObject *object, const char *key, int cell, SpSize size);
void sp_output_set_cells (JsonObject *object, const char *key, const GArray *cells, SpSize size);
