/* The symbol for each kind of the coach's findings: a regular polygon. */

#include "app/replay/sp-finding-symbol.h"

#include <math.h>

static const struct
{
  int corners;
  double turn; /* of the first corner from the top, in whole turns */
  double size;
  double red, green, blue;
} symbols[] = {
  [SP_FINDING_NEEDLESS_GUESS] = { 3, 0, 1.1, 0.90, 0.15, 0.18 },
  [SP_FINDING_FORCED_GUESS] = { 4, 0, 1, 0.90, 0.52, 0.0 },
  [SP_FINDING_WRONG_FLAG] = { 4, 0.125, 1, 0.66, 0.35, 0.78 },
  [SP_FINDING_WASTED_CLICK] = { 12, 0, 0.4, 0.55, 0.55, 0.58 },
  [SP_FINDING_HESITATION] = { 24, 0, 0.8, 0.21, 0.52, 0.89 },
  [SP_FINDING_UNPAID_FLAG] = { 3, 0.5, 1, 0.90, 0.15, 0.18 },
  [SP_FINDING_MISSED_CHORD] = { 6, 0, 0.9, 0.13, 0.63, 0.55 },
};

void
sp_finding_symbol_draw (cairo_t *cr, SpFindingKind kind, double centre_x, double centre_y)
{
  double radius = symbols[kind].size * SP_FINDING_SYMBOL_PX / 2;

  for (int i = 0; i < symbols[kind].corners; i++)
    {
      double angle = 2 * G_PI * (symbols[kind].turn + (double) i / symbols[kind].corners);

      cairo_line_to (cr, centre_x + radius * sin (angle), centre_y - radius * cos (angle));
    }

  cairo_set_source_rgb (cr, symbols[kind].red, symbols[kind].green, symbols[kind].blue);
  cairo_fill (cr);
}
