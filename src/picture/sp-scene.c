/* What a board shows. */

#include "picture/sp-scene.h"

#include <math.h>
#include <string.h>

#include "picture/sp-tiling.h"

/* Past this many changed cells, one redraw of all that is in view is cheaper than naming them. */
#define MAX_DAMAGED_CELLS 400

struct _SpScene
{
  GObject parent_instance;

  SpPosition *position; /* its owner changes it, and may go before the scene does */
  SpLayout *layout;
  SpState state;
  int last_move;
  int fatal;

  gboolean hidden;
  gboolean show_mines;
  SpNumberAids aids;
  int pressed[SP_BLOCK_CELLS];
  int n_pressed;
  SpIntent right_click;
  GHashTable *signs; /* cell → SpSign */
  GHashTable *marks; /* cell → SpOverlay */
  const SpExplanation *explanation;
  guint step;
  SpProbabilities *probabilities;

  /* A cell's look by what the player sees there and what lies beneath, for the present state. */
  SpLook looks[SP_N_CELL_VALUES][SP_MINE + 1];
};

G_DEFINE_FINAL_TYPE (SpScene, sp_scene, G_TYPE_OBJECT)

enum
{
  SHOWN,
  MOVED,
  DAMAGED,
  REMARK,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static SpLook
choose_look (SpScene *self, guint8 value, guint8 beneath)
{
  gboolean is_mine = beneath == SP_MINE;

  if (self->hidden)
    return sp_look (SP_GROUND_OPEN, SP_SYMBOL_NONE);
  if (sp_cell_is_number (value))
    return sp_look (SP_GROUND_OPEN, value);
  if (value == SP_CELL_HIT)
    return sp_look (SP_GROUND_HIT, SP_SYMBOL_HIT_MINE);
  if (self->state == SP_STATE_WON)
    return sp_look (SP_GROUND_COVERED, SP_SYMBOL_SMILEY);

  if (self->state == SP_STATE_LOST && value == SP_CELL_FLAG && !is_mine)
    return sp_look (SP_GROUND_MISSED, SP_SYMBOL_WRONG_FLAG);
  if (value == SP_CELL_FLAG)
    return sp_look (SP_GROUND_COVERED, SP_SYMBOL_FLAG);
  if (self->state == SP_STATE_LOST)
    return is_mine ? sp_look (SP_GROUND_MISSED, SP_SYMBOL_MINE)
                   : sp_look (SP_GROUND_MISSED, beneath) | SP_LOOK_FAINT;

  if (self->show_mines && is_mine)
    return sp_look (SP_GROUND_COVERED, SP_SYMBOL_MINE);

  return sp_look (SP_GROUND_COVERED,
                  value == SP_CELL_QUESTION ? SP_SYMBOL_QUESTION : SP_SYMBOL_NONE);
}

static void
damage (SpScene *self, int cell)
{
  g_signal_emit (self, signals[DAMAGED], 0, cell);
}

static void
damage_all (SpScene *self)
{
  for (int value = 0; value < SP_N_CELL_VALUES; value++)
    for (int beneath = 0; beneath <= SP_MINE; beneath++)
      self->looks[value][beneath] = choose_look (self, value, beneath);

  if (self->position != NULL)
    damage (self, SP_NO_CELL);
}

static void
damage_around (SpScene *self, int cell)
{
  int around[8];
  int n = sp_size_get_neighbours (self->position->size, cell, around);

  damage (self, cell);
  while (n-- > 0)
    damage (self, around[n]);
}

static void
damage_changes (SpScene *self, const SpChange *changes, guint n_changes)
{
  gboolean neighbours_matter = self->aids != 0 || self->probabilities != NULL;

  for (guint i = 0; i < n_changes; i++)
    (neighbours_matter ? damage_around : damage) (self, changes[i].cell);
}

static void
set_layout (SpScene *self, SpLayout *layout)
{
  SpLayout *previous = self->layout;

  self->layout = layout != NULL ? sp_layout_ref (layout) : NULL;
  g_clear_pointer (&previous, sp_layout_unref);
}

void
sp_scene_show (SpScene *self, const SpPosition *position, SpLayout *layout, SpState state)
{
  SpPosition *last = self->position;

  self->position = sp_position_ref (position);
  sp_position_unref (last);
  self->state = state;
  self->last_move = self->fatal = SP_NO_CELL;
  self->n_pressed = 0;
  set_layout (self, layout);
  self->explanation = NULL;
  g_hash_table_remove_all (self->signs);
  g_hash_table_remove_all (self->marks);
  g_clear_pointer (&self->probabilities, sp_probabilities_free);

  damage_all (self);
  g_signal_emit (self, signals[SHOWN], 0);
}

void
sp_scene_advance (SpScene *self, const SpMove *move, SpLayout *layout, SpState state)
{
  gboolean new_state = state != self->state;

  self->state = state;
  set_layout (self, layout);
  if (sp_event_is_click (move->event))
    self->last_move = sp_size_get_cell (self->position->size, move->event.x, move->event.y);

  if (new_state || move->n_changes > MAX_DAMAGED_CELLS)
    damage_all (self);
  else
    damage_changes (self, move->changes, move->n_changes);

  g_signal_emit (self, signals[MOVED], 0, move);
}

void
sp_scene_show_fatal (SpScene *self, int cell)
{
  self->fatal = cell;
  damage (self, cell);
}

const SpPosition *
sp_scene_get_position (SpScene *self)
{
  return self->position;
}

SpState
sp_scene_get_state (SpScene *self)
{
  return self->state;
}

int
sp_scene_get_start (SpScene *self)
{
  int start =
    self->layout != NULL && !sp_state_is_over (self->state) ? self->layout->start : SP_NO_CELL;

  return start != SP_NO_CELL && !sp_cell_is_number (self->position->cells[start]) ? start
                                                                                  : SP_NO_CELL;
}

int
sp_scene_get_last_move (SpScene *self)
{
  return self->last_move;
}

gboolean
sp_scene_get_hidden (SpScene *self)
{
  return self->hidden;
}

void
sp_scene_set_hidden (SpScene *self, gboolean hidden)
{
  self->hidden = hidden;
  damage_all (self);
}

void
sp_scene_set_show_mines (SpScene *self, gboolean show_mines)
{
  self->show_mines = show_mines;
  damage_all (self);
}

void
sp_scene_set_number_aids (SpScene *self, SpNumberAids aids)
{
  self->aids = aids;
  damage_all (self);
}

void
sp_scene_set_pressed (SpScene *self, const int *cells, int n_cells)
{
  if (n_cells == self->n_pressed &&
      (n_cells == 0 || memcmp (cells, self->pressed, n_cells * sizeof *cells) == 0))
    return;

  while (self->n_pressed > 0)
    damage (self, self->pressed[--self->n_pressed]);
  for (int i = 0; i < n_cells; i++)
    {
      self->pressed[self->n_pressed++] = cells[i];
      damage (self, cells[i]);
    }
}

void
sp_scene_show_pointer (SpScene *self, const SpPointer *pointer, SpRules rules)
{
  int cells[SP_BLOCK_CELLS];
  int n_cells = sp_pointer_get_pressed (pointer, rules, self->position, cells);

  sp_scene_set_pressed (self, cells, sp_state_is_over (self->state) ? 0 : n_cells);
}

void
sp_scene_set_right_click (SpScene *self, SpIntent intent)
{
  self->right_click = intent;
}

gboolean
sp_scene_preview_right_click (SpScene *self, int cell, SpLook *look)
{
  guint8 value = self->position->cells[cell];

  if (self->hidden || sp_state_is_over (self->state) || sp_cell_is_number (value))
    return FALSE;

  if (self->right_click == SP_INTENT_OPEN)
    {
      *look = sp_look (SP_GROUND_OPEN, SP_SYMBOL_NONE);
      return sp_cell_is_covered (value);
    }

  *look = sp_look (SP_GROUND_COVERED, value == SP_CELL_COVERED ? SP_SYMBOL_FLAG : SP_SYMBOL_NONE);
  return self->right_click == SP_INTENT_FLAG;
}

void
sp_scene_take_probabilities (SpScene *self, SpProbabilities *probabilities)
{
  if (probabilities == self->probabilities)
    return;

  g_clear_pointer (&self->probabilities, sp_probabilities_free);
  self->probabilities = probabilities;
  damage_all (self);
}

static SpSign
get_sign (SpScene *self, int cell)
{
  const SpSign *sign = g_hash_table_lookup (self->signs, GINT_TO_POINTER (cell));

  return sign != NULL ? *sign : (SpSign){ SP_OVERLAY_NONE };
}

GHashTable *
sp_scene_get_signs (SpScene *self)
{
  return self->signs;
}

void
sp_scene_add_sign (SpScene *self, int cell, SpOverlay overlay)
{
  sp_signs_put (self->signs, cell, (SpSign){ overlay });

  /* The first sign fades the chances. Any may take the outline of an area off a neighbour. */
  if (self->probabilities != NULL && g_hash_table_size (self->signs) == 1)
    damage (self, SP_NO_CELL);
  else
    damage_around (self, cell);
}

void
sp_scene_outline_around (SpScene *self, int cell)
{
  int around[8];

  sp_scene_add_sign (self, cell, SP_OVERLAY_AREA);
  for (int i = sp_size_get_neighbours (self->position->size, cell, around); i-- > 0;)
    sp_scene_add_sign (self, around[i], SP_OVERLAY_AREA);
}

void
sp_scene_set_mark (SpScene *self, int cell, SpOverlay overlay)
{
  if (overlay != SP_OVERLAY_NONE)
    g_hash_table_insert (self->marks, GINT_TO_POINTER (cell), GINT_TO_POINTER (overlay));
  else
    g_hash_table_remove (self->marks, GINT_TO_POINTER (cell));

  damage (self, cell);
}

SpOverlay
sp_scene_get_mark (SpScene *self, int cell)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (self->marks, GINT_TO_POINTER (cell)));
}

