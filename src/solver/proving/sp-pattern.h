/* The one table of patterns: the ideas that a player can learn, under players' names for them. */

#pragma once

#include "core/sp-grid.h"

typedef enum
{
  SP_CHAPTER_FIRST_STEPS,
  SP_CHAPTER_TWO_NUMBERS,
  SP_CHAPTER_HIDDEN,
  SP_CHAPTER_THREE_NUMBERS,
  SP_CHAPTER_LONG_REASONING,
  SP_CHAPTER_COUNTING,
  SP_CHAPTER_GUESSING,
  SP_CHAPTER_GRIDS,
  SP_N_CHAPTERS,
} SpChapter;

/* The classes of reasoning, from the easiest. */
typedef enum
{
  SP_REASONING_ONE, /* one number at a time */
  SP_REASONING_TWO,
  SP_REASONING_MORE,
  SP_REASONING_COUNT,
  SP_REASONING_GUESS,
} SpReasoning;

/* In the order of teaching. Store a pattern by its id, never by this value. */
typedef enum
{
  SP_PATTERN_NUMBERS,
  SP_PATTERN_FULL_NUMBER,
  SP_PATTERN_FLAGS,
  SP_PATTERN_FINISHED_NUMBER,
  SP_PATTERN_CHORDS,
  SP_PATTERN_1_1,
  SP_PATTERN_1_1_PLUS,
  SP_PATTERN_1_2,
  SP_PATTERN_1_2_PLUS,
  SP_PATTERN_1_2_1,
  SP_PATTERN_1_2_2_1,
  SP_PATTERN_TWO_NUMBERS,
  SP_PATTERN_HIDDEN_1_1,
  SP_PATTERN_HIDDEN_1_2,
  SP_PATTERN_HIDDEN_1_2_1,
  SP_PATTERN_HOLE,
  SP_PATTERN_TRIANGLE,
  SP_PATTERN_1_3_1,
  SP_PATTERN_2_2_2,
  SP_PATTERN_2_BETWEEN_1S,
  SP_PATTERN_THREE_NUMBERS,
  SP_PATTERN_CHAIN,
  SP_PATTERN_WHAT_IF,
  SP_PATTERN_LAST_MINES,
  SP_PATTERN_GROUPS,
  SP_PATTERN_FORCED_GUESS,
  SP_PATTERN_SAFEST_CELL,
  SP_PATTERN_FIFTY_FIFTY,
  SP_PATTERN_HEXAGONS,
  SP_PATTERN_WRAPPING,
  SP_PATTERN_WRAPPING_HEXAGONS,
  SP_N_PATTERNS,
} SpPattern;

/* A set of patterns, with a bit for each. */
typedef guint64 SpPatterns;

#define SP_PATTERN_BIT(pattern) ((SpPatterns) 1 << (pattern))

/* SP_N_PATTERNS if none has that @id, which may be NULL. */
SpPattern sp_pattern_find (const char *id);

const char *sp_pattern_get_id (SpPattern pattern);
SpChapter sp_pattern_get_chapter (SpPattern pattern);
SpReasoning sp_pattern_get_reasoning (SpPattern pattern);

/* Translated: a few words, with no full stop. */
const char *sp_pattern_get_title (SpPattern pattern);
const char *sp_chapter_get_title (SpChapter chapter);

/* The rating of its barest puzzle; 0 if it is a move or a grid, and has no puzzles of its own. */
int sp_pattern_get_rating (SpPattern pattern);

/* The grid of its lesson. */
SpGrid sp_pattern_get_grid (SpPattern pattern);

/* Whether its lesson leads to puzzles: its own, or any on its grid. */
gboolean sp_pattern_can_be_practised (SpPattern pattern);

/* Whether it is named on @grid. Those that players know by their shape are only on squares. */
gboolean sp_pattern_is_on (SpPattern pattern, SpGrid grid);

SpPatterns sp_patterns_with_puzzles (SpGrid grid);
