/* The board's voice for screen readers, and the holder of its focus.
 *
 * A widget for each cell would not scale, and GTK 4.8 cannot announce text. So the board has a few
 * invisible grid cells that take the focus in turn: each change of focus is read out, with the
 * label that was just put on it. */

#pragma once

#include <gtk/gtk.h>

/* With two, a result that follows its move at once would bring the focus back to the first before
 * the reader had seen it leave. */
#define SP_VOICE_CELLS 4

/* A plain value inside the board. */
typedef struct
{
  GtkWidget *cells[SP_VOICE_CELLS];
  int current;
  char *label;
  guint greeting_id; /* the first board says its label again, soon after the launch */
} SpVoice;

void sp_voice_init (SpVoice *voice, GtkWidget *board);
void sp_voice_clear (SpVoice *voice);

/* Lays the focus over the cursor, where a magnifier will follow it. */
void sp_voice_allocate (SpVoice *voice, const GtkAllocation *cursor);

gboolean sp_voice_has_focus (const SpVoice *voice);
gboolean sp_voice_grab_focus (SpVoice *voice);

/* Sets what a reader finds when it next asks. */
void sp_voice_set_label (SpVoice *voice, const char *text);

/* Has @text read out at once, if the board has the focus. */
void sp_voice_say (SpVoice *voice, const char *text);
