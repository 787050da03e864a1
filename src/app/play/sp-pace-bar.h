/* The pace bar: the share of its cells that the game in hand has opened, the share that another
 * game had opened by this time, and the lead in words. It follows the clock by itself. */

#pragma once

#include <gtk/gtk.h>

#include "app/model/sp-session.h"
#include "core/sp-pace.h"

#define SP_TYPE_PACE_BAR (sp_pace_bar_get_type ())
G_DECLARE_FINAL_TYPE (SpPaceBar, sp_pace_bar, SP, PACE_BAR, GtkWidget)

/* Gives the pace to measure against, which is not kept; or NULL. */
typedef const SpPace *(*SpPaceFunc) (gpointer owner);

/* It borrows @session and @owner. */
GtkWidget *sp_pace_bar_new (SpSession *session, SpPaceFunc get_pace, gpointer owner);
