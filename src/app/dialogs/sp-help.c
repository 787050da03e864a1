/* The dialogs that only inform. */

#include "app/dialogs/sp-help.h"

#include <glib/gi18n.h>

#include "app/board/sp-device.h"
#include "app/board/sp-theme.h"
#include "app/common/sp-dialog.h"
#include "app/common/sp-label.h"
#include "app/common/sp-widgets.h"
#include "app/common/sp-wrap-box.h"
#include "app/dialogs/sp-key-row.h"
#include "app/dialogs/sp-sample.h"
#include "app/dialogs/sp-shortcuts.h"
#include "sp-config.h"

#define WIDTH_PX 560
#define HEIGHT_PX 730
#define NO_TIP (-1)

typedef struct
{
  const char *title;
  int tip; /* an SpTip, which comes before the text */
  const char *text;
  SpSample sample;
} Step;

static const Step steps[] = {
  { N_ ("Open the safe cells"),
    SP_TIP_OPEN,
    N_ ("You win when every cell without a mine is open, and lose if you open a mine. A new game "
        "never starts on one."),
    { "3x3x3\n01H\n12H\nHHH" } },
  { N_ ("Read the numbers"),
    NO_TIP,
    N_ ("A number counts the mines in the eight cells around it. This 1 touches only one covered "
        "cell, so that cell is its mine."),
    { "3x3x1\n000\n011\n01H", { { 4, SP_OVERLAY_BECAUSE }, { 8, SP_OVERLAY_MINE } } } },
  { N_ ("Flag the mines"),
    SP_TIP_FLAG,
    N_ ("This 1 already has its mine, so the other cells around it are safe."),
    { "3x3x1\n01F\n01H\n01H",
      { { 4, SP_OVERLAY_BECAUSE }, { 5, SP_OVERLAY_SAFE }, { 8, SP_OVERLAY_SAFE } } } },
  { N_ ("Chord to go faster"),
    SP_TIP_CHORD,
    N_ ("If one of those flags is wrong, this opens a mine."),
    { "3x3x2\nFF1\nH21\nHHH",
      { { 4, SP_OVERLAY_BECAUSE },
        { 3, SP_OVERLAY_SAFE },
        { 6, SP_OVERLAY_SAFE },
        { 7, SP_OVERLAY_SAFE },
        { 8, SP_OVERLAY_SAFE } } } },
  { N_ ("Flag many at a time"),
    SP_TIP_FLAG_MODE,
    N_ ("Turn it off to open cells as usual."),
    { "3x3x3\n02F\n03F\n02F" } },
  { N_ ("Ask for a hint"),
    NO_TIP,
    N_ ("The light bulb shows where to look, then why, then makes the move. For games that never "
        "need luck, choose Fair or No Guessing in the game menu."),
    { "3x3x2\n000\n121\nHHH", { { 4, SP_OVERLAY_BECAUSE }, { 7, SP_OVERLAY_SAFE } } } },
};

static GtkWidget *
page_new (void)
{
  return g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 24,
                       "css-classes", (const char *[]){ "help-page", NULL }, NULL);
}

static GtkWidget *
page_dialog_new (const char *title, GtkWidget *page)
{
  SpDialog *dialog = sp_dialog_new (title, page, WIDTH_PX);

  sp_dialog_set_size (dialog, WIDTH_PX, HEIGHT_PX);
  return GTK_WIDGET (dialog);
}

static AdwPreferencesGroup *
add_group (GtkWidget *page, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  gtk_box_append (GTK_BOX (page), GTK_WIDGET (group));
  return group;
}

static void
add_paragraph (GtkWidget *box, const char *text, const char *style)
{
  GtkLabel *label = sp_label_new (style, FALSE);

  sp_label_show (label, text);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (label));
}

static char *
dup_text (const Step *step, SpRules rules)
{
  g_autofree char *tip = NULL;

  if (step->tip == NO_TIP)
    return g_strdup (_ (step->text));

  tip = sp_device_dup_tip (sp_device_get_default (), step->tip, rules);
  return g_strjoin (" ", tip, _ (step->text), NULL);
}

static GtkWidget *
step_row_new (const Step *step, SpRules rules)
{
  g_autofree char *text = dup_text (step, rules);
  GtkImage *picture = sp_sample_image_new ();
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   3, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *box = sp_wrap_box_new (14);
  GtkWidget *row =
    g_object_new (ADW_TYPE_PREFERENCES_ROW, "child", box, "activatable", FALSE, NULL);

  sp_sample_draw (&step->sample, sp_theme_get_tiles (sp_theme_get_default ()), picture);
  add_paragraph (words, _ (step->title), "heading");
  add_paragraph (words, text, NULL);
  gtk_widget_set_parent (GTK_WIDGET (picture), box);
  gtk_widget_set_parent (words, box);

  gtk_widget_add_css_class (row, "step");
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (step->title), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
  return row;
}

static void
learn_clicked (GtkWidget *window)
{
  gtk_widget_activate_action (window, "win.learn", NULL);
}

void
sp_how_to_play_present (SpRules rules, GtkWidget *window)
{
  GtkWidget *page = page_new ();
  GtkWidget *dialog = page_dialog_new (_ ("How to Play"), page);
  GtkWidget *learn =
    g_object_new (GTK_TYPE_BUTTON, "label", _ ("All Lessons"), "halign", GTK_ALIGN_CENTER, NULL);
  AdwPreferencesGroup *group = add_group (page, "");

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    adw_preferences_group_add (group, step_row_new (&steps[i], rules));

  gtk_widget_add_css_class (learn, "pill");
  gtk_box_append (GTK_BOX (page), learn);
  sp_follow (window, learn, "clicked", G_CALLBACK (learn_clicked));
  sp_follow (dialog, learn, "clicked", G_CALLBACK (sp_dialog_close));
  sp_dialog_present (dialog, window);
}

GtkWidget *
sp_shortcuts_dialog_new (void)
{
  GtkWidget *page = page_new ();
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
