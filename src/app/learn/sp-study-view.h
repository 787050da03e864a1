/* What the panel says in a lesson or a set of puzzles. As a view, it has the cards under that. */

#pragma once

#include "app/model/sp-study.h"
#include "app/pages/sp-page.h"

#define SP_TYPE_STUDY_VIEW (sp_study_view_get_type ())
G_DECLARE_FINAL_TYPE (SpStudyView, sp_study_view, SP, STUDY_VIEW, GtkBox)

/* It borrows @study. */
SpStudyView *sp_study_view_new (SpStudy *study);

void sp_study_view_show (SpStudyView *self, SpPage *page);

/* The same for a screen reader. */
char *sp_study_view_dup_speech (SpStudyView *self);

/* The detailed name of the first button's action, which is to be freed; or NULL. */
char *sp_study_view_dup_first_action (SpStudyView *self);
