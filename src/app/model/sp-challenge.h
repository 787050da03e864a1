/* The words of a challenge: the lines that a player sends a friend, and what the friend is told
 * while playing and at the end. Each is a new string of plain text, never markup. */

#pragma once

#include "core/sp-metrics.h"

/* A few lines that invite a friend to the board of @record, which starts from the same cell for
 * them. Only a win that could set a record, or an unhelped answer to a challenge, gives a time to
 * beat. NULL until the mines are laid. */
char *sp_challenge_dup_invitation (const SpRecord *record);

/* Whether @record has a time to beat, which makes it a challenge. */
gboolean sp_challenge_has_time (const SpRecord *record);

/* "Ana’s time to beat: 51.3 s", or NULL unless the game is a challenge. */
char *sp_challenge_dup_title (const SpRecord *record);

/* How the game compares, in a sentence; NULL unless it is a challenge that @metrics show over. */
char *sp_challenge_dup_outcome (const SpRecord *record, const SpMetrics *metrics);

/* Whether @record, as far as @metrics go, has an undo or an aid that the player asked for. */
gboolean sp_challenge_had_help (const SpRecord *record, const SpMetrics *metrics);

/* The name that an invitation is signed with, or NULL if the account has no real one. */
char *sp_challenge_dup_given_name (const char *real_name, const char *login);

/* Whether @aids, a bit for each SpAid, keep the time of a challenge from counting. */
gboolean sp_challenge_is_aided (const SpRecord *record, guint aids);
