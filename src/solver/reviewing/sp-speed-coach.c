/* The coach for speed. It plays the game twice: first to learn what became of each click, and then,
 * with that hindsight, to explain the position before each. */

#include "solver/reviewing/sp-speed-coach.h"

#include <glib/gi18n.h>

#include "core/sp-metrics.h"

typedef struct
{
  guint event;
  int cell;
  SpClickUse use;
  gboolean put_flag;
} Click;

typedef struct
{
  SpRecord *record;
  SpSize size;
  SpSpeedReview *review;
  GArray *clicks;

  /* For each cell. The clicks are counted from one, and 0 is none. */
  guint *flagged_by;
  guint *opened_by;   /* the click on it that opened it, until a missed chord has claimed that */
  guint8 *is_paid_up; /* a missed chord has been charged with its flag */
} Coach;

static Click *
get_click (const Coach *coach, guint number)
{
  return &g_array_index (coach->clicks, Click, number - 1);
}

static void
add_to_map (SpClickMap *map, int cell, SpClickUse use)
{
  map->counts[use]++;
  if (cell != SP_NO_CELL)
    map->cells[cell] |= 1 << use;
}

static SpClickUse
get_use (SpEventKind kind)
{
  return kind == SP_EVENT_OPEN ? SP_USE_OPEN : kind == SP_EVENT_FLAG ? SP_USE_FLAG : SP_USE_CHORD;
}

/* What became of each click */

static void
pay_flags_around (Coach *coach, const SpPosition *position, int centre)
{
  int around[8];
  int n = sp_size_get_neighbours (coach->size, centre, around);

  for (int i = 0; i < n; i++)
    if (position->cells[around[i]] == SP_CELL_FLAG && coach->flagged_by[around[i]] != 0)
      get_click (coach, coach->flagged_by[around[i]])->use = SP_USE_FLAG;
}

static void
add_click (Coach *coach, const SpGame *game)
{
  const SpPosition *position = sp_game_get_position (game);
  SpMove move = sp_game_get_last_move (game);
  Click click = { sp_game_get_n_played (game) - 1, sp_record_locate (coach->record, move.event),
                  move.kind == SP_MOVE_IDLE ? SP_USE_NONE : get_use (move.event.kind) };
  guint number = coach->clicks->len + 1;

  if (click.use == SP_USE_FLAG)
    {
      click.use = SP_USE_UNPAID_FLAG;
      click.put_flag = position->cells[click.cell] == SP_CELL_FLAG;
      coach->flagged_by[click.cell] = click.put_flag ? number : 0;
    }
  else if (click.use == SP_USE_OPEN && move.kind != SP_MOVE_LOST)
    coach->opened_by[click.cell] = number;
  else if (click.use == SP_USE_CHORD && move.kind != SP_MOVE_FLAGGED)
    pay_flags_around (coach, position, click.cell);

  g_array_append_val (coach->clicks, click);
}

/* The metrics take back the right press that began a chord, and all the clicks before the start
 * once no flag stands. */
static void
take_back_clicks (Coach *coach, guint n_counted)
{
  for (guint number = n_counted + 1; number <= coach->clicks->len; number++)
    if (get_click (coach, number)->cell != SP_NO_CELL)
      coach->flagged_by[get_click (coach, number)->cell] = 0;

  g_array_set_size (coach->clicks, n_counted);
}

static gboolean
has_safe_cell_to_open (const Coach *coach, const SpPosition *position, int centre)
{
  int around[8];
  int n = sp_size_get_neighbours (coach->size, centre, around);

  for (int i = 0; i < n; i++)
    if (!sp_cell_is_number (position->cells[around[i]]) &&
        !sp_layout_is_mine (sp_record_get_layout (coach->record), around[i]))
      return TRUE;

  return FALSE;
}

/* A game that stopped short may not have got round to a chord. */
static void
spare_hopeful_flags (Coach *coach, const SpPosition *position)
{
  const SpLayout *layout = sp_record_get_layout (coach->record);

  for (int cell = 0; cell < sp_size_get_cells (coach->size); cell++)
    if (!sp_layout_is_mine (layout, cell) && has_safe_cell_to_open (coach, position, cell))
      pay_flags_around (coach, position, cell);
}

