/* Spells out the step that the prover found: the cells that it decides, the known mines that it
 * leans on, and the numbers that prove those in turn. */

#include "solver/proving/sp-proof.h"

#include "solver/proving/sp-prover.h"

static SpProof *
proof_new (SpRule rule)
{
  SpProof *proof = g_new0 (SpProof, 1);

  proof->rule = rule;
  proof->numbers = g_array_new (FALSE, FALSE, sizeof (int));
  proof->support = g_array_new (FALSE, FALSE, sizeof (int));
  proof->premises = g_array_new (FALSE, FALSE, sizeof (int));
  proof->safe = g_array_new (FALSE, FALSE, sizeof (int));
  proof->mines = g_array_new (FALSE, FALSE, sizeof (int));
  proof->shared = g_array_new (FALSE, FALSE, sizeof (int));
  return proof;
}

void
sp_proof_free (SpProof *proof)
{
  g_array_unref (proof->numbers);
  g_array_unref (proof->support);
  g_array_unref (proof->premises);
  g_array_unref (proof->safe);
  g_array_unref (proof->mines);
  g_array_unref (proof->shared);
  g_free (proof);
}

/* Fills a proof, in which each spot takes one part at most. */
typedef struct
{
  SpProver *prover;
  SpKnowledge *knowledge;
  SpProof *proof;
  guint8 *used; /* by spot */
  const int *clues;
  int n_clues;
} Writer;

static gboolean
add (Writer *writer, GArray *cells, int spot)
{
  int cell = sp_knowledge_get_cell (writer->knowledge, spot);

  if (writer->used[spot])
    return FALSE;

  writer->used[spot] = TRUE;
  g_array_append_val (cells, cell);
  return TRUE;
}

static void
add_around (Writer *writer, GArray *cells, int spot, guint8 mask)
{
  while (mask != 0)
    add (writer, cells, sp_knowledge_take_neighbour (writer->knowledge, spot, &mask));
}

/* Adds the unknown neighbours of all the clues that have no part yet. */
static void
add_the_rest (Writer *writer, GArray *cells)
{
  for (int i = 0; i < writer->n_clues; i++)
    add_around (writer, cells, writer->clues[i], writer->knowledge->unknown[writer->clues[i]]);
}

static const SpProverStep *
get_step (const SpProver *prover, int index)
{
  return &g_array_index (prover->steps, SpProverStep, index);
}

static const int *
get_clues (const SpProver *prover, const SpProverStep *step)
{
  return step->n_clues > 0 ? &g_array_index (prover->clues, int, step->first_clue) : NULL;
}

/* A number that makes @mine evident: one that is in the proof already, or else the @largest, which
 * serves for the most other mines too, or the smallest, which is the easiest to see. */
static int
find_full_number (const Writer *writer, int mine, gboolean largest)
{
  const SpKnowledge *knowledge = writer->knowledge;
  int best = 0, best_score = G_MININT;

  for (guint8 open = sp_knowledge_get_around (knowledge, mine, SP_SPOT_OPEN); open != 0;)
    {
      int spot = sp_knowledge_take_neighbour (knowledge, mine, &open);
      int number = sp_prover_get_value (writer->prover, spot);
      int score = writer->used[spot] ? G_MAXINT : largest ? number : -number;
      guint8 unopened = sp_knowledge_get_around (knowledge, spot, SP_SPOT_UNKNOWN | SP_SPOT_MINE);

      if (number == sp_mask_count (unopened) && score > best_score)
        {
          best = spot;
          best_score = score;
        }
    }

  return best;
}

static void
append_mines_around (const SpKnowledge *knowledge, GArray *mines, const int *clues, int n_clues)
{
  for (int i = 0; i < n_clues; i++)
    for (guint8 mask = sp_knowledge_get_around (knowledge, clues[i], SP_SPOT_MINE); mask != 0;)
      {
        int mine = sp_knowledge_take_neighbour (knowledge, clues[i], &mask);

        g_array_append_val (mines, mine);
      }
}

/* Adds the known mines that the rule leans on, and then, breadth first, all that proves them. */
static void
add_premises (Writer *writer)
{
  const SpProver *prover = writer->prover;
  const SpKnowledge *knowledge = writer->knowledge;
  g_autoptr (GArray) mines = g_array_new (FALSE, FALSE, sizeof (int));
  guint n_premises;

  append_mines_around (knowledge, mines, writer->clues, writer->n_clues);
  writer->proof->reduced = mines->len > 0;
  for (int spot = knowledge->first; writer->proof->rule == SP_RULE_COUNT && spot < knowledge->end;
       spot++)
    if (knowledge->state[spot] == SP_SPOT_MINE)
      g_array_append_val (mines, spot);

  n_premises = mines->len;
  for (guint i = 0; i < mines->len; i++)
    {
      int mine = g_array_index (mines, int, i);
      guint8 value = sp_prover_get_value (prover, mine);
      const SpProverStep *step =
        prover->reasons[mine] ? get_step (prover, prover->reasons[mine] - 1) : NULL;

      if (writer->used[mine] || value == SP_CELL_HIT)
        continue;
      if (i < n_premises && value != SP_CELL_FLAG)
        add (writer, writer->proof->premises, mine);
      writer->used[mine] = TRUE;

      if (step == NULL)
        add (writer, writer->proof->support, find_full_number (writer, mine, TRUE));
      for (int j = 0; step != NULL && j < step->n_clues; j++)
        if (add (writer, writer->proof->support, get_clues (prover, step)[j]))
          append_mines_around (knowledge, mines, get_clues (prover, step) + j, 1);
    }
}

