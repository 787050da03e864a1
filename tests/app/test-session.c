/* The live game, without a display. */

#include "app/model/sp-session.h"
#include "sp-test-support.h"

#define NO_GUESS ((SpRules){ .no_guess = SP_NO_GUESS_ANY })
#define EXPERT ((SpSize){ 30, 16, 99 })

#define WAIT_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

typedef struct
{
  SpScene *scene;
  SpStore *store;
  SpSession *session;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  g_autoptr (SpGame) game = sp_test_game_new ("*..*./...../*.*.*", (SpRules){ 0 });

  f->scene = sp_scene_new ();
  f->store = sp_store_new (NULL);
  f->session = sp_session_new (f->scene, f->store);
  sp_session_start (f->session, sp_game_get_record (game), 0);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  sp_session_flush (f->session);
  g_object_unref (f->session);
  g_object_unref (f->store);
  g_object_unref (f->scene);
}

static void
click (Fixture *f, SpEventKind kind, int x, int y)
{
  sp_session_input (f->session, (SpEvent){ 0, kind, x, y });
}

static void
assert_position (Fixture *f, const char *expected)
{
  g_autofree char *position = sp_test_position_draw (sp_scene_get_position (f->scene));

  g_assert_cmpstr (position, ==, expected);
}

static gboolean
clock_runs (Fixture *f)
{
  guint32 before = sp_session_get_time_ms (f->session);

  g_usleep (3 * G_TIME_SPAN_MILLISECOND);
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
  WAIT_UNTIL (seconds->len == 4);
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
      sp_session_start_new (f->session, EXPERT, (SpRules){ 0 }, NULL);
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
  assert_position (f, "H1HHH/HHHHH/HHHHH");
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
  assert_position (f, "H1HHH/HHHHH/HHHHH");
}

static void
test_studying_the_board_assists_the_game (Fixture *f, gconstpointer data)
{
  for (int by_layout = 0; by_layout < 2; by_layout++)
    {
      g_autoptr (SpPosition) position = sp_position_new (EXPERT);

      sp_session_start_new (f->session, EXPERT, (SpRules){ 0 }, NULL);
      click (f, SP_EVENT_OPEN, 0, 0);
      sp_session_note_study (f->session, NULL, position);
      position->cells[0] = 1;
      sp_session_note_study (f->session, NULL, position);
      g_assert_false (sp_game_is_assisted (sp_session_get_game (f->session)));

      if (by_layout)
        sp_session_note_study (f->session,
                               sp_record_get_layout (sp_session_get_record (f->session)), NULL);
      else
        sp_session_note_study (f->session, NULL, sp_scene_get_position (f->scene));
      g_assert_true (sp_game_is_assisted (sp_session_get_game (f->session)));
    }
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
  assert_position (f, "F1HH1/HHHHH/HHHHH");
}

static void
test_idle_chord_flashes (Fixture *f, gconstpointer data)
{
  click (f, SP_EVENT_OPEN, 1, 0);
  click (f, SP_EVENT_CHORD, 1, 0);
  g_assert_cmpint (sp_look_get_ground (sp_scene_get_look (f->scene, 0)), ==, SP_GROUND_PRESSED);
  WAIT_UNTIL (sp_look_get_ground (sp_scene_get_look (f->scene, 0)) == SP_GROUND_COVERED);
}

static void
test_rules_change_only_before_the_first_open (Fixture *f, gconstpointer data)
{
  click (f, SP_EVENT_FLAG, 0, 0);
  sp_session_set_rules (f->session, (SpRules){ .question_marks = TRUE });
  click (f, SP_EVENT_OPEN, 1, 0);
  sp_session_set_rules (f->session, (SpRules){ 0 });
  click (f, SP_EVENT_FLAG, 0, 0);
  assert_position (f, "?1HHH/HHHHH/HHHHH");
}