GArray *
sp_scene_list_marks (SpScene *self)
{
  GArray *cells = sp_ints_new ();
  GHashTableIter iter;
  gpointer cell;

  for (g_hash_table_iter_init (&iter, self->marks); g_hash_table_iter_next (&iter, &cell, NULL);)
    g_array_append_val (cells, (int){ GPOINTER_TO_INT (cell) });

  return cells;
}

static void
show_step (SpScene *self, guint step)
{
  self->step = step;
  g_hash_table_remove_all (self->signs);
  sp_signs_put_proof (self->signs, self->explanation, step);
  damage_all (self);
}

void
sp_scene_show_explanation (SpScene *self, const SpExplanation *explanation)
{
  self->explanation = explanation;
  show_step (self, 0);
}

const SpExplanation *
sp_scene_get_explanation (SpScene *self)
{
  return self->explanation;
}

guint
sp_scene_get_step (SpScene *self)
{
  return self->step;
}

gboolean
sp_scene_has_step (SpScene *self, int by)
{
  int step = (int) self->step + by;

  return self->explanation != NULL && step >= 0 && step < (int) self->explanation->steps->len;
}

gboolean
sp_scene_step (SpScene *self, int by)
{
  if (!sp_scene_has_step (self, by))
    return FALSE;

  show_step (self, self->step + by);
  return TRUE;
}

