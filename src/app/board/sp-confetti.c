/* Confetti, thrown from the two lower corners of the board. */

#include "app/board/sp-confetti.h"

#include <math.h>

#define N_PIECES 96
#define MIN_PIECE_PX 10

static const GdkRGBA colours[] = {
  { 0.96F, 0.76F, 0.07F, 1 }, { 0.93F, 0.20F, 0.23F, 1 }, { 0.11F, 0.44F, 0.85F, 1 },
  { 0.18F, 0.76F, 0.49F, 1 }, { 0.75F, 0.38F, 0.80F, 1 }, { 1.00F, 0.47F, 0.00F, 1 },
};

/* Multiples of an irrational number spread over [0, 1) more evenly than random ones. */
static double
scatter (int piece, int prime)
{
  return fmod ((piece + 1) * sqrt (prime), 1);
}

/* @time runs from 0 to 1. A piece shoots out, is braked by the air, and then sinks and fades. */
static void
snapshot_piece (GtkSnapshot *snapshot, const graphene_rect_t *box, float side, int piece,
                double time)
{
  double flown = 1 - exp (-6 * time);
  double across = flown * (0.04 + 0.66 * scatter (piece, 2));
  double up = flown * (0.3 + 0.78 * scatter (piece, 3)) - 0.32 * time * time;
  float height = side * (0.15 + 0.45 * fabs (cos (9 * time + piece)));
  GdkRGBA colour = colours[piece / 2 % G_N_ELEMENTS (colours)];

  colour.alpha = MIN (4 * (1 - time), 1);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
    snapshot,
    &GRAPHENE_POINT_INIT (box->origin.x + box->size.width * (piece % 2 ? 1 - across : across),
                          box->origin.y + box->size.height * (1 - up)));
  gtk_snapshot_rotate (snapshot, 360 * (scatter (piece, 5) + time * (2 * scatter (piece, 7) - 1)));
  gtk_snapshot_append_color (snapshot, &colour,
                             &GRAPHENE_RECT_INIT (-side / 2, -height / 2, side, height));
  gtk_snapshot_restore (snapshot);
}

void
sp_confetti_snapshot (GtkSnapshot *snapshot, const SpViewport *viewport, double elapsed_ms)
{
  SpRectangle shown =
    sp_rectangle_intersect (sp_viewport_get_bounds (viewport), sp_viewport_get_view (viewport));
  graphene_rect_t box = GRAPHENE_RECT_INIT (
    shown.x + viewport->across.offset, shown.y + viewport->down.offset, shown.width, shown.height);
  double side = MAX (sqrtf (graphene_rect_get_area (&box)) / 50, MIN_PIECE_PX * viewport->scale);

  for (int piece = 0; piece < N_PIECES; piece++)
    snapshot_piece (snapshot, &box, side * (1 + 0.6 * scatter (piece, 11)), piece,
                    MIN (elapsed_ms / SP_CONFETTI_MS, 1));
}
