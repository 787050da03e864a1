/* The replay viewer, with the coach. */

#pragma once

#include "app/pages/sp-page.h"
#include "store/sp-store.h"

#define SP_TYPE_REPLAY_PAGE (sp_replay_page_get_type ())
G_DECLARE_FINAL_TYPE (SpReplayPage, sp_replay_page, SP, REPLAY_PAGE, SpPage)

/* It shows a copy of @record. @store gives the personal best to compare with. */
SpPage *sp_replay_page_new (const SpRecord *record, SpStore *store);
