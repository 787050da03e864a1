/* Seeded games for property tests, played much as the window would record them. */

#pragma once

#include "core/sp-record.h"

typedef enum
{
  SP_TEST_POINTER = 1 << 0, /* buttons go down and up in any order, also off the board */
  SP_TEST_KEYS = 1 << 1,    /* moves with no pointer event behind them */
  SP_TEST_UNDO = 1 << 2,
  SP_TEST_SWITCH_QUESTION_MARKS = 1 << 3,
  SP_TEST_ANY_GRID = 1 << 4,
} SpTestHabits;

SpRules sp_test_rules_random (SpRandom *random);

/* A game on a small board. Some are won, some lost and some left unfinished. */
SpRecord *sp_test_record_new_random (SpRandom *random, SpRules rules, SpTestHabits habits);
