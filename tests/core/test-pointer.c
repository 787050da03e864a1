/* The pointer machine under both schemes, with buttons and with fingers. */

#include <string.h>

#include "core/sp-pointer.h"
#include "core/sp-touch.h"
#include "sp-test-support.h"

#define CLASSIC .rules = { .controls = SP_CONTROLS_CLASSIC }
#define LEFT_CHORDS .rules = { .controls = SP_CONTROLS_CLASSIC, .left_chords = TRUE }

/* Cells are numbered in reading order:   0 1 2 3   with a 1 open at 1,
 *                                        4 5 6 7   and a flag at 0. */
#define POSITION "F1HH/HHHH"

typedef struct
{
  const char *name;
  /* A letter and a cell, 9 being off the board. L, R, M and S (Shift and left) press; l, r and m
   * release; v moves; x loses the buttons. */
  const char *input;
  const char *moves;   /* open, flag, chord or uncount, likewise */
  const char *pressed; /* the cells that look pressed at the end */
  SpRules rules;
} Case;

static const Case cases[] = {
  { "careful/open", "L2l2", "o2", "" },
  { "careful/flag-on-release", "R2", "", "" },
  { "careful/flag", "R2r2", "f2", "" },
  { "careful/left-chords-a-number", "L1l1", "c1", "" },
  { "careful/slide-off", "L2v3l3", "", "" },
  { "careful/slide-off-a-flag", "R2v3r3", "", "" },
  { "careful/slide-back", "L2v3v2l2", "o2", "" },
  { "careful/off-the-board", "L2v9l9", "", "" },
  { "careful/from-off-the-board", "L9l9", "", "" },
  { "careful/left-right-left-right", "L1R1l1r1L2l2", "c1o2", "" },
  { "careful/left-right-right-left", "L1R1r1l1L2l2", "c1o2", "" },
  { "careful/right-left-left-right", "R1L1l1r1R2r2", "c1f2", "" },
  { "careful/right-left-right-left", "R1L1r1l1R2r2", "c1f2", "" },
  { "careful/second-release-is-idle", "L2R2r2l2", "c2", "" },
  { "careful/chord-again", "R1L1l1v2L2l2r2", "c1c2", "" },
  { "careful/chord-slides-off", "L1R1v2l2v1r1", "", "" },
  { "careful/middle", "M1m1", "c1", "" },
  { "careful/shift", "S1l1", "c1", "" },
  { "careful/lost-buttons", "L2x2l2L3l3", "o3", "" },
  { "careful/unpaired-release", "l2r2m2", "", "" },
  { "press/covered", "L2", "", "2" },
  { "press/flag", "L0", "", "" },
  { "press/slid-off", "L2v3", "", "" },
  { "press/number", "L1", "", "2456" },
  { "press/chord-on-covered", "R3L3", "", "3267" },
  { "press/chord-on-flag", "M0", "", "45" },
  { "press/after-first-release", "L1R1l1", "c1", "" },
  { "classic/flag-on-press", "R2", "f2", "", CLASSIC },
  { "classic/open-follows", "L2v3l3", "o3", "", CLASSIC },
  { "classic/press-follows", "L2v3", "", "3", CLASSIC },
  { "classic/chord-follows", "L2R2v1r1l1", "c1", "", CLASSIC },
  { "classic/one-and-a-half", "R2v1L1l1r1", "f2c1", "", CLASSIC },
  { "classic/right-on-a-number-is-uncounted", "R1L1l1r1", "f1u9c1", "", CLASSIC },
  { "classic/left-does-not-chord", "L1l1", "o1", "", CLASSIC },
  { "classic/left-chords", "L1l1", "c1", "", LEFT_CHORDS },
  { "classic/middle", "M2v1m1", "c1", "", CLASSIC },
  { "classic/middle-presses", "M3", "", "3267", CLASSIC },
  { "classic/off-the-board", "L2v9l9L1R1l9r9", "o9", "", CLASSIC },
};

typedef struct
{
  SpPointer pointer;
  SpPosition *position;
  SpRecord *record;
  GString *moves;
} Rig;

static Rig
rig_init (SpRules rules)
{
  SpPosition *position = sp_test_position_new (POSITION, 1);

  return (Rig){ { 0 }, position, sp_record_new (position->size, rules), g_string_new (NULL) };
}

