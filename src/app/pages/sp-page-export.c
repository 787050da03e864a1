/* The actions that take what a page shows out of the program. */

#include "app/pages/sp-page-export.h"

#include <glib/gi18n.h>

#include "app/common/sp-clipboard.h"
#include "app/dialogs/sp-file-dialogs.h"
#include "formats/sp-formats.h"

static void
copy_position (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *text = sp_position_to_text (sp_scene_get_position (sp_page_get_scene (self)));

  sp_clipboard_copy (self, text);
  sp_page_confirm (self, _ ("Position copied"),
                   _ ("It shows what you see, and gives no mine away."));
}

static SpDocument *
dup_document (SpPage *self)
{
  SpPageClass *klass = SP_PAGE_GET_CLASS (self);

  if (klass->dup_document != NULL)
    return klass->dup_document (self);

  return sp_document_new_position (sp_scene_get_position (sp_page_get_scene (self)), NULL);
}

static void
copy_share_code (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (SpDocument) document = dup_document (self);
  g_autofree char *code = document->layout != NULL ? sp_share_code_new (document->layout) : NULL;

  if (code == NULL)
    {
      sp_page_confirm (self, _ ("No board to share yet"),
                       _ ("The mines are laid when the first cell opens."));
      return;
    }

  sp_clipboard_copy (self, code);
  sp_page_confirm (self, _ ("Share code copied"),
                   _ ("Whoever pastes it into Sapper plays this same board."));
}

static void
saved (GtkWidget *self, const char *summary, const char *detail, gboolean failed)
{
  if (failed)
    sp_page_complain (SP_PAGE (self), summary, detail);
  else
    sp_page_notify (SP_PAGE (self), summary, detail);
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sp_save_dialog_run (self, dup_document (self), saved);
}

static const GActionEntry entries[] = {
  { "copy", copy_position },
  { "share", copy_share_code },
  { "save", save },
};

void
sp_page_export_add_actions (SpPage *self)
{
  g_action_map_add_action_entries (sp_page_get_actions (self), entries, G_N_ELEMENTS (entries),
                                   self);
}

void
sp_page_export_enable_actions (SpPage *self, gboolean enabled)
{
  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    sp_page_enable_action (self, entries[i].name, enabled);
}
