/* The coach for speed in the viewer's panel: its findings, the clicks against ZiNi's, and the
 * switches of its maps. It does nothing, and draws nothing on the board, until it is opened.
 *
 * Signals:
 *
 *   void kind-chosen (SpSpeedView *view, SpFindingKind kind) */

#pragma once

#include <adwaita.h>

#include "app/pages/sp-page-layout.h"
#include "solver/reviewing/sp-coach.h"

#define SP_TYPE_SPEED_VIEW (sp_speed_view_get_type ())
G_DECLARE_FINAL_TYPE (SpSpeedView, sp_speed_view, SP, SPEED_VIEW, AdwBin)

/* Call it once. A thread reads @record, which must not change. The maps go over the board of @page,
 * which is borrowed. */
void sp_speed_view_load (SpSpeedView *self, SpRecord *record, SpPageLayout *page);

/* Its findings, if some are of @kind; otherwise NULL. They last as long as the view. */
GPtrArray *sp_speed_view_get_findings (SpSpeedView *self, SpFindingKind kind);