static void
list_clicks (Coach *coach)
{
  g_autoptr (SpMeter) meter = sp_meter_new (coach->record);
  const SpMetrics *metrics = sp_meter_get_metrics (meter);

  while (!sp_state_is_over (metrics->state) && sp_meter_step (meter, NULL))
    if ((guint) sp_clicks_get_total (metrics->clicks) > coach->clicks->len)
      add_click (coach, sp_meter_get_game (meter));
    else
      take_back_clicks (coach, sp_clicks_get_total (metrics->clicks));

  spare_hopeful_flags (coach, sp_game_get_position (sp_meter_get_game (meter)));
  coach->review->is_whole =
    metrics->state == SP_STATE_WON && sp_record_get_setup (coach->record) == NULL;
}

/* The findings */

/* Returns NULL if there are enough of @kind. */
static SpFinding *
add_finding (Coach *coach, SpFindingKind kind, const Click *click, const char *title)
{
  SpFinding *finding;

  if (++coach->review->counts[kind] > SP_MAX_SPEED_FINDINGS)
    return NULL;

  finding = sp_finding_new (kind, coach->record, click->event, click->cell);
  finding->explanation.pattern = SP_PATTERN_CHORDS;
  sp_explanation_set_title (&finding->explanation, title);
  g_ptr_array_add (coach->review->findings, finding);
  return finding;
}

static void
review_unpaid_flag (Coach *coach, const SpPosition *position, const Click *click)
{
  SpFinding *finding =
    add_finding (coach, SP_FINDING_UNPAID_FLAG, click, _ ("A flag that never paid"));

  if (finding == NULL)
    return;

  g_array_append_val (finding->explanation.others, click->cell);
  sp_explanation_say (&finding->explanation, position,
                      _ ("No chord used this flag, so it cost a click and saved none."),
                      (SpTerms){ 0 });
}

/* Whether a number beside @cell has no other place for its mines: what a player sees at a glance.
 */
static gboolean
is_plainly_a_mine (const SpPosition *position, int cell)
{
  int around[8];
  int n = sp_size_get_neighbours (position->size, cell, around);

  for (int i = 0; i < n; i++)
    if (sp_cell_is_number (position->cells[around[i]]))
      {
        SpSurroundings beside = sp_position_look_around (position, around[i]);

        if (beside.n_covered + beside.n_flags == position->cells[around[i]])
          return TRUE;
      }

  return FALSE;
}

typedef struct
{
  int centre;
  int saving; /* 0 or less if it does not pay, or cannot be played */
  int n_opens, n_flags;
  int opens[8]; /* the cells that the player went on to open one by one */
  int flags[8]; /* the mines that have no flag yet */
} Chord;

/* A chord on @centre in place of the click numbered @number, and of later ones. */
static Chord
weigh_chord (const Coach *coach, const SpPosition *position, int centre, guint number)
{
  Chord chord = { centre, -1 };
  int around[8];
  int n = sp_size_get_neighbours (coach->size, centre, around);

  for (const int *cell = around; cell < around + n; cell++)
    {
      gboolean is_mine = sp_layout_is_mine (sp_record_get_layout (coach->record), *cell);
      gboolean is_covered = sp_cell_is_covered (position->cells[*cell]);

      if (is_mine ? is_covered && !is_plainly_a_mine (position, *cell)
                  : position->cells[*cell] == SP_CELL_FLAG)
        return (Chord){ 0 };

      if (is_covered && is_mine)
        {
          chord.flags[chord.n_flags++] = *cell;
          chord.saving -= !coach->is_paid_up[*cell];
        }
      else if (is_covered && coach->opened_by[*cell] >= number)
        {
          chord.opens[chord.n_opens++] = *cell;
          chord.saving++;
        }
    }

  return chord;
}

