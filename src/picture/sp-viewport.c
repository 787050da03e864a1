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

/* Negative if the board overflows along @axis. */
static int
get_spare (const SpViewport *viewport, SpAxis axis, int n_cells)
{
  return axis.length - n_cells * viewport->tile_px - 2 * sp_viewport_get_margin (viewport);
}

static int
clamp_offset (const SpViewport *viewport, SpAxis axis, int n_cells, int offset)
{
  int margin = sp_viewport_get_margin (viewport);
  int spare = get_spare (viewport, axis, n_cells);

  return spare >= 0 ? margin + spare / 2 : CLAMP (offset, margin + spare, margin);
}

void
sp_viewport_scroll_to (SpViewport *viewport, int offset_x, int offset_y)
{
  viewport->across.offset =
    clamp_offset (viewport, viewport->across, viewport->size.width, offset_x);
  viewport->down.offset = clamp_offset (viewport, viewport->down, viewport->size.height, offset_y);
}

static void
set_tile (SpViewport *viewport, int tile_px, double x, double y)
{
  double factor = (double) tile_px / viewport->tile_px;

  viewport->tile_px = tile_px;
  sp_viewport_scroll_to (viewport, lround (x - (x - viewport->across.offset) * factor),
                         lround (y - (y - viewport->down.offset) * factor));
}

static int
get_whole_board_tile (const SpViewport *viewport)
{
  int margins = 2 * sp_viewport_get_margin (viewport);
  int tile_px = MIN ((viewport->across.length - margins) / viewport->size.width,
                     (viewport->down.length - margins) / viewport->size.height);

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
  gboolean same = size.width == viewport->size.width && size.height == viewport->size.height;

  viewport->size = size;
  if (same)
    return;

  fit (viewport);
  sp_viewport_scroll_to (viewport, G_MAXINT, G_MAXINT);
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
      int step_px = to_device (viewport, zoom_steps[i]);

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

void
sp_viewport_centre (SpViewport *viewport, double x, double y)
{
  sp_viewport_scroll_to (viewport, lround (viewport->across.length / 2.0 - x * viewport->tile_px),
                         lround (viewport->down.length / 2.0 - y * viewport->tile_px));
}

static int
get_revealing_offset (SpAxis axis, int first, int count, int tile_px)
{
  int room = axis.length - count * tile_px;
  int padding = MIN (tile_px * 3 / 2, room / 2);
  int at = axis.offset + first * tile_px;

  if (room < 0 || at < -2 * tile_px || at > room + 2 * tile_px)
    return room / 2 - first * tile_px;

  return CLAMP (at, padding, room - padding) - first * tile_px;
}

void
sp_viewport_reveal_area (SpViewport *viewport, SpRectangle cells)
{
  sp_viewport_scroll_to (
    viewport, get_revealing_offset (viewport->across, cells.x, cells.width, viewport->tile_px),
    get_revealing_offset (viewport->down, cells.y, cells.height, viewport->tile_px));
}

void
sp_viewport_reveal (SpViewport *viewport, int cell)
{
  int width = viewport->size.width;

  sp_viewport_reveal_area (viewport, (SpRectangle){ cell % width, cell / width, 1, 1 });
}

int
sp_viewport_get_snug_height (const SpViewport *viewport)
{
  SpViewport tall = *viewport;

  tall.down.length = G_MAXINT;
  return get_fitting_tile (&tall) * viewport->size.height + 2 * sp_viewport_get_margin (viewport);
}

void
sp_viewport_get_fixed_view (const SpViewport *viewport, int *width, int *height)
{
  int tile_px = to_device (viewport, viewport->fixed_size);
  int margins = 2 * sp_viewport_get_margin (viewport);

  *width = ceil ((viewport->size.width * tile_px + margins) / viewport->scale);
  *height = ceil ((viewport->size.height * tile_px + margins) / viewport->scale);
}

gboolean
sp_viewport_overflows (const SpViewport *viewport)
{
  return get_spare (viewport, viewport->across, viewport->size.width) < 0 ||
         get_spare (viewport, viewport->down, viewport->size.height) < 0;
}

SpRectangle
sp_viewport_get_cell_box (const SpViewport *viewport, int cell)
{
  int tile_px = viewport->tile_px;

  return (SpRectangle){ viewport->across.offset + cell % viewport->size.width * tile_px,
                        viewport->down.offset + cell / viewport->size.width * tile_px, tile_px,
                        tile_px };
}

gboolean
sp_viewport_shows (const SpViewport *viewport, int cell)
{
  SpRectangle box = sp_viewport_get_cell_box (viewport, cell);
  int x = box.x + box.width / 2;
  int y = box.y + box.height / 2;

  return x >= 0 && y >= 0 && x < viewport->across.length && y < viewport->down.length;
}

static void
get_visible_range (SpAxis axis, int n_cells, int tile_px, int *first, int *count)
{
  int end = (axis.length - axis.offset + tile_px - 1) / tile_px;

  *first = CLAMP (-axis.offset / tile_px, 0, n_cells);
  *count = CLAMP (end, *first, n_cells) - *first;
}

SpRectangle
sp_viewport_get_visible (const SpViewport *viewport)
{
  SpRectangle box;

  get_visible_range (viewport->across, viewport->size.width, viewport->tile_px, &box.x, &box.width);
  get_visible_range (viewport->down, viewport->size.height, viewport->tile_px, &box.y, &box.height);
  return box;
}

static int
locate_along (SpAxis axis, int n_cells, int tile_px, double at, int cell_px)
{
  int units = floor ((at - axis.offset) * cell_px / tile_px);

  if (at < 0)
    return MIN (units, -1);

  return at < axis.length ? units : MAX (units, n_cells * cell_px);
}

void
sp_viewport_locate (const SpViewport *viewport, double x, double y, int cell_px, int *board_x,
                    int *board_y)
{
  *board_x = locate_along (viewport->across, viewport->size.width, viewport->tile_px, x, cell_px);
  *board_y = locate_along (viewport->down, viewport->size.height, viewport->tile_px, y, cell_px);
}
