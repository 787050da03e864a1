/* Every copy to the clipboard goes through here.
 *
 * Under X11, GTK 4.8 to at least 4.22 deadlocks when another program asks for a string of 256 KiB
 * or more: it frees the string's charset converter in the main thread, which then waits for a
 * transfer that only the main thread can drive. Bytes go through no such converter. */

#pragma once

#include <gtk/gtk.h>

/* The most text to put in a widget that can select it, since GTK's widgets copy strings. A program
 * that asks for ASCII gets three bytes for each that is not. */
#define SP_MAX_SELECTABLE_BYTES (80 << 10)

/* Copies the UTF-8 @text, of any length. */
void sp_clipboard_copy (GtkWidget *widget, const char *text);
