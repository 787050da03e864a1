/* The ways into a window for files and text: the file dialog, the clipboard, drag and drop, and a
 * second launch. All are read in a thread, and a bad one leaves the game as it was. */

#pragma once

#include "app/sp-window.h"

typedef struct _SpOpener SpOpener;

/* Adds the actions "win.open" and "win.paste", and a drop target. @window owns the result. */
SpOpener *sp_opener_attach (SpWindow *window);

void sp_opener_open_file (SpOpener *opener, GFile *file);
void sp_opener_open_text (SpOpener *opener, const char *text);

/* Opens the first of @documents, which are those of one file, with a notice of its notes. */
void sp_opener_show (SpOpener *opener, const GPtrArray *documents);

/* What is assumed or left out in doing so, a line for each thing; or NULL. */
char *sp_opener_dup_notes (const GPtrArray *documents);
