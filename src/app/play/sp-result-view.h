/* The panel's view of a game that has ended. */

#pragma once

#include "app/model/sp-daily.h"
#include "app/model/sp-outcome.h"
#include "app/panel/sp-panel.h"

#define SP_TYPE_RESULT_VIEW (sp_result_view_get_type ())
G_DECLARE_FINAL_TYPE (SpResultView, sp_result_view, SP, RESULT_VIEW, GtkBox)

/* It borrows @daily. */
SpResultView *sp_result_view_new (SpDaily *daily);

/* Has @panel, which holds the view, show how the game of @record has ended. */
void sp_result_view_show (SpResultView *self, SpPanel *panel, const SpEnding *ending,
                          const SpRecord *record);
