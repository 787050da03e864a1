/* The coach.
 *
 * One SpKnowledge follows the game and keeps all that has been deduced, so a click on a cell that
 * is known to be safe, as nearly all are, costs next to nothing. Only the others need their risks
 * counted. */

#include "solver/reviewing/sp-coach.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/sp-game.h"
#include "solver/proving/sp-guess-text.h"
#include "solver/proving/sp-proof.h"
#include "solver/proving/sp-recognition.h"
#include "solver/refereeing/sp-pockets.h"
#include "solver/refereeing/sp-redraw.h"
#include "solver/reviewing/sp-verdict.h"

/* The work of a whole review, in the units of SpRisks. */
#define WORK_LIMIT (4 * (gint64) SP_BUDGET_FULL)
#define WORK_PER_FINDING 32768 /* which also keeps them to some tens of thousands */
#define WORK_PER_LOADED_SPOT 16
#define EVENTS_BETWEEN_REPORTS 256

/* A hesitation is among the longest waits, and long both in itself and for that player. */
#define N_HESITATIONS 3
#define LONGEST_BRIEF_WAIT_MS 2000
#define TIMES_THE_MEAN_WAIT 3

/* Nobody can tell a smaller difference by eye, so it is a mistake only if it lost the game. */
#define MUCH_WORSE 0.05

typedef struct
{
  guint event;
  guint32 wait_ms;
} Wait;

typedef struct
{
  SpRecord *record;
  SpReview *review;
  SpGame *game;       /* it stands just after the event under review */
  SpPosition *before; /* and this just before it */
  SpRisks *risks;
  gboolean is_stale;      /* an undo took back what was known */
  gboolean seeks_opening; /* no blank shows yet, and every move so far was a guess */
  gboolean has_ended;     /* before this event, even if that was undone */
  gboolean is_refereed;   /* Fair or Strict was in force for this event */
  int last_move;
  guint last_flag_click; /* the index of that event */
  Wait hesitations[N_HESITATIONS];
} Coach;

SpFinding *
sp_finding_new (SpFindingKind kind, const SpRecord *record, guint event, int cell)
{
  SpFinding *finding = g_new (SpFinding, 1);

  *finding = (SpFinding){ kind, event, sp_record_get_event (record, event).time_ms, cell };
  sp_explanation_init (&finding->explanation);
  return finding;
}

void
sp_finding_free (SpFinding *finding)
{
  sp_explanation_clear (&finding->explanation);
  g_free (finding);
}

static guint
count_changes (const SpGame *game)
{
  guint n_changes;

  sp_game_get_changes (game, &n_changes);
  return n_changes;
}

static void
find_hesitations (SpRecord *record, Wait longest[N_HESITATIONS])
{
  g_autoptr (SpGame) game = sp_game_new (record);
  guint32 last_ms = 0;
  guint n_moves = 0;
  SpEvent event;

  while (sp_game_step (game, &event))
    if (count_changes (game) > 0 && sp_game_has_started (game))
      {
        Wait wait = { sp_game_get_n_played (game) - 1, sp_game_get_time_ms (game) - last_ms };

        for (int i = 0; i < N_HESITATIONS && sp_event_is_click (event); i++)
          if (wait.wait_ms > longest[i].wait_ms)
            {
              Wait shorter = longest[i];

              longest[i] = wait;
              wait = shorter;
            }
        last_ms = sp_game_get_time_ms (game);
        n_moves++;
      }

  for (int i = 0; i < N_HESITATIONS && n_moves > 0; i++)
    if (longest[i].wait_ms <=
        MAX (LONGEST_BRIEF_WAIT_MS, TIMES_THE_MEAN_WAIT * (gint64) (last_ms / n_moves)))
      longest[i].wait_ms = 0;
}

static SpFinding *
add_finding (Coach *coach, SpFindingKind kind, int cell)
{
  SpFinding *finding =
    sp_finding_new (kind, coach->record, sp_game_get_n_played (coach->game) - 1, cell);

  finding->fatal = sp_game_get_state (coach->game) == SP_STATE_LOST;
  g_ptr_array_add (coach->review->findings, finding);
  coach->risks->work += WORK_PER_FINDING;
  return finding;
}

static void
say (Coach *coach, SpFinding *finding, const char *sentence)
{
  sp_explanation_say (&finding->explanation, coach->before, sentence,
                      (SpTerms){ .risk = finding->risk });
}

/* Gives @finding the proof of what is certain of @cell, or of any safe cell for SP_NO_CELL. Returns
 * FALSE if there is none. */
