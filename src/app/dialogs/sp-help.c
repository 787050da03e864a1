/* The dialogs that only inform. */

#include "app/dialogs/sp-help.h"

#include <glib/gi18n.h>

#include "app/board/sp-chunks.h"
#include "app/board/sp-theme.h"
#include "app/common/sp-dialog.h"
#include "app/dialogs/sp-key-row.h"
#include "app/dialogs/sp-shortcuts.h"
#include "formats/sp-formats.h"
#include "sp-config.h"

/* Drawn large and shown at half the size, to be sharp on a dense screen too. */
#define TILE_PX 64

static const struct
{
  const char *title;
  const char *text;
  const char *position;
  struct
  {
    int cell;
    SpOverlay overlay;
  } signs[5];
} lessons[] = {
  { N_ ("Open the safe cells"),
    N_ ("Click a cell to open it. The first is always safe. You win when every cell without a mine "
        "is open, and lose if you open a mine."),
    "3x3x3\n01H\n12H\nHHH" },
  { N_ ("Read the numbers"),
    N_ ("A number counts the mines in the eight cells around it. This 1 touches only one covered "
        "cell, so that cell is its mine."),
    "3x3x1\n000\n011\n01H",
    { { 4, SP_OVERLAY_BECAUSE }, { 8, SP_OVERLAY_MINE } } },
  { N_ ("Flag the mines"),
    N_ ("Right-click or long-press a mine to flag it. This 1 already has its mine, so the other "
        "cells around it are safe."),
    "3x3x1\n01F\n01H\n01H",
    { { 4, SP_OVERLAY_BECAUSE }, { 5, SP_OVERLAY_SAFE }, { 8, SP_OVERLAY_SAFE } } },
  { N_ ("Chord to go faster"),
    N_ ("When a number has all its flags, click it, or press both buttons on it, to open the rest "
        "at once. A wrong flag makes this fatal."),
    "3x3x2\nFF1\nH21\nHHH",
    { { 4, SP_OVERLAY_BECAUSE },
      { 3, SP_OVERLAY_SAFE },
      { 6, SP_OVERLAY_SAFE },
      { 7, SP_OVERLAY_SAFE },
      { 8, SP_OVERLAY_SAFE } } },
  { N_ ("Ask for a hint"),
    N_ ("The light bulb shows where to look, then why, then makes the move. For boards that never "
        "need luck, choose No Guessing in the size menu."),
    "3x3x2\n000\n121\nHHH",
    { { 4, SP_OVERLAY_BECAUSE }, { 7, SP_OVERLAY_SAFE } } },
};

static GtkWidget *
page_dialog_new (const char *title, GtkWidget *page)
{
  SpDialog *dialog = sp_dialog_new (title, page, 600);

  sp_dialog_set_size (dialog, 600, 640);
  return GTK_WIDGET (dialog);
}

static AdwPreferencesGroup *
add_group (GtkWidget *page, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
  return group;
}

static GtkWidget *
illustrate (gsize lesson)
{
  const char *text = lessons[lesson].position;
  g_autoptr (GPtrArray) documents = sp_formats_read (text, strlen (text), NULL, NULL);
  const SpPosition *position = ((SpDocument *) documents->pdata[0])->position;
  g_autoptr (SpAtlas) atlas = sp_atlas_new (sp_theme_get_tiles (sp_theme_get_default ()));
  g_autoptr (SpScene) scene = sp_scene_new ();
  g_autoptr (GdkTexture) texture = NULL;

  sp_scene_show (scene, position, NULL, SP_STATE_PLAYING);
  for (gsize i = 0; i < G_N_ELEMENTS (lessons[lesson].signs) && lessons[lesson].signs[i].overlay;
       i++)
    sp_scene_add_sign (scene, lessons[lesson].signs[i].cell, lessons[lesson].signs[i].overlay);

  texture =
    sp_texture_new_take (sp_atlas_paint (atlas, scene, (SpRectangle){ 0, 0, 3, 3 }, TILE_PX));
  return g_object_new (GTK_TYPE_IMAGE, "paintable", texture, "pixel-size", 3 * TILE_PX / 2,
                       "margin-top", 10, "margin-bottom", 10, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

GtkWidget *
sp_how_to_play_dialog_new (void)
{
  GtkWidget *page = adw_preferences_page_new ();
  AdwPreferencesGroup *group = add_group (page, "");

  gtk_widget_add_css_class (page, "lessons");
  for (gsize i = 0; i < G_N_ELEMENTS (lessons); i++)
    {
      AdwActionRow *row =
        g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", _ (lessons[i].title),
                      "subtitle", _ (lessons[i].text), NULL);

      adw_action_row_add_prefix (row, illustrate (i));
      adw_preferences_group_add (group, GTK_WIDGET (row));
    }

  return page_dialog_new (_ ("How to Play"), page);
}

GtkWidget *
sp_shortcuts_dialog_new (void)
{
  GtkWidget *page = adw_preferences_page_new ();
  AdwPreferencesGroup *group = add_group (page, _ ("Play Keys"));

  for (SpPlayKey key = 0; key < SP_N_PLAY_KEYS; key++)
    adw_preferences_group_add (group, sp_key_row_new_for_play_key (key));

  for (const SpShortcut *shortcut = sp_shortcuts_list (); shortcut->title != NULL; shortcut++)
    if (shortcut->action == NULL)
      group = add_group (page, _ (shortcut->title));
    else
      adw_preferences_group_add (group,
                                 sp_key_row_new (_ (shortcut->title), shortcut->accelerators));

  return page_dialog_new (_ ("Keyboard Shortcuts"), page);
}

GtkWidget *
sp_about_dialog_new (void)
{
  return g_object_new (
    SP_TYPE_ABOUT_DIALOG, "application-name", "Sapper", "application-icon", SP_APP_ID, "version",
    SP_VERSION, "license-type", GTK_LICENSE_MIT_X11, "developer-name", _ ("The Sapper developers"),
    "comments",
    _ ("A Minesweeper that can tell you why you lost. Its translations are machine-made."), NULL);
}
