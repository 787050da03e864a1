/* The buttons for Flag Mode, a hint and pausing: in the header bar, or under a narrow board. */

#pragma once

#include <gtk/gtk.h>

#include "app/model/sp-session.h"

#define SP_TYPE_TOOLS (sp_tools_get_type ())
G_DECLARE_FINAL_TYPE (SpTools, sp_tools, SP, TOOLS, GtkBox)

void sp_tools_follow (SpTools *self, SpSession *session);
