/* Pictures of three by three cells, for the help and the preferences. */

#pragma once

#include <gtk/gtk.h>

#include "picture/sp-tile-set.h"

typedef struct
{
  const char *position; /* as .mine text */
  struct
  {
    int cell;
    SpOverlay overlay;
  } signs[5];
} SpSample;

/* An empty image of the right size, which screen readers skip. */
GtkImage *sp_sample_image_new (void);

void sp_sample_draw (const SpSample *sample, SpTileSet *tiles, GtkImage *image);
