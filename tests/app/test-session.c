/* A game being played, without a display or a store. */

#include "core/sp-playback.h"
#include "sp-model-test.h"

#define BOARD "*..*./...../*.*.*"
#define NO_GUESS ((SpRules){ .no_guess = SP_NO_GUESS_ANY })
#define EXPERT ((SpSize){ 30, 16, 99 })

typedef struct
{
  SpScene *scene;
  SpSession *session;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  f->scene = sp_scene_new ();
  f->session = sp_session_new (f->scene, test_time);
  start_on (f->session, BOARD, (SpRules){ 0 });
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_object_unref (f->session);
  g_object_unref (f->scene);
}

static void
start_new (Fixture *f, SpSize size, SpRules rules)
{
  g_autoptr (SpRecord) record = sp_record_new (size, rules);

  sp_session_start (f->session, record, 0, 0);
}

static void
click (Fixture *f, SpEventKind kind, int x, int y)
{
  sp_session_input (f->session, (SpEvent){ 0, kind, x, y });
}

static gboolean
clock_runs (Fixture *f)
{
  guint32 before = sp_session_get_time_ms (f->session);

  pass_ms (3);
  return sp_session_get_time_ms (f->session) > before;
}

static void
test_clock_runs_only_in_play (Fixture *f, gconstpointer data)
{
  guint32 stood_at;

  click (f, SP_EVENT_FLAG, 0, 0);
  g_assert_false (clock_runs (f));
  click (f, SP_EVENT_OPEN, 1, 0);
  g_assert_true (clock_runs (f));

  for (SpSwitch id = SP_SWITCH_PAUSED; id <= SP_SWITCH_CLOCK_STOPPED; id++)
    {
      sp_session_set_switch (f->session, id, TRUE);
      stood_at = sp_session_get_time_ms (f->session);
      g_assert_false (clock_runs (f));
      sp_session_set_switch (f->session, id, FALSE);
      g_assert_true (clock_runs (f));
      g_assert_cmpuint (sp_session_get_time_ms (f->session), >, stood_at);
    }

  click (f, SP_EVENT_OPEN, 3, 0);
  g_assert_false (clock_runs (f));
  g_assert_cmpuint (sp_session_get_time_ms (f->session), ==,
                    sp_game_get_time_ms (sp_session_get_game (f->session)));
  click (f, SP_EVENT_UNDO, 0, 0);
  g_assert_true (clock_runs (f));
}

static void
note_second (SpSession *session, GString *seconds)
{
  g_string_append_printf (seconds, "%u", sp_session_get_time_ms (session) / 1000);
}

static void
test_clock_shows_each_second (Fixture *f, gconstpointer data)
{
  g_autoptr (GString) seconds = g_string_new (NULL);
  gulong id = g_signal_connect (f->session, "ticked", G_CALLBACK (note_second), seconds);

  click (f, SP_EVENT_OPEN, 1, 0);
  pass_ms (3999);
  g_assert_cmpstr (seconds->str, ==, "0123");
  g_signal_handler_disconnect (f->session, id);
}

static void
test_cheats_assist_and_end_with_the_game (Fixture *f, gconstpointer data)
{
  for (SpSwitch id = SP_SWITCH_CLOCK_STOPPED; id <= SP_SWITCH_SHOW_MINES; id++)
    {
      sp_session_set_switch (f->session, id, TRUE);
      sp_session_set_switch (f->session, id, FALSE);
      g_assert_true (sp_game_is_assisted (sp_session_get_game (f->session)));

      sp_session_set_switch (f->session, id, TRUE);
      start_new (f, EXPERT, (SpRules){ 0 });
      g_assert_false (sp_session_get_switch (f->session, id));
      g_assert_false (sp_game_is_assisted (sp_session_get_game (f->session)));
    }
}

