/* The time to beat that may follow a share code: "[Ana: 51.3 s]", or "[51.3 s]" with no name. It is
 * the same in every language, and in plain sight, so that whoever sends it can take their name out.
 * Releases that do not know it pass over it. */

#pragma once

#include "core/sp-time-to-beat.h"
#include "formats/sp-text.h"

/* NULL if there is no time. */
char *sp_time_tag_new (const SpTimeToBeat *time_to_beat);

/* Reads the tag that follows a code. @lines have just given the line that the code ends on, and
 * @rest is what follows it there, made plain. Returns FALSE if a tag begins but is cut short. */
gboolean sp_time_tag_read (SpLines lines, const char *rest, SpTimeToBeat *time_to_beat);
