/* Times for people to read. */

#pragma once

#include <glib.h>

/* As a clock shows it: "0:41", "1:02:03". */
char *sp_duration_format_clock (guint32 time_ms);

/* As a result: "41.270 s". */
char *sp_duration_format (guint32 time_ms);
