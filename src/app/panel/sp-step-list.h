/* The panel's view of a proof: its steps so far, with the last picked out. */

#pragma once

#include <gtk/gtk.h>

#include "solver/proving/sp-explanation.h"

#define SP_TYPE_STEP_LIST (sp_step_list_get_type ())
G_DECLARE_FINAL_TYPE (SpStepList, sp_step_list, SP, STEP_LIST, GtkBox)

/* Shows the steps up to @step, counted from zero, and returns the widget of that one. */
GtkWidget *sp_step_list_show (SpStepList *self, const SpExplanation *explanation, guint step);
