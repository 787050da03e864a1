/* One short game, built byte by byte in every version of every binary replay format. */

#pragma once

#include <glib.h>

/* It is won in 1200 ms with a left click, a right click and two chords. */
#define SP_TEST_FILE_LAYOUT                                                                        \
  "......../......../......../......../......../......../.*...*../********"

typedef struct
{
  const char *name;
  GString *(*build) (int version);
  int version;
  const char *player;
  gboolean question_marks;
  gboolean has_date; /* 2021-03-05 18:04:09 UTC */
} SpTestFile;

/* Ended by a NULL name. */
extern const SpTestFile sp_test_files[];

GString *sp_test_file_build (const char *name);

/* An EVFS set of "0.evf", "3.evf" and "4.evf", with checksums of @checksum_bytes. */
GString *sp_test_file_build_set (int checksum_bytes);
