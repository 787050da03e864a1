/* Maps of a whole game, drawn over its board. Any thread may paint them. */

#pragma once

#include <cairo.h>

#include "picture/sp-viewport.h"
#include "solver/reviewing/sp-speed-coach.h"

typedef enum
{
  SP_MAP_OPENINGS, /* an outline around each one's blank cells */
  SP_MAP_PATH,
  SP_MAP_CLICKS, /* along the top of each cell */
  SP_MAP_ZINI,   /* along the bottom */
  SP_N_MAPS,
} SpMap;

/* A new ARGB image of the view in @viewport, with the maps that have a bit in @maps. */
cairo_surface_t *sp_speed_map_paint (const SpRecord *record, const SpSpeedReview *review,
                                     const SpViewport *viewport, guint maps);

/* What those maps show on @cell, in words; or NULL if nothing but the path. */
char *sp_speed_map_describe (const SpRecord *record, const SpSpeedReview *review, int cell,
                             guint maps);

/* The mark of a click in SP_MAP_CLICKS or SP_MAP_ZINI, centred on (@x, @y). */
void sp_speed_map_draw_click (cairo_t *cr, SpMap map, SpClickUse use, double x, double y,
                              double radius);
