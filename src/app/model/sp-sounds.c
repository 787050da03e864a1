/* Chooses the sounds of a game. */

#include "app/model/sp-sounds.h"

#define FRAME_MS 17

/* A chord opens no more than this without a flood. */
#define MAX_NEIGHBOURS 8

/* In the order of what matters more. */
typedef enum
{
  SILENCE,
  OPEN,
  FLAG,
  FLOOD,
  LOSS,
  WIN,
} Sound;

static const char *const names[] = {
  [OPEN] = "open", [FLAG] = "flag", [FLOOD] = "flood", [LOSS] = "loss", [WIN] = "win",
};

struct _SpSounds
{
  GObject parent_instance;

  SpTimeSource time;
  Sound waiting;
  guint timer_id; /* runs until a frame has passed in silence */
};

G_DEFINE_FINAL_TYPE (SpSounds, sp_sounds, G_TYPE_OBJECT)

static guint due_signal;

static Sound
choose (const SpMove *move)
{
  switch (move->kind)
    {
    case SP_MOVE_OPENED:
      return move->n_changes > MAX_NEIGHBOURS ? FLOOD : OPEN;
    case SP_MOVE_FLAGGED:
    case SP_MOVE_UNFLAGGED:
      return FLAG;
    case SP_MOVE_WON:
      return WIN;
    case SP_MOVE_LOST:
      return LOSS;
    default:
      return SILENCE;
    }
}

static void
sound_what_waits (gpointer data)
{
  SpSounds *self = data;
  Sound sound = self->waiting;

  self->waiting = SILENCE;
  self->timer_id = sound != SILENCE ? self->time.call_later (FRAME_MS, sound_what_waits, self) : 0;
  if (sound != SILENCE)
    g_signal_emit (self, due_signal, 0, names[sound]);
}

/* Even the first waits for the main loop, as playing a hint makes several moves at once. */
static void
moved (SpSounds *self, const SpMove *move)
{
  self->waiting = MAX (self->waiting, choose (move));
  if (self->timer_id == 0)
    self->timer_id = self->time.call_later (0, sound_what_waits, self);
}

static void
sp_sounds_finalize (GObject *object)
{
  g_clear_handle_id (&SP_SOUNDS (object)->timer_id, g_source_remove);

  G_OBJECT_CLASS (sp_sounds_parent_class)->finalize (object);
}

static void
sp_sounds_class_init (SpSoundsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_sounds_finalize;
  due_signal = g_signal_new ("due", SP_TYPE_SOUNDS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
sp_sounds_init (SpSounds *self)
{
}

SpSounds *
sp_sounds_new (SpScene *scene, SpTimeSource time)
{
  SpSounds *self = g_object_new (SP_TYPE_SOUNDS, NULL);

  self->time = time;
  g_signal_connect_object (scene, "moved", G_CALLBACK (moved), self, G_CONNECT_SWAPPED);
  return self;
}
