/* A board that is played by logic, always the simplest that makes progress. */

#include "solver/playing/sp-logic-player.h"

#include <string.h>

SpLogicPlayer *
sp_logic_player_new (SpSize size, gsize budget, GCancellable *cancellable)
{
  SpLogicPlayer *player = g_new0 (SpLogicPlayer, 1);

  player->risks = sp_risks_new (size, NULL, budget, cancellable);
  player->knowledge = player->risks->knowledge;
  player->is_mine = g_malloc0 (player->knowledge->n_spots);
  return player;
}

void
sp_logic_player_free (SpLogicPlayer *player)
{
  sp_risks_free (player->risks);
  g_free (player->is_mine);
  g_free (player);
}

void
sp_logic_player_set_mines (SpLogicPlayer *player, const SpLayout *layout)
{
  const SpKnowledge *knowledge = player->knowledge;
  int cell = 0;

  for (int y = 0; y < layout->size.height; y++)
    for (int x = 0, row = sp_knowledge_get_row (knowledge, y); x < layout->size.width; x++)
      player->is_mine[row + x] = sp_layout_is_mine (layout, cell++);
}

void
sp_logic_player_lay (SpLogicPlayer *player, const SpLayout *layout)
{
  sp_logic_player_set_mines (player, layout);
  player->start = sp_knowledge_get_spot (player->knowledge, layout->start);
  sp_logic_player_restart (player);
}

void
sp_logic_player_lay_mines (SpLogicPlayer *player, const guint8 *is_mine, int start)
{
  SpSize size = player->knowledge->size;

  for (int y = 0; y < size.height; y++)
    memcpy (player->is_mine + sp_knowledge_get_row (player->knowledge, y), is_mine + y * size.width,
            size.width);
  player->start = sp_knowledge_get_spot (player->knowledge, start);
  sp_logic_player_restart (player);
}

SpLayout *
sp_logic_player_dup_layout (const SpLogicPlayer *player)
{
  const SpKnowledge *knowledge = player->knowledge;
  SpSize size = knowledge->size;
  g_autofree guint8 *is_mine = g_malloc (sp_size_get_cells (size));

  for (int y = 0; y < size.height; y++)
    memcpy (is_mine + y * size.width, player->is_mine + sp_knowledge_get_row (knowledge, y),
            size.width);

  return sp_layout_new (size, is_mine, sp_knowledge_get_cell (knowledge, player->start));
}

SpPosition *
sp_logic_player_dup_position (const SpLogicPlayer *player)
{
  const SpKnowledge *knowledge = player->knowledge;
  SpPosition *position = sp_position_new (knowledge->size);

  for (int spot = knowledge->first; spot < knowledge->end; spot++)
    if (knowledge->state[spot] == SP_SPOT_OPEN)
      position->cells[sp_knowledge_get_cell (knowledge, spot)] =
        sp_logic_player_count_mines_around (player, spot);

  return position;
}

void
sp_logic_player_restart (SpLogicPlayer *player)
{
  player->level = SP_NO_GUESS_EASY;
  sp_knowledge_clear (player->knowledge);
  sp_logic_player_open (player, player->start);
}

gboolean
sp_logic_player_open (SpLogicPlayer *player, int spot)
{
  if (player->is_mine[spot])
    return FALSE;

  sp_knowledge_open (player->knowledge, spot, sp_logic_player_count_mines_around (player, spot));
  return TRUE;
}

static gboolean
apply_risks (SpRisks *risks)
{
  return sp_risks_count (risks, SP_EVIDENCE_ALL) &&
         !g_cancellable_is_cancelled (risks->cancellable) && sp_risks_settle (risks);
}

gboolean
sp_logic_player_advance (SpLogicPlayer *player, SpNoGuess level)
{
  SpKnowledge *knowledge = player->knowledge;

  for (;;)
    {
      gboolean had_all_mines;

      while (knowledge->safe.length > 0)
        sp_logic_player_open (player, knowledge->safe.spots[--knowledge->safe.length]);

      sp_knowledge_apply_singles (knowledge);
      if (knowledge->safe.length > 0)
        continue;
      if (knowledge->n_unknown == knowledge->mines_left)
        return TRUE;

      /* Opening what is left once every mine is found takes the count, but no thought. */
      had_all_mines = knowledge->mines_left == 0;
      if (level >= SP_NO_GUESS_MEDIUM && sp_knowledge_apply_pair (knowledge))
        player->level = MAX (player->level, SP_NO_GUESS_MEDIUM);
      else if (level == SP_NO_GUESS_HARD && apply_risks (player->risks))
        player->level = had_all_mines ? player->level : SP_NO_GUESS_HARD;
      else
        return FALSE;
    }
}
