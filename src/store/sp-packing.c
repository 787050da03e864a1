/* The blobs and hashes of the database.
 *
 * Most events are pointer motion, a few pixels and milliseconds apart. So a chunk holds
 * differences, each in as few bytes as it needs, and one field of all its events after another:
 * like values then stand together, which is what zlib is good at. */

#include "store/sp-packing.h"

#include <gio/gio.h>

#define VARINT_MAX_BYTES 5

enum
{
  FIELD_KIND,
  FIELD_TIME,
  FIELD_X,
  FIELD_Y,
  N_FIELDS,
};

#define CHUNK_MAX_BYTES (SP_CHUNK_EVENTS * N_FIELDS * VARINT_MAX_BYTES)

/* What an event's fields are measured from. Pixels and cells each follow their own kind. */
typedef struct
{
  guint32 time_ms;
  guint32 x[2];
  guint32 y[2];
} Origin;

/* Returns NULL unless the whole result fits in @capacity bytes. */
static GBytes *
convert (gpointer converter, const guint8 *data, gsize size, gsize capacity)
{
  /* A converter may need several calls, and each must have room for a byte. */
  g_autofree guint8 *result = g_malloc (capacity + 1);
  GConverterResult status = size > 0 ? G_CONVERTER_CONVERTED : G_CONVERTER_ERROR;
  gsize n_in = 0, n_out = 0;

  while (status == G_CONVERTER_CONVERTED && n_out <= capacity)
    {
      gsize n_read = 0, n_written = 0;

      status = g_converter_convert (converter, data + n_in, size - n_in, result + n_out,
                                    capacity + 1 - n_out, G_CONVERTER_INPUT_AT_END, &n_read,
                                    &n_written, NULL);
      n_in += n_read;
      n_out += n_written;
    }

  if (status != G_CONVERTER_FINISHED || n_out > capacity)
    return NULL;

  return g_bytes_new_take (g_steal_pointer (&result), n_out);
}

GBytes *
sp_pack_bytes (const void *data, gsize size)
{
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1);

  /* More than zlib's worst case. */
  return convert (zlib, data, size, size + size / 8 + 64);
}

static GBytes *
inflate_blob (GBytes *blob, gsize max_size)
{
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB);

  return convert (zlib, g_bytes_get_data (blob, NULL), g_bytes_get_size (blob), max_size);
}

gpointer
sp_unpack_bytes (GBytes *blob, gsize size)
{
  g_autoptr (GBytes) bytes = inflate_blob (blob, size);

  if (bytes == NULL || g_bytes_get_size (bytes) != size)
    return NULL;

  return g_bytes_unref_to_data (g_steal_pointer (&bytes), &size);
}

/* The sign goes in the lowest bit, so that a small step either way is a small number. */
static guint32
take_step (guint32 *from, guint32 to)
{
  guint32 step = to - *from;

  *from = to;
  return step << 1 ^ -(step >> 31);
}

static guint32
follow_step (guint32 *from, guint32 step)
{
  return *from += step >> 1 ^ -(step & 1);
}

GBytes *
sp_pack_events (const SpRecord *record, guint first)
{
  guint n_events = MIN (sp_record_get_n_events (record) - first, SP_CHUNK_EVENTS);
  guint32 values[SP_CHUNK_EVENTS * N_FIELDS];
  guint8 bytes[CHUNK_MAX_BYTES];
  gsize size = 0;
  Origin origin = { 0 };

  for (guint i = 0; i < n_events; i++)
    {
      SpEvent event = sp_record_get_event (record, first + i);
      gboolean in_pixels = sp_event_is_pointer (event);

      values[FIELD_KIND * n_events + i] = event.kind;
      values[FIELD_TIME * n_events + i] = take_step (&origin.time_ms, event.time_ms);
      values[FIELD_X * n_events + i] = take_step (&origin.x[in_pixels], event.x);
      values[FIELD_Y * n_events + i] = take_step (&origin.y[in_pixels], event.y);
    }

  for (guint i = 0; i < n_events * N_FIELDS; i++)
    {
      for (; values[i] >= 0x80; values[i] >>= 7)
        bytes[size++] = values[i] | 0x80;
      bytes[size++] = values[i];
    }

  return sp_pack_bytes (bytes, size);
}

/* Adds the numbers in @bytes to the zeroed @values. Returns how many, or 0 if malformed. */
static guint
read_varints (GBytes *bytes, guint32 *values, guint max_values)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  guint n_values = 0, n_bytes = 0;

  for (gsize i = 0; i < size; i++)
    {
      if (n_values == max_values || n_bytes == VARINT_MAX_BYTES)
        return 0;

      values[n_values] |= (guint32) (data[i] & 0x7f) << 7 * n_bytes++;
      if (data[i] < 0x80)
        {
          n_values++;
          n_bytes = 0;
        }
    }

  return n_bytes == 0 ? n_values : 0;
}