static gboolean
prove (Coach *coach, SpFinding *finding, int near, int cell)
{
  g_autoptr (SpRisks) known_risks =
    sp_risks_new_near (coach->before, near, cell, coach->risks->cancellable, NULL);
  gboolean proven;

  if (known_risks == NULL)
    return FALSE;

  proven = sp_proof_explain (&finding->explanation, known_risks, coach->before, near, cell,
                             SP_HINT_WHOLE_PROOF);
  coach->risks->work +=
    known_risks->work + (gint64) known_risks->knowledge->n_spots * WORK_PER_LOADED_SPOT;
  return proven;
}

static void
set_title (SpFinding *finding, const char *title)
{
  sp_explanation_set_title (&finding->explanation, title);
}

static void
count_mistake (Coach *coach, const SpFinding *finding)
{
  if (finding->event < sp_record_get_info (coach->record)->n_replayed)
    return;

  coach->review->n_mistakes++;
  coach->review->missed |= SP_PATTERN_BIT (finding->explanation.pattern);
}

static SpKnowledge *
get_knowledge (Coach *coach)
{
  SpKnowledge *knowledge = coach->risks->knowledge;

  if (coach->is_stale)
    {
      sp_knowledge_load (knowledge, coach->before);
      coach->risks->work += (gint64) knowledge->n_spots * 4;
      coach->is_stale = FALSE;
    }

  sp_knowledge_deduce (knowledge);
  return knowledge;
}

/* Returns @kind, or SP_OPEN_MINE if the @cells of the guess could not all be safe. */
static SpOpenKind
count_luck (Coach *coach, SpOpenKind kind, const int *cells, int n_cells)
{
  SpLuck *luck = &coach->review->luck;
  SpOdds *odds = kind == SP_OPEN_FORCED ? &luck->forced : &luck->needless;
  double chance = sp_redraw_get_chance_safe (coach->risks, cells, n_cells);

  /* Several cells take a count of their own. */
  if (n_cells > 1)
    coach->risks->work += (gint64) coach->risks->arena.total + coach->risks->knowledge->n_spots;
  if (chance == 0)
    return SP_OPEN_MINE;

  if (!coach->has_ended)
    *odds = (SpOdds){ odds->n_guesses + 1, odds->chance * chance };
  return kind;
}

static double
get_risk (const Coach *coach, int cell)
{
  return sp_risks_get (coach->risks, sp_knowledge_get_spot (coach->risks->knowledge, cell));
}

static void
review_forced_guess (Coach *coach, SpFinding *finding, gboolean in_pocket)
{
  SpJudgement judgement;

  finding->explanation.pattern = sp_recognise_guess (coach->risks, finding->cell);
  if (coach->is_refereed && !finding->fatal)
    {
      say (
        coach, finding,
        _ ("You had to guess, so the guess was free. In Classic its risk would have been {risk}."));
      return;
    }

  judgement = sp_guess_judge (coach->risks, finding->cell);
  say (coach, finding, sp_guess_text_get_summary (judgement, in_pocket));
  sp_guess_text_review (&finding->explanation, coach->before, judgement);
  if (judgement.shortfall > 0)
    finding->explanation.pattern = SP_PATTERN_SAFEST_CELL;
  if (judgement.shortfall > (finding->fatal ? 0 : MUCH_WORSE))
    count_mistake (coach, finding);
}

static void
review_bad_guess (Coach *coach, SpFinding *finding, SpOpenKind kind)
{
  if (kind == SP_OPEN_MINE && finding->risk < 1)
    finding->explanation.pattern = SP_PATTERN_CHORDS;
  else
    prove (coach, finding, finding->cell, finding->risk == 1 ? finding->cell : SP_NO_CELL);

  count_mistake (coach, finding);
  say (coach, finding,
       kind == SP_OPEN_MINE
         ? sp_verdict_describe_known_mine (finding->risk)
         : _ ("The cell you opened had a risk of {risk}, but there was a safe move."));
}

static void
add_guess (Coach *coach, SpOpenKind kind, int cell, gboolean in_pocket)
{
  gboolean needless =
    kind == SP_OPEN_NEEDLESS || (kind == SP_OPEN_MINE && sp_risks_has_safe (coach->risks));
  SpFinding *finding =
    add_finding (coach, needless ? SP_FINDING_NEEDLESS_GUESS : SP_FINDING_FORCED_GUESS, cell);

  finding->risk = get_risk (coach, cell);
  if (kind == SP_OPEN_FORCED)
    review_forced_guess (coach, finding, in_pocket);
  else
    review_bad_guess (coach, finding, kind);

  set_title (finding, kind == SP_OPEN_MINE ? _ ("A provable mine")
                      : !needless          ? _ ("A forced guess")
                      : finding->fatal     ? _ ("A needless guess")
                                           : _ ("A needless guess, but lucky"));
}

