/* Where a board lies in its view. */

#include "picture/sp-viewport.h"

#include <math.h>

/* In logical pixels. */
#define MARGIN 10
#define FIT_TILE_MIN 16
#define FIT_TILE_MAX 80

static const int zoom_steps[] = { 1,  2,  3,  4,  5,  6,  8,  10, 12, 14, 16,
                                  20, 24, 28, 32, 40, 48, 56, 64, 80, 96, SP_MOST_TILE_SIZE };

static int
to_device (const SpViewport *viewport, int logical)
{
  return lround (logical * viewport->scale);
}

int
sp_viewport_get_margin (const SpViewport *viewport)
{
  return to_device (viewport, MARGIN);
}

/* The board */

SpTiling
sp_viewport_get_tiling (const SpViewport *viewport)
{
  return sp_tiling_init (viewport->size.grid, viewport->tile_px);
}

SpRectangle
sp_viewport_get_window (const SpViewport *viewport)
{
  return (SpRectangle){ viewport->across.first, viewport->down.first, viewport->size.width,
                        viewport->size.height };
}

SpRectangle
sp_viewport_get_drawn (const SpViewport *viewport)
{
  return sp_rectangle_grow (sp_viewport_get_window (viewport), sp_grid_wraps (viewport->size.grid));
}

static SpRectangle
get_bounds_at (const SpViewport *viewport, int tile_px)
{
  return sp_tiling_get_bounds (sp_tiling_init (viewport->size.grid, tile_px),
                               sp_viewport_get_drawn (viewport));
}

SpRectangle
sp_viewport_get_bounds (const SpViewport *viewport)
{
  return get_bounds_at (viewport, viewport->tile_px);
}

/* Scrolling */

/* The board along one axis. */
typedef struct
{
  int n_cells;
  int step;  /* from one cell to the next */
  int start; /* of its bounds in the tiling */
  int spare; /* of the view; negative if the board overflows */
} Extent;

static Extent
get_extent (const SpViewport *viewport, const SpAxis *axis)
{
  SpTiling tiling = sp_viewport_get_tiling (viewport);
  SpRectangle bounds = sp_viewport_get_bounds (viewport);
  int room = axis->length - 2 * sp_viewport_get_margin (viewport);

  if (axis == &viewport->across)
    return (Extent){ viewport->size.width, tiling.width, bounds.x, room - bounds.width };

  return (Extent){ viewport->size.height, tiling.pitch, bounds.y, room - bounds.height };
}

/* The offset nearest to @offset that the window allows. */
static int
clamp_offset (const SpViewport *viewport, const SpAxis *axis, int offset)
{
  Extent extent = get_extent (viewport, axis);
  int most = sp_viewport_get_margin (viewport) - extent.start;

  return extent.spare >= 0 ? most + extent.spare / 2 : CLAMP (offset, most + extent.spare, most);
}

static void
place_axis (SpViewport *viewport, SpAxis *axis, int offset)
{
  int clamped = clamp_offset (viewport, axis, offset);

  axis->slack = clamped == axis->offset ? axis->slack : 0;
  axis->offset = clamped;
}

/* What scrolling cannot give, a wrapping board makes up by moving its window. */
static void
pan_axis (SpViewport *viewport, SpAxis *axis, int offset)
{
  Extent extent = get_extent (viewport, axis);
  double n_cells = (double) (clamp_offset (viewport, axis, offset) - offset) / extent.step;

  if (sp_grid_wraps (viewport->size.grid))
    axis->first += (int) (-extent.spare < extent.step ? round (n_cells)
                          : n_cells < 0               ? floor (n_cells)
                                                      : ceil (n_cells));

  axis->offset = clamp_offset (viewport, axis, offset);
  axis->slack = sp_grid_wraps (viewport->size.grid) ? offset - axis->offset : 0;
}

void
sp_viewport_scroll_to (SpViewport *viewport, int offset_x, int offset_y)
{
  pan_axis (viewport, &viewport->across, offset_x);
  pan_axis (viewport, &viewport->down, offset_y);
}

/* Zooming */