static void
write_pair (Writer *writer)
{
  SpPair pairs[SP_MAX_PAIRS];
  const SpPair *pair = pairs;

  sp_knowledge_find_pairs (writer->knowledge, writer->clues[0], pairs);
  while (pair->lesser != writer->clues[1])
    pair++;

  add_around (writer, writer->proof->mines, pair->greater, pair->mines);
  add_around (writer, writer->proof->shared, pair->greater, pair->shared);
  add_around (writer, writer->proof->safe, pair->lesser, pair->safe);
}

static void
write_wall (Writer *writer)
{
  int mines[2];

  sp_wall_get_mines (writer->knowledge, writer->clues, writer->n_clues, mines);
  add (writer, writer->proof->mines, mines[0]);
  add (writer, writer->proof->mines, mines[1]);
  add_the_rest (writer, writer->proof->safe);
}

/* Makes the number at @spot the one that the text speaks of. */
static void
put_first (Writer *writer, int spot)
{
  int *numbers = (int *) writer->proof->numbers->data;
  int i = 0;

  while (writer->clues[i] != spot)
    i++;

  numbers[i] = numbers[0];
  numbers[0] = sp_knowledge_get_cell (writer->knowledge, spot);
  writer->proof->needs[0] = (int) writer->knowledge->need[spot];
}

/* The unknown neighbours of @hub in which the other clues, each in cells of its own, must put all
 * that it needs; or 0. */
static guint8
find_sum (const Writer *writer, int hub)
{
  const SpKnowledge *knowledge = writer->knowledge;
  guint8 taken = 0;
  int n_mines = 0;

  for (int i = 0; i < writer->n_clues; i++)
    {
      int other = writer->clues[i];
      guint8 shared = 0;

      for (int j = 0; j < 8 && other != hub; j++)
        if (sp_knowledge_get_square_distance (knowledge, hub + knowledge->steps[j], other) <= 2)
          shared |= knowledge->unknown[hub] & 1 << j;

      if (other != hub && (shared == 0 || (shared & taken) != 0))
        return 0;
      if (other != hub)
        n_mines += knowledge->need[other] - sp_mask_count (knowledge->unknown[other]) +
                   sp_mask_count (shared);
      taken |= shared;
    }

  return n_mines == knowledge->need[hub] && taken != knowledge->unknown[hub] ? taken : 0;
}

static gboolean
write_sum (Writer *writer, int target)
{
  for (int i = 0; i < writer->n_clues; i++)
    {
      int hub = writer->clues[i];
      guint8 shared = sp_knowledge_get_square_distance (writer->knowledge, hub, target) <= 2
                        ? find_sum (writer, hub)
                        : 0;

      for (guint8 rest = shared ? writer->knowledge->unknown[hub] & ~shared : 0; rest != 0;)
        if (sp_knowledge_take_neighbour (writer->knowledge, hub, &rest) == target)
          {
            writer->proof->rule = SP_RULE_SUM;
            put_first (writer, hub);
            add_around (writer, writer->proof->shared, hub, shared);
            add_around (writer, writer->proof->safe, hub, writer->knowledge->unknown[hub]);
            return TRUE;
          }
    }

  return FALSE;
}

/* Looks for the plainest way to tell a group's proof. Leaves the knowledge in ruins. */
static void
write_group (Writer *writer, int target, gboolean is_mine)
{
  SpKnowledge *knowledge = writer->knowledge;

  if (!is_mine && write_sum (writer, target))
    return;

  add (writer, is_mine ? writer->proof->mines : writer->proof->safe, target);
  add_the_rest (writer, writer->proof->shared);

  sp_knowledge_keep_clues (knowledge, writer->clues, writer->n_clues);

  sp_knowledge_settle (knowledge, target, is_mine ? SP_SPOT_SAFE : SP_SPOT_MINE);
  sp_knowledge_apply_singles (knowledge);
  if (knowledge->broken != 0)
    {
      writer->proof->rule = SP_RULE_CHAIN;
      writer->proof->too_many = knowledge->need[knowledge->broken] < 0;
      put_first (writer, knowledge->broken);
    }
}