gboolean
sp_unpack_events (GBytes *blob, SpRecord *record)
{
  g_autoptr (GBytes) bytes = inflate_blob (blob, CHUNK_MAX_BYTES);
  guint32 values[SP_CHUNK_EVENTS * N_FIELDS] = { 0 };
  guint n_values = bytes != NULL ? read_varints (bytes, values, G_N_ELEMENTS (values)) : 0;
  guint n_events = n_values / N_FIELDS;
  Origin origin = { 0 };

  if (n_values == 0 || n_values % N_FIELDS != 0)
    return FALSE;

  for (guint i = 0; i < n_events; i++)
    {
      SpEvent event = { .kind = values[FIELD_KIND * n_events + i] };
      gboolean in_pixels = sp_event_is_pointer (event);

      if (values[FIELD_KIND * n_events + i] >= SP_N_EVENT_KINDS)
        return FALSE;

      event.time_ms = follow_step (&origin.time_ms, values[FIELD_TIME * n_events + i]);
      event.x = follow_step (&origin.x[in_pixels], values[FIELD_X * n_events + i]);
      event.y = follow_step (&origin.y[in_pixels], values[FIELD_Y * n_events + i]);
      sp_record_append (record, event);
    }

  return TRUE;
}

static gsize
get_bitmap_bytes (SpSize size)
{
  return (sp_size_get_cells (size) + 7) / 8;
}

static guint8 *
draw_bitmap (const SpLayout *layout)
{
  guint8 *bits = g_malloc0 (get_bitmap_bytes (layout->size));

  for (int cell = 0; cell < sp_size_get_cells (layout->size); cell++)
    bits[cell / 8] |= sp_layout_is_mine (layout, cell) << cell % 8;

  return bits;
}

GBytes *
sp_pack_layout (const SpLayout *layout)
{
  g_autofree guint8 *bits = draw_bitmap (layout);

  return sp_pack_bytes (bits, get_bitmap_bytes (layout->size));
}

SpLayout *
sp_unpack_layout (GBytes *blob, SpSize size, int start)
{
  int n_cells = sp_size_get_cells (size), n_mines = 0;
  g_autofree guint8 *bits = sp_unpack_bytes (blob, get_bitmap_bytes (size));
  g_autofree guint8 *is_mine = g_malloc (n_cells);

  if (bits == NULL || start < SP_NO_CELL || start >= n_cells)
    return NULL;

  for (int cell = 0; cell < n_cells; cell++)
    {
      is_mine[cell] = bits[cell / 8] >> cell % 8 & 1;
      n_mines += is_mine[cell];
    }

  if (n_mines != size.mines || (start != SP_NO_CELL && is_mine[start]))
    return NULL;

  return sp_layout_new (size, is_mine, start);
}

GBytes *
sp_pack_position (const SpPosition *position)
{
  return sp_pack_bytes (position->cells, sp_size_get_cells (position->size));
}

SpPosition *
sp_unpack_position (GBytes *blob, SpSize size)
{
  g_autofree guint8 *cells = sp_unpack_bytes (blob, sp_size_get_cells (size));
  g_autoptr (SpPosition) position = sp_position_new (size);

  for (int cell = 0; cell < sp_size_get_cells (size); cell++)
    {
      if (cells == NULL || cells[cell] >= SP_N_CELL_VALUES)
        return NULL;

      position->cells[cell] = cells[cell];
    }

  return g_steal_pointer (&position);
}

/* The first 64 bits of the SHA-256 of @numbers and then @data. */
static gint64
hash (const gint64 *numbers, gsize n_numbers, const guint8 *data, gsize size)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  guint64 digest[4];
  gsize digest_size = sizeof digest;

  for (gsize i = 0; i < n_numbers; i++)
    {
      gint64 number = GINT64_TO_BE (numbers[i]);

      g_checksum_update (checksum, (const guint8 *) &number, sizeof number);
    }

  g_checksum_update (checksum, data, size);
  g_checksum_get_digest (checksum, (guint8 *) digest, &digest_size);
  return GUINT64_FROM_BE (digest[0]);
}

/* The hashes of square boards are stored, and have no grid in them. */
static gint64
hash_board (SpSize size, const guint8 *data, gsize n_bytes)
{
  gint64 numbers[] = { size.width, size.height, size.mines, size.grid };

  return hash (numbers, G_N_ELEMENTS (numbers) - (size.grid == SP_GRID_SQUARE), data, n_bytes);
}

gint64
sp_hash_layout (const SpLayout *layout)
{
  g_autofree guint8 *bits = draw_bitmap (layout);

  return hash_board (layout->size, bits, get_bitmap_bytes (layout->size));
}

gint64
sp_hash_numbers (const gint64 *numbers, gsize n_numbers)
{
  return hash (numbers, n_numbers, NULL, 0);
}