/* Judges a click that opened cells by the riskiest of those it was aimed at. */
static void
review_opening (Coach *coach, SpEventKind kind, int clicked)
{
  const SpKnowledge *knowledge = get_knowledge (coach);
  int cells[8] = { clicked };
  int n = kind == SP_EVENT_CHORD ? sp_size_get_neighbours (knowledge->size, clicked, cells) : 1;
  int n_unproven = 0, riskiest, safest;
  SpOpenKind open_kind;

  for (int i = 0; i < n; i++)
    if (sp_cell_is_covered (coach->before->cells[cells[i]]) &&
        knowledge->state[sp_knowledge_get_spot (knowledge, cells[i])] != SP_SPOT_SAFE)
      cells[n_unproven++] = cells[i];
  if (n_unproven == 0 || !sp_risks_count (coach->risks, SP_EVIDENCE_ALL))
    {
      coach->seeks_opening = FALSE;
      return;
    }

  riskiest = cells[0];
  for (int i = 1; i < n_unproven; i++)
    riskiest = get_risk (coach, cells[i]) > get_risk (coach, riskiest) ? cells[i] : riskiest;

  open_kind = sp_pockets_judge (coach->risks, cells, n_unproven, &safest);
  coach->seeks_opening &= kind == SP_EVENT_OPEN && !sp_risk_is_certain (get_risk (coach, riskiest));
  if (open_kind != SP_OPEN_SAFE)
    {
      open_kind = count_luck (coach, open_kind, cells, n_unproven);
      if (!coach->seeks_opening)
        add_guess (coach, open_kind, riskiest, safest != SP_NO_CELL);
    }
  sp_risks_settle (coach->risks);
}

static void
review_flag (Coach *coach, int cell)
{
  const SpLayout *layout = sp_record_get_layout (coach->record);
  SpFinding *finding;
  gboolean proven;

  if (sp_game_get_position (coach->game)->cells[cell] != SP_CELL_FLAG ||
      sp_layout_is_mine (layout, cell) || sp_cell_is_number (coach->before->cells[cell]))
    return;

  finding = add_finding (coach, SP_FINDING_WRONG_FLAG, cell);
  finding->explanation.pattern = SP_PATTERN_FLAGS;
  proven = prove (coach, finding, cell, cell);

  /* The cell may have held a mine until a later redraw. */
  if (!proven && coach->is_refereed)
    {
      g_ptr_array_set_size (coach->review->findings, coach->review->findings->len - 1);
      return;
    }

  say (coach, finding,
       proven ? _ ("You flagged a cell that could be proven safe.")
              : _ ("You flagged a safe cell. The numbers did not yet tell what it was."));
  set_title (finding, _ ("A flag on a safe cell"));
  count_mistake (coach, finding);
}

static const char *
describe_waste (const SpPosition *position, SpEventKind kind, int cell)
{
  if (kind == SP_EVENT_OPEN && position->cells[cell] == SP_CELL_FLAG)
    return _ ("A flagged cell does not open.");
  if (kind != SP_EVENT_CHORD)
    return _ ("That cell was open already.");
  if (!sp_cell_is_number (position->cells[cell]))
    return _ ("A chord works only on an open number.");
  if (sp_position_look_around (position, cell).n_covered > 0)
    return _ ("The chord opened nothing, as the flags around the number did not match it.");

  return _ ("The chord had nothing left to open.");
}

static void
review_wait (Coach *coach, int cell)
{
  for (const Wait *wait = coach->hesitations; wait < coach->hesitations + N_HESITATIONS; wait++)
    if (wait->wait_ms > 0 && wait->event == sp_game_get_n_played (coach->game) - 1)
      {
        SpFinding *finding = add_finding (coach, SP_FINDING_HESITATION, cell);
        gboolean proven = prove (coach, finding, coach->last_move, SP_NO_CELL);
        g_autofree char *sentence = g_strdup_printf (
          proven ? _ ("This move took %.1f seconds, though a cell was safe.")
                 : _ ("This move took %.1f seconds. No cell could be proven safe."),
          wait->wait_ms / 1000.0);

        finding->wait_ms = wait->wait_ms;
        if (!proven)
          finding->explanation.pattern = SP_PATTERN_FORCED_GUESS;
        say (coach, finding, sentence);
        set_title (finding, _ ("A long pause"));
      }
}

static void
review_click (Coach *coach, SpEvent event, int cell)
{
  SpMove move = sp_game_get_last_move (coach->game);

  if (move.kind == SP_MOVE_IDLE)
    {
      SpFinding *finding = add_finding (coach, SP_FINDING_WASTED_CLICK, cell);

      finding->explanation.pattern =
        event.kind == SP_EVENT_CHORD ? SP_PATTERN_CHORDS : SP_PATTERN_NUMBERS;
      say (coach, finding, describe_waste (coach->before, event.kind, cell));
      set_title (finding, _ ("A wasted click"));
      return;
    }

  review_wait (coach, cell);
  if (move.kind != SP_MOVE_FLAGGED && move.kind != SP_MOVE_UNFLAGGED)
    review_opening (coach, event.kind, cell);
  else
    for (guint i = 0; i < move.n_changes; i++)
      review_flag (coach, move.changes[i].cell);
}

