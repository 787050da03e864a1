/* A menu button that chooses the dates which the statistics cover, and whether they cover only
 * tournament games. Its signal "changed" tells of a new choice. */

#pragma once

#include <adwaita.h>

#include "store/sp-scope.h"

#define SP_TYPE_SCOPE_BUTTON (sp_scope_button_get_type ())
G_DECLARE_FINAL_TYPE (SpScopeButton, sp_scope_button, SP, SCOPE_BUTTON, AdwBin)

SpScope sp_scope_button_get_scope (SpScopeButton *self);
