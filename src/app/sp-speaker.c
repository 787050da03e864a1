/* Plays the sounds of a game. GSound waits for the sound server, so it has a thread to itself. */

#include "app/sp-speaker.h"

#include "sp-config.h"

#if SP_HAVE_SOUND

#include <gmodule.h>
#include <gsound.h>

#include "app/model/sp-settings.h"
#include "app/model/sp-sounds.h"
#include "app/sp-environment.h"

#define LIBRARY "libgsound.so.0"

/* With no device, each try costs time and has ALSA complain on the terminal. */
#define RETRY_US (10 * G_TIME_SPAN_SECOND)

/* A sound that comes later than this belongs to no move that the player remembers. */
#define STALE_US (200 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  char *name; /* or NULL, only to connect */
  gint64 due_us;
} Request;

/* There is one for the process, which only the thread touches. It is never closed: quitting must
 * not wait for a server that does not answer. */
static struct
{
  __typeof__ (gsound_context_open) *open;
  __typeof__ (gsound_context_play_simple) *play;
  GSoundContext *context;
  char *folder;
  gint64 retry_us;
} output;

static gboolean
load_library (void)
{
  GModule *module = g_module_open (LIBRARY, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  __typeof__ (gsound_context_new) *context_new;

  if (module == NULL ||
      !g_module_symbol (module, "gsound_context_new", (gpointer *) &context_new) ||
      !g_module_symbol (module, "gsound_context_open", (gpointer *) &output.open) ||
      !g_module_symbol (module, "gsound_context_play_simple", (gpointer *) &output.play))
    {
      g_message ("There is no sound: %s", g_module_error ());
      return FALSE;
    }

  if (output.folder == NULL)
    output.folder = sp_environment_find_sounds ();
  output.context = output.folder != NULL ? context_new (NULL, NULL) : NULL;
  return output.context != NULL;
}

static gboolean
play (const Request *request)
{
  g_autofree char *path = NULL;

  if (output.context == NULL && !(load_library () && output.open (output.context, NULL)))
    return FALSE;
  if (request->name == NULL || g_get_monotonic_time () > request->due_us + STALE_US)
    return TRUE;

  path = g_strdup_printf ("%s/%s.wav", output.folder, request->name);
  return output.play (output.context, NULL, NULL, GSOUND_ATTR_MEDIA_FILENAME, path,
                      GSOUND_ATTR_MEDIA_ROLE, "game", NULL);
}

/* After a failure the next try connects afresh, in case the server was restarted. */
static void
serve (gpointer data, gpointer unused)
{
  Request *request = data;

  if (g_get_monotonic_time () >= output.retry_us && !play (request))
    {
      g_clear_object (&output.context);
      output.retry_us = g_get_monotonic_time () + RETRY_US;
    }

  g_free (request->name);
  g_free (request);
}

static void
send_request (SpSounds *sounds, const char *name)
{
  static GThreadPool *thread;
  Request request = { g_strdup (name), g_get_monotonic_time () };

  /* Exclusive, as a shared thread wakes on a timer while it is idle. */
  if (thread == NULL)
    thread = g_thread_pool_new (serve, NULL, 1, TRUE, NULL);
  g_thread_pool_push (thread, g_memdup2 (&request, sizeof request), NULL);
}

static void
follow_preference (SpScene *scene)
{
  SpSounds *sounds = NULL;

  if (g_settings_get_boolean (sp_settings_get (), "sound"))
    {
      sounds = sp_sounds_new (scene, SP_SYSTEM_TIME);
      g_signal_connect (sounds, "due", G_CALLBACK (send_request), NULL);
      send_request (sounds, NULL);
    }

  g_object_set_data_full (G_OBJECT (scene), "sp-sounds", sounds,
                          sounds != NULL ? g_object_unref : NULL);
}

#endif

void
sp_speaker_attach (SpScene *scene)
{
#if SP_HAVE_SOUND
  g_signal_connect_object (sp_settings_get (), "changed::sound", G_CALLBACK (follow_preference),
                           scene, G_CONNECT_SWAPPED);
  follow_preference (scene);
#endif
}
