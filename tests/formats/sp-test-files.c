/* One short game in every binary replay format. Nothing here uses the code under test. */

#include "sp-test-files.h"

#include <string.h>

#define GBK_NAME "\xc9\xa8\xc0\xd7"
#define DATE_S 1614967449

enum
{
  MV = 1,
  LC,
  LR,
  RC,
  RR,
  MC,
  MR,
};

typedef struct
{
  int time_ms, code, x, y;
} Event;

static const Event events[] = {
  { 0, LC, 40, 8 },     { 0, LR, 40, 8 },    { 200, MV, 36, 15 }, { 500, RC, 24, 104 },
  { 600, RR, 24, 104 }, { 700, MC, 60, 60 }, { 800, MR, 60, 60 }, { 900, LC, 8, 88 },
  { 950, RC, 8, 88 },   { 1200, LR, 8, 88 }, { 1200, RR, 8, 88 },
};

#define EVENTS_END (events + G_N_ELEMENTS (events))
#define PUT(file, literal) g_string_append_len (file, literal, sizeof (literal) - 1)

static void
put (GString *file, guint64 value, int n_bytes)
{
  for (int shift = 8 * (n_bytes - 1); shift >= 0; shift -= 8)
    g_string_append_c (file, shift < 64 ? value >> shift : 0);
}

static void
put_mines (GString *file, gboolean row_first, int base)
{
  for (int i = 0; SP_TEST_FILE_LAYOUT[i] != '\0'; i++)
    if (SP_TEST_FILE_LAYOUT[i] == '*')
      {
        put (file, (row_first ? i / 9 : i % 9) + base, 1);
        put (file, (row_first ? i % 9 : i / 9) + base, 1);
      }
}

static GString *
build_avf (int level)
{
  static const guint8 codes[] = { 0, 1, 3, 21, 9, 145, 33, 193 };
  GString *file = g_string_new ("4junk");

  put (file, level, 1);
  if (level == 6)
    put (file, 0x0707000a, 4);
  put_mines (file, TRUE, 1);
  PUT (file, "a[b\x11?");
  g_string_append (file, level == 6 ? "[3|W8H8M10|" : "[0|");
  PUT (file, "5.3.2021.18:04:09:2250|5.18:04:10:4450|B2T9,99]junk");
  for (const Event *e = events; e < EVENTS_END; e++)
    {
      const guint8 bytes[] = {
        codes[e->code], 0, e->time_ms / 1000 + 1, e->x, e->time_ms % 1000 / 10, 0, 0, e->y,
      };

      g_string_append_len (file, (const char *) bytes, sizeof bytes);
    }
  put (file, 0, 8);
  PUT (file, "junkcs=0123456\r89abcde\0\rRealTime: 1\rSkin: 1\r" GBK_NAME "\rArbiter. Copyright");
  return file;
}

static void
put_rmv_events (GString *file, int version)
{
  if (version == 1)
    PUT (file, "\0time");

  /* The first press is not recorded. */
  for (const Event *e = events; e < EVENTS_END; e++)
    if (e->code == MV && version == 2)
      PUT (file, "\x1c\xc8\xc7");
    else if (e > events)
      {
        put (file, e->code, 1);
        put (file, e->time_ms << 8, 4);
        put (file, (e->x + (version == 1 ? 12 : 0)) << 16 | (e->y + (version == 1 ? 56 : 0)), 4);
        PUT (file, "\x09xy");
      }

  PUT (file, "\x10\0\x04\xb0junk");
}

static GString *
build_rmv (int version)
{
  GString *file = g_string_new ("*rmv");
  GString *sections[9];

  for (int i = 0; i < 9; i++)
    sections[i] = g_string_new (NULL);

  PUT (sections[1], "Vienna");
  put (sections[3], DATE_S, 4);
  put (sections[3], 0x0808000a, 4);
  put_mines (sections[3], FALSE, 0);
  put_rmv_events (sections[7], version);
  PUT (sections[8], "checksum");
  if (version == 1)
    {
      /* This name is valid UTF-8 too, which version 1 never is unless it says so. */
      PUT (sections[0], "LEVEL:0#");
      PUT (sections[2], "\0\1\2\xc9\xa8");
      PUT (sections[5], "\1\0\0\0");
    }
  else
    {
      PUT (sections[2], "\0\4\0\6扫雷\2XX\5token");
      PUT (sections[4], "\0\2\7\7\7\7"); /* a flag, put and taken away */
      PUT (sections[5], "\0\0\0\0\2\0\x10more");
      PUT (sections[6], "\0\2\1a\1b\12clone_name\5Clone");
    }

  put (file, version, 2);
  put (file, 0, version == 1 ? 4 : 6);
  for (int i = 0; i < 9; i++)
    if (i != (version == 1 ? 6 : 0))
      put (file, sections[i]->len, i == 7 ? 4 : 2);
  for (int i = 0; i < 9; i++)
    {
      g_string_append_len (file, sections[i]->str, sections[i]->len);
      g_string_free (sections[i], TRUE);
    }

  return file;
}

