/* AVF, RMV, MVF and EVF, on files that the tests build themselves. */

#include <string.h>

#include "sp-formats-support.h"
#include "sp-test-files.h"

/* Sets one byte. A negative offset counts from the end. */
typedef struct
{
  const char *name;
  int offset;
  guint8 value;
  const char *outcome;
} Change;

static const Change damage[] = {
  { "beginner.avf", 5, 7, "*AVF replay, byte 5: The level is not*" },
  { "beginner.avf", 6, 9, "*AVF replay, byte 6: A mine lies outside the board" },
  { "beginner.avf", 9, 2, "*byte 8: A mine is listed twice" },
  { "beginner.avf", 29, 0, "*byte 29: Question marks are neither on nor off" },
  { "beginner.avf", 93, 2, "*byte 93: There is no event with the code 2" },
  { "custom.avf", 8, 1, "*number of mines on a 8×8 board*" },
  { "1.rmv", 0, '+', "*RMV replay, byte 0: The file does not begin with “*rmv”" },
  { "1.rmv", 5, 3, "*byte 4: Sapper cannot read version 3 of this format" },
  { "1.rmv", -16, 28, "*There is no event with the code 28" },
  { "2.rmv", -16, 0, "*There is no event with the code 0" },
  { "2.rmv", 40, 0xff, "*A name is not valid UTF-8" },
  { "2.rmv", 85, 8, "*A flag lies outside the board" },
  { "2.rmv", 95, 0, "*The size of a cell must be*" },
  { "0.97.mvf", 27, '9', "*MVF replay, byte 27: Sapper cannot read version*" },
  { "0.97.mvf", 97, 0, "*width and height*" },
  { "0.evf", 0, 5, "*EVF replay, byte 0: Sapper cannot read version 5*" },
  { "0.evf", 2, 0, "*width and height*" },
  { "3.evf", -1, 13, "*There is no event with the code 13" },
  { "4.evf", 6, 11, "*The board has 10 mines, but its header says 11" },
  { "4.evf", 9, 11, "*recursive chords*" },
  { "4.evf", 34, 0xff, "*byte 34: A name is not valid UTF-8" },
  { "4.evf", -6, 13, "*There is no event with the code 13" },
};

static const Change modes[] = {
  { "4.evf", 9, 0, "fair" },         { "4.evf", 9, 1, "assisted" },
  { "4.evf", 9, 2, "assisted" },     { "4.evf", 9, 3, "fair" },
  { "4.evf", 9, 5, "no-guess" },     { "4.evf", 8, 255, "assisted" },
  { "2.rmv", 91, 1, "assisted" },    { "0.97.mvf", 82, 2, "fair" },
  { "0.97.mvf", 82, 3, "assisted" }, { "0.97.mvf", 82, 4, "assisted" },
};

static GString *
build_changed (const Change *change)
{
  GString *bytes = sp_test_file_build (change->name);

  bytes->str[(change->offset + bytes->len) % bytes->len] = change->value;
  return bytes;
}

static void
test_read (gconstpointer data)
{
  const SpTestFile *file = data;
  g_autoptr (GString) bytes = sp_test_file_build (file->name);
  g_autoptr (SpDocument) document = sp_test_read (bytes->str, bytes->len, NULL);
  g_autoptr (SpDocument) misnamed = sp_test_read (bytes->str, bytes->len, "wrong.mbf");
  const SpRecordInfo *info = sp_record_get_info (document->record);

  g_assert_true (document->format == sp_formats_find (file->name));
  g_assert_true (misnamed->format == document->format);
  sp_test_assert_layout (document->layout, SP_TEST_FILE_LAYOUT);
  sp_test_assert_game (document, "won 1200 1/1/2");
  g_assert_cmpfloat_with_epsilon (sp_metrics_measure (document->record, 0).path, 213.78, 0.01);
  g_assert_cmpstr (info->player, ==, file->player);
  g_assert_cmpint (sp_record_get_rules (document->record).question_marks, ==, file->question_marks);
  g_assert_cmpint (info->date_us / G_USEC_PER_SEC, ==, file->has_date ? 1614967449 : 0);
  g_assert_true (g_strv_contains (
    (const char *const[]){ "Arbiter", "Vienna", "Clone", "Minesweeper Clone", "Meta", NULL },
    info->program));
}

/* A cut cannot be told in the last line of an AVF file, nor in the tail of an old MVF. Just after
 * its mines, an old MVF is a whole MBF. */
static void
test_cut (void)
{
  for (const SpTestFile *file = sp_test_files; file->name != NULL; file++)
    {
      g_autoptr (GString) bytes = sp_test_file_build (file->name);
      gsize unseen = strstr (file->name, "avf") ? 18 : file->has_date ? 0 : file->version;

      for (gsize length = 8; length < bytes->len - unseen; length++)
        if (file->has_date || length != 24)
          sp_test_assert_refused (bytes->str, length, file->name, "*: The file ends too early");
    }
}

static void
test_damage (void)
{
  for (const Change *change = damage; change < damage + G_N_ELEMENTS (damage); change++)
    {
      g_autoptr (GString) bytes = build_changed (change);

      sp_test_assert_refused (bytes->str, bytes->len, change->name, change->outcome);
    }
}

static void
test_modes (void)
{
  for (const Change *change = modes; change < modes + G_N_ELEMENTS (modes); change++)
    {
      g_autoptr (GString) bytes = build_changed (change);
      g_autoptr (SpDocument) document = sp_test_read (bytes->str, bytes->len, NULL);
      gboolean no_guess = sp_record_get_rules (document->record).no_guess != SP_NO_GUESS_OFF;
      gboolean assisted = sp_metrics_measure (document->record, 0).assisted;

      g_assert_cmpstr (assisted ? "assisted" : no_guess ? "no-guess" : "fair", ==, change->outcome);
    }
}

/* Returns version 4 with @n copies of @event before all its own. */
static GString *
build_padded_evf (const char *event, gsize event_bytes, guint n)
{
  GString *bytes = sp_test_file_build ("4.evf");
  gsize at = (char *) memmem (bytes->str, bytes->len, "metric", 7) - bytes->str + 7;
  g_autoptr (GString) padding = g_string_new (NULL);

  while (n-- > 0)
    g_string_append_len (padding, event, event_bytes);

  return g_string_insert_len (bytes, at, padding->str, padding->len);
}

static void
test_limits (void)
{
  g_autoptr (GString) many = build_padded_evf ("\1\0\0\0\0\0", 6, SP_MAX_EVENTS);
  g_autoptr (GString) slow = build_padded_evf ("\xff\xff\xff", 3, 65538);

  sp_test_assert_refused (many->str, many->len, NULL, "*at most 2000000 events");
  sp_test_assert_refused (slow->str, slow->len, NULL, "*at most 49 days");
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "UTC", TRUE);
  g_test_init (&argc, &argv, NULL);
  for (const SpTestFile *file = sp_test_files; file->name != NULL; file++)
    {
      g_autofree char *path = g_strconcat ("/binary-replays/read/", file->name, NULL);

      g_test_add_data_func (path, file, test_read);
    }
  g_test_add_func ("/binary-replays/cut", test_cut);
  g_test_add_func ("/binary-replays/damage", test_damage);
  g_test_add_func ("/binary-replays/modes", test_modes);
  g_test_add_func ("/binary-replays/limits", test_limits);
  return g_test_run ();
}