static void
test_pause_drops_a_held_button (Fixture *f, gconstpointer data)
{
  click (f, SP_EVENT_OPEN, 1, 0);
  click (f, SP_EVENT_LEFT_PRESS, 1, 1);
  sp_session_set_switch (f->session, SP_SWITCH_PAUSED, TRUE);
  sp_session_set_switch (f->session, SP_SWITCH_PAUSED, FALSE);
  click (f, SP_EVENT_LEFT_RELEASE, 1, 1);
  assert_position (f->scene, "H1HHH/HHHHH/HHHHH");
}

static void
test_only_a_click_begun_in_the_pause_resumes (Fixture *f, gconstpointer data)
{
  click (f, SP_EVENT_OPEN, 1, 0);
  click (f, SP_EVENT_LEFT_PRESS, 1, 1);
  sp_session_set_switch (f->session, SP_SWITCH_PAUSED, TRUE);
  click (f, SP_EVENT_LEFT_RELEASE, 1, 1);
  g_assert_true (sp_session_get_switch (f->session, SP_SWITCH_PAUSED));

  click (f, SP_EVENT_LEFT_PRESS, 1, 1);
  click (f, SP_EVENT_LEFT_RELEASE, 1, 1);
  g_assert_false (sp_session_get_switch (f->session, SP_SWITCH_PAUSED));
  assert_position (f->scene, "H1HHH/HHHHH/HHHHH");
}

static void
test_flag_mode_swaps_the_pointer_only (Fixture *f, gconstpointer data)
{
  sp_session_set_switch (f->session, SP_SWITCH_FLAG_MODE, TRUE);
  click (f, SP_EVENT_LEFT_PRESS, 1, 1);
  click (f, SP_EVENT_LEFT_RELEASE, 1, 1);
  click (f, SP_EVENT_RIGHT_PRESS, 17, 1);
  click (f, SP_EVENT_RIGHT_RELEASE, 17, 1);
  click (f, SP_EVENT_OPEN, 4, 0);
  assert_position (f->scene, "F1HH1/HHHHH/HHHHH");
}

static void
test_idle_chord_flashes (Fixture *f, gconstpointer data)
{
  click (f, SP_EVENT_OPEN, 1, 0);
  click (f, SP_EVENT_CHORD, 1, 0);
  g_assert_cmpint (sp_look_get_ground (sp_scene_get_look (f->scene, 0)), ==, SP_GROUND_PRESSED);
  pass_ms (200);
  g_assert_cmpint (sp_look_get_ground (sp_scene_get_look (f->scene, 0)), ==, SP_GROUND_COVERED);
}

static void
test_rules_change_only_before_the_first_open (Fixture *f, gconstpointer data)
{
  click (f, SP_EVENT_FLAG, 0, 0);
  sp_session_set_rules (f->session, (SpRules){ .question_marks = TRUE });
  click (f, SP_EVENT_OPEN, 1, 0);
  sp_session_set_rules (f->session, (SpRules){ 0 });
  click (f, SP_EVENT_FLAG, 0, 0);
  assert_position (f->scene, "?1HHH/HHHHH/HHHHH");
}

static void
test_second_click_during_a_search (Fixture *f, gconstpointer data)
{
  const SpLayout *layout;

  start_new (f, EXPERT, NO_GUESS);
  click (f, SP_EVENT_OPEN, 0, 0);
  click (f, SP_EVENT_OPEN, 29, 15);
  WAIT_UNTIL (sp_session_get_search (f->session) == NULL);

  layout = sp_record_get_layout (sp_session_get_record (f->session));
  g_assert_cmpint (layout->start, ==, 0);
  g_assert_cmpint (sp_scene_get_position (f->scene)->cells[0], ==, 0);
  g_assert_cmpuint (sp_record_get_n_events (sp_session_get_record (f->session)), ==, 1);
}

static void
test_abandoned_search_never_appears (Fixture *f, gconstpointer data)
{
  g_autoptr (SpRecord) abandoned = NULL;

  start_new (f, EXPERT, NO_GUESS);
  click (f, SP_EVENT_OPEN, 0, 0);
  abandoned = sp_record_ref (sp_session_get_record (f->session));
  start_new (f, EXPERT, NO_GUESS);
  click (f, SP_EVENT_OPEN, 5, 0);
  WAIT_UNTIL (sp_session_get_search (f->session) == NULL);

  g_assert_null (sp_record_get_layout (abandoned));
  g_assert_cmpint (sp_record_get_layout (sp_session_get_record (f->session))->start, ==, 5);
}

