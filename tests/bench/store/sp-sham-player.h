/* Makes up games that cost the store what a person's do. */

#pragma once

#include "core/sp-record.h"
#include "store/sp-db.h"

/* A game of about @click_ms a click, which is lost unless @wins. With @has_path, a trembling
 * pointer goes from click to click, recorded 60 times a second on 32-pixel cells. */
SpRecord *sp_sham_play (SpSize size, SpRules rules, int click_ms, gboolean wins, gboolean has_path,
                        SpRandom *random);

#define SP_SHAM_LAST_DATE_US G_GINT64_CONSTANT (1780000000000000)

/* Adds @n_games finished games, without paths, of a player who slowly gets better. They are an hour
 * apart, and half are tournament games. */
void sp_sham_fill_history (SpDb *db, guint n_games);