static void
set_tile (SpViewport *viewport, int tile_px, double x, double y)
{
  SpTiling before = sp_viewport_get_tiling (viewport);
  SpTiling after = sp_tiling_init (viewport->size.grid, tile_px);

  viewport->tile_px = after.width;
  place_axis (viewport, &viewport->across,
              lround (x - (x - viewport->across.offset) * after.width / before.width));
  place_axis (viewport, &viewport->down,
              lround (y - (y - viewport->down.offset) * after.pitch / before.pitch));
}

static int
get_whole_board_tile (const SpViewport *viewport)
{
  int margins = 2 * sp_viewport_get_margin (viewport);
  int width = viewport->across.length - margins, height = viewport->down.length - margins;
  int tile_px =
    MIN (width / viewport->size.width, 2 * MIN (height / viewport->size.height, width) + 1);

  while (tile_px > 1 && (get_bounds_at (viewport, tile_px).width > width ||
                         get_bounds_at (viewport, tile_px).height > height))
    tile_px--;

  return MAX (tile_px, 1);
}

static int
get_fitting_tile (const SpViewport *viewport)
{
  int tile_px = get_whole_board_tile (viewport);

  if (viewport->fixed_size > 0)
    return to_device (viewport, viewport->fixed_size);

  return CLAMP (tile_px, to_device (viewport, FIT_TILE_MIN), to_device (viewport, FIT_TILE_MAX));
}

static void
fit (SpViewport *viewport)
{
  viewport->fitted = TRUE;
  viewport->shows_whole = FALSE;
  set_tile (viewport, get_fitting_tile (viewport), viewport->across.length / 2.0,
            viewport->down.length / 2.0);
}

void
sp_viewport_set_board (SpViewport *viewport, SpSize size)
{
  gboolean same = size.width == viewport->size.width && size.height == viewport->size.height &&
                  size.grid == viewport->size.grid;

  viewport->size = size;
  if (same)
    return;

  viewport->across.first = viewport->down.first = 0;
  fit (viewport);
  place_axis (viewport, &viewport->across, G_MAXINT);
  place_axis (viewport, &viewport->down, G_MAXINT);
}

void
sp_viewport_set_view (SpViewport *viewport, int width, int height, double scale)
{
  int rescaled = lround (viewport->tile_px * scale / viewport->scale);

  viewport->across.length = width;
  viewport->down.length = height;
  viewport->scale = scale;
  set_tile (viewport, viewport->fitted ? get_fitting_tile (viewport) : MAX (rescaled, 1), 0, 0);
}

void
sp_viewport_fix (SpViewport *viewport, int fixed_size)
{
  viewport->fixed_size = fixed_size;
  fit (viewport);
}

void
sp_viewport_zoom (SpViewport *viewport, int tile_px, double x, double y)
{
  viewport->fitted = viewport->shows_whole = FALSE;
  set_tile (viewport, CLAMP (tile_px, 1, to_device (viewport, SP_MOST_TILE_SIZE)), x, y);
}

void
sp_viewport_fit (SpViewport *viewport)
{
  int whole = get_whole_board_tile (viewport);

  if (whole >= get_fitting_tile (viewport) || viewport->shows_whole)
    fit (viewport);
  else
    {
      sp_viewport_zoom (viewport, whole, viewport->across.length / 2.0,
                        viewport->down.length / 2.0);
      viewport->shows_whole = TRUE;
    }
}

/* Under the least step there is still a single device pixel. */
static int
take_step (const SpViewport *viewport, int tile_px, gboolean is_up)
{
  int below = 1;

  for (gsize i = 0; i < G_N_ELEMENTS (zoom_steps); i++)
    {
      int step_px = sp_tiling_init (viewport->size.grid, to_device (viewport, zoom_steps[i])).width;

      if (step_px < tile_px)
        below = step_px;
      else if (is_up && step_px > tile_px)
        return step_px;
    }

  return is_up ? tile_px : below;
}

int
sp_viewport_step_zoom (const SpViewport *viewport, int n_steps)
{
  int tile_px = viewport->tile_px;

  for (int i = 0; i < ABS (n_steps); i++)
    tile_px = take_step (viewport, tile_px, n_steps > 0);

  return tile_px;
}

/* Bringing cells into view */

/* Of the copies of the column or row @at on a wrapping board, the nearest to the view's middle. */
static double
find_nearest (const SpViewport *viewport, const SpAxis *axis, double at)
{
  Extent extent = get_extent (viewport, axis);
  double middle = (axis->length / 2.0 - axis->offset) / extent.step;

  return sp_grid_wraps (viewport->size.grid)
           ? at + extent.n_cells * round ((middle - at) / extent.n_cells)
           : at;
}

