/* Parts of a position that can be played apart. */

#include "solver/playing/sp-part.h"

#include <math.h>

#include "core/sp-ints.h"

static void
add_spots (GArray *spots, const SpRisks *risks, const SpComponent *component)
{
  for (int i = 0; i < component->n_boxes; i++)
    {
      const SpBox *box = &risks->frontier.boxes[component->boxes[i]];

      for (guint8 cells = box->cells; cells != 0;)
        {
          int spot = sp_knowledge_take_neighbour (risks->knowledge, box->spot, &cells);

          g_array_append_val (spots, spot);
        }
    }
}

/* Stricter than a sealed pocket, and cheaper: it has to be one component. */
static gboolean
touches_nothing_else (const SpKnowledge *knowledge, const GArray *spots)
{
  for (guint i = 0; i < spots->len; i++)
    {
      int spot = sp_ints_get (spots, i);

      for (guint8 around =
             sp_knowledge_get_around (knowledge, spot, SP_SPOT_UNKNOWN | SP_SPOT_SAFE);
           around != 0;)
        if (!sp_ints_contain (spots, sp_knowledge_take_neighbour (knowledge, spot, &around)))
          return FALSE;
    }

  return TRUE;
}

static void
clear_part (gpointer part)
{
  g_array_unref (((SpPart *) part)->spots);
}

GArray *
sp_parts_new (const SpRisks *risks)
{
  const SpKnowledge *knowledge = risks->knowledge;
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (SpPart));
  SpPart rest = { sp_ints_new (), knowledge->mines_left, risks->log_layouts };

  g_array_set_clear_func (parts, clear_part);
  for (int i = 0; i < risks->frontier.n_components; i++)
    {
      SpSeries layouts = risks->exact ? risks->counts[i].layouts : (SpSeries){ 0 };
      g_autoptr (GArray) spots = sp_ints_new ();

      add_spots (spots, risks, &risks->frontier.components[i]);
      if (layouts.length == 1 && touches_nothing_else (knowledge, spots))
        {
          SpPart part = { g_steal_pointer (&spots), layouts.low, log (layouts.values[0]), TRUE };

          rest.mines -= part.mines;
          rest.log_layouts -= part.log_layouts;
          g_array_append_val (parts, part);
        }
      else
        g_array_append_vals (rest.spots, spots->data, spots->len);
    }

  for (int spot = knowledge->first; spot < knowledge->end; spot++)
    if (knowledge->state[spot] == SP_SPOT_UNKNOWN &&
        sp_frontier_get_box (&risks->frontier, spot) == NULL)
      g_array_append_val (rest.spots, spot);

  g_array_append_val (parts, rest);
  return rest.spots->len > 0 ? parts : g_array_set_size (parts, parts->len - 1);
}
