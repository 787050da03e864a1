/* Where the title of a plot and the entries of its legend go, so that none covers another. */

#pragma once

#include <pango/pango.h>

/* An entry is a piece of its line, a gap, and its name. */
#define SP_PLOT_SWATCH_PX 16
#define SP_PLOT_GAP_PX 6

/* @texts are the title and then the names, any of which may be NULL. Stores a box for each, within
 * @width, and returns their height. Text that is too long for its box wraps in it. */
int sp_plot_heading_lay_out (PangoLayout *layout, const char *const *texts, guint n_texts,
                             int width, PangoRectangle *boxes);
