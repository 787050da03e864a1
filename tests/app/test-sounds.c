/* Which sound a move has, and how many a frame. */

#include "app/model/sp-sounds.h"
#include "sp-model-test.h"

#define BOARD "*...*/..*../...../....."

typedef struct
{
  const char *path;
  const char *moves; /* as for sp_test_game_play() */
  guint gap_ms;      /* after each */
  const char *heard;
} Case;

static const Case cases[] = {
  { "/sounds/each-kind", "o1,0 o0,3 f0,0 f0,0 o2,0 o3,0", 40, "open flood flag flag open win " },
  { "/sounds/loss-and-undo", "o1,0 o0,0 u r", 40, "open loss loss " },
  { "/sounds/idle-moves", "o1,0 o1,0 c1,0", 40, "open " },
  { "/sounds/all-at-once", "o1,0 o0,3 f0,0", 0, "flood " },
  { "/sounds/one-a-frame", "o1,0 o0,3 f0,0 o2,0 o3,0", 5, "open flood win " },
};

static void
note (GString *heard, const char *name)
{
  g_string_append_printf (heard, "%s ", name);
}

static void
test_case (gconstpointer data)
{
  const Case *c = data;
  g_autoptr (SpScene) scene = sp_scene_new ();
  g_autoptr (SpSession) session = sp_session_new (scene, test_time);
  g_autoptr (SpSounds) sounds = sp_sounds_new (scene, test_time);
  g_autoptr (SpGame) script = sp_test_game_new (BOARD, (SpRules){ 0 });
  g_autoptr (GString) heard = g_string_new (NULL);

  g_signal_connect_swapped (sounds, "due", G_CALLBACK (note), heard);
  start_on (session, BOARD, (SpRules){ 0 });
  sp_test_game_play (script, c->moves);
  for (guint i = 0; i < sp_game_get_n_played (script); i++)
    {
      sp_session_input (session, sp_record_get_event (sp_game_get_record (script), i));
      pass_ms (c->gap_ms);
    }

  pass_ms (100);
  g_assert_cmpstr (heard->str, ==, c->heard);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_case);
  return g_test_run ();
}
