/* Copying to the clipboard. */

#include "app/common/sp-clipboard.h"

#include <string.h>

void
sp_clipboard_copy (GtkWidget *widget, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  GdkContentProvider *forms[] = {
    gdk_content_provider_new_for_bytes ("text/plain;charset=utf-8", bytes),
    gdk_content_provider_new_for_bytes ("text/plain", bytes),
  };
  g_autoptr (GdkContentProvider) content =
    gdk_content_provider_new_union (forms, G_N_ELEMENTS (forms));

  gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), content);
}