/* The buttons that are down after @event: left, middle and right from the lowest bit. */
static int
get_buttons (const Event *event)
{
  static const int bits[] = { [LC] = 1, [LR] = 1, [MC] = 2, [MR] = 2, [RC] = 4, [RR] = 4 };
  int buttons = 0;

  for (const Event *e = events; e <= event; e++)
    buttons ^= bits[e->code];

  return buttons;
}

static void
put_shuffled (GString *file, guint64 plain, int n_bytes)
{
  static const char digits_of_key[] = "034078262034498780723436645075157893657361392324";
  guint8 stored[6] = { 0 };

  for (int digit = '0'; digit <= '9'; digit++)
    for (int place = 0; place < 8 * n_bytes; place++)
      if (digits_of_key[place] == digit)
        {
          stored[place / 8] |= (plain & 1) << place % 8;
          plain >>= 1;
        }

  g_string_append_len (file, (const char *) stored, n_bytes);
}

static GString *
build_mvf (int version)
{
  gboolean is_2006 = version == '6';
  GString *file = g_string_new (NULL);

  if (version == 0)
    put (file, 0, 7);
  else
    g_string_printf (file, "\x11\x4d%26c%*c", version, is_2006 ? 43 : 46, ' ');

  PUT (file, "\3\5\x07\xe5\x12\4\x09\1\1");
  put (file, 0, is_2006 ? 3 : 13);
  PUT (file, "\1\x08\x08\0\x0a");
  put_mines (file, FALSE, 1);
  PUT (file, "\6Gda\xf1sk");
  put (file, 56766, 2);
  put (file, G_N_ELEMENTS (events), 3);
  for (const Event *e = events; e < EVENTS_END; e++)
    {
      guint64 ms = e->time_ms;
      int buttons = get_buttons (e);
      guint64 plain = (buttons & 1) << 2 | (buttons & 2) | buttons >> 2;

      if (is_2006)
        put_shuffled (file, plain | (e->y + 32) << 3 | (e->x + 32) << 14 | ms << 25, 6);
      else
        put_shuffled (file, plain | e->y << 3 | e->x << 12 | ms % 1000 / 10 << 21 | ms / 1000 << 28,
                      5);
    }

  return file;
}

/* The last releases are not stored, and junk stands in their place. */
static GString *
build_plain_mvf (int tail_bytes)
{
  GString *file = g_string_new (NULL);

  put (file, 0x0808000a, 4);
  put_mines (file, FALSE, 0);
  put (file, 0, 2);
  for (const Event *e = events; e < EVENTS_END; e++)
    {
      put (file, e->time_ms / 1000 << 8 | e->time_ms % 1000 / 10, 2);
      put (file, get_buttons (MIN (e, EVENTS_END - 3)), 1);
      put (file, (guint64) e->x << 24 | e->y << 8, 5);
    }
  PUT (file, "\0\1\4\0\1\0\1\0");

  PUT (file, "\0\1\x14");
  if (tail_bytes > 13)
    g_string_append_printf (file, "%-100s", "Gda\xf1sk");
  g_string_append (file, tail_bytes == 125 ? "abcdefghijklmnopqrstuv" : "0123456789");
  return file;
}

