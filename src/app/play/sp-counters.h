/* The mine counter, the face that starts a new game, and the clock. */

#pragma once

#include <gtk/gtk.h>

#include "app/model/sp-session.h"

#define SP_TYPE_COUNTERS (sp_counters_get_type ())
G_DECLARE_FINAL_TYPE (SpCounters, sp_counters, SP, COUNTERS, GtkBox)

void sp_counters_follow (SpCounters *self, SpSession *session);
