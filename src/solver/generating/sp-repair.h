/* Moves mines where logic gets stuck, until it no longer does. */

#pragma once

#include "solver/playing/sp-logic-player.h"

typedef struct _SpRepair SpRepair;

/* For the mines that @player holds now. It must outlive the repair, as must @random. */
SpRepair *sp_repair_new (SpLogicPlayer *player, SpRandom *random);
void sp_repair_free (SpRepair *repair);

/* Adds or removes one mine where the player is stuck. The player can go on from there, but what it
 * has proved so far may no longer follow. */
void sp_repair_unstick (SpRepair *repair);

/* Adds or removes mines anywhere, until there are as many as at first. Then restarts the player. */
void sp_repair_restart (SpRepair *repair);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpRepair, sp_repair_free)
