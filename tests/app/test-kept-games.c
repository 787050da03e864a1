/* Which games are kept. */

#include "app/model/sp-kept-games.h"
#include "sp-test-support.h"

/* A game is a letter: n new, k new on a known board, a new with an aid, u unfinished, e unfinished
 * and started earlier than the rest, o over. A digit after it is the day of a daily board.
 * A fate is a letter too: current, set aside, try, or - for released. */
typedef struct
{
  const char *name, *games, *fates;
  int daily; /* the index of the game that the board of day 1 goes on with */
} Case;

static const Case cases[] = {
  { "one", "n", "c", -1 },
  { "unstarted-goes", "n n", "-c", -1 },
  { "an-aid-starts-no-ordinary-game", "a n", "-c", -1 },
  { "finished-goes", "o n", "-c", -1 },
  { "unfinished-is-set-aside", "u n", "sc", -1 },
  { "current-displaces-nothing", "u u", "sc", -1 },
  { "only-the-last-is-set-aside", "u u u n", "--sc", -1 },
  { "set-aside-outlasts-other-games", "u n o n", "s--c", -1 },
  { "current-daily-goes-on", "n1", "c", 0 },
  { "finished-daily-does-not", "o1", "c", -1 },
  { "untouched-daily-goes", "n1 n", "-c", 0 },
  { "known-daily-is-untouched", "k1 n", "-c", 0 },
  { "an-aid-begins-a-try", "a1 n", "tc", 0 },
  { "try-outlasts-other-games", "u1 u u n", "t-sc", 0 },
  { "try-displaces-nothing", "u u1 n", "stc", 1 },
  { "each-day-has-a-try", "u2 u1 u3 n", "tttc", 1 },
  { "finished-try-goes", "o1 n", "-c", -1 },
  { "first-of-a-day-is-the-try", "u1 e1 n", "stc", 1 },
  { "first-of-a-day-beats-the-current", "e1 u1", "tc", 0 },
  { "try-beats-a-blank-twin", "u1 k1", "tc", 0 },
  { "new-rules-replace-a-try", "a1 a1", "-c", 1 },
};

static void
game_clear (gpointer game)
{
  sp_record_unref (((SpKeptGame *) game)->record);
}

static GArray *
games_new (const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  GArray *games = g_array_new (FALSE, FALSE, sizeof (SpKeptGame));

  g_array_set_clear_func (games, game_clear);
  for (char **word = words; *word != NULL; word++)
    {
      char kind = **word;
      SpKeptGame game = { sp_record_new ((SpSize){ 9, 9, 10 }, (SpRules){ 0 }),
                          { sp_kept_games_get_next_turn (games) },
                          strchr ("ueo", kind) != NULL,
                          kind == 'o' };

      sp_record_edit_info (game.record)->daily = MAX (g_ascii_digit_value ((*word)[1]), 0);
      sp_record_edit_info (game.record)->date_us = kind == 'e' ? 1 : 2 * game.has_started;
      if (kind == 'a' || kind == 'k')
        sp_record_append (
          game.record,
          (SpEvent){ 0, SP_EVENT_AID, kind == 'a' ? SP_AID_SHOW_MINES : SP_AID_KNOWN_BOARD });
      g_array_append_val (games, game);
    }

  return games;
}

static void
test_case (gconstpointer data)
{
  const Case *c = data;
  g_autoptr (GArray) games = games_new (c->games);
  g_autofree char *fates = g_strnfill (games->len, ' ');
  const SpKeptGame *daily = sp_kept_games_find_daily (games, 1);

  for (guint i = 0; i < games->len; i++)
    fates[i] = "cst-"[sp_kept_games_get_fate (games, i)];

  g_assert_cmpstr (fates, ==, c->fates);
  g_assert_cmpint (daily != NULL ? daily - (SpKeptGame *) games->data : -1, ==, c->daily);
}

static void
test_just_left (void)
{
  static const struct
  {
    const char *games;
    gboolean expected;
  } rows[] = {
    { "n", FALSE }, { "u n", TRUE }, { "u n n", TRUE }, { "u o n", FALSE }, { "a1 n", TRUE }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (GArray) games = games_new (rows[i].games);

      for (guint j = games->len; j-- > 0;)
        if (sp_kept_games_get_fate (games, j) == SP_FATE_RELEASED)
          g_array_remove_index (games, j);
      g_assert_cmpint (sp_kept_games_was_just_left (games), ==, rows[i].expected);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  SP_TEST_ADD_CASES ("/kept-games/", cases, test_case);
  g_test_add_func ("/kept-games/just-left", test_just_left);
  return g_test_run ();
}
