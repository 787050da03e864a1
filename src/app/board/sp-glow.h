/* A glow that spreads from the cell of a move and fades; a win's makes the smileys twinkle. It is
 * drawn over tiles that already show the result, so nothing waits for it. */

#pragma once

#include <gtk/gtk.h>

#include "picture/sp-scene.h"
#include "picture/sp-viewport.h"

typedef struct _SpGlow SpGlow;

/* It redraws @widget while it runs, and stays dark if the system's animations are off. */
SpGlow *sp_glow_new (GtkWidget *widget);
void sp_glow_free (SpGlow *glow);

/* Starts the glow that suits @move. */
void sp_glow_follow_move (SpGlow *glow, SpScene *scene, const SpMove *move,
                          const SpViewport *viewport);
void sp_glow_stop (SpGlow *glow);

/* Draws in device pixels from the top left of the view. */
void sp_glow_snapshot (SpGlow *glow, GtkSnapshot *snapshot, const SpViewport *viewport);
