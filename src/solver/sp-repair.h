/* Moves mines where logic gets stuck, until it no longer does. */

#pragma once

#include "solver/sp-sweep.h"

typedef struct _SpRepair SpRepair;

/* For the mines that @sweep holds now. It must outlive the repair, as must @random. */
SpRepair *sp_repair_new (SpSweep *sweep, SpRandom *random);
void sp_repair_free (SpRepair *repair);

/* Adds or removes one mine where the sweep is stuck. The sweep can go on from there, but what it
 * has proved so far may no longer follow. */
void sp_repair_unstick (SpRepair *repair);

/* Adds or removes mines anywhere, until there are as many as at first. Then restarts the sweep. */
void sp_repair_restart (SpRepair *repair);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpRepair, sp_repair_free)
