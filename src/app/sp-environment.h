/* Fitting in with where the program runs: from a build folder or any prefix, with or without a
 * graphics card. */

#pragma once

#include <glib.h>

/* Call it first, before there are other threads. */
void sp_environment_prepare (void);

/* The folder of compiled schemas that belongs to this executable, or NULL. */
char *sp_environment_find_schemas (void);

/* Likewise, that of the sounds. */
char *sp_environment_find_sounds (void);

/* Whether the devices in the "dev" and "sys" folders of @root include one that draws in 3D. */
gboolean sp_environment_has_gpu (const char *root);
