/* One thing that a file holds: a game, a board, a position or a list of scores. */

#pragma once

#include "core/sp-position.h"
#include "core/sp-record.h"

typedef struct _SpFormat SpFormat;

typedef enum
{
  SP_DOCUMENT_GAME, /* a replay or a saved game */
  SP_DOCUMENT_BOARD,
  SP_DOCUMENT_POSITION,
  SP_DOCUMENT_SCORES,
} SpDocumentKind;

/* A win of which only the time is known. */
typedef struct
{
  SpSize size;
  gint64 date_us; /* since 1970 UTC */
  guint32 time_ms;
  char *player; /* NULL if not named */
} SpScore;

/* It owns its fields. Each is set if the file tells it, whatever the kind: a game has a layout
 * once its mines are laid, and so has a position that shows every mine. */
typedef struct
{
  SpDocumentKind kind;
  SpSize size; /* all zero for scores, which have their own */
  SpRecord *record;
  SpLayout *layout;
  SpPosition *position;
  GArray *scores;            /* of SpScore */
  SpTimeToBeat time_to_beat; /* of a board that came as a challenge */

  const SpFormat *format; /* what it was read from, or NULL */
  int line;               /* where it begins in a text; otherwise 0 */
  GPtrArray *notes;       /* translated sentences on what its reader assumed or left out */
} SpDocument;

/* These take a reference or a copy. A position's @layout may be NULL. */
SpDocument *sp_document_new_game (SpRecord *record);
SpDocument *sp_document_new_board (SpLayout *layout);
SpDocument *sp_document_new_position (const SpPosition *position, SpLayout *layout);

/* An empty list of scores. */
SpDocument *sp_document_new_scores (void);

void sp_document_add_note (SpDocument *document, const char *format, ...) G_GNUC_PRINTF (2, 3);

void sp_document_free (SpDocument *document);

/* What a player sees: a game as it stands after its last event, a board all covered. NULL for
 * scores. */
SpPosition *sp_document_dup_position (const SpDocument *document);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpDocument, sp_document_free)