void
sp_scene_clear_signs (SpScene *self)
{
  self->explanation = NULL;
  if (g_hash_table_size (self->signs) == 0 && self->fatal == SP_NO_CELL)
    return;

  self->fatal = SP_NO_CELL;
  g_hash_table_remove_all (self->signs);
  damage_all (self);
}

static SpLook
apply_number_aids (SpScene *self, int cell, SpLook look)
{
  int number = self->position->cells[cell];
  SpSurroundings around = sp_position_look_around (self->position, cell);

  if ((self->aids & SP_NUMBERS_SHOW_CROWDED) && around.n_flags > number)
    return sp_look (SP_GROUND_CROWDED, number);
  if ((self->aids & SP_NUMBERS_DIM_SATISFIED) && around.n_flags == number)
    return look | SP_LOOK_FAINT;

  return look;
}

char *
sp_scene_dup_remark (SpScene *self, int cell)
{
  char *remark = NULL;

  g_signal_emit (self, signals[REMARK], 0, cell, &remark);
  return remark;
}

int
sp_probability_to_percent (double probability)
{
  int percent = lround (probability * 100);

  return probability == 0 || probability == 1 ? percent : CLAMP (percent, 1, 99);
}

static SpSides
find_ends_of_area (SpScene *self, int cell)
{
  SpSize size = self->position->size;
  SpDirection directions[SP_MAX_SIDES];
  SpSides sides = 0;

  for (int i = sp_tiling_list_sides (size.grid, directions); i-- > 0;)
    if (get_sign (self, sp_size_get_neighbour (size, cell, directions[i])).overlay !=
        SP_OVERLAY_AREA)
      sides |= 1 << i;

  return sides;
}

/* Beside signs, chances step back: they lose their tint, and leave the flags alone. */
static SpLook
add_chance (SpScene *self, int cell, SpLook look)
{
  int percent = sp_probability_to_percent (self->probabilities->cells[cell]);
  gboolean has_signs = g_hash_table_size (self->signs) > 0;
  SpSymbol symbol = sp_look_get_symbol (look);

  if (symbol == SP_SYMBOL_FLAG && (has_signs || percent == 0))
    return has_signs ? look : sp_look (SP_GROUND_COVERED, SP_SYMBOL_WRONG_FLAG);

  /* Cells far from any number are all alike, and would drown out those that matter. */
  if (symbol == SP_SYMBOL_NONE &&
      (has_signs || sp_position_look_around (self->position, cell).n_numbers == 0))
    look |= SP_LOOK_FAINT;

  if (!self->probabilities->exact && percent % 100 != 0)
    return sp_look_with_overlay (look, SP_OVERLAY_ESTIMATE +
                                         (percent + SP_PERCENT_PER_STEP / 2) / SP_PERCENT_PER_STEP);

  return sp_look_with_overlay (look, SP_OVERLAY_PERCENT + percent);
}

