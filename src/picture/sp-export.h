/* Saving a document in any format, a picture included. It may be used from any thread. */

#pragma once

#include "formats/sp-formats.h"

/* As sp_formats_save(), but for a name that ends in ".png" it writes a picture of the board. */
gboolean sp_export (const SpDocument *document, GFile *file, GStrv *notes,
                    GCancellable *cancellable, GError **error);
