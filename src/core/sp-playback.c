/* A record at any moment.
 *
 * All that a viewer shows is one run of bytes, the frame: the figures and the pointer, then the
 * cells. The record is played once, and what each event did to the frame is kept as patches of one
 * byte. A seek copies the nearest keyframe and applies the patches after it, so it knows nothing of
 * the rules and an undo is no harder than any other event. */

#include "core/sp-playback.h"

#include <string.h>

/* Keyframes are spaced so that patching costs about as much as copying one, within this memory. */
#define KEYFRAME_BUDGET_BYTES (32 << 20)
#define FRAME_BYTES_PER_PATCH 32
#define MIN_PATCHES_PER_KEYFRAME 4096

/* The start of a frame. */
typedef struct
{
  SpMetrics metrics;
  SpPointer pointer;
  guint pointer_moment; /* just after the last pointer event; 0 before the first */
} Status;

typedef struct
{
  Status status;
  guint8 cells[];
} Keyframe;

#define CELLS_OFFSET sizeof (Status)

typedef struct
{
  unsigned offset : 24;
  unsigned value : 8;
} Patch;

struct _SpPlayback
{
  SpRecord *record;
  Status status;
  SpPosition *position;
  GArray *patches;
  guint *n_patches_at;  /* for each moment */
  GPtrArray *keyframes; /* the frame after every @spacing patches, even amid an event */
  guint spacing;
  GArray *changes; /* of SpChange */
};

static void
add_patch (SpPlayback *playback, gsize offset, guint8 value)
{
  Patch patch = { offset, value };

  g_array_append_val (playback->patches, patch);
}

static void
add_status_patches (SpPlayback *playback, const Status *before, const Status *after)
{
  for (gsize offset = 0; offset < sizeof (Status); offset++)
    if (((const guint8 *) before)[offset] != ((const guint8 *) after)[offset])
      add_patch (playback, offset, ((const guint8 *) after)[offset]);
}

static void
record_patches (SpPlayback *playback, SpMeter *meter)
{
  const SpGame *game = sp_meter_get_game (meter);
  const SpPosition *position = sp_game_get_position (game);
  Status before = playback->status;
  SpEvent event;

  while (sp_meter_step (meter, &event))
    {
      guint moment = sp_game_get_n_played (game);
      guint n_changes;
      const SpChange *changes = sp_game_get_changes (game, &n_changes);
      SpEvent moves[SP_POINTER_MAX_EVENTS]; /* the record has them already */
      Status after = before;

      after.metrics = *sp_meter_get_metrics (meter);
      if (sp_event_is_pointer (event))
        {
          sp_pointer_feed (&after.pointer, playback->record, position, event, moves);
          after.pointer_moment = moment;
        }
      if (sp_state_is_over (after.metrics.state))
        sp_pointer_let_go (&after.pointer);

      add_status_patches (playback, &before, &after);
      for (guint i = 0; i < n_changes; i++)
        add_patch (playback, CELLS_OFFSET + changes[i].cell, position->cells[changes[i].cell]);
      playback->n_patches_at[moment] = playback->patches->len;
      before = after;
    }
}

static guint8 *
get_byte (SpPlayback *playback, gsize offset)
{
  return offset < CELLS_OFFSET ? (guint8 *) &playback->status + offset
                               : playback->position->cells + offset - CELLS_OFFSET;
}

static void
apply_patches (SpPlayback *playback, guint from, guint to)
{
  const Patch *patches = (const Patch *) playback->patches->data;

  for (guint i = from; i < to; i++)
    *get_byte (playback, patches[i].offset) = patches[i].value;
}

static void
make_keyframes (SpPlayback *playback)
{
  guint n_patches = playback->patches->len;
  gsize n_cells = sp_size_get_cells (playback->position->size);
  gsize frame_bytes = sizeof (Keyframe) + n_cells;
  guint spacing = MAX (frame_bytes / FRAME_BYTES_PER_PATCH, MIN_PATCHES_PER_KEYFRAME);

  playback->spacing = MAX (spacing, n_patches / (KEYFRAME_BUDGET_BYTES / frame_bytes));
  for (guint from = 0; from <= n_patches; from += playback->spacing)
    {
      Keyframe *keyframe = g_malloc (frame_bytes);

      keyframe->status = playback->status;
      memcpy (keyframe->cells, playback->position->cells, n_cells);
      g_ptr_array_add (playback->keyframes, keyframe);
      apply_patches (playback, from, MIN (from + playback->spacing, n_patches));
    }
}