static void
explain_chord (SpExplanation *explanation, const SpPosition *position, const Chord *chord)
{
  SpStep *step = sp_explanation_add_step (explanation, SP_STEP_DEDUCE, 0);
  g_autofree char *saving =
    g_strdup_printf (ngettext ("A chord would have saved %d click.",
                               "A chord would have saved %d clicks.", chord->saving),
                     chord->saving);

  g_array_append_val (step->numbers, chord->centre);
  g_array_append_vals (step->safe, chord->opens, chord->n_opens);
  g_array_append_vals (step->mines, chord->flags, chord->n_flags);
  sp_explanation_say (
    explanation, position,
    chord->n_flags == 0
      ? _ ("{safe} were opened one by one, though {a} had all its flags.")
      : _ ("{safe} were opened one by one, though {a} lacked only flags on plain mines."),
    (SpTerms){ step });
  sp_explanation_say (explanation, position, saving, (SpTerms){ 0 });
}

static void
review_open (Coach *coach, const SpPosition *position, guint number)
{
  const Click *click = get_click (coach, number);
  int around[8];
  int n = sp_size_get_neighbours (coach->size, click->cell, around);
  SpFinding *finding;
  Chord best = { 0 };

  for (int i = 0; i < n; i++)
    if (sp_cell_is_number (position->cells[around[i]]))
      {
        Chord chord = weigh_chord (coach, position, around[i], number);

        best = chord.saving > best.saving ? chord : best;
      }
  if (best.saving == 0)
    return;

  for (int i = 0; i < best.n_opens; i++)
    coach->opened_by[best.opens[i]] = 0;
  for (int i = 0; i < best.n_flags; i++)
    coach->is_paid_up[best.flags[i]] = TRUE;

  coach->review->clicks_to_save += best.saving;
  finding = add_finding (coach, SP_FINDING_MISSED_CHORD, click, _ ("A missed chord"));
  if (finding != NULL)
    explain_chord (&finding->explanation, position, &best);
}

static void
review_clicks (Coach *coach)
{
  g_autoptr (SpGame) game = sp_game_new (coach->record);

  for (guint number = 1; number <= coach->clicks->len; number++)
    {
      const Click *click = get_click (coach, number);

      while (sp_game_get_n_played (game) < click->event)
        sp_game_step (game, NULL);

      add_to_map (&coach->review->played, click->cell, click->use);
      if (click->use == SP_USE_UNPAID_FLAG && click->put_flag)
        review_unpaid_flag (coach, sp_game_get_position (game), click);
      else if (click->use == SP_USE_OPEN && coach->opened_by[click->cell] == number)
        review_open (coach, sp_game_get_position (game), number);
    }
}

static void
map_zini (SpClickMap *map, const SpRecord *record)
{
  g_autoptr (GArray) clicks = sp_zini_list_clicks (sp_record_get_layout (record), SP_ZINI_GREEDY);

  for (guint i = 0; i < clicks->len; i++)
    {
      SpEvent click = g_array_index (clicks, SpEvent, i);

      add_to_map (map, sp_record_locate (record, click), get_use (click.kind));
    }
}

SpSpeedReview *
sp_speed_review_new (SpRecord *record)
{
  SpSize size = sp_record_get_size (record);
  int n_cells = sp_size_get_cells (size);
  SpSpeedReview *review = g_atomic_rc_box_new0 (SpSpeedReview);
  g_autoptr (GArray) clicks = g_array_new (FALSE, FALSE, sizeof (Click));
  g_autofree guint *flagged_by = g_new0 (guint, n_cells);
  g_autofree guint *opened_by = g_new0 (guint, n_cells);
  g_autofree guint8 *is_paid_up = g_new0 (guint8, n_cells);
  Coach coach = { record, size, review, clicks, flagged_by, opened_by, is_paid_up };

  review->played.cells = g_new0 (guint8, n_cells);
  review->zini.cells = g_new0 (guint8, n_cells);
  review->findings = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_finding_free);
  list_clicks (&coach);
  review_clicks (&coach);
  map_zini (&review->zini, record);
  return review;
}

SpSpeedReview *
sp_speed_review_ref (SpSpeedReview *review)
{
  return g_atomic_rc_box_acquire (review);
}

static void
review_clear (gpointer data)
{
  SpSpeedReview *review = data;

  g_free (review->played.cells);
  g_free (review->zini.cells);
  g_ptr_array_unref (review->findings);
}

void
sp_speed_review_unref (SpSpeedReview *review)
{
  g_atomic_rc_box_release_full (review, review_clear);
}