/* The right press that begins a chord is recorded as a flag click, and then taken back. */
static void
forgive_flag_click (Coach *coach)
{
  GPtrArray *findings = coach->review->findings;
  const SpFinding *last = findings->len > 0 ? findings->pdata[findings->len - 1] : NULL;

  if (last != NULL && last->kind == SP_FINDING_WASTED_CLICK &&
      last->event == coach->last_flag_click)
    g_ptr_array_set_size (findings, findings->len - 1);
}

/* Brings the position and the knowledge up to the game. Fair and Strict forget no number. */
static void
follow (Coach *coach)
{
  SpKnowledge *knowledge = coach->risks->knowledge;
  guint n_changes;
  const SpChange *changes = sp_game_get_changes (coach->game, &n_changes);
  const SpPosition *position = sp_game_get_position (coach->game);

  coach->has_ended |= sp_state_is_over (sp_game_get_state (coach->game));
  if (coach->is_refereed && sp_game_get_mode (coach->game) == SP_MODE_CLASSIC)
    {
      memcpy (coach->before->cells, position->cells, sp_size_get_cells (position->size));
      coach->is_refereed = FALSE;
      coach->is_stale = TRUE;
    }

  for (guint i = 0; i < n_changes; i++)
    {
      int cell = changes[i].cell;
      guint8 value = position->cells[cell];

      if (coach->is_refereed && sp_cell_is_number (coach->before->cells[cell]))
        continue;

      coach->before->cells[cell] = value;
      coach->seeks_opening &= value != 0 && value != SP_CELL_FLAG;
      coach->is_stale |= sp_cell_is_number (changes[i].before);
      if (sp_cell_is_number (value) && !coach->is_stale)
        sp_knowledge_open (knowledge, sp_knowledge_get_spot (knowledge, cell), value);
    }
}

/* Returns FALSE after the last event. The first open is nobody's choice, so a review begins after
 * it. */
static gboolean
review_event (Coach *coach)
{
  gboolean playing =
    sp_game_get_state (coach->game) == SP_STATE_PLAYING || sp_game_get_n_seen (coach->game) > 0;
  SpEvent event;
  int cell;

  if (!sp_game_step (coach->game, &event))
    return FALSE;

  cell = sp_record_locate (coach->record, event);
  if (event.kind == SP_EVENT_UNCOUNT)
    forgive_flag_click (coach);
  if (sp_event_is_click (event) && cell != SP_NO_CELL)
    {
      if (playing)
        review_click (coach, event, cell);
      coach->last_move = cell;
    }
  if (event.kind == SP_EVENT_FLAG)
    coach->last_flag_click = sp_game_get_n_played (coach->game) - 1;

  follow (coach);
  return TRUE;
}

SpReview *
sp_review_new (SpRecord *record, GCancellable *cancellable, SpSolverProgressFunc progress,
               gpointer user_data, GError **error)
{
  SpSize size = sp_record_get_size (record);
  guint n_events = sp_record_get_n_events (record);
  g_autoptr (SpReview) review = g_new0 (SpReview, 1);
  g_autoptr (SpGame) game = sp_game_new (record);
  g_autoptr (SpPosition) before = sp_position_copy (sp_game_get_position (game));
  g_autoptr (SpRisks) risks = sp_risks_new (size, NULL, SP_BUDGET_FULL, cancellable);
  Coach coach = { record, review, game, before, risks, .is_stale = TRUE, .last_move = SP_NO_CELL };

  coach.is_refereed = sp_game_get_mode (game) != SP_MODE_CLASSIC;
  coach.seeks_opening = sp_record_get_setup (record) == NULL && !coach.is_refereed;
  review->luck = (SpLuck){ { 0, 1 }, { 0, 1 } };
  review->findings = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_finding_free);
  find_hesitations (record, coach.hesitations);
  while (risks->work < WORK_LIMIT && !g_cancellable_is_cancelled (cancellable) &&
         review_event (&coach))
    if (progress != NULL && sp_game_get_n_played (game) % EVENTS_BETWEEN_REPORTS == 0)
      progress ((double) sp_game_get_n_played (game) / n_events, user_data);

  review->complete = sp_game_get_n_played (game) == n_events;
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL
                                                                   : g_steal_pointer (&review);
}

void
sp_review_free (SpReview *review)
{
  g_ptr_array_unref (review->findings);
  g_free (review);
}
