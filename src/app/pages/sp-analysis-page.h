/* A position from a file or the clipboard, with its probabilities and hints. */

#pragma once

#include "app/pages/sp-page.h"

#define SP_TYPE_ANALYSIS_PAGE (sp_analysis_page_get_type ())
G_DECLARE_FINAL_TYPE (SpAnalysisPage, sp_analysis_page, SP, ANALYSIS_PAGE, SpPage)

/* @layout may be NULL. With one, the position can also be played. */
SpPage *sp_analysis_page_new (const SpPosition *position, SpLayout *layout);
