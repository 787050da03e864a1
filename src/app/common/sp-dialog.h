/* Dialogs: inside the window from libadwaita 1.5 on, and modal windows before that.
 *
 * The types here are other names for libadwaita's, so a subclass has an SpDialog as its parent
 * instance, and its template names no parent. Use only what both kinds have: one <child>, and the
 * properties "title", "default-widget" and "focus-widget". A dialog may be a window of its own, so
 * it cannot reach the main window's actions: give it signals. */

#pragma once

#include <adwaita.h>

#define SP_DIALOGS_IN_WINDOW ADW_CHECK_VERSION (1, 5, 0)

/* clang-format off */
#if SP_DIALOGS_IN_WINDOW
typedef AdwDialog SpDialog;
typedef AdwDialogClass SpDialogClass;
typedef AdwPreferencesDialog SpPagesDialog;
typedef AdwPreferencesDialogClass SpPagesDialogClass;
typedef AdwAlertDialog SpAlert;
#define SP_TYPE_DIALOG          ADW_TYPE_DIALOG
#define SP_TYPE_PAGES_DIALOG    ADW_TYPE_PREFERENCES_DIALOG
#define SP_TYPE_ABOUT_DIALOG    ADW_TYPE_ABOUT_DIALOG
#define SP_TYPE_ALERT           ADW_TYPE_ALERT_DIALOG
#define sp_alert_add_response   adw_alert_dialog_add_response
#define sp_alert_set_appearance adw_alert_dialog_set_response_appearance
#define sp_alert_set_enabled    adw_alert_dialog_set_response_enabled
#else
typedef AdwWindow SpDialog;
typedef AdwWindowClass SpDialogClass;
typedef AdwPreferencesWindow SpPagesDialog;
typedef AdwPreferencesWindowClass SpPagesDialogClass;
typedef AdwMessageDialog SpAlert;
#define SP_TYPE_DIALOG          ADW_TYPE_WINDOW
#define SP_TYPE_PAGES_DIALOG    ADW_TYPE_PREFERENCES_WINDOW
#define SP_TYPE_ABOUT_DIALOG    ADW_TYPE_ABOUT_WINDOW
#define SP_TYPE_ALERT           ADW_TYPE_MESSAGE_DIALOG
#define sp_alert_add_response   adw_message_dialog_add_response
#define sp_alert_set_appearance adw_message_dialog_set_response_appearance
#define sp_alert_set_enabled    adw_message_dialog_set_response_enabled
#endif
/* clang-format on */

/* For G_DECLARE_FINAL_TYPE. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpDialog, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpPagesDialog, g_object_unref)

/* A header bar over @content, which scrolls if it must. @width is in pixels at the usual size of
 * text; the height is that of the content. */
SpDialog *sp_dialog_new (const char *title, GtkWidget *content, int width);

/* A question. Its response "close" is also what Escape gives. */
SpAlert *sp_alert_new (const char *heading, const char *body);

/* In the rest, @dialog is of any type above. */

/* The size that it would like, at the usual size of text; -1 follows the content. It never gets
 * more than its window has. */
void sp_dialog_set_size (gpointer dialog, int width, int height);

/* Offers the pages of @bar's stack in @header where there is room, and in @bar otherwise. While the
 * stack is hidden, @header has the title. */
void sp_dialog_add_switcher (gpointer dialog, AdwHeaderBar *header, AdwViewSwitcherBar *bar);

/* Shows @dialog over the window of @parent, which owns it until it closes. The window is told by
 * its action "dialog.shown". */
void sp_dialog_present (gpointer dialog, GtkWidget *parent);

void sp_dialog_close (gpointer dialog);

/* From now on, asks @may_close whenever the player would close @dialog. */
void sp_dialog_guard (gpointer dialog, gboolean (*may_close) (gpointer dialog));

/* Takes @dialog from view and keeps it as it is. It must then be given to sp_dialog_present() or
 * sp_dialog_discard(). */
void sp_dialog_put_away (gpointer dialog);
void sp_dialog_discard (gpointer dialog);

/* Call it before closing @window, which would otherwise only close its dialog. */
void sp_dialogs_close_all (AdwApplicationWindow *window);
