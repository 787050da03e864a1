/* The strip under the board, where hints and notices go so that nothing need cover the board. */

#pragma once

#include <gtk/gtk.h>

#define SP_TYPE_STRIP (sp_strip_get_type ())
G_DECLARE_FINAL_TYPE (SpStrip, sp_strip, SP, STRIP, GtkBox)

typedef struct
{
  const char *label;
  const char *action;
} SpMessageButton;

/* All of it is plain text, and any of it may be left out. */
typedef struct
{
  const char *title;
  const char *body;
  SpMessageButton buttons[2];
  gboolean is_problem;
  gboolean is_busy;
  double progress;    /* while busy; 0 if it is not known */
  gboolean is_filler; /* a small window may leave it out */
} SpMessage;

void sp_strip_show (SpStrip *self, const SpMessage *message);

/* A word or two on the kind of game, or NULL. */
void sp_strip_set_badge (SpStrip *self, const char *text, gboolean is_cheat);

gboolean sp_strip_has_button (SpStrip *self);
gboolean sp_strip_is_filler (SpStrip *self);

/* The height to give it at @width, past a few lines only if @spare allows. It does not depend on
 * the message, so that the board above never moves; a message that needs more scrolls. */
int sp_strip_get_steady_height (SpStrip *self, int width, int spare);
