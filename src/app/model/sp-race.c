/* The race against a rival. */

#include "app/model/sp-race.h"

#include <string.h>

#include "formats/sp-formats.h"

#define FILE_NAME "rival.sapper"

typedef struct
{
  SpPace *pace;
  SpPlayback *playback; /* NULL in a challenge */
} Ghost;

struct _SpRace
{
  GObject parent_instance;

  SpAutosave *autosave;
  SpSession *session; /* the autosave's */

  SpRecord *rival; /* never changed, so threads may read it. A challenge's has no event. */
  Ghost *ghost;
  SpJob *job; /* reads the rival, then makes its ghost */
  SpJob *save_job;
};

G_DEFINE_FINAL_TYPE (SpRace, sp_race, G_TYPE_OBJECT)

static guint changed_signal;

static guint32
get_time_to_beat (const SpRecord *record)
{
  return sp_record_get_info (record)->time_to_beat.time_ms;
}

/* The ghost */

static void
ghost_free (gpointer data)
{
  Ghost *ghost = data;

  sp_pace_free (ghost->pace);
  g_clear_pointer (&ghost->playback, sp_playback_free);
  g_free (ghost);
}

static gpointer
make_ghost (gpointer rival, SpJob *job, GError **error)
{
  Ghost *ghost = g_new0 (Ghost, 1);

  if (get_time_to_beat (rival) > 0)
    ghost->pace = sp_pace_new_even (sp_record_get_layout (rival), get_time_to_beat (rival));
  else
    *ghost = (Ghost){ sp_pace_new (rival), sp_playback_new (rival) };

  return ghost;
}

static void
ghost_made (gpointer self, gpointer ghost, const GError *error)
{
  SP_RACE (self)->ghost = ghost;
  g_signal_emit (self, changed_signal, 0);
}

/* Takes @rival, which may be NULL. */
static void
set_rival (SpRace *self, SpRecord *rival)
{
  static const SpJobType ghost_job = { make_ghost, ghost_made, (GDestroyNotify) sp_record_unref,
                                       ghost_free };

  sp_job_cancel (&self->job);
  g_clear_pointer (&self->ghost, ghost_free);
  g_clear_pointer (&self->rival, sp_record_unref);
  self->rival = rival;
  if (rival != NULL)
    sp_job_start (&self->job, &ghost_job, self, sp_record_ref (rival));
  g_signal_emit (self, changed_signal, 0);
}

/* The file. Without it a race goes on as a plain game, so a failure is not told. */

typedef struct
{
  GFile *file;
  SpDocument *document; /* NULL to delete the file */
} Saving;

static GFile *
dup_file (SpRace *self)
{
  g_autofree char *folder =
    g_path_get_dirname (sp_store_get_path (sp_autosave_get_store (self->autosave)));

  return g_file_new_build_filename (folder, FILE_NAME, NULL);
}

static gpointer
saving_new (gpointer owner)
{
  SpRace *self = owner;
  Saving saving = { dup_file (self),
                    self->rival != NULL ? sp_document_new_game (self->rival) : NULL };

  return g_memdup2 (&saving, sizeof saving);
}

static void
saving_free (gpointer data)
{
  Saving *saving = data;

  g_object_unref (saving->file);
  g_clear_pointer (&saving->document, sp_document_free);
  g_free (saving);
}

static gpointer
save (gpointer input, SpJob *job, GError **error)
{
  const Saving *saving = input;

  if (saving->document == NULL ||
      !sp_formats_save (saving->document, saving->file, NULL, NULL, NULL))
    g_file_delete (saving->file, NULL, NULL);

  return input;
}

static void
saved (gpointer owner, gpointer result, const GError *error)
{
}

static void
replace_rival (SpRace *self, SpRecord *rival)
{
  static const SpJobType save_job = { save, saved, saving_free, .make_input = saving_new };

  set_rival (self, rival);
  sp_job_queue (&self->save_job, &save_job, self);
}

/* Which games are races */

static gboolean
has_same_setup (const SpRecord *record, const SpRecord *other)
{
  const SpPosition *a = sp_record_get_setup (record), *b = sp_record_get_setup (other);

  if (a == NULL || b == NULL)
    return a == b;

  return sp_size_equal (a->size, b->size) &&
         memcmp (a->cells, b->cells, sp_size_get_cells (a->size)) == 0;
}