static SpLook
decorate (SpScene *self, int cell, SpLook look)
{
  guint8 value = self->position->cells[cell];
  SpSign sign = get_sign (self, cell);
  SpOverlay mark = self->explanation == NULL ? sp_scene_get_mark (self, cell) : SP_OVERLAY_NONE;
  SpOverlay overlay = mark != SP_OVERLAY_NONE ? mark : sign.overlay;

  if (sign.is_faint && sp_look_get_symbol (look) == SP_SYMBOL_NONE)
    look |= SP_LOOK_FAINT;
  if (overlay == SP_OVERLAY_AREA)
    overlay += find_ends_of_area (self, cell);
  if (value == SP_CELL_FLAG && overlay == SP_OVERLAY_SAFE)
    return sp_look (sp_look_get_ground (look), SP_SYMBOL_WRONG_FLAG);
  if (sp_state_is_over (self->state))
    return sp_look_with_overlay (look, overlay);

  if (sp_cell_is_number (value))
    {
      if (self->aids != 0 && value > 0)
        look = apply_number_aids (self, cell, look);
    }
  else if (overlay == SP_OVERLAY_NONE && self->probabilities != NULL)
    return add_chance (self, cell, look);

  return sp_look_with_overlay (look, overlay);
}

void
sp_scene_read (SpScene *self, int first, int n_cells, SpLook *looks)
{
  const guint8 *values = self->position->cells + first;
  const guint8 *beneath = self->layout != NULL ? self->layout->cells + first : NULL;
  int start = sp_scene_get_start (self) - first;
  gboolean has_start = start >= 0 && start < n_cells;

  /* Zoomed out, this loop runs for a million cells in a frame. */
  for (int i = 0; i < n_cells; i++)
    looks[i] = self->looks[values[i]][beneath != NULL ? beneath[i] : 0];

  if (self->hidden)
    return;

  if (has_start && values[start] == SP_CELL_COVERED)
    looks[start] = sp_look (SP_GROUND_COVERED, SP_SYMBOL_START);

  if (self->fatal >= first && self->fatal < first + n_cells)
    looks[self->fatal - first] = sp_look (
      SP_GROUND_HIT, get_sign (self, self->fatal).overlay == SP_OVERLAY_NONE ? SP_SYMBOL_HIT_MINE
                                                                             : SP_SYMBOL_NONE);

  for (int i = 0; i < self->n_pressed; i++)
    {
      int at = self->pressed[i] - first;

      if (at >= 0 && at < n_cells && sp_cell_is_covered (values[at]))
        looks[at] = sp_look (SP_GROUND_PRESSED, sp_look_get_symbol (looks[at]));
    }

  if (self->aids != 0 || self->probabilities != NULL || g_hash_table_size (self->signs) > 0 ||
      g_hash_table_size (self->marks) > 0)
    for (int i = 0; i < n_cells; i++)
      looks[i] = decorate (self, first + i, looks[i]);

  /* Under a flag or a question mark, the cell to start on must still be told from the rest. */
  if (has_start && values[start] != SP_CELL_COVERED &&
      sp_look_get_overlay (looks[start]) == SP_OVERLAY_NONE)
    looks[start] = sp_look_with_overlay (looks[start], SP_OVERLAY_START);
}

SpLook
sp_scene_get_look (SpScene *self, int cell)
{
  SpLook look;

  sp_scene_read (self, cell, 1, &look);
  return look;
}

static void
sp_scene_finalize (GObject *object)
{
  SpScene *self = SP_SCENE (object);

  g_clear_pointer (&self->position, sp_position_unref);
  g_clear_pointer (&self->layout, sp_layout_unref);
  g_clear_pointer (&self->probabilities, sp_probabilities_free);
  g_hash_table_unref (self->signs);
  g_hash_table_unref (self->marks);

  G_OBJECT_CLASS (sp_scene_parent_class)->finalize (object);
}

static gboolean
take_first_remark (GSignalInvocationHint *hint, GValue *remark, const GValue *answer, gpointer data)
{
  g_value_copy (answer, remark);
  return g_value_get_string (remark) == NULL;
}

static void
sp_scene_class_init (SpSceneClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_scene_finalize;

  signals[SHOWN] =
    g_signal_new ("shown", SP_TYPE_SCENE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[MOVED] = g_signal_new ("moved", SP_TYPE_SCENE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[DAMAGED] = g_signal_new ("damaged", SP_TYPE_SCENE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_INT);
  signals[REMARK] = g_signal_new ("remark", SP_TYPE_SCENE, G_SIGNAL_RUN_LAST, 0, take_first_remark,
                                  NULL, NULL, G_TYPE_STRING, 1, G_TYPE_INT);
}

static void
sp_scene_init (SpScene *self)
{
  self->signs = sp_signs_new ();
  self->marks = g_hash_table_new (NULL, NULL);
}

SpScene *
sp_scene_new (void)
{
  return g_object_new (SP_TYPE_SCENE, NULL);
}
