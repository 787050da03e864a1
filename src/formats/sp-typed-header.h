/* The size of a board as people write it above the rows: "30x16x99", "9 9 10", "Beginner 9x9x10",
 * "9 × 9, 10 mines", "Mines: 10", "16x16x40 hex". */

#pragma once

#include "core/sp-size.h"

#define SP_UNTOLD G_MININT
#define SP_SIZE_UNTOLD ((SpSize){ SP_UNTOLD, SP_UNTOLD, SP_UNTOLD })

typedef enum
{
  SP_HEADER_NONE,
  SP_HEADER_NUMBERS,  /* two or three numbers, which might be anything */
  SP_HEADER_LABELLED, /* signs or words say what its numbers are */
  SP_HEADER_STANDARD, /* "WxHxM" and nothing but a grid, as files have it */
} SpHeaderKind;

typedef struct
{
  SpHeaderKind kind;
  SpSize size;      /* unchecked, and SP_UNTOLD where the line does not say */
  const char *rest; /* if the line begins with "WxHxM" and goes on; otherwise NULL */
} SpTypedHeader;

/* @cells are those of @line, as sp_text_rows_next() gives them. */
SpTypedHeader sp_typed_header_parse (const char *line, const char *cells);
