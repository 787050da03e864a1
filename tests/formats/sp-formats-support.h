/* What the tests of the formats share. */

#pragma once

#include "core/sp-error.h"
#include "core/sp-metrics.h"
#include "formats/sp-formats.h"
#include "sp-test-support.h"

/* The one document that the bytes hold. A @length of -1 takes a string. */
SpDocument *sp_test_read (const void *data, gssize length, const char *name);

/* Asserts that the bytes are refused with a message that matches the glob @pattern. */
void sp_test_assert_refused (const void *data, gssize length, const char *name,
                             const char *pattern);

/* Writes @document in the format of @name and reads it back. @notes, which may be NULL, gets the
 * writer's notes joined by '|'. */
SpDocument *sp_test_convert (const SpDocument *document, const char *name, char **notes);

/* Asserts that @layout is the one in @picture, start cell included. */
void sp_test_assert_layout (const SpLayout *layout, const char *picture);
void sp_test_assert_same_layout (const SpLayout *layout, const SpLayout *expected);

/* The one document in a file of the fixtures folder. */
SpDocument *sp_test_read_fixture (const char *name);
GBytes *sp_test_load_fixture (const char *name);

/* Asserts that the notes of @document, joined by '|', match the glob @pattern. NULL means none. */
void sp_test_assert_notes (const SpDocument *document, const char *pattern);

/* Asserts what @position shows, as in "1HH/F2H". */
void sp_test_assert_position (const SpPosition *position, const char *picture);

/* Asserts its position, layout and notes. A NULL picture means that @document has no such thing. */
void sp_test_assert_document (const SpDocument *document, const char *position, const char *layout,
                              const char *notes);

/* Asserts a game's result, time and left, right and chord clicks, as in "won 1200 1/1/2". */
void sp_test_assert_game (const SpDocument *document, const char *summary);
