/* The board as the window draws it, chunk by cached chunk: whatever led to a picture, it is the
 * one that a new board would draw. */

#include "app/board/sp-chunks.h"
#include "app/model/sp-session.h"
#include "sp-model-test.h"

#define WIDTH 17
#define HEIGHT 12
#define VIEW_WIDTH 300
#define VIEW_HEIGHT 220
#define N_STEPS 1000

typedef struct
{
  const char *name;
  const char *tiles;
  guint32 seed;
  SpRules rules;
  SpGrid grid;
} Case;

static const Case cases[] = {
  { "modern", "modern", 1 },
  { "classic",
    "classic",
    2,
    { .controls = SP_CONTROLS_CLASSIC, .auto_flag = TRUE, .question_marks = TRUE } },
  { "hex", "modern", 3, .grid = SP_GRID_HEX },
  { "square-wrap", "modern", 4, .grid = SP_GRID_SQUARE_WRAP },
  { "hex-wrap", "classic", 5, .grid = SP_GRID_HEX_WRAP },
};

typedef struct
{
  GRand *rand;
  SpSize size;
  SpRules rules;
  SpScene *scene;
  SpSession *session;
  SpChunks *chunks;
  SpViewport viewport;

  /* What the scene has been told besides the game. */
  SpNumberAids aids;
  SpOverlay signs[WIDTH * HEIGHT];
  int n_columns;
  gboolean has_chances;
} Rig;

static int
pick (Rig *rig, int n)
{
  return g_rand_int_range (rig->rand, 0, n);
}

static void
damaged (Rig *rig, int cell)
{
  sp_chunks_damage (rig->chunks, cell);
}

static void
show_chances (SpScene *scene)
{
  int n_cells = WIDTH * HEIGHT;
  SpProbabilities *chances = g_malloc0 (sizeof *chances + n_cells * sizeof (double));

  for (int cell = 0; cell < n_cells; cell++)
    chances->cells[cell] = cell % 5 / 4.0;
  sp_scene_take_probabilities (scene, chances);
}

static void
start (Rig *rig)
{
  g_autoptr (SpRecord) record = sp_record_new (rig->size, rig->rules);

  sp_session_start (rig->session, record, 0, 0);
  sp_session_set_seed (rig->session, g_rand_int (rig->rand));
  memset (rig->signs, 0, sizeof rig->signs);
  rig->has_chances = FALSE;
}

static void
click (Rig *rig, SpEventKind kind, int cell)
{
  sp_session_input (rig->session, sp_event_click (0, kind, rig->size, cell));
}

/* The move of a player who sees the mines, on the first cell from @cell on that needs one. */
static void
play_well (Rig *rig, int cell)
{
  const SpLayout *layout = sp_record_get_layout (sp_session_get_record (rig->session));
  const SpPosition *position = sp_scene_get_position (rig->scene);
  int n_cells = WIDTH * HEIGHT;

  for (int i = 0; i < n_cells; i++, cell = (cell + 1) % n_cells)
    {
      gboolean is_mine = layout != NULL && sp_layout_is_mine (layout, cell);
      gboolean is_flag = position->cells[cell] == SP_CELL_FLAG;

      if (!sp_cell_is_number (position->cells[cell]) && !(is_mine && is_flag))
        {
          click (rig, is_mine || is_flag ? SP_EVENT_FLAG : SP_EVENT_OPEN, cell);
          return;
        }
    }
}

static void
add_sign (Rig *rig, int cell, SpOverlay sign)
{
  rig->signs[cell] = sign;
  sp_scene_add_sign (rig->scene, cell, sign);
}

/* The area grows by a column, so that its outline has to give way at the edge of a chunk too. */
static void
add_signs (Rig *rig, int cell)
{
  for (int y = 3; y < 9; y++)
    add_sign (rig, sp_size_get_cell (rig->size, rig->n_columns % WIDTH, y), SP_OVERLAY_AREA);
  rig->n_columns++;
  add_sign (rig, cell, 1 + pick (rig, SP_OVERLAY_AREA));
}

static void
change_the_view (Rig *rig)
{
  if (pick (rig, 3) == 0)
    sp_viewport_zoom (&rig->viewport, (int[]){ 5, 16, 27 }[pick (rig, 3)], 0, 0);
  sp_viewport_scroll_to (&rig->viewport, -pick (rig, 200), -pick (rig, 200));
}

static void
flip (Rig *rig, SpSwitch id)
{
  sp_session_set_switch (rig->session, id, !sp_session_get_switch (rig->session, id));
}

