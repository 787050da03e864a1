/* Hints and probabilities as they are printed, by their own commands and by `play`. */

#pragma once

#include <json-glib/json-glib.h>

#include "solver/proving/sp-hint.h"

JsonObject *sp_advice_hint_to_json (const SpHint *hint, SpSize size, const char *file);

/* The chance of a mine in each unopened cell: one line of JSON that names @json_file, or a line for
 * each cell if that is NULL. @exact may be NULL. Fails like sp_probabilities_new(). */
char *sp_advice_solve (const SpPosition *position, const char *json_file, gboolean *exact,
                       GError **error);