/* One mine cannot make a hard board. */
static void
test_failed_search_lays_no_board (Fixture *f, gconstpointer data)
{
  start_new (f, (SpSize){ 4, 4, 1 }, (SpRules){ .no_guess = SP_NO_GUESS_HARD });
  click (f, SP_EVENT_OPEN, 0, 0);
  WAIT_UNTIL (sp_session_get_search (f->session) == NULL);
  g_assert_nonnull (sp_session_get_search_failure (f->session));
  g_assert_null (sp_record_get_layout (sp_session_get_record (f->session)));

  sp_session_set_rules (f->session, (SpRules){ 0 });
  g_assert_null (sp_session_get_search_failure (f->session));
}

static void
test_away_holds_the_clock (Fixture *f, gconstpointer data)
{
  click (f, SP_EVENT_OPEN, 1, 0);
  g_assert_false (sp_record_get_info (sp_session_get_record (f->session))->was_paused);
  for (int paused = FALSE; paused <= TRUE; paused++)
    {
      sp_session_set_switch (f->session, SP_SWITCH_PAUSED, paused);
      sp_session_set_away (f->session, TRUE);
      click (f, SP_EVENT_OPEN, 2, 0);
      g_assert_false (clock_runs (f));
      g_assert_true (sp_scene_get_hidden (f->scene));
      sp_session_set_away (f->session, FALSE);
      g_assert_cmpint (clock_runs (f), ==, !paused);
    }

  assert_position (f->scene, "H1HHH/HHHHH/HHHHH");
  g_assert_true (sp_record_get_info (sp_session_get_record (f->session))->was_paused);

  /* A game that takes this one's place meanwhile waits too. */
  sp_session_set_away (f->session, TRUE);
  sp_session_start (f->session, sp_session_get_record (f->session), 0, 0);
  g_assert_false (clock_runs (f));
  sp_session_set_away (f->session, FALSE);
  g_assert_true (clock_runs (f));
}

static void
count (SpSession *session, int *n)
{
  ++*n;
}

static void
test_marked_start (Fixture *f, gconstpointer data)
{
  int n_missed = 0;

  g_signal_connect (f->session, "start-missed", G_CALLBACK (count), &n_missed);
  start_on (f->session, "*o.*", NO_GUESS);
  click (f, SP_EVENT_OPEN, 0, 0);
  click (f, SP_EVENT_LEFT_PRESS, 40, 1);
  click (f, SP_EVENT_LEFT_RELEASE, 40, 1);
  click (f, SP_EVENT_FLAG, 3, 0);
  assert_position (f->scene, "HHHF");
  g_assert_cmpint (n_missed, ==, 2);
  g_assert_false (clock_runs (f) || sp_game_is_assisted (sp_session_get_game (f->session)));
  click (f, SP_EVENT_OPEN, 1, 0);
  click (f, SP_EVENT_OPEN, 2, 0);
  assert_position (f->scene, "H11F");

  /* An ordinary board promises nothing, so any cell will do. */
  start_on (f->session, "*o.*", (SpRules){ 0 });
  click (f, SP_EVENT_OPEN, 2, 0);
  assert_position (f->scene, "HH1H");
}

static void
test_end_lets_go_of_the_buttons (Fixture *f, gconstpointer data)
{
  g_autoptr (SpPlayback) playback = NULL;

  click (f, SP_EVENT_OPEN, 1, 0);
  click (f, SP_EVENT_FLAG, 2, 0);
  click (f, SP_EVENT_LEFT_PRESS, 17, 1);
  click (f, SP_EVENT_RIGHT_PRESS, 17, 1);
  click (f, SP_EVENT_LEFT_RELEASE, 17, 1);
  g_assert_cmpint (sp_scene_get_state (f->scene), ==, SP_STATE_LOST);
  click (f, SP_EVENT_RIGHT_RELEASE, 17, 1);
  click (f, SP_EVENT_UNDO, 0, 0);
  click (f, SP_EVENT_LEFT_PRESS, 65, 1);
  click (f, SP_EVENT_LEFT_RELEASE, 65, 1);
  assert_position (f->scene, "H1FH1/HHHHH/HHHHH");

  playback = sp_playback_new (sp_session_get_record (f->session));
  sp_playback_seek (playback, G_MAXUINT);
  g_assert_cmpuint (sp_playback_get_pointer (playback)->held, ==, 0);
}

