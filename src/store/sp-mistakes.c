/* Reviews stored games and drills for the patterns that the player has missed. */

#include "store/sp-mistakes.h"

#include "core/sp-credit.h"
#include "solver/proving/sp-hint.h"
#include "solver/reviewing/sp-coach.h"
#include "store/sp-history.h"
#include "store/sp-learning.h"
#include "store/sp-packing.h"

#define MAX_CELLS 2500 /* a larger game would keep the store's other queries waiting */
#define NOT_COUNTED (-1)

/* Notes the patterns @missed in a game or a drill. @sql marks that as looked at, and changes no row
 * if another process has done so meanwhile. */
static gboolean
note (SpDb *db, const char *sql, SpArgs args, SpPatterns missed, int day, GError **error)
{
  SpSkills progress;

  sp_db_begin (db, SP_DB_WRITE);
  if (sp_db_run (db, sql, args) > 0 && missed != 0)
    {
      sp_learning_read (db, &progress);
      for (SpPattern pattern = 0; pattern < SP_N_PATTERNS; pattern++)
        if (missed & SP_PATTERN_BIT (pattern))
          sp_skills_note_mistake (&progress, pattern, day);
      sp_learning_write_skills (db, &progress);
    }

  return sp_db_commit (db, error);
}

/* With the mines on show or the solver at work, a game says nothing of the player. */
static gboolean
is_worth_a_review (const SpRecord *record)
{
  return record != NULL && sp_size_get_cells (sp_record_get_size (record)) <= MAX_CELLS &&
         sp_credit_judge_aids (sp_record_list_aids (record)) == SP_FLAW_NONE;
}

static gboolean
settle_game (SpDb *db, gint64 game, int day, GCancellable *cancellable, GError **error)
{
  g_autoptr (SpRecord) record = NULL;
  g_autoptr (SpReview) review = NULL;

  if (!sp_history_read_game (db, game, &record, error))
    return FALSE;

  review =
    is_worth_a_review (record) ? sp_review_new (record, cancellable, NULL, NULL, NULL) : NULL;
  return !g_cancellable_set_error_if_cancelled (cancellable, error) &&
         note (db, "UPDATE history SET mistakes = ? WHERE game = ? AND mistakes IS NULL",
               SP_ARGS ({ review != NULL ? (gint64) review->n_mistakes : NOT_COUNTED }, { game }),
               review != NULL ? review->missed : 0, day, error);
}

/* Returns NULL if it is damaged. Its flags are left out, since they may be wrong. */
static SpPosition *
read_drill (SpDb *db, gint64 id)
{
  g_autoptr (sqlite3_stmt) query = sp_db_query (
    db, "SELECT width, height, mines, cells, 0 FROM drills WHERE id = ?", SP_ARGS ({ id }));
  g_autoptr (GBytes) cells = NULL;
  SpPosition *position;
  SpSize size;

  if (!sp_db_step (db, query) || !sp_db_read_size (query, 0, 4, &size))
    return NULL;

  cells = sp_db_dup_blob (query, 3);
  position = sp_unpack_position (cells, size);
  for (int cell = 0; position != NULL && cell < sp_size_get_cells (size); cell++)
    if (position->cells[cell] == SP_CELL_FLAG)
      position->cells[cell] = SP_CELL_COVERED;

  return position;
}

static gboolean
settle_drill (SpDb *db, gint64 id, int day, GCancellable *cancellable, GError **error)
{
  g_autoptr (SpPosition) position = NULL;
  g_autoptr (SpHint) hint = NULL;

  sp_db_begin (db, SP_DB_READ);
  position = read_drill (db, id);
  if (!sp_db_commit (db, error))
    return FALSE;

  if (position != NULL)
    hint = sp_hint_new (position, SP_NO_CELL, SP_HINT_WHOLE_PROOF, cancellable, NULL);
  return !g_cancellable_set_error_if_cancelled (cancellable, error) &&
         note (
           db, "UPDATE drills SET pattern = ? WHERE id = ? AND pattern IS NULL",
           SP_ARGS ({ .text = hint != NULL ? sp_pattern_get_id (hint->explanation.pattern) : "" },
                    { id }),
           hint != NULL ? SP_PATTERN_BIT (hint->explanation.pattern) : 0, day, error);
}

gboolean
sp_mistakes_settle (SpDb *db, int day, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) games = NULL;
  g_autoptr (GArray) drills = NULL;
  gboolean is_sound;

  sp_db_begin (db, SP_DB_READ);
  games =
    sp_db_list (db, "SELECT game FROM " SP_LATEST_OWN_GAMES " WHERE mistakes IS NULL", SP_NO_ARGS);
  drills =
    sp_db_list (db, "SELECT id FROM drills WHERE NOT solved AND pattern IS NULL", SP_NO_ARGS);
  is_sound = sp_db_commit (db, error);

  for (guint i = 0; is_sound && i < drills->len; i++)
    is_sound = settle_drill (db, g_array_index (drills, gint64, i), day, cancellable, error);
  for (guint i = 0; is_sound && i < games->len; i++)
    is_sound = settle_game (db, g_array_index (games, gint64, i), day, cancellable, error);

  return is_sound;
}
