/* Plays the sounds of a game through GSound, while the preference "sound" is on. Until it first is,
 * the library is not loaded. Without the library or a device to play on, there is silence. */

#pragma once

#include "picture/sp-scene.h"

/* It lasts as long as @scene, and does nothing in a build without sound. */
void sp_speaker_attach (SpScene *scene);
