/* Why a game was lost. */

#include "solver/reviewing/sp-verdict.h"

#include <glib/gi18n.h>

#include "core/sp-error.h"
#include "core/sp-game.h"
#include "solver/proving/sp-guess-text.h"
#include "solver/proving/sp-proof.h"
#include "solver/proving/sp-recognition.h"
#include "solver/refereeing/sp-pockets.h"
#include "solver/refereeing/sp-redraw.h"

typedef struct
{
  SpVerdict *verdict;
  const SpPosition *position; /* just before the fatal click */
  SpRisks *risks;
  int targets[8]; /* the cells that it opened */
  int n_targets;
} Trial;

const char *
sp_verdict_kind_get_title (SpVerdictKind kind)
{
  static const char *const titles[SP_N_VERDICTS] = {
    [SP_VERDICT_KNOWN_MINE] = N_ ("A provable mine"),
    [SP_VERDICT_SAFE_MOVE] = N_ ("A needless guess"),
    [SP_VERDICT_SAFER_GUESS] = N_ ("Not the best guess"),
    [SP_VERDICT_BAD_LUCK] = N_ ("Bad luck"),
  };

  return kind > SP_VERDICT_NONE && kind < SP_N_VERDICTS ? _ (titles[kind]) : "";
}

const char *
sp_verdict_describe_known_mine (double risk)
{
  return risk == 1 ? _ ("The cell you opened could be proven to be a mine.")
                   : _ ("The cells that you opened together could not all be safe.");
}

static gboolean
find_fatal_click (SpRecord *record, guint *index)
{
  g_autoptr (SpGame) game = sp_game_new (record);
  gboolean found = FALSE, was_lost = FALSE;
  SpEvent event;

  while (sp_game_step (game, &event))
    {
      gboolean is_lost = sp_game_get_state (game) == SP_STATE_LOST;

      if (is_lost && !was_lost && sp_event_is_click (event))
        {
          *index = sp_game_get_n_played (game) - 1;
          found = TRUE;
        }
      was_lost = is_lost;
    }

  return found;
}

static double
get_risk (const Trial *trial, int cell)
{
  return sp_risks_get (trial->risks, sp_knowledge_get_spot (trial->risks->knowledge, cell));
}

/* A chord may hit several mines, past several wrong flags: it takes the plainest of each. */
static void
find_culprits (Trial *trial, const SpRecord *record)
{
  SpVerdict *verdict = trial->verdict;
  SpEvent event = sp_record_get_event (record, verdict->event);
  const SpLayout *layout = sp_record_get_layout (record);
  int cells[8] = { sp_record_locate (record, event) };
  int n = event.kind == SP_EVENT_CHORD ? sp_size_get_neighbours (layout->size, cells[0], cells) : 1;

  verdict->cell = verdict->wrong_flag = SP_NO_CELL;
  for (int i = 0; i < n; i++)
    {
      guint8 value = trial->position->cells[cells[i]];
      gboolean is_mine = sp_layout_is_mine (layout, cells[i]);
      double risk = get_risk (trial, cells[i]);

      if (is_mine && sp_cell_is_covered (value) && risk >= verdict->risk)
        {
          verdict->cell = cells[i];
          verdict->risk = risk;
        }
      if (!is_mine && value == SP_CELL_FLAG &&
          (verdict->wrong_flag == SP_NO_CELL || risk < get_risk (trial, verdict->wrong_flag)))
        verdict->wrong_flag = cells[i];
    }
}

static void
say (Trial *trial, const char *sentence)
{
  SpVerdict *verdict = trial->verdict;

  sp_explanation_say (&verdict->explanation, trial->position, sentence,
                      (SpTerms){ .flag = verdict->wrong_flag, .risk = verdict->risk });
}

/* Says the sentence that can also stand alone. */
static void
conclude (Trial *trial, const char *sentence)
{
  SpVerdict *verdict = trial->verdict;

  say (trial, sentence);
  verdict->summary =
    verdict->wrong_flag != SP_NO_CELL
      ? g_strdup (_ ("A flag was wrong, so opening the rest around a number hit a mine."))
      : g_strdup (verdict->explanation.text[SP_NAMING_PICTURE]);
}

