/* Retells a game as mouse events that give the same game under tournament rules, which is all
 * that the replay formats of other programs can hold. */

#pragma once

#include "core/sp-metrics.h"
#include "formats/sp-replay.h"
#include "sp-config.h"

/* A written file names Sapper, never the program that first recorded the game. */
#define SP_EXPORT_PROGRAM "Sapper"

/* What a format can hold besides motion and the three buttons. */
typedef struct
{
  int cell_px;
  gboolean has_shift;
  gboolean switches_marks;
} SpExportTarget;

typedef struct
{
  SpRecord *record; /* as a reader will make it; its first event is a mouse event */
  SpMetrics metrics;
  SpMode mode;
  gboolean is_fair; /* played with no aid, and with no rule that saves clicks */
} SpExport;

/* Fills @export, which must be all zero, and notes in @sink what is lost. */
gboolean sp_export_init (SpExport *export, const SpDocument *document, SpExportTarget target,
                         SpSink *sink, GError **error);
void sp_export_clear (SpExport *export);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpExport, sp_export_clear)
