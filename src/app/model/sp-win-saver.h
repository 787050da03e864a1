/* Saves each of the player's own wins as EVF, if the preferences name a folder for them.
 *
 * Signals:
 *
 *   void finished (SpWinSaver *saver, const char *failure)   @failure is NULL if the file is there
 */

#pragma once

#include "app/model/sp-session.h"

#define SP_TYPE_WIN_SAVER (sp_win_saver_get_type ())
G_DECLARE_FINAL_TYPE (SpWinSaver, sp_win_saver, SP, WIN_SAVER, GObject)

SpWinSaver *sp_win_saver_new (SpSession *session);
