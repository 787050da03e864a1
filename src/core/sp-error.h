/* The error domain of every Sapper library. A message is one translated sentence, with no final
 * full stop, that names the cause. */

#pragma once

#include <glib.h>

#define SP_ERROR (sp_error_quark ())

typedef enum
{
  SP_ERROR_INVALID,     /* malformed input */
  SP_ERROR_LIMIT,       /* input past a stated limit */
  SP_ERROR_UNSUPPORTED, /* well formed, but not something Sapper or the format can do */
  SP_ERROR_TOO_NEW,     /* stored by a later release */
  SP_ERROR_IMPOSSIBLE,  /* no layout fits the position */
  SP_ERROR_GAVE_UP,     /* a search ran out of budget */
} SpError;

GQuark sp_error_quark (void);

/* Sets @error and returns FALSE, so that a check can end in one statement. */
gboolean sp_fail (GError **error, SpError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