/* A new board may have the rival's mines by chance, but is not known. */
static gboolean
is_race (SpRace *self, const SpRecord *record, guint aids)
{
  const SpRecordInfo *info = sp_record_get_info (record);

  if (self->rival == NULL || sp_record_get_layout (record) == NULL ||
      !has_same_setup (record, self->rival) ||
      get_time_to_beat (record) != get_time_to_beat (self->rival))
    return FALSE;

  return (get_time_to_beat (record) > 0 ||
          ((aids & 1 << SP_AID_KNOWN_BOARD) && info->daily == 0 && info->n_replayed == 0)) &&
         sp_layout_has_same_mines (sp_record_get_layout (record),
                                   sp_record_get_layout (self->rival));
}

static void
stop_if_left (SpRace *self)
{
  const GArray *games = sp_autosave_get_games (self->autosave);

  if (self->rival == NULL)
    return;

  for (guint i = 0; i < games->len; i++)
    {
      const SpRecord *record = g_array_index (games, SpKeptGame, i).record;

      if (is_race (self, record, sp_record_list_aids (record)))
        return;
    }

  sp_race_stop (self);
}

static gpointer
load (gpointer file, SpJob *job, GError **error)
{
  return sp_formats_load (file, sp_job_get_cancellable (job), error);
}

static void
loaded (gpointer self, gpointer result, const GError *error)
{
  g_autoptr (GPtrArray) documents = result;
  SpRecord *record = documents != NULL ? ((SpDocument *) documents->pdata[0])->record : NULL;

  if (record == NULL || sp_record_get_layout (record) == NULL)
    return;

  set_rival (self, sp_record_ref (record));
  stop_if_left (self);
}

/* A replay may itself be the answer to a challenge, but it is the replay that is raced. */
void
sp_race_begin (SpRace *self, const SpRecord *replay)
{
  SpRecord *rival = sp_record_copy (replay, G_MAXUINT);

  sp_record_edit_info (rival)->time_to_beat = (SpTimeToBeat){ 0 };
  replace_rival (self, rival);
}

void
sp_race_begin_challenge (SpRace *self)
{
  g_return_if_fail (get_time_to_beat (sp_session_get_record (self->session)) > 0);

  replace_rival (self, sp_record_copy (sp_session_get_record (self->session), 0));
}

void
sp_race_stop (SpRace *self)
{
  replace_rival (self, NULL);
}

SpRecord *
sp_race_get_rival (SpRace *self)
{
  const SpGame *game = sp_session_get_game (self->session);

  return is_race (self, sp_game_get_record (game), sp_game_get_aids (game)) ? self->rival : NULL;
}

const SpPace *
sp_race_get_pace (SpRace *self)
{
  return self->ghost != NULL && sp_race_get_rival (self) != NULL ? self->ghost->pace : NULL;
}

const SpPlayback *
sp_race_move_ghost (SpRace *self)
{
  const SpPace *pace = sp_race_get_pace (self);
  SpPlayback *playback = pace != NULL ? self->ghost->playback : NULL;
  guint moment;

  if (playback == NULL || !sp_game_has_started (sp_session_get_game (self->session)))
    return NULL;

  moment = sp_playback_find_time (
    playback, pace->start_ms + MIN (sp_session_get_time_ms (self->session), pace->time_ms));
  if (moment != sp_playback_get_moment (playback))
    sp_playback_seek (playback, moment);
  return playback;
}

/* GObject */

static void
sp_race_finalize (GObject *object)
{
  SpRace *self = SP_RACE (object);

  sp_job_cancel (&self->job);
  sp_job_cancel (&self->save_job);
  g_clear_pointer (&self->ghost, ghost_free);
  g_clear_pointer (&self->rival, sp_record_unref);
  g_object_unref (self->autosave);

  G_OBJECT_CLASS (sp_race_parent_class)->finalize (object);
}

static void
sp_race_class_init (SpRaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_race_finalize;
  changed_signal =
    g_signal_new ("changed", SP_TYPE_RACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sp_race_init (SpRace *self)
{
}

SpRace *
sp_race_new (SpAutosave *autosave)
{
  static const SpJobType load_job = { load, loaded, g_object_unref,
                                      (GDestroyNotify) g_ptr_array_unref };
  SpRace *self = g_object_new (SP_TYPE_RACE, NULL);

  self->autosave = g_object_ref (autosave);
  self->session = sp_autosave_get_session (autosave);
  g_signal_connect_object (self->session, "started", G_CALLBACK (stop_if_left), self,
                           G_CONNECT_SWAPPED);
  sp_job_start (&self->job, &load_job, self, dup_file (self));
  return self;
}
