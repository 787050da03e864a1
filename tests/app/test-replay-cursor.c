/* A record played on a scene. */

#include "app/model/sp-replay-cursor.h"
#include "sp-model-test.h"

static void
note_move (SpScene *scene, const SpMove *move, GString *log)
{
  g_string_append_c (log, "-ofuUwl"[move->kind]);
}

static void
note_seek (SpScene *scene, GString *log)
{
  g_string_append_c (log, 's');
}

static void
test_steps_forward_and_seeks_back (void)
{
  g_autoptr (SpGame) game = sp_test_game_new ("*..*.", (SpRules){ 0 });
  g_autoptr (SpScene) scene = sp_scene_new ();
  g_autoptr (GString) log = g_string_new (NULL);
  SpReplayCursor *cursor;

  sp_test_game_play (game, "o1,0 f0,0 u o3,0");
  cursor = sp_replay_cursor_new (sp_playback_new (sp_game_get_record (game)), scene);
  g_signal_connect (scene, "moved", G_CALLBACK (note_move), log);
  g_signal_connect (scene, "shown", G_CALLBACK (note_seek), log);

  sp_replay_cursor_go_to_time (cursor, 250);
  assert_position (scene, "F1HHH");
  g_assert_cmpfloat (sp_replay_cursor_get_time_ms (cursor), ==, 250);
  g_assert_false (sp_replay_cursor_is_at_end (cursor));

  sp_replay_cursor_go_to_time (cursor, 9000);
  g_assert_cmpfloat (sp_replay_cursor_get_time_ms (cursor), ==, 400);
  g_assert_true (sp_replay_cursor_is_at_end (cursor));

  sp_replay_cursor_go_to_moment (cursor, 1);
  assert_position (scene, "H1HHH");
  g_assert_cmpstr (log->str, ==, "ofUls");
  sp_replay_cursor_free (cursor);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/replay-cursor/steps-forward-and-seeks-back",
                   test_steps_forward_and_seeks_back);
  return g_test_run ();
}