SpPlayback *
sp_playback_new (const SpRecord *record)
{
  SpPlayback *playback = g_new0 (SpPlayback, 1);
  g_autoptr (SpMeter) meter = NULL;

  playback->record = sp_record_copy (record, G_MAXUINT);
  playback->patches = g_array_new (FALSE, FALSE, sizeof (Patch));
  playback->n_patches_at = g_new0 (guint, sp_record_get_n_events (record) + 1);
  playback->keyframes = g_ptr_array_new_with_free_func (g_free);
  playback->changes = g_array_new (FALSE, FALSE, sizeof (SpChange));

  meter = sp_meter_new (playback->record);
  playback->status.metrics = *sp_meter_get_metrics (meter);
  playback->position = sp_position_copy (sp_game_get_position (sp_meter_get_game (meter)));

  record_patches (playback, meter);
  make_keyframes (playback);
  sp_playback_seek (playback, 0);
  return playback;
}

void
sp_playback_free (SpPlayback *playback)
{
  sp_record_unref (playback->record);
  sp_position_unref (playback->position);
  g_array_unref (playback->patches);
  g_free (playback->n_patches_at);
  g_ptr_array_unref (playback->keyframes);
  g_array_unref (playback->changes);
  g_free (playback);
}

gboolean
sp_playback_step (SpPlayback *playback, SpEvent *event)
{
  guint moment = sp_playback_get_moment (playback);
  const guint *n_patches = playback->n_patches_at + moment;

  if (moment == sp_record_get_n_events (playback->record))
    return FALSE;

  g_array_set_size (playback->changes, 0);
  for (guint i = n_patches[0]; i < n_patches[1]; i++)
    {
      gsize offset = g_array_index (playback->patches, Patch, i).offset;
      SpChange change = { offset - CELLS_OFFSET, *get_byte (playback, offset) };

      if (offset >= CELLS_OFFSET)
        g_array_append_val (playback->changes, change);
    }
  apply_patches (playback, n_patches[0], n_patches[1]);

  if (event != NULL)
    *event = sp_record_get_event (playback->record, moment);
  return TRUE;
}

const SpChange *
sp_playback_get_changes (const SpPlayback *playback, guint *n_changes)
{
  *n_changes = playback->changes->len;
  return (const SpChange *) playback->changes->data;
}

void
sp_playback_seek (SpPlayback *playback, guint moment)
{
  guint n_events = sp_record_get_n_events (playback->record);
  guint n_patches = playback->n_patches_at[MIN (moment, n_events)];
  guint index = n_patches / playback->spacing;
  const Keyframe *keyframe = playback->keyframes->pdata[index];

  playback->status = keyframe->status;
  memcpy (playback->position->cells, keyframe->cells, sp_size_get_cells (playback->position->size));
  apply_patches (playback, index * playback->spacing, n_patches);
  g_array_set_size (playback->changes, 0);
}

guint
sp_playback_get_moment (const SpPlayback *playback)
{
  return playback->status.metrics.n_events;
}

guint
sp_playback_find_time (const SpPlayback *playback, guint32 time_ms)
{
  guint low = 0;
  guint high = sp_record_get_n_events (playback->record);

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (sp_record_get_event (playback->record, middle).time_ms <= time_ms)
        low = middle + 1;
      else
        high = middle;
    }

  return low;
}

static gboolean
follows_move (const SpPlayback *playback, guint moment)
{
  return sp_event_is_move (sp_record_get_event (playback->record, moment - 1));
}

guint
sp_playback_find_next_move (const SpPlayback *playback)
{
  guint n_events = sp_record_get_n_events (playback->record);

  for (guint moment = sp_playback_get_moment (playback) + 1; moment < n_events; moment++)
    if (follows_move (playback, moment))
      return moment;

  return n_events;
}

/* The latest moment up to @moment that is just after a move, or else 0. */
static guint
go_back_to_move (const SpPlayback *playback, guint moment)
{
  while (moment > 0 && !follows_move (playback, moment))
    moment--;

  return moment;
}

guint
sp_playback_find_previous_move (const SpPlayback *playback)
{
  guint last = go_back_to_move (playback, sp_playback_get_moment (playback));

  return last > 0 ? go_back_to_move (playback, last - 1) : 0;
}

SpRecord *
sp_playback_get_record (const SpPlayback *playback)
{
  return playback->record;
}

const SpPosition *
sp_playback_get_position (const SpPlayback *playback)
{
  return playback->position;
}

const SpMetrics *
sp_playback_get_metrics (const SpPlayback *playback)
{
  return &playback->status.metrics;
}

const SpPointer *
sp_playback_get_pointer (const SpPlayback *playback)
{
  return &playback->status.pointer;
}

gboolean
sp_playback_get_pointer_place (const SpPlayback *playback, double *x, double *y)
{
  double cell_px = sp_record_get_info (playback->record)->cell_px;
  SpEvent event;

  if (playback->status.pointer_moment == 0)
    return FALSE;

  event = sp_record_get_event (playback->record, playback->status.pointer_moment - 1);
  *x = event.x / cell_px;
  *y = event.y / cell_px;
  return TRUE;
}
