/* The rules a game is played under. All zero is the default game, and the tournament's board
 * rules. Stored games hold these values, so add to the enumerations only at their ends. */

#pragma once

#include <glib.h>

typedef enum
{
  SP_SAFETY_AREA, /* the first cell and its neighbours are free of mines */
  SP_SAFETY_CELL,
} SpSafety;

typedef enum
{
  SP_CHORD_EXACT,    /* flags = number */
  SP_CHORD_AT_LEAST, /* flags ≥ number */
} SpChordRule;

typedef enum
{
  SP_CONTROLS_CAREFUL,
  SP_CONTROLS_CLASSIC,
} SpControls;

typedef enum
{
  SP_NO_GUESS_OFF,
  SP_NO_GUESS_ANY,
  SP_NO_GUESS_EASY,   /* single numbers suffice */
  SP_NO_GUESS_MEDIUM, /* needs two numbers together, and never more */
  SP_NO_GUESS_HARD,   /* needs more, or the mine count */
} SpNoGuess;

/* What becomes of a guess. sp-referee.h has the rules. */
typedef enum
{
  SP_MODE_CLASSIC, /* chance decides */
  SP_MODE_FAIR,    /* a forced guess is safe */
  SP_MODE_STRICT,  /* and a needless one loses */
} SpMode;

/* The items of an array of their names, in files and on the command line. */
#define SP_MODE_IDS "classic", "fair", "strict"

static inline const char *
sp_mode_get_id (SpMode mode)
{
  static const char *const ids[] = { SP_MODE_IDS };

  return ids[mode];
}

typedef struct
{
  SpSafety safety;
  SpNoGuess no_guess;
  SpChordRule chord;
  gboolean auto_flag;
  gboolean question_marks;
  SpControls controls;
  gboolean left_chords; /* with classic controls; careful ones always chord on a left click */
  SpMode mode;
} SpRules;
