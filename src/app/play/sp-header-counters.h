/* The mine counter, the face that starts a new game, and the clock. */

#pragma once

#include <gtk/gtk.h>

#include "app/model/sp-session.h"

#define SP_TYPE_HEADER_COUNTERS (sp_header_counters_get_type ())
G_DECLARE_FINAL_TYPE (SpHeaderCounters, sp_header_counters, SP, HEADER_COUNTERS, GtkBox)

void sp_header_counters_follow (SpHeaderCounters *self, SpSession *session);
