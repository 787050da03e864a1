/* The table of patterns. sp-recognition.c tells which of them a step of a proof is. */

#include "solver/proving/sp-pattern.h"

#include <glib/gi18n.h>

static const struct
{
  const char *id;
  const char *title;
  SpChapter chapter;
  SpReasoning reasoning;
  int rating;
  SpGrid grid;
} patterns[SP_N_PATTERNS] = {
  [SP_PATTERN_NUMBERS] = { "numbers", N_ ("What the numbers mean"), SP_CHAPTER_FIRST_STEPS,
                           SP_REASONING_ONE },
  [SP_PATTERN_FULL_NUMBER] = { "full-number", N_ ("No room to spare"), SP_CHAPTER_FIRST_STEPS,
                               SP_REASONING_ONE, 400 },
  [SP_PATTERN_FLAGS] = { "flags", N_ ("Placing flags"), SP_CHAPTER_FIRST_STEPS, SP_REASONING_ONE },
  [SP_PATTERN_FINISHED_NUMBER] = { "finished-number", N_ ("A finished number"),
                                   SP_CHAPTER_FIRST_STEPS, SP_REASONING_ONE, 500 },
  [SP_PATTERN_CHORDS] = { "chords", N_ ("Opening around a number"), SP_CHAPTER_FIRST_STEPS,
                          SP_REASONING_ONE },
  [SP_PATTERN_1_1] = { "1-1", N_ ("The 1-1 pattern"), SP_CHAPTER_TWO_NUMBERS, SP_REASONING_TWO,
                       700 },
  [SP_PATTERN_1_1_PLUS] = { "1-1-plus", N_ ("A 1-1 with more cells behind"), SP_CHAPTER_TWO_NUMBERS,
                            SP_REASONING_TWO, 750 },
  [SP_PATTERN_1_2] = { "1-2", N_ ("The 1-2 pattern"), SP_CHAPTER_TWO_NUMBERS, SP_REASONING_TWO,
                       800 },
  [SP_PATTERN_1_2_PLUS] = { "1-2-plus", N_ ("A 1-2 with larger numbers"), SP_CHAPTER_TWO_NUMBERS,
                            SP_REASONING_TWO, 950 },
  [SP_PATTERN_1_2_1] = { "1-2-1", N_ ("The 1-2-1 pattern"), SP_CHAPTER_TWO_NUMBERS,
                         SP_REASONING_TWO, 800 },
  [SP_PATTERN_1_2_2_1] = { "1-2-2-1", N_ ("The 1-2-2-1 pattern"), SP_CHAPTER_TWO_NUMBERS,
                           SP_REASONING_TWO, 850 },
  [SP_PATTERN_TWO_NUMBERS] = { "two-numbers", N_ ("Two numbers together"), SP_CHAPTER_TWO_NUMBERS,
                               SP_REASONING_TWO, 1050 },
  [SP_PATTERN_HIDDEN_1_1] = { "hidden-1-1", N_ ("A hidden 1-1 pattern"), SP_CHAPTER_HIDDEN,
                              SP_REASONING_TWO, 1000 },
  [SP_PATTERN_HIDDEN_1_2] = { "hidden-1-2", N_ ("A hidden 1-2 pattern"), SP_CHAPTER_HIDDEN,
                              SP_REASONING_TWO, 1050 },
  [SP_PATTERN_HIDDEN_1_2_1] = { "hidden-1-2-1", N_ ("A hidden 1-2-1 pattern"), SP_CHAPTER_HIDDEN,
                                SP_REASONING_TWO, 1100 },
  [SP_PATTERN_HOLE] = { "hole", N_ ("A hole in a wall"), SP_CHAPTER_HIDDEN, SP_REASONING_TWO,
                        1050 },
  [SP_PATTERN_TRIANGLE] = { "triangle", N_ ("A triangle"), SP_CHAPTER_THREE_NUMBERS,
                            SP_REASONING_TWO, 1150 },
  [SP_PATTERN_1_3_1] = { "1-3-1", N_ ("The 1-3-1 corner"), SP_CHAPTER_THREE_NUMBERS,
                         SP_REASONING_MORE, 1350 },
  [SP_PATTERN_2_2_2] = { "2-2-2", N_ ("The 2-2-2 corner"), SP_CHAPTER_THREE_NUMBERS,
                         SP_REASONING_MORE, 1400 },
  [SP_PATTERN_2_BETWEEN_1S] = { "2-between-1s", N_ ("A 2 between two 1s"), SP_CHAPTER_THREE_NUMBERS,
                                SP_REASONING_MORE, 1350 },
  [SP_PATTERN_THREE_NUMBERS] = { "three-numbers", N_ ("Three numbers together"),
                                 SP_CHAPTER_THREE_NUMBERS, SP_REASONING_MORE, 1500 },
  [SP_PATTERN_CHAIN] = { "chain", N_ ("A chain of numbers"), SP_CHAPTER_LONG_REASONING,
                         SP_REASONING_MORE, 1700 },
  [SP_PATTERN_WHAT_IF] = { "what-if", N_ ("What if"), SP_CHAPTER_LONG_REASONING, SP_REASONING_MORE,
                           1750 },
  [SP_PATTERN_LAST_MINES] = { "last-mines", N_ ("The last mines"), SP_CHAPTER_COUNTING,
                              SP_REASONING_COUNT, 950 },
  [SP_PATTERN_GROUPS] = { "groups", N_ ("Count the mines"), SP_CHAPTER_COUNTING, SP_REASONING_COUNT,
                          1450 },
  [SP_PATTERN_FORCED_GUESS] = { "forced-guess", N_ ("A forced guess"), SP_CHAPTER_GUESSING,
                                SP_REASONING_GUESS, 900 },
  [SP_PATTERN_SAFEST_CELL] = { "safest-cell", N_ ("The safest cell"), SP_CHAPTER_GUESSING,
                               SP_REASONING_GUESS, 1300 },
  [SP_PATTERN_FIFTY_FIFTY] = { "fifty-fifty", N_ ("A true 50/50"), SP_CHAPTER_GUESSING,
                               SP_REASONING_GUESS, 1000 },
  [SP_PATTERN_HEXAGONS] = { "hexagons", N_ ("Hexagons"), SP_CHAPTER_GRIDS, .grid = SP_GRID_HEX },
  [SP_PATTERN_WRAPPING] = { "wrapping", N_ ("A board that wraps"), SP_CHAPTER_GRIDS,
                            .grid = SP_GRID_SQUARE_WRAP },
  [SP_PATTERN_WRAPPING_HEXAGONS] = { "wrapping-hexagons", N_ ("Hexagons that wrap"),
                                     SP_CHAPTER_GRIDS, .grid = SP_GRID_HEX_WRAP },
};

