/* What the strip says during a game. */

#include "app/pages/sp-play-message.h"

#include <glib/gi18n.h>

#include "app/model/sp-figures.h"
#include "app/model/sp-kept-games.h"
#include "app/pages/sp-hint-message.h"
#include "solver/generating/sp-no-guess.h"

const char *
sp_play_message_get_warning (SpSession *session)
{
  const SpLayout *layout = sp_record_get_layout (sp_session_get_record (session));

  if (layout == NULL || layout->start != SP_NO_CELL ||
      sp_game_get_state (sp_session_get_game (session)) != SP_STATE_READY)
    return NULL;

  return _ ("The mines of this board are already laid, so the first cell may hold one.");
}

static SpMessage
describe_start (SpAutosave *autosave)
{
  SpSession *session = sp_autosave_get_session (autosave);
  const SpLayout *layout = sp_record_get_layout (sp_session_get_record (session));
  const char *warning = sp_play_message_get_warning (session);
  SpMessage message = { _ ("Open any cell to start"), _ ("The first one is always safe.") };

  if (layout != NULL && layout->start != SP_NO_CELL)
    message = (SpMessage){ _ ("Start on the marked cell"), _ ("It is safe.") };
  if (sp_kept_games_was_just_left (sp_autosave_get_games (autosave)))
    {
      message.body = _ ("Your last game is unfinished, and you can still go back to it.");
      message.buttons[0] = (SpMessageButton){ _ ("Go Back"), "game.go-back" };
    }
  if (warning != NULL)
    message.body = warning;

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

char *
sp_play_message_dup_with_streak (SpDaily *daily, const char *sentence)
{
  int streak = sp_daily_get_streak (daily);
  g_autofree char *days = g_strdup_printf (
    ngettext ("Your streak is %d day.", "Your streak is %d days.", streak), streak);

  return g_strjoin (" ", sentence, streak > 0 ? days : NULL, NULL);
}

static char *
describe_daily (SpSession *session, SpDaily *daily, int day)
{
  g_autofree char *date = sp_figures_format_day (day);

  if (day == sp_time_source_get_today (sp_session_get_time_source (session)))
    return sp_play_message_dup_with_streak (
      daily, _ ("Everyone gets this board today, and only the first try counts."));

  /* Translators: %s is a date. */
  return g_strdup_printf (_ ("This is the daily board of %s."), date);
}

void
sp_play_message_show (SpAutosave *autosave, SpDaily *daily, SpAutopilot *autopilot,
                      SpAdvisor *advisor, SpStrip *strip)
{
  SpSession *session = sp_autosave_get_session (autosave);
  SpMessage message = describe_game (autosave, autopilot, advisor);
  int day = sp_record_get_info (sp_session_get_record (session))->daily;
  g_autofree char *body = NULL;

  if (day != 0 && sp_game_get_state (sp_session_get_game (session)) != SP_STATE_PLAYING)
    {
      body = describe_daily (session, daily, day);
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
