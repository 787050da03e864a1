/* The main window: the game, and the pages that are visited from it. */

#pragma once

#include <adwaita.h>

#include "app/model/sp-new-game.h"
#include "formats/sp-document.h"

#define SP_TYPE_WINDOW (sp_window_get_type ())
G_DECLARE_FINAL_TYPE (SpWindow, sp_window, SP, WINDOW, AdwApplicationWindow)

SpWindow *sp_window_new (GtkApplication *application);

/* Closes it, whatever dialog is open. */
void sp_window_close (SpWindow *self);

/* Closes it even if a game cannot be saved, which otherwise takes a second try. */
void sp_window_close_now (SpWindow *self);

/* Starts a game, and returns to it from any other page. */
void sp_window_start (SpWindow *self, SpStart start);

/* A board starts a game, a replay opens in the viewer and a position in analysis. */
void sp_window_open_document (SpWindow *self, const SpDocument *document);

/* Opens the statistics and imports files and folders there. */
void sp_window_import (SpWindow *self, const char *const *paths);

/* Tells something, or of a problem, in the panel of the page on show. */
void sp_window_notify (SpWindow *self, const char *title, const char *body);
void sp_window_complain (SpWindow *self, const char *title, const char *body);

/* Takes back what the game's panel was last told. */
void sp_window_clear_notice (SpWindow *self);
