/* The error domain of every Sapper library. */

#include "core/sp-error.h"

GQuark
sp_error_quark (void)
{
  return g_quark_from_static_string ("sapper-error");
}

gboolean
sp_fail (GError **error, SpError code, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (SP_ERROR, code, format, args));
  va_end (args);

  return FALSE;
}
