/* Chooses the sounds of a game: one for each move that changed the board, but at most one a frame,
 * and then the one that matters most. It does not play them.
 *
 * Signals:
 *
 *   void due (SpSounds *sounds, const char *name)   "open", "flag", "flood", "loss" or "win"
 */

#pragma once

#include "app/model/sp-time-source.h"
#include "picture/sp-scene.h"

#define SP_TYPE_SOUNDS (sp_sounds_get_type ())
G_DECLARE_FINAL_TYPE (SpSounds, sp_sounds, SP, SOUNDS, GObject)

SpSounds *sp_sounds_new (SpScene *scene, SpTimeSource time);