static void
centre_axis (SpViewport *viewport, SpAxis *axis, double at)
{
  Extent extent = get_extent (viewport, axis);

  if (extent.spare < 0)
    pan_axis (viewport, axis,
              lround (axis->length / 2.0 - find_nearest (viewport, axis, at) * extent.step));
}

void
sp_viewport_centre (SpViewport *viewport, double x, double y)
{
  centre_axis (viewport, &viewport->across, x);
  centre_axis (viewport, &viewport->down, y);
}

/* For the pixels of the tiling from @start on, which are those of the cells from @first on. */
static void
reveal_along (SpViewport *viewport, SpAxis *axis, int first, int start, int length)
{
  Extent extent = get_extent (viewport, axis);
  int room = axis->length - length;
  int padding = MIN (extent.step * 3 / 2, room / 2);
  int at;

  if (extent.spare >= 0)
    return;

  start += ((int) find_nearest (viewport, axis, first) - first) * extent.step;
  at = axis->offset + start;
  if (room < 0 || at < -2 * extent.step || at > room + 2 * extent.step)
    pan_axis (viewport, axis, room / 2 - start);
  else
    pan_axis (viewport, axis, CLAMP (at, padding, room - padding) - start);
}

void
sp_viewport_reveal_area (SpViewport *viewport, SpRectangle cells)
{
  SpRectangle pixels = sp_tiling_get_bounds (sp_viewport_get_tiling (viewport), cells);

  reveal_along (viewport, &viewport->across, cells.x, pixels.x, pixels.width);
  reveal_along (viewport, &viewport->down, cells.y, pixels.y, pixels.height);
}

void
sp_viewport_reveal (SpViewport *viewport, int cell)
{
  SpPlace place = sp_size_get_place (viewport->size, cell);

  sp_viewport_reveal_area (viewport, (SpRectangle){ place.x, place.y, 1, 1 });
}

/* The room that the board takes */

int
sp_viewport_get_snug_height (const SpViewport *viewport)
{
  SpViewport tall = *viewport;

  tall.down.length = G_MAXINT;
  return get_bounds_at (viewport, get_fitting_tile (&tall)).height +
         2 * sp_viewport_get_margin (viewport);
}

void
sp_viewport_get_fixed_view (const SpViewport *viewport, int *width, int *height)
{
  SpRectangle bounds = get_bounds_at (viewport, to_device (viewport, viewport->fixed_size));
  int margins = 2 * sp_viewport_get_margin (viewport);

  *width = ceil ((bounds.width + margins) / viewport->scale);
  *height = ceil ((bounds.height + margins) / viewport->scale);
}

gboolean
sp_viewport_overflows (const SpViewport *viewport)
{
  return get_extent (viewport, &viewport->across).spare < 0 ||
         get_extent (viewport, &viewport->down).spare < 0;
}

gboolean
sp_viewport_can_pan (const SpViewport *viewport)
{
  return sp_grid_wraps (viewport->size.grid) || sp_viewport_overflows (viewport);
}

/* Between cells and the view */

SpPlace
sp_viewport_get_place (const SpViewport *viewport, int cell)
{
  SpRectangle window = sp_viewport_get_window (viewport);
  SpPlace place = sp_size_get_place (viewport->size, cell);

  return (SpPlace){ window.x + sp_modulo (place.x - window.x, window.width),
                    window.y + sp_modulo (place.y - window.y, window.height) };
}

int
sp_viewport_list_places (const SpViewport *viewport, int cell, SpPlace places[SP_MAX_COPIES])
{
  SpRectangle drawn = sp_viewport_get_drawn (viewport);
  SpPlace own = sp_viewport_get_place (viewport, cell);
  SpSize size = viewport->size;
  int n = 0;

  for (int y = own.y - size.height; y <= own.y + size.height; y += size.height)
    for (int x = own.x - size.width; x <= own.x + size.width; x += size.width)
      if (sp_rectangle_contains (drawn, x, y))
        places[n++] = (SpPlace){ x, y };

  return n;
}