static void
show_proof (Trial *trial, int cell)
{
  sp_proof_explain (&trial->verdict->explanation, trial->risks, trial->position,
                    trial->verdict->cell, cell, SP_HINT_WHOLE_PROOF);
}

static SpVerdictKind
judge (Trial *trial)
{
  SpVerdict *verdict = trial->verdict;
  SpJudgement judgement;
  int safest;

  if (verdict->risk == 1)
    {
      conclude (trial, sp_verdict_describe_known_mine (verdict->risk));
      show_proof (trial, verdict->cell);
      return SP_VERDICT_KNOWN_MINE;
    }

  if (sp_redraw_get_chance_safe (trial->risks, trial->targets, trial->n_targets) == 0)
    {
      verdict->explanation.pattern = SP_PATTERN_CHORDS;
      conclude (trial, sp_verdict_describe_known_mine (verdict->risk));
      return SP_VERDICT_KNOWN_MINE;
    }

  sp_pockets_judge (trial->risks, trial->targets, trial->n_targets, &safest);
  if (safest == SP_NO_CELL && sp_risks_has_safe (trial->risks))
    {
      conclude (trial,
                verdict->was_strict
                  ? _ ("There was a safe move, and in Strict a needless guess always loses.")
                  : _ ("The cell you opened had a risk of {risk}, but there was a safe move."));
      show_proof (trial, SP_NO_CELL);
      return SP_VERDICT_SAFE_MOVE;
    }

  judgement = sp_guess_judge (trial->risks, verdict->cell);
  conclude (trial, sp_guess_text_get_summary (judgement, safest != SP_NO_CELL));
  sp_guess_text_review (&verdict->explanation, trial->position, judgement);
  verdict->explanation.pattern = judgement.shortfall > 0
                                   ? SP_PATTERN_SAFEST_CELL
                                   : sp_recognise_guess (trial->risks, verdict->cell);
  return judgement.shortfall > 0 ? SP_VERDICT_SAFER_GUESS : SP_VERDICT_BAD_LUCK;
}

SpVerdict *
sp_verdict_new (SpRecord *record, GCancellable *cancellable, GError **error)
{
  g_autoptr (SpGame) game = sp_game_new (record);
  g_autoptr (SpVerdict) verdict = g_new0 (SpVerdict, 1);
  g_autoptr (SpRisks) risks = NULL;
  g_autoptr (SpPosition) position = NULL;
  Trial trial = { verdict };

  sp_explanation_init (&verdict->explanation);
  if (!find_fatal_click (record, &verdict->event))
    {
      sp_fail (error, SP_ERROR_INVALID, _ ("The game was not lost"));
      return NULL;
    }

  while (sp_game_get_n_played (game) < verdict->event)
    sp_game_step (game, NULL);
  position = sp_game_dup_position (game);
  trial.position = position;
  trial.n_targets =
    sp_game_list_targets (game, sp_record_get_event (record, verdict->event), trial.targets);
  trial.risks = risks =
    sp_risks_new_near (trial.position, SP_NO_CELL, SP_NO_CELL, cancellable, error);
  if (risks == NULL)
    return NULL;

  find_culprits (&trial, record);
  verdict->was_strict = sp_game_get_mode (game) == SP_MODE_STRICT;
  verdict->exact = risks->exact;
  verdict->explanation.wrong_flag = verdict->wrong_flag;
  if (verdict->wrong_flag != SP_NO_CELL)
    say (&trial, _ ("{flag} was wrong, so the chord opened a mine."));
  verdict->kind = judge (&trial);
  if (!verdict->exact && verdict->kind != SP_VERDICT_KNOWN_MINE)
    say (&trial, _ ("The position was too hard to work out in full, so risks are estimates."));
  sp_explanation_set_title (&verdict->explanation, sp_verdict_kind_get_title (verdict->kind));

  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL
                                                                   : g_steal_pointer (&verdict);
}

void
sp_verdict_free (SpVerdict *verdict)
{
  sp_explanation_clear (&verdict->explanation);
  g_free (verdict->summary);
  g_free (verdict);
}
