/* What the strip says during a game. */

#include "app/pages/sp-play-message.h"

#include <glib/gi18n.h>

#include "app/model/sp-kept-games.h"
#include "app/pages/sp-hint-message.h"
#include "solver/generating/sp-no-guess.h"

/* The warning that the first cell is not safe gives way to nothing. */
static SpMessage
describe_start (SpAutosave *autosave)
{
  const SpLayout *layout =
    sp_record_get_layout (sp_session_get_record (sp_autosave_get_session (autosave)));
  SpMessage message = { _ ("Open any cell to start"), _ ("The first one is always safe.") };

  if (layout != NULL && layout->start != SP_NO_CELL)
    message = (SpMessage){ _ ("Start on the marked cell"), _ ("It is safe.") };
  if (sp_kept_games_was_just_left (sp_autosave_get_games (autosave)))
    {
      message.body = _ ("Your last game is unfinished, and you can still go back to it.");
      message.buttons[0] = (SpMessageButton){ _ ("Go Back"), "game.go-back" };
    }
  if (layout != NULL && layout->start == SP_NO_CELL)
    message.body = _ ("The mines of this board are already laid, so the first cell may hold one.");

  return message;
}

static SpMessage
describe_play (SpSession *session)
{
  SpRules rules = sp_record_get_rules (sp_session_get_record (session));

  if (sp_session_get_switch (session, SP_SWITCH_FLAG_MODE))
    return (SpMessage){ _ ("Flag mode"),
                        _ ("A tap or a click flags. A long press or a right click opens.") };

  return (SpMessage){
    _ ("Open every cell that has no mine"),
    rules.controls == SP_CONTROLS_CAREFUL || rules.left_chords
      ? _ ("A number counts the mines around it. Right-click a mine to flag it, and click a number "
           "to open the rest.")
      : _ ("A number counts the mines around it. Right-click a mine to flag it, and press both "
           "buttons on a number to open the rest."),
  };
}

static SpMessage
describe_failure (SpSession *session, const char *failure)
{
  SpMessage message = { _ ("No board found"),
                        failure,
                        { { _ ("Ordinary Board"), "game.ordinary-board" } },
                        .is_problem = TRUE };

  if (!sp_no_guess_is_sparse (sp_record_get_size (sp_session_get_record (session))))
    message.buttons[1] = (SpMessageButton){ _ ("Fewer Mines"), "game.fewer-mines" };

  return message;
}

static SpMessage
describe_game (SpAutosave *autosave, SpAutopilot *autopilot, SpAdvisor *advisor)
{
  SpSession *session = sp_autosave_get_session (autosave);
  SpState state = sp_game_get_state (sp_session_get_game (session));
  const char *failure = sp_session_get_search_failure (session);
  SpJob *search = sp_session_get_search (session);

  if (sp_job_is_slow (search))
    return (SpMessage){ _ ("Making a board that needs no guess"),
                        .buttons = { { _ ("Cancel"), "game.cancel-search" } }, .is_busy = TRUE,
                        .progress = sp_job_get_fraction (search) };
  if (failure != NULL)
    return describe_failure (session, failure);
  if (sp_session_get_switch (session, SP_SWITCH_PAUSED))
    return (SpMessage){ _ ("The clock is waiting"),
                        _ ("Click the board or press Space to go on."),
                        { { _ ("Resume"), "game.pause" } } };
  if (sp_autopilot_get_running (autopilot))
    return (SpMessage){ _ ("The solver is playing"),
                        _ ("It sees only what you see, and guesses only when it must."),
                        { { _ ("Stop"), "game.watch-solver" } } };
  if (sp_state_is_over (state))
    return (SpMessage){ _ ("Play again?"),
                        _ ("Press F2 for a new game, or Ctrl+R for this board again."),
                        .is_filler = TRUE };
  if (sp_advisor_get_show_probabilities (advisor))
    return sp_hint_message_for_probabilities (advisor);

  return state == SP_STATE_READY ? describe_start (autosave) : describe_play (session);
}

void
sp_play_message_show (SpAutosave *autosave, SpDaily *daily, SpAutopilot *autopilot,
                      SpAdvisor *advisor, SpStrip *strip)
{
  SpMessage message = describe_game (autosave, autopilot, advisor);
  const SpGame *game = sp_session_get_game (sp_autosave_get_session (autosave));
  int streak = sp_daily_get_streak (daily);
  g_autofree char *body = NULL;

  if (sp_record_get_info (sp_game_get_record (game))->daily != 0 &&
      sp_game_get_state (game) != SP_STATE_PLAYING)
    {
      g_autofree char *days = g_strdup_printf (
        ngettext ("Your streak is %d day.", "Your streak is %d days.", streak), streak);

      body = g_strjoin (" ", _ ("Everyone gets this board today, and only the first try counts."),
                        streak > 0 ? days : NULL, NULL);
      message.body = body;
    }

  sp_strip_show (strip, &message);
}

void
sp_play_message_set_badge (SpSession *session, SpStrip *strip)
{
  gboolean stopped = sp_session_get_switch (session, SP_SWITCH_CLOCK_STOPPED);
  gboolean shown = sp_session_get_switch (session, SP_SWITCH_SHOW_MINES);
  gboolean no_guess =
    sp_record_get_rules (sp_session_get_record (session)).no_guess != SP_NO_GUESS_OFF;
  const char *text = NULL;

  if (stopped && shown)
    text = _ ("Clock stopped, mines shown");
  else if (stopped || shown)
    text = stopped ? _ ("Clock stopped") : _ ("Mines shown");
  else if (sp_game_is_assisted (sp_session_get_game (session)))
    text = _ ("Assisted");
  else if (no_guess)
    text = _ ("No guessing");

  sp_strip_set_badge (strip, text, stopped || shown);
}
