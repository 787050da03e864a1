/* The two adjustments of a scrollable widget, which follow a viewport and can scroll it. */

#pragma once

#include <gtk/gtk.h>

#include "picture/sp-viewport.h"

/* Its owner sets the first three fields. */
typedef struct
{
  SpViewport *viewport;
  void (*scrolled) (gpointer owner); /* an adjustment has moved the viewport */
  gpointer owner;

  GtkAdjustment *each[2]; /* by GtkOrientation */
  gboolean following;     /* rather than leading */
} SpAdjustments;

/* @adjustment may be NULL. */
void sp_adjustments_set (SpAdjustments *adjustments, GtkOrientation orientation,
                         GtkAdjustment *adjustment);

/* After the viewport has changed. */
void sp_adjustments_follow (SpAdjustments *adjustments);
