/* The window's keyboard shortcuts: one table, which both binds and lists them. */

#pragma once

#include <gtk/gtk.h>

typedef struct
{
  const char *title;  /* not yet translated */
  const char *action; /* NULL for the heading of a group */
  const char *accelerators[4];
} SpShortcut;

/* Ended by an entry with no title. */
const SpShortcut *sp_shortcuts_list (void);

/* Makes the shortcuts work in @window. It must have the "game" actions of its page. */
void sp_shortcuts_install (GtkWidget *window);

/* While a dialog is open, the keys are its own. */
void sp_shortcuts_suspend (GtkWidget *window, gboolean suspended);

/* Whether the window itself needs @keyval, pressed alone. */
gboolean sp_shortcuts_is_reserved (guint keyval);
