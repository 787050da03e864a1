/* The blobs and hashes of the database. They are part of its schema, and must not change.
 *
 * Every blob is a zlib stream, so damage to it is noticed: unpacking then gives NULL or FALSE. */

#pragma once

#include "core/sp-position.h"
#include "core/sp-record.h"

#define SP_CHUNK_EVENTS 1024

GBytes *sp_pack_bytes (const void *data, gsize size);

/* Returns NULL unless the result has exactly @size bytes. */
gpointer sp_unpack_bytes (GBytes *blob, gsize size);

/* The events of @record from @first on, at most SP_CHUNK_EVENTS of them. */
GBytes *sp_pack_events (const SpRecord *record, guint first);

/* Appends the events to @record. */
gboolean sp_unpack_events (GBytes *blob, SpRecord *record);

GBytes *sp_pack_layout (const SpLayout *layout);
SpLayout *sp_unpack_layout (GBytes *blob, SpSize size, int start);

GBytes *sp_pack_position (const SpPosition *position);
SpPosition *sp_unpack_position (GBytes *blob, SpSize size);

/* Hashes of where the mines are, and of a few numbers. */
gint64 sp_hash_layout (const SpLayout *layout);
gint64 sp_hash_numbers (const gint64 *numbers, gsize n_numbers);