static void
put_evf_events (GString *file)
{
  Event last = { 0 };

  PUT (file, "\0\1metric\0");
  for (const Event *e = events; e < EVENTS_END; e++)
    {
      int gap_ms = e->time_ms - last.time_ms;

      /* Each kind of record that is skipped takes a millisecond. */
      if (e->code == MV)
        {
          PUT (file, "\x51\1\x64\1xy\xc8\1\x27\x10 double \xc9\1\x27\x10text\0");
          gap_ms -= 4;
        }
      put (file, 0xff0000 | gap_ms / 2, 3);
      put (file, e->code << 8 | (gap_ms - gap_ms / 2), 2);
      put (file, e->x - last.x, 2);
      put (file, e->y - last.y, 2);
      last = *e;
    }
  PUT (file, "\0\0\3sum");
}

static void
put_old_evf_events (GString *file, int version)
{
  /* Version 3 may leave the direction of a button untold. */
  static const guint8 vague_codes[] = { 0, MV, 10, 10, 11, 11, 12, 12 };

  for (const Event *e = events; e < EVENTS_END; e++)
    {
      put (file, version == 3 ? vague_codes[e->code] : e->time_ms == 950 ? 9 : e->code, 1);
      put (file, e->time_ms, 3);
      put (file, e->x << 16 | e->y, 4);
    }
  put (file, version == 3 ? 0xff : 0, version == 3 ? 1 : 33);
}

static GString *
build_evf (int version)
{
  GString *file = g_string_new (NULL);

  put (file, version << 8 | (version == 4 ? 0x88 : 0x80), 2);
  if (version >= 3)
    put (file, 0x80, 1);
  PUT (file, "\x08\x08\0\x0a\x10\0\0\0\2");
  put (file, 9999, version == 4 ? 4 : 3);
  if (version == 4)
    {
      PUT (file, "XX");
      put (file, DATE_S * G_GINT64_CONSTANT (1000000), 8);
      put (file, 0, 8);
      PUT (file, "Meta\0converter\0gbk\0扫雷\0a\0b\0\0\2id");
    }
  else
    PUT (file, "Meta\0" GBK_NAME "\0a\0b\0" G_STRINGIFY (DATE_S) "000000\0end\0country\0");
  if (version == 2 || version == 3)
    PUT (file, "id\0");

  put (file, 0x44ff, 8);
  if (version == 4)
    put_evf_events (file);
  else
    put_old_evf_events (file, version);

  return file;
}

const SpTestFile sp_test_files[] = {
  { "beginner.avf", build_avf, 3, "扫雷", TRUE, TRUE },
  { "custom.avf", build_avf, 6, "扫雷", TRUE, TRUE },
  { "1.rmv", build_rmv, 1, "扫", TRUE, TRUE },
  { "2.rmv", build_rmv, 2, "扫雷", FALSE, TRUE },
  { "0.97.mvf", build_mvf, '5', "Gdañsk", TRUE, TRUE },
  { "modified.mvf", build_mvf, '8', "Gdañsk", TRUE, TRUE },
  { "headless.mvf", build_mvf, 0, "Gdañsk", TRUE, TRUE },
  { "2006.mvf", build_mvf, '6', "Gdañsk", TRUE, TRUE },
  { "0.96.mvf", build_plain_mvf, 125, "Gdañsk" },
  { "0.76.mvf", build_plain_mvf, 113, "Gdañsk" },
  { "0.75.mvf", build_plain_mvf, 13 },
  { "0.evf", build_evf, 0, "扫雷", FALSE, TRUE },
  { "1.evf", build_evf, 1, "扫雷", FALSE, TRUE },
  { "2.evf", build_evf, 2, "扫雷", FALSE, TRUE },
  { "3.evf", build_evf, 3, "扫雷", TRUE, TRUE },
  { "4.evf", build_evf, 4, "扫雷", TRUE, TRUE },
  { NULL },
};

GString *
sp_test_file_build (const char *name)
{
  const SpTestFile *file = sp_test_files;

  while (strcmp (file->name, name) != 0)
    file++;

  return file->build (file->version);
}

GString *
sp_test_file_build_set (int checksum_bytes)
{
  static const char *const names[] = { "0.evf", "3.evf", "4.evf" };
  GString *set = g_string_new (NULL);

  put (set, checksum_bytes, 3);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GString) game = sp_test_file_build (names[i]);

      g_string_append_len (set, names[i], strlen (names[i]) + 1);
      put (set, game->len, 4);
      g_string_append_len (set, game->str, game->len);
      put (set, 0xc0ffee, checksum_bytes);
    }

  return set;
}