static void
test_held_button_is_cancelled_on_resuming (Fixture *f, gconstpointer data)
{
  SpRecord *record = sp_session_get_record (f->session);

  click (f, SP_EVENT_OPEN, 1, 0);
  click (f, SP_EVENT_RIGHT_PRESS, 1, 1);
  g_assert_true (sp_pointer_ends_held (record));
  sp_session_start (f->session, record, 0, 0);
  g_assert_false (sp_pointer_ends_held (record));
}

static void
test_copy_has_the_clock (Fixture *f, gconstpointer data)
{
  g_autoptr (SpRecord) copy = NULL;

  click (f, SP_EVENT_OPEN, 1, 0);
  pass_ms (1500);
  copy = sp_session_dup_record (f->session);
  g_assert_cmpuint (sp_record_get_duration_ms (copy), ==, 1500);
  g_assert_cmpuint (sp_record_get_n_events (sp_session_get_record (f->session)), ==, 1);
}

static void
test_clock_waits_on_a_setup (Fixture *f, gconstpointer data)
{
  g_autoptr (SpLayout) layout = sp_test_layout_new (BOARD);
  g_autoptr (SpPosition) setup = sp_test_position_new ("F1HFH/HHHHH/HHHHH", 5);
  g_autoptr (SpRecord) record = sp_record_new_known (layout, (SpRules){ 0 });

  sp_record_set_setup (record, setup);
  sp_session_start (f->session, record, 0, 0);
  click (f, SP_EVENT_FLAG, 3, 0);
  click (f, SP_EVENT_FLAG, 0, 2);
  sp_session_set_rules (f->session, (SpRules){ .auto_flag = TRUE });
  assert_position (f->scene, "F1HHH/HHHHH/FHHHH");
  g_assert_false (clock_runs (f));
  click (f, SP_EVENT_OPEN, 2, 0);
  g_assert_true (clock_runs (f));
}

#define ADD(name, func) g_test_add ("/session/" name, Fixture, NULL, set_up, func, tear_down)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD ("clock-runs-only-in-play", test_clock_runs_only_in_play);
  ADD ("clock-shows-each-second", test_clock_shows_each_second);
  ADD ("cheats-assist-and-end-with-the-game", test_cheats_assist_and_end_with_the_game);
  ADD ("only-a-click-begun-in-the-pause-resumes", test_only_a_click_begun_in_the_pause_resumes);
  ADD ("pause-drops-a-held-button", test_pause_drops_a_held_button);
  ADD ("flag-mode-swaps-the-pointer-only", test_flag_mode_swaps_the_pointer_only);
  ADD ("idle-chord-flashes", test_idle_chord_flashes);
  ADD ("rules-change-only-before-the-first-open", test_rules_change_only_before_the_first_open);
  ADD ("second-click-during-a-search", test_second_click_during_a_search);
  ADD ("abandoned-search-never-appears", test_abandoned_search_never_appears);
  ADD ("failed-search-lays-no-board", test_failed_search_lays_no_board);
  ADD ("away-holds-the-clock", test_away_holds_the_clock);
  ADD ("marked-start", test_marked_start);
  ADD ("end-lets-go-of-the-buttons", test_end_lets_go_of_the_buttons);
  ADD ("held-button-is-cancelled-on-resuming", test_held_button_is_cancelled_on_resuming);
  ADD ("copy-has-the-clock", test_copy_has_the_clock);
  ADD ("clock-waits-on-a-setup", test_clock_waits_on_a_setup);
  return g_test_run ();
}
