/* The pointer's path, as a session keeps it. */

#include <math.h>

#include "formats/sp-formats.h"
#include "sp-model-test.h"
#include "store/sp-packing.h"

#define MOST_STORED_BYTES (40 * 1024)

static gsize
count_stored_bytes (const SpRecord *record)
{
  gsize n_bytes = 0;

  for (guint first = 0; first < sp_record_get_n_events (record); first += SP_CHUNK_EVENTS)
    {
      g_autoptr (GBytes) chunk = sp_pack_events (record, first);

      n_bytes += g_bytes_get_size (chunk);
    }

  return n_bytes;
}

/* Gives a session the pointer events of @original, and compares what it keeps. */
static void
assert_is_kept (SpRecord *original)
{
  g_autoptr (SpScene) scene = sp_scene_new ();
  g_autoptr (SpSession) session = sp_session_new (scene, test_time);
  g_autoptr (SpRecord) kept = sp_record_copy (original, 0);
  SpMetrics expected = sp_metrics_measure (original, SP_UNTIL_FIRST_END), metrics;
  guint32 time_ms = 0;

  sp_session_start (session, kept, 0, 0);
  for (guint i = 0; i < sp_record_get_n_events (original); i++)
    {
      SpEvent event = sp_record_get_event (original, i);

      skip_ms (event.time_ms - time_ms);
      time_ms = event.time_ms;
      if (sp_event_is_pointer (event))
        sp_session_input (session, event);
    }

  metrics = sp_metrics_measure (kept, SP_UNTIL_FIRST_END);
  g_test_message ("%.1f s: a path of %.0f for %.0f, in %zu bytes", time_ms / 1000.0, metrics.path,
                  expected.path, count_stored_bytes (kept));
  g_assert_cmpmem (&metrics.clicks, sizeof (SpClicks), &expected.clicks, sizeof (SpClicks));
  g_assert_cmpfloat_with_epsilon (metrics.path, expected.path, expected.path * 0.02);
  g_assert_cmpuint (count_stored_bytes (kept), <=, MOST_STORED_BYTES);
}

/* A hand that loops over the board for a minute, under a mouse that reports every millisecond. */
static void
test_a_fast_mouse (void)
{
  SpRandom random = sp_random_init (1, 0);
  g_autoptr (SpLayout) layout = sp_layout_new_random (
    sp_size_for_preset (SP_PRESET_EXPERT, SP_GRID_SQUARE), 0, SP_SAFETY_AREA, &random);
  g_autoptr (SpRecord) record = sp_record_new (layout->size, (SpRules){ 0 });

  sp_record_set_layout (record, layout);
  sp_record_append (record, (SpEvent){ 0, SP_EVENT_LEFT_PRESS, 8, 8 });
  sp_record_append (record, (SpEvent){ 0, SP_EVENT_LEFT_RELEASE, 8, 8 });
  sp_record_append (record, sp_event_click (0, SP_EVENT_OPEN, layout->size, 0));
  for (guint32 time_ms = 1; time_ms < 60000; time_ms++)
    sp_record_append (record,
                      (SpEvent){ time_ms, SP_EVENT_MOTION,
                                 240 - 200 * cos (time_ms / 3000.0) + 20 * sin (time_ms / 170.0),
                                 128 - 90 * cos (time_ms / 1900.0) + 20 * sin (time_ms / 130.0) });

  assert_is_kept (record);
}

static void
test_real_replays (void)
{
  g_autofree char *samples = sp_test_find_shared ("formats/samples");
  g_autofree char *table = NULL, *text = NULL;
  g_auto (GStrv) rows = NULL;
  guint n_tried = 0;

  if (samples == NULL)
    return;

  table = g_build_filename (samples, "expected.tsv", NULL);
  g_assert_true (g_file_get_contents (table, &text, NULL, NULL));
  rows = g_strsplit (g_strstrip (text), "\n", -1);
  for (char **row = rows + 1; *row != NULL; row++)
    {
      g_autofree char *path = g_build_filename (samples, g_strdelimit (*row, "\t", '\0'), NULL);
      g_autoptr (GPtrArray) documents = sp_formats_load_path (path, NULL);
      SpRecord *record = ((SpDocument *) documents->pdata[0])->record;

      if (sp_size_get_preset (sp_record_get_size (record)) == SP_PRESET_EXPERT &&
          sp_record_get_info (record)->cell_px == SP_DEFAULT_CELL_PX)
        {
          g_test_message ("%s", *row);
          assert_is_kept (record);
          n_tried++;
        }
    }

  g_assert_cmpuint (n_tried, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/path/a-fast-mouse", test_a_fast_mouse);
  g_test_add_func ("/path/real-replays", test_real_replays);
  return g_test_run ();
}