/* What holds for a cell that touches none of the clues holds for all such cells. */
static void
write_count (Writer *writer, int target, gboolean is_mine)
{
  const SpKnowledge *knowledge = writer->knowledge;
  GArray *decided = is_mine ? writer->proof->mines : writer->proof->safe;
  gboolean is_free = TRUE;

  for (int i = 0; i < writer->n_clues; i++)
    is_free = is_free && sp_knowledge_get_square_distance (knowledge, writer->clues[i], target) > 2;

  add (writer, decided, target);
  add_the_rest (writer, writer->proof->shared);
  for (int spot = knowledge->first; is_free && spot < knowledge->end; spot++)
    if (knowledge->state[spot] == SP_SPOT_UNKNOWN)
      add (writer, decided, spot);

  writer->proof->mines_left = knowledge->mines_left;
  writer->proof->is_elsewhere = is_free;
}

/* Puts the knowledge back to just before the step at @index. */
static void
rewind_knowledge (SpProver *prover, int index)
{
  SpKnowledge *knowledge = prover->risks->knowledge;

  sp_knowledge_load (knowledge, prover->position);
  for (int spot = knowledge->first; index > 0 && spot < knowledge->end; spot++)
    if (prover->reasons[spot] > 0 && prover->reasons[spot] <= index)
      sp_knowledge_settle (knowledge, spot, SP_SPOT_MINE);
}

/* The proof of the step at @index, or for -1 that of the evident @mine. */
static SpProof *
write_step (SpProver *prover, int index, int mine)
{
  SpKnowledge *knowledge = prover->risks->knowledge;
  g_autofree guint8 *used = g_malloc0 (knowledge->n_spots);
  const SpProverStep *step =
    index >= 0 ? get_step (prover, index) : &(SpProverStep){ SP_RULE_FULL };
  gboolean is_mine = sp_risks_get (prover->known_risks, step->target) == 1;
  Writer writer = { prover,       knowledge, proof_new (step->rule), used, get_clues (prover, step),
                    step->n_clues };

  rewind_knowledge (prover, index);
  for (int i = 0; i < writer.n_clues; i++)
    add (&writer, writer.proof->numbers, writer.clues[i]);
  for (int i = 0; i < MIN (writer.n_clues, 2); i++)
    writer.proof->needs[i] = (int) knowledge->need[writer.clues[i]];
  add_premises (&writer);

  if (step->rule == SP_RULE_FULL)
    {
      int number = find_full_number (&writer, mine, FALSE);

      add (&writer, writer.proof->numbers, number);
      add_around (&writer, writer.proof->mines, number,
                  sp_knowledge_get_around (knowledge, number, SP_SPOT_MINE));
    }
  else if (step->rule == SP_RULE_SATISFIED)
    add_the_rest (&writer, writer.proof->safe);
  else if (step->rule == SP_RULE_PAIR)
    write_pair (&writer);
  else if (step->rule == SP_RULE_WALL)
    write_wall (&writer);
  else if (step->rule == SP_RULE_GROUP)
    write_group (&writer, step->target, is_mine);
  else
    write_count (&writer, step->target, is_mine);

  return writer.proof;
}

/* A count leans on every known mine of the board, and nobody wants a hint for each. Turns @count
 * into one proof of all those that have no flag. */
static SpProof *
take_stock (SpProof *count)
{
  SpProof *stock = proof_new (SP_RULE_STOCK);

  g_array_append_vals (stock->mines, count->premises->data, count->premises->len);
  g_array_append_vals (stock->support, count->numbers->data, count->numbers->len);
  g_array_append_vals (stock->support, count->support->data, count->support->len);
  sp_proof_free (count);
  return stock;
}

SpProof *
sp_proof_new (SpRisks *known_risks, const SpPosition *position, int near, int cell,
              SpHintStyle style)
{
  g_autoptr (SpProver) prover = sp_prover_new (known_risks, position, near, cell);
  SpProof *proof;

  if (prover == NULL)
    return NULL;

  proof = write_step (prover, sp_prover_search (prover), prover->goal);
  known_risks->work += prover->risks->work;
  if (style == SP_HINT_WHOLE_PROOF || prover->wants_flag)
    return proof;

  if (proof->rule == SP_RULE_COUNT && proof->premises->len > 0)
    return take_stock (proof);

  while (proof->premises->len > 0)
    {
      int mine =
        sp_knowledge_get_spot (known_risks->knowledge, g_array_index (proof->premises, int, 0));

      sp_proof_free (proof);
      proof = write_step (prover, prover->reasons[mine] - 1, mine);
    }

  /* Once its mines are flagged, the same pair shows its safe cells more simply. */
  if (proof->rule == SP_RULE_PAIR && proof->mines->len > 0)
    g_array_set_size (proof->safe, 0);

  return proof;
}
