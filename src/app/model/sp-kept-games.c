/* Which games are kept. */

#include "app/model/sp-kept-games.h"

static const SpKeptGame *
get (const GArray *games, guint index)
{
  return &g_array_index (games, SpKeptGame, index);
}

static int
get_day (const SpKeptGame *game)
{
  return sp_record_get_info (game->record)->daily;
}

static gboolean
was_begun (const SpKeptGame *game)
{
  return game->has_started ||
         (get_day (game) != 0 && (sp_record_list_aids (game->record) & SP_PLAYERS_AIDS) != 0);
}

static gint64
get_start_us (const SpKeptGame *game)
{
  return game->has_started ? sp_record_get_info (game->record)->date_us : G_MAXINT64;
}

/* A day has two unfinished games after two windows have played it. The one
 * that started first is the try; if neither has, the later one has taken the other's place. */
gboolean
sp_kept_games_is_try (const GArray *games, guint index)
{
  const SpKeptGame *game = get (games, index);

  if (get_day (game) == 0 || !was_begun (game))
    return FALSE;

  for (guint i = 0; i < games->len; i++)
    {
      const SpKeptGame *other = get (games, i);

      if (get_day (other) == get_day (game) && !other->is_over && was_begun (other) &&
          (get_start_us (other) == get_start_us (game)
             ? i > index
             : get_start_us (other) < get_start_us (game)))
        return FALSE;
    }

  return TRUE;
}

static gboolean
can_be_set_aside (const GArray *games, guint index)
{
  return get (games, index)->has_started && !get (games, index)->is_over &&
         !sp_kept_games_is_try (games, index);
}

SpFate
sp_kept_games_get_fate (const GArray *games, guint index)
{
  guint current = games->len - 1;

  if (index == current)
    return SP_FATE_CURRENT;
  if (!get (games, index)->is_over && sp_kept_games_is_try (games, index))
    return SP_FATE_DAILY_TRY;

  for (guint later = index + 1; later < current; later++)
    if (can_be_set_aside (games, later))
      return SP_FATE_RELEASED;

  return can_be_set_aside (games, index) ? SP_FATE_SET_ASIDE : SP_FATE_RELEASED;
}

const SpKeptGame *
sp_kept_games_find_daily (const GArray *games, int day)
{
  const SpKeptGame *found = NULL;

  for (guint i = 0; i < games->len; i++)
    if (get_day (get (games, i)) == day && !get (games, i)->is_over &&
        (found == NULL || sp_kept_games_is_try (games, i)))
      found = get (games, i);

  return found;
}

gboolean
sp_kept_games_was_just_left (const GArray *games)
{
  const SpKeptGame *current = get (games, games->len - 1);

  return games->len > 1 && !was_begun (current) &&
         get (games, games->len - 2)->bookmark.turn + 1 == current->bookmark.turn;
}

/* A try has its own way back. The set-aside game has only this one, and leaving the current game
 * for a try could be the end of it. */
const SpKeptGame *
sp_kept_games_find_unfinished (const GArray *games)
{
  for (guint i = 0; i < games->len && !sp_kept_games_was_just_left (games); i++)
    if (sp_kept_games_get_fate (games, i) == SP_FATE_SET_ASIDE)
      return get (games, i);

  return games->len > 1 ? get (games, games->len - 2) : NULL;
}

gint64
sp_kept_games_get_next_turn (const GArray *games)
{
  const SpKeptGame *current = games->len > 0 ? get (games, games->len - 1) : NULL;

  return current != NULL ? current->bookmark.turn + was_begun (current) : 0;
}
