/* The dialog that lists the course, and the puzzles. */

#pragma once

#include "app/common/sp-dialog.h"
#include "app/model/sp-learner.h"

/* Shows it over the window of @parent, whose actions open what the player chooses. */
void sp_course_dialog_present (SpLearner *learner, GtkWidget *parent);
