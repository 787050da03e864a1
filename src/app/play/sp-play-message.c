/* What the panel says during a game. */

#include "app/play/sp-play-message.h"

#include <glib/gi18n.h>

#include "app/board/sp-device.h"
#include "app/model/sp-challenge.h"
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

static const char *
describe_safety (SpMode mode)
{
  if (mode == SP_MODE_STRICT)
    return _ ("The first one is always safe, and so is a forced guess. A needless guess loses.");

  return mode == SP_MODE_FAIR ? _ ("The first one is always safe, and so is a forced guess.")
                              : _ ("The first one is always safe.");
}

/* The game speaks for itself, but to a newcomer. A narrow header bar does not name the mode. */
static SpMessage
describe_board (SpSession *session, SpBoardView *view)
{
  const SpLayout *layout = sp_record_get_layout (sp_session_get_record (session));
  gboolean is_ready = sp_game_get_state (sp_session_get_game (session)) == SP_STATE_READY;
  gboolean is_newcomer = sp_board_view_is_for_newcomer (view);
  SpMode mode = sp_game_get_mode (sp_session_get_game (session));
  SpGrid grid = sp_record_get_size (sp_session_get_record (session)).grid;
  SpMessage message = { 0 };

  if (is_ready && layout != NULL && layout->start != SP_NO_CELL)
    message = (SpMessage){ _ ("Start on the marked cell"), _ ("It is safe.") };
  else if (is_ready && layout == NULL && (is_newcomer || mode != SP_MODE_CLASSIC))
    message = (SpMessage){ _ ("Open any cell"), describe_safety (mode) };
  else if (!is_ready && is_newcomer)
    message = (SpMessage){ _ ("Open every safe cell"),
                           sp_grid_is_hex (grid)
                             ? _ ("A number counts the mines in the six cells around it.")
                             : _ ("A number counts the mines in the eight cells around it.") };

  message.view = GTK_WIDGET (view);
  message.headline =
    sp_play_message_get_warning (session) != NULL ? _ ("First cell may be a mine") : "";
  return message;
}

static SpMessage
describe_failure (SpSession *session, const char *failure)
{
  SpMessage message = { _ ("No board found"),
                        failure,
                        { { _ ("Ordinary Board"), "game.ordinary-board" } },
                        .is_problem = TRUE };

  if (sp_bbbv_range_is_set (sp_session_get_range (session)))
    message.buttons[1] = (SpMessageButton){ _ ("Any 3BV"), "game.any-3bv" };
  else if (!sp_no_guess_is_sparse (sp_record_get_size (sp_session_get_record (session))))
    message.buttons[1] = (SpMessageButton){ _ ("Fewer Mines"), "game.fewer-mines" };

  return message;
}

void
sp_play_message_show (SpSession *session, SpAutopilot *autopilot, SpAdvisor *advisor,
                      SpBoardView *view, SpPanel *panel)
{
  gboolean paused = sp_session_get_switch (session, SP_SWITCH_PAUSED);
  const char *failure = sp_session_get_search_failure (session);
  SpJob *search = sp_session_get_search (session);
  g_autofree char *tip =
    sp_device_dup_tip (sp_device_get_default (), paused ? SP_TIP_RESUME : SP_TIP_FLAG_MODE,
                       sp_record_get_rules (sp_session_get_record (session)));
  SpMessage message;

  sp_board_view_update (view);
  if (sp_job_is_slow (search))
    message = (SpMessage){ sp_bbbv_range_is_set (sp_session_get_range (session))
                             ? _ ("Looking for a board with that 3BV")
                             : _ ("Making a board that needs no guess"),
                           .buttons = { { _ ("Cancel"), "game.cancel-search" } }, .is_busy = TRUE,
                           .progress = sp_job_get_fraction (search) };
  else if (failure != NULL)
    message = describe_failure (session, failure);
  else if (paused)
    message =
      (SpMessage){ _ ("The clock is waiting"), tip, { { _ ("Resume"), "game.pause", TRUE } } };
  else if (sp_autopilot_get_running (autopilot))
    message = (SpMessage){ _ ("The solver is playing"),
                           _ ("It sees only what you see, and guesses only when it must."),
                           { { _ ("Stop"), "game.watch-solver" } } };
  else if (sp_advisor_get_show_probabilities (advisor))
    {
      message = sp_hint_message_for_probabilities (advisor);
      message.buttons[0] = (SpMessageButton){ _ ("Hide"), "game.show-probabilities" };
    }
  else if (sp_session_get_switch (session, SP_SWITCH_FLAG_MODE))
    message = (SpMessage){ _ ("Flag Mode"), tip, .view = GTK_WIDGET (view) };
  else
    message = describe_board (session, view);

  sp_panel_show (panel, &message);
}

gboolean
sp_play_message_has_turned_classic (SpSession *session)
{
  const SpGame *game = sp_session_get_game (session);

  return sp_game_get_mode (game) != sp_record_get_rules (sp_game_get_record (game)).mode &&
         !sp_state_is_over (sp_game_get_state (game));
}

void
sp_play_message_set_badge (SpSession *session, SpPanel *panel)
{
  const SpGame *game = sp_session_get_game (session);
  gboolean stopped = sp_session_get_switch (session, SP_SWITCH_CLOCK_STOPPED);
  gboolean shown = sp_session_get_switch (session, SP_SWITCH_SHOW_MINES);
  g_autofree char *challenge = sp_challenge_dup_title (sp_session_get_record (session));
  const char *text = NULL;

  if (stopped && shown)
    text = _ ("Clock stopped, mines shown");
  else if (stopped || shown)
    text = stopped ? _ ("Clock stopped") : _ ("Mines shown");
  else if (sp_play_message_has_turned_classic (session))
    text = _ ("Assisted, and now Classic");
  else if (challenge != NULL)
    text = sp_challenge_is_aided (sp_game_get_record (game), sp_game_get_aids (game))
             ? _ ("With help: the time will not count")
             : NULL;
  else if (sp_game_is_assisted (game))
    text = _ ("Assisted: no best time");

  sp_panel_set_badge (panel, sp_state_is_over (sp_game_get_state (game)) ? NULL : text,
                      stopped || shown);
}