static void
test_second_click_during_a_search (Fixture *f, gconstpointer data)
{
  const SpLayout *layout;

  sp_session_start_new (f->session, EXPERT, NO_GUESS, NULL);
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

  sp_session_start_new (f->session, EXPERT, NO_GUESS, NULL);
  click (f, SP_EVENT_OPEN, 0, 0);
  abandoned = sp_record_ref (sp_session_get_record (f->session));
  sp_session_start_new (f->session, EXPERT, NO_GUESS, NULL);
  click (f, SP_EVENT_OPEN, 5, 0);
  WAIT_UNTIL (sp_session_get_search (f->session) == NULL);

  g_assert_null (sp_record_get_layout (abandoned));
  g_assert_cmpint (sp_record_get_layout (sp_session_get_record (f->session))->start, ==, 5);
}

/* One mine cannot make a hard board. */
static void
test_failed_search_lays_no_board (Fixture *f, gconstpointer data)
{
  sp_session_start_new (f->session, (SpSize){ 4, 4, 1 }, (SpRules){ .no_guess = SP_NO_GUESS_HARD },
                        NULL);
  click (f, SP_EVENT_OPEN, 0, 0);
  WAIT_UNTIL (sp_session_get_search (f->session) == NULL);
  g_assert_nonnull (sp_session_get_search_failure (f->session));
  g_assert_null (sp_record_get_layout (sp_session_get_record (f->session)));

  sp_session_set_rules (f->session, (SpRules){ 0 });
  g_assert_null (sp_session_get_search_failure (f->session));
}

static void
test_go_back (Fixture *f, gconstpointer data)
{
  click (f, SP_EVENT_OPEN, 1, 0);
  sp_session_start_new (f->session, EXPERT, (SpRules){ 0 }, NULL);
  sp_session_start_new (f->session, EXPERT, (SpRules){ 0 }, NULL);
  sp_session_go_back (f->session);
  assert_position (f, "H1HHH/HHHHH/HHHHH");
  g_assert_true (clock_runs (f));
  g_assert_null (sp_session_get_abandoned (f->session));
}

static void
relaunch (Fixture *f)
{
  tear_down (f, NULL);
  f->scene = sp_scene_new ();
  f->store = sp_store_new (NULL);
  f->session = sp_session_new (f->scene, f->store);
}

static void
test_peeking_at_a_copy_assists_the_game (Fixture *f, gconstpointer data)
{
  g_autoptr (SpRecord) copy =
    sp_record_new_known (sp_record_get_layout (sp_session_get_record (f->session)), (SpRules){ 0 });

  click (f, SP_EVENT_OPEN, 1, 0);
  sp_session_start_new (f->session, EXPERT, (SpRules){ 0 }, NULL);
  sp_session_start (f->session, copy, 0);
  relaunch (f);

  g_assert_true (sp_session_resume (f->session));
  sp_session_go_back (f->session);
  assert_position (f, "H1HHH/HHHHH/HHHHH");
  g_assert_true (sp_game_is_assisted (sp_session_get_game (f->session)));
}

static void
test_unstarted_game_resumes_whole (Fixture *f, gconstpointer data)
{
  sp_session_start_new (f->session, (SpSize){ 4, 4, 7 }, (SpRules){ 0 }, NULL);
  relaunch (f);

  g_assert_true (sp_session_resume (f->session));
  click (f, SP_EVENT_OPEN, 1, 1);
  g_assert_cmpint (sp_record_get_layout (sp_session_get_record (f->session))->size.mines, ==, 7);
  g_assert_cmpint (sp_scene_get_state (f->scene), ==, SP_STATE_WON);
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
  ADD ("studying-the-board-assists-the-game", test_studying_the_board_assists_the_game);
  ADD ("pause-drops-a-held-button", test_pause_drops_a_held_button);
  ADD ("flag-mode-swaps-the-pointer-only", test_flag_mode_swaps_the_pointer_only);
  ADD ("idle-chord-flashes", test_idle_chord_flashes);
  ADD ("rules-change-only-before-the-first-open", test_rules_change_only_before_the_first_open);
  ADD ("second-click-during-a-search", test_second_click_during_a_search);
  ADD ("abandoned-search-never-appears", test_abandoned_search_never_appears);
  ADD ("failed-search-lays-no-board", test_failed_search_lays_no_board);
  ADD ("go-back", test_go_back);
  ADD ("peeking-at-a-copy-assists-the-game", test_peeking_at_a_copy_assists_the_game);
  ADD ("unstarted-game-resumes-whole", test_unstarted_game_resumes_whole);
  return sp_test_run_at_home ();
}
