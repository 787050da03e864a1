/* Runs of many games. A logic player keeps what it has deduced from move to move, where the plans
 * of sp-plan.h start afresh from each position. */

#include "solver/playing/sp-autoplay.h"

#include "solver/playing/sp-guess.h"
#include "solver/playing/sp-logic-player.h"
#include "solver/refereeing/sp-referee.h"

/* Games are handed out by number, and each has its own stream of random numbers. */
typedef struct
{
  const SpAutoplay *autoplay;
  GCancellable *cancellable;
  gsize n_started;
  int n_wins;
} Tournament;

/* The referee gets only the position, and so takes nothing on trust from the player. */
static void
consult_referee (SpLogicPlayer *player, int spot, SpMode mode, SpRandom *random)
{
  g_autoptr (SpPosition) position = sp_logic_player_dup_position (player);
  g_autoptr (SpLayout) layout = sp_logic_player_dup_layout (player);
  g_autoptr (SpReferee) referee = sp_referee_new_for_guess (
    mode, position, layout, sp_knowledge_get_cell (player->knowledge, spot),
    sp_random_init (sp_random_next (random), 0));
  g_autoptr (SpLayout) decided =
    referee != NULL ? sp_referee_decide (referee, player->risks->cancellable) : NULL;

  if (decided != NULL)
    sp_logic_player_set_mines (player, decided);
}

static gboolean
guess (SpLogicPlayer *player, SpMode mode, SpRandom *random)
{
  int spot = sp_guess_choose (player->risks);

  if (mode != SP_MODE_CLASSIC)
    consult_referee (player, spot, mode, random);

  return sp_logic_player_open (player, spot);
}

static gboolean
play (SpLogicPlayer *player, SpMode mode, SpRandom *random)
{
  while (!sp_logic_player_advance (player, SP_NO_GUESS_HARD))
    if (g_cancellable_is_cancelled (player->risks->cancellable) || !guess (player, mode, random))
      return FALSE;

  return TRUE;
}

static void
play_games (Tournament *tournament, SpSolverProgressFunc progress, gpointer user_data)
{
  const SpAutoplay *autoplay = tournament->autoplay;
  g_autoptr (SpLogicPlayer) player =
    sp_logic_player_new (autoplay->size, 8 * SP_BUDGET_QUICK, tournament->cancellable);
  gsize game;

  while (!g_cancellable_is_cancelled (tournament->cancellable) &&
         (game = g_atomic_pointer_add (&tournament->n_started, 1)) < autoplay->n_games)
    {
      SpRandom random = sp_random_init (autoplay->seed, game);
      g_autoptr (SpLayout) layout =
        sp_layout_new_random (autoplay->size, autoplay->start, autoplay->safety, &random);

      if (progress != NULL)
        progress ((double) game / autoplay->n_games, user_data);
      sp_logic_player_lay (player, layout);
      if (play (player, autoplay->mode, &random))
        g_atomic_int_inc (&tournament->n_wins);
    }
}

static gpointer
help_play (gpointer tournament)
{
  play_games (tournament, NULL, NULL);
  return NULL;
}

gboolean
sp_autoplay_run (const SpAutoplay *autoplay, guint *n_wins, GCancellable *cancellable,
                 SpSolverProgressFunc progress, gpointer user_data, GError **error)
{
  Tournament tournament = { autoplay, cancellable };
  guint n_threads = autoplay->n_threads > 0 ? autoplay->n_threads : g_get_num_processors ();
  GSList *threads = NULL;

  /* This thread plays too, so a thread that cannot be made only costs time. */
  for (guint i = 1; i < MIN (n_threads, autoplay->n_games); i++)
    {
      GThread *thread = g_thread_try_new ("autoplay", help_play, &tournament, NULL);

      if (thread == NULL)
        break;
      threads = g_slist_prepend (threads, thread);
    }

  play_games (&tournament, progress, user_data);
  for (; threads != NULL; threads = g_slist_delete_link (threads, threads))
    g_thread_join (threads->data);

  *n_wins = tournament.n_wins;
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}
