/* The end of a game in words. A function that returns `char *` returns a new string, and each
 * returns NULL if there is nothing to say yet. */

#pragma once

#include "app/model/sp-outcome.h"

#define SP_MAX_COACH_LINES 2

/* "You won", or the name of a loss's verdict. */
const char *sp_ending_get_title (const SpEnding *ending);

/* The title, with the time of a win. */
char *sp_ending_dup_headline (const SpEnding *ending);

/* One sentence: the verdict, why a win sets no record, or how it compares with the usual. */
char *sp_ending_dup_sentence (const SpEnding *ending);

/* The title over the new records, and a line for each. */
const char *sp_ending_get_record_title (const SpEnding *ending);
char *sp_ending_dup_record (const SpEnding *ending);

/* In Fair and Strict, what the forced guesses would have come to in Classic. */
char *sp_ending_dup_forced_odds (const SpEnding *ending);

/* The offer of Fair. */
const char *sp_ending_get_offer (const SpEnding *ending);

/* All of that, for a screen reader. */
char *sp_ending_dup_speech (const SpEnding *ending);

typedef struct
{
  SpFindingKind kind;
  guint count;
  guint32 first_ms;
} SpCoachLine;

/* Stores what the coach has most to say of the player's own win, gravest first, and returns how
 * many lines that is. */
int sp_ending_list_coach_lines (const SpEnding *ending, SpCoachLine lines[SP_MAX_COACH_LINES]);
