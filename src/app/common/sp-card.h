/* A card in the panel: a title with at most one action beside it, a line under them, and then
 * whatever is appended to the box. All its text is plain. */

#pragma once

#include <gtk/gtk.h>

#define SP_TYPE_CARD (sp_card_get_type ())
G_DECLARE_DERIVABLE_TYPE (SpCard, sp_card, SP, CARD, GtkBox)

struct _SpCardClass
{
  GtkBoxClass parent_class;
};

/* @subtitle may be NULL. */
void sp_card_set_text (SpCard *self, const char *title, const char *subtitle);

/* @action is a detailed name, such as "game.daily". With a NULL @label there is no button. */
void sp_card_set_action (SpCard *self, const char *label, const char *action);
