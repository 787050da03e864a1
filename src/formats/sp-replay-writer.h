/* Turns a game into mouse events that give the same game under tournament rules, which is all
 * that the replay formats of other programs can hold. */

#pragma once

#include "core/sp-metrics.h"
#include "formats/sp-replay-reader.h"
#include "sp-config.h"

/* A written file names Sapper, never the program that first recorded the game. */
#define SP_REPLAY_WRITER_PROGRAM "Sapper"

/* What a format can hold besides motion and the three buttons. */
typedef struct
{
  int cell_px;
  gboolean has_shift;
  gboolean switches_question_marks;
} SpReplayTarget;

typedef struct
{
  SpRecord *record; /* as a reader will make it; its first event is a mouse event */
  SpMetrics metrics;
  SpReplayMode mode;
  gboolean is_fair;     /* played with no aid, and with no rule that saves clicks */
  gboolean is_official; /* and a tournament game that was won */
} SpReplayWriter;

/* Fills @writer, which must be all zero, and notes in @sink what is lost. */
gboolean sp_replay_writer_init (SpReplayWriter *writer, const SpDocument *document,
                                SpReplayTarget target, SpSink *sink, GError **error);
void sp_replay_writer_clear (SpReplayWriter *writer);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpReplayWriter, sp_replay_writer_clear)