static void
take_a_step (Rig *rig)
{
  int cell = pick (rig, WIDTH * HEIGHT);
  int choice = pick (rig, 40);

  if (sp_state_is_over (sp_scene_get_state (rig->scene)) && choice < 10)
    start (rig);
  else if (choice < 20)
    play_well (rig, cell);
  else if (choice < 24)
    click (rig, (SpEventKind[]){ SP_EVENT_OPEN, SP_EVENT_FLAG, SP_EVENT_CHORD }[pick (rig, 3)],
           cell);
  else if (choice < 27)
    sp_session_input (rig->session, (SpEvent){ 0, pick (rig, 3) ? SP_EVENT_UNDO : SP_EVENT_REDO });
  else if (choice < 31)
    sp_session_input (rig->session, (SpEvent){ 0, SP_EVENT_MOTION + pick (rig, 9),
                                               cell % WIDTH * SP_DEFAULT_CELL_PX,
                                               cell / WIDTH * SP_DEFAULT_CELL_PX });
  else if (choice < 34)
    add_signs (rig, cell);
  else if (choice == 34)
    {
      memset (rig->signs, 0, sizeof rig->signs);
      sp_scene_clear_signs (rig->scene);
    }
  else if (choice == 35 && (rig->has_chances = !rig->has_chances))
    show_chances (rig->scene);
  else if (choice == 35)
    sp_scene_take_probabilities (rig->scene, NULL);
  else if (choice == 36)
    sp_scene_set_number_aids (rig->scene, rig->aids = pick (rig, 4));
  else if (choice < 39)
    flip (rig, choice == 37 ? SP_SWITCH_PAUSED : SP_SWITCH_SHOW_MINES);
  else
    change_the_view (rig);
}

/* The same state in a scene that has seen nothing else. */
static SpScene *
copy_scene (Rig *rig)
{
  const SpGame *game = sp_session_get_game (rig->session);
  SpScene *scene = sp_scene_new ();
  int pressed[SP_BLOCK_CELLS];
  int n_pressed = 0;

  sp_scene_show (scene, sp_game_get_position (game),
                 sp_record_get_layout (sp_game_get_record (game)), sp_game_get_state (game));
  sp_scene_set_hidden (scene, sp_session_get_switch (rig->session, SP_SWITCH_PAUSED));
  sp_scene_set_show_mines (scene, sp_session_get_switch (rig->session, SP_SWITCH_SHOW_MINES));
  sp_scene_set_number_aids (scene, rig->aids);
  if (rig->has_chances)
    show_chances (scene);

  for (int cell = 0; cell < WIDTH * HEIGHT; cell++)
    {
      if (rig->signs[cell] != SP_OVERLAY_NONE)
        sp_scene_add_sign (scene, cell, rig->signs[cell]);
      if (sp_look_get_ground (sp_scene_get_look (rig->scene, cell)) == SP_GROUND_PRESSED)
        pressed[n_pressed++] = cell;
    }

  sp_scene_set_pressed (scene, pressed, n_pressed);
  return scene;
}

static GBytes *
draw (SpChunks *chunks, SpAtlas *atlas, SpScene *scene, const SpViewport *viewport)
{
  g_autoptr (GskRenderer) renderer = gsk_cairo_renderer_new ();
  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, VIEW_WIDTH, VIEW_HEIGHT);
  cairo_t *cr = cairo_create (image);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  sp_chunks_snapshot (chunks, snapshot, renderer, atlas, scene, viewport);
  node = gtk_snapshot_free_to_node (snapshot);
  cairo_translate (cr, viewport->across.offset, viewport->down.offset);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return g_bytes_new_with_free_func (cairo_image_surface_get_data (image),
                                     sizeof (guint32[VIEW_WIDTH * VIEW_HEIGHT]),
                                     (GDestroyNotify) cairo_surface_destroy, image);
}

static void
test_move_by_move (gconstpointer data)
{
  const Case *c = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (c->seed);
  g_autoptr (SpTileSet) tiles = sp_tile_set_new (c->tiles, 0);
  g_autoptr (SpAtlas) atlas = sp_atlas_new (tiles);
  g_autoptr (SpAtlas) other_atlas = sp_atlas_new (tiles);
  g_autoptr (SpScene) scene = sp_scene_new ();
  g_autoptr (SpSession) session = sp_session_new (scene, test_time);
  Rig rig = { rand,
              { WIDTH, HEIGHT, 24, c->grid },
              c->rules,
              scene,
              session,
              sp_chunks_new (),
              SP_VIEWPORT_INIT };
  guint states = 0;

  sp_viewport_set_board (&rig.viewport, rig.size);
  sp_viewport_set_view (&rig.viewport, VIEW_WIDTH, VIEW_HEIGHT, 1);
  g_signal_connect_swapped (scene, "damaged", G_CALLBACK (damaged), &rig);
  start (&rig);

  for (int step = 0; step < N_STEPS; step++)
    {
      g_autoptr (SpScene) new_scene = NULL;
      g_autoptr (GBytes) kept = NULL;
      g_autoptr (GBytes) fresh = NULL;
      SpChunks *new_chunks = sp_chunks_new ();

      take_a_step (&rig);
      pass_ms (50);
      states |= 1 << sp_scene_get_state (scene);

      new_scene = copy_scene (&rig);
      kept = draw (rig.chunks, atlas, scene, &rig.viewport);
      fresh = draw (new_chunks, other_atlas, new_scene, &rig.viewport);
      sp_chunks_free (new_chunks);
      if (!g_bytes_equal (kept, fresh))
        g_error ("The pictures differ after step %d", step);
    }

  g_assert_true (states & 1 << SP_STATE_WON);
  g_assert_true (states & 1 << SP_STATE_LOST);
  g_signal_handlers_disconnect_by_data (scene, &rig);
  sp_chunks_free (rig.chunks);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  /* GTK 4.8 knows no kind of node until it has a display, or is asked for one. */
  g_type_ensure (GSK_TYPE_CAIRO_NODE);

  SP_TEST_ADD_CASES ("/drawing/move-by-move/", cases, test_move_by_move);
  return g_test_run ();
}