const char *
sp_pattern_get_id (SpPattern pattern)
{
  return patterns[pattern].id;
}

SpChapter
sp_pattern_get_chapter (SpPattern pattern)
{
  return patterns[pattern].chapter;
}

SpReasoning
sp_pattern_get_reasoning (SpPattern pattern)
{
  return patterns[pattern].reasoning;
}

const char *
sp_pattern_get_title (SpPattern pattern)
{
  return _ (patterns[pattern].title);
}

int
sp_pattern_get_rating (SpPattern pattern)
{
  return patterns[pattern].rating;
}

SpPattern
sp_pattern_find (const char *id)
{
  SpPattern pattern = 0;

  while (pattern < SP_N_PATTERNS && g_strcmp0 (id, patterns[pattern].id) != 0)
    pattern++;

  return pattern;
}

const char *
sp_chapter_get_title (SpChapter chapter)
{
  static const char *const titles[SP_N_CHAPTERS] = {
    [SP_CHAPTER_FIRST_STEPS] = N_ ("First Steps"),
    [SP_CHAPTER_TWO_NUMBERS] = N_ ("Two Numbers"),
    [SP_CHAPTER_HIDDEN] = N_ ("Hidden Patterns"),
    [SP_CHAPTER_THREE_NUMBERS] = N_ ("Three Numbers"),
    [SP_CHAPTER_LONG_REASONING] = N_ ("Long Reasoning"),
    [SP_CHAPTER_COUNTING] = N_ ("Counting"),
    [SP_CHAPTER_GUESSING] = N_ ("Guessing"),
    [SP_CHAPTER_GRIDS] = N_ ("Other Grids"),
  };

  return _ (titles[chapter]);
}

SpGrid
sp_pattern_get_grid (SpPattern pattern)
{
  return patterns[pattern].grid;
}

gboolean
sp_pattern_can_be_practised (SpPattern pattern)
{
  return patterns[pattern].rating > 0 || patterns[pattern].chapter == SP_CHAPTER_GRIDS;
}

gboolean
sp_pattern_is_on (SpPattern pattern, SpGrid grid)
{
  SpReasoning reasoning = patterns[pattern].reasoning;
  gboolean has_shape =
    (reasoning == SP_REASONING_TWO && pattern != SP_PATTERN_TWO_NUMBERS) ||
    (patterns[pattern].chapter == SP_CHAPTER_THREE_NUMBERS && pattern != SP_PATTERN_THREE_NUMBERS);

  return !has_shape || !sp_grid_is_hex (grid);
}

SpPatterns
sp_patterns_with_puzzles (SpGrid grid)
{
  SpPatterns all = 0;

  for (SpPattern pattern = 0; pattern < SP_N_PATTERNS; pattern++)
    if (patterns[pattern].rating > 0 && sp_pattern_is_on (pattern, grid))
      all |= SP_PATTERN_BIT (pattern);

  return all;
}
