/* What the tests of the model share: a time that passes only when told to, and the model as the
 * window puts it together. */

#pragma once

#include "app/model/sp-daily.h"
#include "app/model/sp-new-game.h"
#include "sp-test-support.h"
#include "store/sp-daily-log.h"
#include "store/sp-totals.h"

#define WAIT_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

extern const SpTimeSource test_time;

/* Lets time pass, and runs each call that falls due at its own moment. */
void pass_ms (guint ms);

/* The same in one leap, after which the calls run. */
void skip_ms (guint ms);

/* Changes the date alone. */
void pass_day (void);

void assert_position (SpScene *scene, const char *expected);

/* Starts a game with no event on the layout in @picture. */
void start_on (SpSession *session, const char *picture, SpRules rules);

typedef struct
{
  char *folder;
  char *path; /* of the database */
  SpScene *scene;
  SpStore *store;
  SpSession *session;
  SpAutosave *autosave;
  SpNewGame *new_game;
  SpDaily *daily;
} App;

/* A new player with the default preferences, who has not launched the game yet; and their end. */
void app_init (App *app);
void app_clear (App *app);

/* The same as a fixture, with the game launched. */
void app_set_up (App *app, gconstpointer data);
void app_tear_down (App *app, gconstpointer data);

void app_launch (App *app);
void app_quit (App *app);
void app_relaunch (App *app);
void app_start (App *app, SpStartKind kind);

/* Waits until the store has done and told all that follows from the calls so far. */
void app_settle (App *app);

/* Opens the marked start, or else a safe cell, or a mine. */
void app_open (App *app);
void app_lose (App *app);
void app_win (App *app);

/* Each settles first. */
gint64 app_query (App *app, const char *sql);
SpTotals app_get_totals (App *app, SpCategory category);
SpDailyResult app_get_daily (App *app, int day);

static inline const SpGame *
app_get_game (App *app)
{
  return sp_session_get_game (app->session);
}

static inline SpRecord *
app_get_record (App *app)
{
  return sp_session_get_record (app->session);
}

/* As g_test_run(), with the preferences open in memory. */
int run_with_settings (void);
