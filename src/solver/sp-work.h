/* What every long call into the solver has in common.
 *
 * Each reads only its arguments, so any number may run at once in any threads. Each takes a
 * GCancellable, which may be NULL, and fails soon after with G_IO_ERROR_CANCELLED. Work is limited
 * by counting steps, never by the clock, so a result is the same on every machine. */

#pragma once

#include <gio/gio.h>

/* Called now and then, in the caller's thread, with a @fraction that grows from 0 to 1. */
typedef void (*SpSolverProgressFunc) (double fraction, gpointer user_data);