SpRectangle
sp_viewport_get_box (const SpViewport *viewport, SpPlace place)
{
  SpRectangle box = sp_tiling_get_box (sp_viewport_get_tiling (viewport), place);

  box.x += viewport->across.offset;
  box.y += viewport->down.offset;
  return box;
}

SpRectangle
sp_viewport_get_cell_box (const SpViewport *viewport, int cell)
{
  return sp_viewport_get_box (viewport, sp_viewport_get_place (viewport, cell));
}

SpRectangle
sp_viewport_get_cell_face (const SpViewport *viewport, int cell)
{
  return sp_tiling_get_face (sp_viewport_get_tiling (viewport),
                             sp_viewport_get_cell_box (viewport, cell));
}

SpRectangle
sp_viewport_get_view (const SpViewport *viewport)
{
  return (SpRectangle){ -viewport->across.offset, -viewport->down.offset, viewport->across.length,
                        viewport->down.length };
}

gboolean
sp_viewport_shows (const SpViewport *viewport, int cell)
{
  SpRectangle box =
    sp_tiling_get_box (sp_viewport_get_tiling (viewport), sp_viewport_get_place (viewport, cell));

  return sp_rectangle_contains (sp_viewport_get_view (viewport), box.x + box.width / 2,
                                box.y + box.height / 2);
}

gboolean
sp_viewport_shows_part (const SpViewport *viewport, int cell)
{
  SpPlace places[SP_MAX_COPIES];

  for (int i = sp_viewport_list_places (viewport, cell, places); i-- > 0;)
    {
      SpRectangle part =
        sp_rectangle_intersect (sp_tiling_get_box (sp_viewport_get_tiling (viewport), places[i]),
                                sp_viewport_get_view (viewport));

      if (part.width > 0 && part.height > 0)
        return TRUE;
    }

  return FALSE;
}

SpRectangle
sp_viewport_get_visible (const SpViewport *viewport)
{
  return sp_rectangle_intersect (
    sp_tiling_cover (sp_viewport_get_tiling (viewport), sp_viewport_get_view (viewport)),
    sp_viewport_get_window (viewport));
}

/* Makes @units lie off the board if @at is outside the view. */
static int
keep_to_view (SpAxis axis, double at, int units, int end)
{
  if (at < 0)
    return MIN (units, -1);

  return at < axis.length ? units : MAX (units, end);
}

void
sp_viewport_locate (const SpViewport *viewport, double x, double y, int cell_px, int *board_x,
                    int *board_y)
{
  SpSize size = viewport->size;
  SpPlace place =
    sp_tiling_find (sp_viewport_get_tiling (viewport), (int) floor (x) - viewport->across.offset,
                    (int) floor (y) - viewport->down.offset);
  SpRectangle box = sp_viewport_get_box (viewport, place);

  if (sp_rectangle_contains (sp_viewport_get_drawn (viewport), place.x, place.y))
    place = sp_size_get_place (size, sp_size_find_cell (size, place));
  else
    place = (SpPlace){ place.x - viewport->across.first, place.y - viewport->down.first };

  *board_x = keep_to_view (viewport->across, x,
                           place.x * cell_px + (int) ((x - box.x) * cell_px / box.width),
                           size.width * cell_px);
  *board_y =
    keep_to_view (viewport->down, y, place.y * cell_px + (int) ((y - box.y) * cell_px / box.height),
                  size.height * cell_px);
}

SpPoint
sp_viewport_get_point (const SpViewport *viewport, double column, double row)
{
  SpPlace place = { (int) floor (column), (int) floor (row) };
  int cell = sp_size_get_cell (viewport->size, place.x, place.y);
  SpRectangle box = sp_viewport_get_box (
    viewport, cell != SP_NO_CELL
                ? sp_viewport_get_place (viewport, cell)
                : (SpPlace){ place.x + viewport->across.first, place.y + viewport->down.first });

  return (SpPoint){ box.x + (column - place.x) * box.width, box.y + (row - place.y) * box.height };
}

gboolean
sp_viewport_is_leap (const SpViewport *viewport, SpPoint from, SpPoint to)
{
  SpRectangle bounds = sp_viewport_get_bounds (viewport);

  return sp_grid_wraps (viewport->size.grid) &&
         (2 * fabs (to.x - from.x) > bounds.width || 2 * fabs (to.y - from.y) > bounds.height);
}
