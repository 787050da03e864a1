/* The pencil's action and words. */

#include "app/pages/sp-page-pencil.h"

#include <glib/gi18n.h>

#include "app/model/sp-pencil.h"

static void
wipe (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sp_pencil_wipe (sp_page_get_scene (self));
  sp_page_refresh (self);
  sp_page_say (self, _ ("Pencil signs wiped"), NULL);
}

void
sp_page_pencil_add_action (SpPage *self)
{
  static const GActionEntry entry = { "wipe", wipe };

  g_action_map_add_action_entries (sp_page_get_actions (self), &entry, 1, self);
}

void
sp_page_pencil_enable_action (SpPage *self)
{
  sp_page_enable_action (self, "wipe", sp_pencil_is_used (sp_page_get_scene (self)));
}

void
sp_page_pencil_tell (SpPage *self, int cell)
{
  g_autofree char *speech = sp_pencil_narrate (sp_page_get_scene (self), cell);

  sp_page_refresh (self);
  sp_page_say (self, speech, NULL);
}

SpMessage
sp_page_pencil_get_help (void)
{
  return (SpMessage){ _ ("Pencil"),
                      _ ("Try a what-if: open a cell to suppose it safe, or flag it to suppose a "
                         "mine. A number that cannot be met gets a red ring."),
                      { { _ ("Wipe"), "game.wipe" } } };
}
