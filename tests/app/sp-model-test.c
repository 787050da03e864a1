/* What the tests of the model share. */

#include "sp-model-test.h"

#include "app/model/sp-settings.h"
#include "store/sp-store-queries.h"

/* Time */

typedef struct
{
  GSource source;
  gint64 due_us;
} Call;

static gint64 now_us;
static gint64 epoch_us = G_GINT64_CONSTANT (1835611200) * G_USEC_PER_SEC; /* a noon in March 2028 */

static gint64
get_monotonic_us (void)
{
  return now_us;
}

static gint64
get_real_us (void)
{
  return epoch_us + now_us;
}

static gboolean
is_due (GSource *source, int *timeout)
{
  return ((Call *) source)->due_us <= now_us;
}

static gboolean
dispatch (GSource *source, GSourceFunc func, gpointer data)
{
  ((GSourceOnceFunc) (GCallback) func) (data);
  return G_SOURCE_REMOVE;
}

static guint
call_later (guint delay_ms, GSourceOnceFunc func, gpointer data)
{
  static GSourceFuncs funcs = { .prepare = is_due, .dispatch = dispatch };
  g_autoptr (GSource) source = g_source_new (&funcs, sizeof (Call));

  ((Call *) source)->due_us = now_us + delay_ms * G_TIME_SPAN_MILLISECOND;
  g_source_set_callback (source, G_SOURCE_FUNC (func), data, NULL);
  return g_source_attach (source, NULL);
}

const SpTimeSource test_time = { get_monotonic_us, get_real_us, call_later };

void
skip_ms (guint ms)
{
  now_us += ms * G_TIME_SPAN_MILLISECOND;
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

void
pass_ms (guint ms)
{
  while (ms-- > 0)
    skip_ms (1);
}

void
pass_day (void)
{
  epoch_us += G_TIME_SPAN_DAY;
}

/* A session */

void
assert_position (SpScene *scene, const char *expected)
{
  g_autofree char *position = sp_test_position_draw (sp_scene_get_position (scene));

  g_assert_cmpstr (position, ==, expected);
}

void
start_on (SpSession *session, const char *picture, SpRules rules)
{
  g_autoptr (SpGame) game = sp_test_game_new (picture, rules);

  sp_session_start (session, sp_game_get_record (game), 0, 0);
}

/* The whole model */

void
app_init (App *app)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  *app = (App){ g_dir_make_tmp ("sapper-test-XXXXXX", NULL) };
  app->path = g_build_filename (app->folder, "sapper.db", NULL);
  g_object_get (sp_settings_get (), "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    g_settings_reset (sp_settings_get (), *key);
}

void
app_clear (App *app)
{
  app_quit (app);
  sp_test_remove_folder (app->folder);
  g_free (app->path);
  g_free (app->folder);
}

static void
fail_on_fault (SpStore *store, const char *message)
{
  g_assert_cmpstr (message, ==, NULL);
}

void
app_launch (App *app)
{
  app->scene = sp_scene_new ();
  app->store = sp_store_new (app->path);
  g_signal_connect (app->store, "fault", G_CALLBACK (fail_on_fault), NULL);
  app->session = sp_session_new (app->scene, test_time);
  app->autosave = sp_autosave_new (app->session, app->store);
  app->new_game = sp_new_game_new (app->autosave);
  app->daily = sp_daily_new (app->autosave);
  app_start (app, SP_START_LAUNCH);
}

void
app_quit (App *app)
{
  g_assert_true (sp_autosave_flush (app->autosave));
  g_object_unref (app->daily);
  g_object_unref (app->new_game);
  g_object_unref (app->autosave);
  g_assert_finalize_object (app->session);

  /* A query that is under way holds the store. */
  g_object_add_weak_pointer (G_OBJECT (app->store), (gpointer *) &app->store);
  g_object_unref (app->store);
  WAIT_UNTIL (app->store == NULL);
  g_object_unref (app->scene);
}

void
app_relaunch (App *app)
{
  app_quit (app);
  app_launch (app);
}

void
app_start (App *app, SpStartKind kind)
{
  sp_new_game_start (
    app->new_game,
    (SpStart){ kind, .record = kind == SP_START_AGAIN ? app_get_record (app) : NULL });
}

static void
note_done (GObject *store, GAsyncResult *result, gpointer done)
{
  *(gboolean *) done = TRUE;
}

/* Twice, as an answer may lead to a save. */
void
app_settle (App *app)
{
  for (int i = 0; i < 2; i++)
    {
      gboolean done = FALSE;

      sp_store_read_daily_async (app->store, NULL, note_done, &done);
      WAIT_UNTIL (done);
    }
}

static void
open_first_covered (App *app, gboolean mine)
{
  const SpPosition *position = sp_game_get_position (app_get_game (app));
  const SpLayout *layout = sp_record_get_layout (app_get_record (app));
  int cell = 0;

  if (!mine && sp_scene_get_start (app->scene) != SP_NO_CELL)
    cell = layout->start;
  while (layout != NULL &&
         (sp_layout_is_mine (layout, cell) != mine || !sp_cell_is_covered (position->cells[cell])))
    cell++;

  sp_session_input (app->session, sp_event_click (0, SP_EVENT_OPEN, position->size, cell));
}

void
app_open (App *app)
{
  open_first_covered (app, FALSE);
}

void
app_lose (App *app)
{
  open_first_covered (app, TRUE);
}

void
app_win (App *app)
{
  while (sp_game_get_state (app_get_game (app)) != SP_STATE_WON)
    app_open (app);
}

static SpDb *
begin_read (App *app)
{
  SpDb *db = sp_db_new (app->path);

  app_settle (app);
  sp_db_begin (db, SP_DB_READ);
  return db;
}

static void
end_read (SpDb *db)
{
  g_assert_true (sp_db_commit (db, NULL));
  sp_db_free (db);
}

gint64
app_query (App *app, const char *sql)
{
  SpDb *db = begin_read (app);
  gint64 value = sp_db_get (db, sql, SP_NO_ARGS);

  end_read (db);
  return value;
}

SpTotals
app_get_totals (App *app, SpCategory category)
{
  SpDb *db = begin_read (app);
  SpTotals totals = sp_totals_get (db, category);

  end_read (db);
  return totals;
}

SpDailyResult
app_get_daily (App *app, int day)
{
  SpDb *db = begin_read (app);
  g_autoptr (GArray) results = sp_daily_log_read (db);

  end_read (db);
  return sp_daily_results_get (results, day);
}

int
run_with_settings (void)
{
  g_autofree char *schemas = g_build_filename (g_getenv ("SAPPER_BUILD_DIR"), "data", NULL);

  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  g_setenv ("TZ", "UTC", TRUE);
  g_assert_true (sp_settings_open (schemas, NULL));
  return g_test_run ();
}

void
app_set_up (App *app, gconstpointer data)
{
  app_init (app);
  app_launch (app);
}

void
app_tear_down (App *app, gconstpointer data)
{
  app_clear (app);
}
