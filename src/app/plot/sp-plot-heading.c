/* The heading of a plot. The legend stands at the end of the title's line if all of it fits there,
 * and otherwise in as many lines under it as it needs. */

#include "app/plot/sp-plot-heading.h"

#define ENTRY_GAP_PX (2 * SP_PLOT_GAP_PX)

static PangoRectangle
measure (PangoLayout *layout, const char *text, int indent, int width)
{
  PangoRectangle box = { 0 };

  if (text == NULL)
    return box;

  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, (width - indent) * PANGO_SCALE);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &box.width, &box.height);
  pango_layout_set_width (layout, -1);
  box.width += indent;
  return box;
}

int
sp_plot_heading_lay_out (PangoLayout *layout, const char *const *texts, guint n_texts, int width,
                         PangoRectangle *boxes)
{
  int legend_px = 0, x, y, height;

  boxes[0] = measure (layout, texts[0], 0, width);
  for (guint i = 1; i < n_texts; i++)
    {
      boxes[i] = measure (layout, texts[i], SP_PLOT_SWATCH_PX + SP_PLOT_GAP_PX, width);
      legend_px += texts[i] != NULL ? ENTRY_GAP_PX + boxes[i].width : 0;
    }

  height = boxes[0].height;
  x = boxes[0].width + legend_px <= width ? width - legend_px + ENTRY_GAP_PX : width;
  y = 0;
  for (guint i = 1; i < n_texts; i++)
    {
      if (texts[i] == NULL)
        continue;

      if (x + boxes[i].width > width)
        {
          x = 0;
          y = height;
        }

      boxes[i].x = x;
      boxes[i].y = y;
      x += boxes[i].width + ENTRY_GAP_PX;
      height = MAX (height, y + boxes[i].height);
    }

  return height;
}
