/* The truth about one game: its rules, its layout, any setup, and an append-only list of timed
 * events.
 * Everything else (the board, undo, statistics, files) is a read of a record.
 *
 * A record is not thread-safe: give another thread a copy. */

#pragma once

#include "core/sp-event.h"
#include "core/sp-layout.h"
#include "core/sp-position.h"
#include "core/sp-time-to-beat.h"

#define SP_DEFAULT_CELL_PX 16

typedef struct _SpRecord SpRecord;

/* Facts about a game that do not affect how it plays. */
typedef struct
{
  gint64 date_us;      /* the wall clock at the start, since 1970 UTC; 0 if unknown */
  int daily;           /* the day of a daily board as YYYYMMDD; otherwise 0 */
  gboolean was_paused; /* the clock stood in mid-play: for a pause, another game or a relaunch */
  guint n_replayed;    /* the first events were taken over from a replay, and not played here */
  int cell_px;         /* the side of a cell in the units of pointer events */
  char *player;        /* UTF-8, owned by the record; NULL if not named */
  char *program;       /* likewise: the program that recorded it, NULL for Sapper */
  SpTimeToBeat time_to_beat;
} SpRecordInfo;

SpRecord *sp_record_new (SpSize size, SpRules rules);

/* A game on a @layout that the player may know, and so assisted from the start. */
SpRecord *sp_record_new_known (SpLayout *layout, SpRules rules);

/* A new record with the first @n_events events of @record, or all if it has fewer. */
SpRecord *sp_record_copy (const SpRecord *record, guint n_events);

SpRecord *sp_record_ref (SpRecord *record);
void sp_record_unref (SpRecord *record);

SpSize sp_record_get_size (const SpRecord *record);
SpRules sp_record_get_rules (const SpRecord *record);
const SpRecordInfo *sp_record_get_info (const SpRecord *record);
SpRecordInfo *sp_record_edit_info (SpRecord *record);

/* NULL until the mines are laid, and no cell opens before that. A layout may take the place of
 * another only if it agrees on every cell that the events opened, so that they play the same. */
SpLayout *sp_record_get_layout (const SpRecord *record);
void sp_record_set_layout (SpRecord *record, SpLayout *layout);

/* The numbers and flags that the game starts from, or NULL for a covered board. They are nobody's
 * moves: they cannot be undone, and no figure or finding counts them. */
const SpPosition *sp_record_get_setup (const SpRecord *record);

/* Takes the numbers and flags of @position, once the mines are laid and before any game is made of
 * @record. Returns FALSE if a number is not that of the layout. */
gboolean sp_record_set_setup (SpRecord *record, const SpPosition *position);

/* Times never decrease: an event dated before the last one takes that one's time. */
void sp_record_append (SpRecord *record, SpEvent event);

guint sp_record_get_n_events (const SpRecord *record);
SpEvent sp_record_get_event (const SpRecord *record, guint index);

/* A bit for each SpAid among the events. */
guint sp_record_list_aids (const SpRecord *record);

/* The time of the last event, or 0. */
guint32 sp_record_get_duration_ms (const SpRecord *record);

/* As sp_event_locate(). */
int sp_record_locate (const SpRecord *record, SpEvent event);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpRecord, sp_record_unref)
