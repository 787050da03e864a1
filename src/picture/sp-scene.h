/* What a board shows: a position, and all that is drawn over it. A live game, a replay and an
 * analysis each fill a scene, and the same widget draws them all.
 *
 * Signals:
 *
 *   void shown (SpScene *scene)
 *     Another position took the place of the last.
 *
 *   void moved (SpScene *scene, const SpMove *move)
 *     A move was played, which may have changed nothing.
 *
 *   void damaged (SpScene *scene, int cell)
 *     @cell looks different; every cell may, if it is SP_NO_CELL.
 *
 *   char *remark (SpScene *scene, int cell)
 *     Whatever draws more than the scene holds answers with a new string, which says what it draws
 *     on @cell, or of the whole game if that is SP_NO_CELL; or with NULL. */

#pragma once

#include <glib-object.h>

#include "core/sp-game.h"
#include "core/sp-pointer.h"
#include "picture/sp-proof-signs.h"
#include "solver/counting/sp-probabilities.h"

#define SP_TYPE_SCENE (sp_scene_get_type ())
G_DECLARE_FINAL_TYPE (SpScene, sp_scene, SP, SCENE, GObject)

/* Reading aids that a player may switch on. */
typedef enum
{
  SP_NUMBERS_DIM_SATISFIED = 1 << 0,
  SP_NUMBERS_SHOW_CROWDED = 1 << 1,
} SpNumberAids;

/* A scene has no position until it is shown one. */
SpScene *sp_scene_new (void);

/* Shows @position, of which it takes a reference and no copy, and clears all that was drawn
 * over the last. @layout may be NULL unless @state is an end. */
void sp_scene_show (SpScene *self, const SpPosition *position, SpLayout *layout, SpState state);

/* Follows the position on show after @move has changed it. */
void sp_scene_advance (SpScene *self, const SpMove *move, SpLayout *layout, SpState state);

const SpPosition *sp_scene_get_position (SpScene *self);
SpState sp_scene_get_state (SpScene *self);

/* The cell to start on until it is open or the game is over; otherwise SP_NO_CELL. */
int sp_scene_get_start (SpScene *self);

/* The cell of the last click, or SP_NO_CELL. */
int sp_scene_get_last_move (SpScene *self);

/* A hidden scene gives nothing away: every cell looks the same. */
gboolean sp_scene_get_hidden (SpScene *self);
void sp_scene_set_hidden (SpScene *self, gboolean hidden);

void sp_scene_set_show_mines (SpScene *self, gboolean show_mines);
void sp_scene_set_number_aids (SpScene *self, SpNumberAids aids);
void sp_scene_set_pressed (SpScene *self, const int *cells, int n_cells);

/* Draws the covered @cell as the mine that was hit, or as its ground under a sign, for as long as
 * the signs stay. */
void sp_scene_show_fatal (SpScene *self, int cell);

/* Presses the cells that @pointer holds down, unless the game is over. */
void sp_scene_show_pointer (SpScene *self, const SpPointer *pointer, SpRules rules);

/* What the right button does to a covered cell, and with it a long press. It is SP_INTENT_NONE at
 * first, as on a board that takes no flags. */
void sp_scene_set_right_click (SpScene *self, SpIntent intent);

/* Whether a right click would change @cell. If so, stores a @look that shows how. */
gboolean sp_scene_preview_right_click (SpScene *self, int cell, SpLook *look);

/* Takes @probabilities, which may be NULL. */
void sp_scene_take_probabilities (SpScene *self, SpProbabilities *probabilities);

/* Cells with SP_OVERLAY_AREA get one outline around them all. */
void sp_scene_add_sign (SpScene *self, int cell, SpOverlay overlay);
void sp_scene_outline_around (SpScene *self, int cell);
void sp_scene_clear_signs (SpScene *self);

/* From cells to SpSigns. */
GHashTable *sp_scene_get_signs (SpScene *self);

/* The player's own signs, as in a puzzle. They stay until another position is shown, and give way
 * to an explanation. SP_OVERLAY_NONE takes one away. */
void sp_scene_set_mark (SpScene *self, int cell, SpOverlay overlay);
SpOverlay sp_scene_get_mark (SpScene *self, int cell);

/* The cells that have one, as a new array of int. */
GArray *sp_scene_list_marks (SpScene *self);

/* Shows the first step of @explanation, which must stay alive until the signs are cleared. */
void sp_scene_show_explanation (SpScene *self, const SpExplanation *explanation);

/* The one on show, or NULL. */
const SpExplanation *sp_scene_get_explanation (SpScene *self);

/* Its steps count from zero. Going @by steps returns FALSE if there is no such step. */
guint sp_scene_get_step (SpScene *self);
gboolean sp_scene_has_step (SpScene *self, int by);
gboolean sp_scene_step (SpScene *self, int by);

/* Stores the looks of the @n_cells cells from @first on. */
void sp_scene_read (SpScene *self, int first, int n_cells, SpLook *looks);
SpLook sp_scene_get_look (SpScene *self, int cell);

/* The first answer to "remark", or NULL. */
char *sp_scene_dup_remark (SpScene *self, int cell);

/* Rounded, but to 0 or 100 only if that is certain. */
int sp_probability_to_percent (double probability);
