/* The board's voice for screen readers. */

#include "app/board/sp-voice.h"

#include <adwaita.h>

#include "app/common/sp-widgets.h"

/* A screen reader hears nothing from a program until that has joined the accessibility bus. */
#define GREETING_AFTER_MS 600

static void
greet (gpointer data)
{
  SpVoice *voice = data;
  g_autofree char *label = g_steal_pointer (&voice->label);

  voice->greeting_id = 0;
  if (label != NULL)
    sp_voice_say (voice, label);
}

void
sp_voice_init (SpVoice *voice, GtkWidget *board)
{
  static gboolean is_first = TRUE;

  for (int i = 0; i < SP_VOICE_CELLS; i++)
    {
      voice->cells[i] =
        g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_GRID_CELL, "focusable",
                      TRUE, "can-target", FALSE, NULL);
      gtk_widget_set_parent (voice->cells[i], board);
    }
  if (is_first)
    voice->greeting_id = g_timeout_add_once (GREETING_AFTER_MS, greet, voice);
  is_first = FALSE;
}

void
sp_voice_clear (SpVoice *voice)
{
  g_clear_handle_id (&voice->greeting_id, g_source_remove);
  g_clear_pointer (&voice->label, g_free);
  for (int i = 0; i < SP_VOICE_CELLS; i++)
    g_clear_pointer (&voice->cells[i], gtk_widget_unparent);
}

void
sp_voice_allocate (SpVoice *voice, const GtkAllocation *cursor)
{
  for (int i = 0; i < SP_VOICE_CELLS; i++)
    {
      gtk_widget_measure (voice->cells[i], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (voice->cells[i], cursor, -1);
    }
}

gboolean
sp_voice_has_focus (const SpVoice *voice)
{
  return gtk_widget_is_focus (voice->cells[voice->current]);
}

gboolean
sp_voice_grab_focus (SpVoice *voice)
{
  return gtk_widget_grab_focus (voice->cells[voice->current]);
}

void
sp_voice_set_label (SpVoice *voice, const char *text)
{
  g_free (voice->label);
  voice->label = g_strdup (text);
  sp_widget_set_accessible_name (voice->cells[voice->current], text);
}

void
sp_voice_say (SpVoice *voice, const char *text)
{
  gboolean focused = sp_voice_has_focus (voice);

  voice->current = (voice->current + focused) % SP_VOICE_CELLS;
  sp_voice_set_label (voice, text);
  if (focused)
    sp_voice_grab_focus (voice);
}
