/* The values of options, read from their text. */

#pragma once

#include "core/sp-grid.h"

#define SP_OPTION_GRID_VALUES "square|hex|square-wrap|hex-wrap"

/* As sp_fail(), with an error in G_OPTION_ERROR, which stands for wrong usage. */
gboolean sp_option_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Each of these reads the @text of an option, and leaves the value alone if @text is NULL. A text
 * that makes no sense is wrong usage. */
gboolean sp_option_read_number (const char *option, const char *text, guint min, guint max,
                                guint *value, GError **error);

/* Stores the index of @text in @choices, which end in NULL. */
gboolean sp_option_read_choice (const char *option, const char *text, const char *const *choices,
                                guint *index, GError **error);

/* That of --grid. */
gboolean sp_option_read_grid (const char *text, SpGrid *grid, GError **error);

/* Stores the day as YYYYMMDD. */
gboolean sp_option_read_day (const char *option, const char *text, int *day, GError **error);

/* Fails if both forms of output are asked for. */
gboolean sp_option_check_one_form (gboolean as_csv, gboolean as_json, GError **error);

/* Reads "X,Y" or "X Y", with nothing after it. The cell may be off any board. */
gboolean sp_read_coordinates (const char *text, int *x, int *y);
