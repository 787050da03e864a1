/* A notice for a folded panel: it lies over the board for some seconds. Unlike an AdwToast it wraps
 * rather than cuts its text, and as an overlay it lets clicks through. */

#pragma once

#include <adwaita.h>

#define SP_TYPE_TOAST (sp_toast_get_type ())
G_DECLARE_FINAL_TYPE (SpToast, sp_toast, SP, TOAST, AdwBin)

/* Plain text. @body may be NULL, and a NULL @title takes the toast away. */
void sp_toast_show (SpToast *self, const char *title, const char *body);