static void
rig_clear (Rig *rig)
{
  sp_position_unref (rig->position);
  sp_record_unref (rig->record);
  g_string_free (rig->moves, TRUE);
}

static void
feed (Rig *rig, SpEventKind kind, int cell)
{
  SpEvent event = { 0, kind, cell % 4 * SP_DEFAULT_CELL_PX, cell / 4 * SP_DEFAULT_CELL_PX };
  SpEvent out[SP_POINTER_MAX_EVENTS];
  guint n = sp_pointer_feed (&rig->pointer, rig->record, rig->position, event, out);

  for (guint i = 0; i < n; i++)
    {
      int at = sp_record_locate (rig->record, out[i]);

      g_string_append_printf (rig->moves, "%c%d",
                              sp_event_is_click (out[i]) ? "ofc"[out[i].kind] : 'u',
                              at == SP_NO_CELL ? 9 : at);
    }
}

static void
test_case (gconstpointer data)
{
  static const char letters[] = "vLlRrMmSx";
  const Case *c = data;
  Rig rig = rig_init (c->rules);
  int cells[SP_BLOCK_CELLS];
  char pressed[SP_BLOCK_CELLS + 1] = "";

  for (const char *at = c->input; *at != '\0'; at += 2)
    feed (&rig, SP_EVENT_MOTION + (strchr (letters, at[0]) - letters), at[1] - '0');
  for (int i = sp_pointer_get_pressed (&rig.pointer, c->rules, rig.position, cells) - 1; i >= 0;
       i--)
    pressed[i] = '0' + cells[i];

  g_assert_cmpstr (rig.moves->str, ==, c->moves);
  g_assert_cmpstr (pressed, ==, c->pressed);
  rig_clear (&rig);
}

typedef struct
{
  const char *name;
  /* d lands, u lifts, w waits 100 ms, j jitters, p pans, b pans back, x is taken by a scroll. */
  const char *input;
  int cell;
  const char *moves;
} TouchCase;

static const TouchCase touch_cases[] = {
  { "tap", "dwu", 2, "o2" },
  { "shaky-tap", "djwju", 2, "o2" },
  { "tap-on-a-number", "du", 1, "c1" },
  { "long-press", "dwwwu", 2, "f2" },
  { "long-press-on-a-number", "dwwwu", 1, "c1" },
  { "nothing-until-lifted", "dwwwwww", 2, "" },
  { "pan", "dpu", 2, "" },
  { "slow-pan", "dwwjwwwwwwpu", 2, "" },
  { "pan-and-return", "dpbu", 2, "" },
  { "taken-by-a-scroll", "dwwwxu", 2, "" },
  { "tap-after-a-pinch", "dxudu", 2, "o2" },
};

static void
touch (Rig *rig, const TouchCase *c)
{
  SpTouch fingers = { 0 };
  SpEventKind click[2];
  guint32 now_ms = G_MAXUINT32 - 150;

  for (const char *at = c->input; *at != '\0'; at++)
    if (*at == 'd')
      sp_touch_begin (&fingers, now_ms);
    else if (*at == 'w')
      now_ms += 100;
    else if (*at == 'x')
      sp_touch_cancel (&fingers);
    else if (*at != 'u')
      sp_touch_move (&fingers, *at == 'p' ? 9 : 3, 3);
    else if (sp_touch_end (&fingers, now_ms, sp_cell_is_number (rig->position->cells[c->cell]),
                           click))
      {
        feed (rig, click[0], c->cell);
        feed (rig, click[1], c->cell);
      }
}

static void
test_touch (gconstpointer data)
{
  for (SpControls controls = SP_CONTROLS_CAREFUL; controls <= SP_CONTROLS_CLASSIC; controls++)
    {
      Rig rig = rig_init ((SpRules){ .controls = controls });

      touch (&rig, data);
      g_assert_cmpstr (rig.moves->str, ==, ((const TouchCase *) data)->moves);
      g_assert_cmpuint (rig.pointer.held, ==, 0);
      rig_clear (&rig);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  SP_TEST_ADD_CASES ("/pointer/", cases, test_case);
  SP_TEST_ADD_CASES ("/touch/", touch_cases, test_touch);
  return g_test_run ();
}
