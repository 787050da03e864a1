/* The automatic player. */

#include "solver/sp-player.h"

#include "solver/sp-guess.h"
#include "solver/sp-survey.h"
#include "solver/sp-sweep.h"

static void
sort_and_name_cells (const SpField *field, GArray *spots, int last_move)
{
  if (last_move != SP_NO_CELL)
    sp_field_sort_by_distance (field, spots, sp_field_get_spot (field, last_move));
  for (guint i = 0; i < spots->len; i++)
    g_array_index (spots, int, i) = sp_field_get_cell (field, g_array_index (spots, int, i));
}

SpPlan *
sp_plan_new (const SpPosition *position, int last_move, GCancellable *cancellable, GError **error)
{
  g_autoptr (SpCensus) survey = sp_survey_new (position, last_move, SP_NO_CELL, cancellable, error);
  const SpField *field;
  SpPlan *plan;

  if (survey == NULL)
    return NULL;

  field = survey->field;
  plan = g_new0 (SpPlan, 1);
  plan->mines = g_array_new (FALSE, FALSE, sizeof (int));
  plan->open = g_array_new (FALSE, FALSE, sizeof (int));
  for (int spot = field->first; spot < field->end; spot++)
    if ((field->state[spot] & ~SP_SPOT_OPEN) != 0)
      {
        double risk = sp_census_get_risk (survey, spot);

        if (risk == 0)
          g_array_append_val (plan->open, spot);
        if (risk == 1 && sp_cell_is_covered (position->cells[sp_field_get_cell (field, spot)]))
          g_array_append_val (plan->mines, spot);
      }

  if (plan->open->len == 0 && sp_census_get_lowest_risk (survey) < 1)
    {
      int guess;

      if (sp_census_settle (survey))
        sp_census_take (survey, SP_EVIDENCE_ALL);
      guess = sp_guess_choose (survey, SP_GUESS_TO_WIN);
      plan->risk = sp_census_get_risk (survey, guess);
      g_array_append_val (plan->open, guess);
    }

  sort_and_name_cells (field, plan->mines, last_move);
  sort_and_name_cells (field, plan->open, last_move);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    g_clear_pointer (&plan, sp_plan_free);
  return plan;
}

void
sp_plan_free (SpPlan *plan)
{
  g_array_unref (plan->mines);
  g_array_unref (plan->open);
  g_free (plan);
}

/* Games are handed out by number, and each has its own stream of random numbers. */
typedef struct
{
  const SpAutoplay *autoplay;
  GCancellable *cancellable;
  gsize n_started;
  int n_wins;
} Tournament;

static gboolean
play (SpSweep *sweep)
{
  while (!sp_sweep_advance (sweep, SP_NO_GUESS_HARD))
    if (g_cancellable_is_cancelled (sweep->census->cancellable) ||
        !sp_sweep_open (sweep, sp_guess_choose (sweep->census, SP_GUESS_TO_WIN)))
      return FALSE;

  return TRUE;
}

static void
play_games (Tournament *tournament, SpSolverProgressFunc progress, gpointer user_data)
{
  const SpAutoplay *autoplay = tournament->autoplay;
  g_autoptr (SpSweep) sweep =
    sp_sweep_new (autoplay->size, 8 * SP_BUDGET_QUICK, tournament->cancellable);
  gsize game;

  while (!g_cancellable_is_cancelled (tournament->cancellable) &&
         (game = g_atomic_pointer_add (&tournament->n_started, 1)) < autoplay->n_games)
    {
      SpRandom random = sp_random_init (autoplay->seed, game);
      g_autoptr (SpLayout) layout =
        sp_layout_new_random (autoplay->size, autoplay->start, autoplay->safety, &random);

      if (progress != NULL)
        progress ((double) game / autoplay->n_games, user_data);
      sp_sweep_lay (sweep, layout);
      if (play (sweep))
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
