/* Plays a layout by logic alone. The mines are consulted only to show the number of a cell that
 * is opened; what to open is decided from the knowledge alone. */

#pragma once

#include "core/sp-layout.h"
#include "solver/counting/sp-risks.h"

typedef struct
{
  SpRisks *risks;
  SpKnowledge *knowledge; /* that of the risks */
  guint8 *is_mine;        /* by spot */
  int start;              /* a spot */
  SpNoGuess level;        /* the hardest logic that was needed since the start */
} SpLogicPlayer;

SpLogicPlayer *sp_logic_player_new (SpSize size, gsize budget, GCancellable *cancellable);
void sp_logic_player_free (SpLogicPlayer *player);

/* Takes the mines and the start cell of @layout, and restarts. */
void sp_logic_player_lay (SpLogicPlayer *player, const SpLayout *layout);

/* The same for mines as sp_layout_draw_mines() gives them, which spares numbering the cells. */
void sp_logic_player_lay_mines (SpLogicPlayer *player, const guint8 *is_mine, int start);

/* Takes the mines of a @layout that fits all that is open, and goes on. */
void sp_logic_player_set_mines (SpLogicPlayer *player, const SpLayout *layout);

/* Forgets everything, and opens the start cell. */
void sp_logic_player_restart (SpLogicPlayer *player);

/* Opens @spot, unless it is a mine: then it returns FALSE. */
gboolean sp_logic_player_open (SpLogicPlayer *player, int spot);

/* Opens all that logic up to @level proves safe, and returns whether that clears the board. If
 * SP_NO_GUESS_HARD gets stuck, the risks are those of the position where it did. */
gboolean sp_logic_player_advance (SpLogicPlayer *player, SpNoGuess level);

SpLayout *sp_logic_player_dup_layout (const SpLogicPlayer *player);
SpPosition *sp_logic_player_dup_position (const SpLogicPlayer *player);

static inline int
sp_logic_player_count_mines_around (const SpLogicPlayer *player, int spot)
{
  return sp_mask_count (sp_knowledge_find_around (player->knowledge, player->is_mine, spot, 1));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpLogicPlayer, sp_logic_player_free)
