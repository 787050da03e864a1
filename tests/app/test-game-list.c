/* The list of games keeps the promises of a GListModel. */

#include "app/history/sp-game-list.h"
#include "sp-test-support.h"
#include "store/sp-history.h"

#define N_GAMES 3000
#define SIZE ((SpSize){ 9, 9, 10 })

/* The game at each position took that many seconds, and one more. */
static gpointer
add_games (SpDb *db, gpointer unused)
{
  for (guint i = 1; i <= N_GAMES; i++)
    {
      g_autoptr (SpHistoryRow) row = sp_history_row_new_score (SIZE, i, i * 1000, NULL);

      sp_history_add (db, row);
    }

  return NULL;
}

static void
assert_arrives (SpGameItem *item, guint position)
{
  while (sp_game_item_get_row (item) == NULL)
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpuint (sp_game_item_get_row (item)->time_ms, ==, (position + 1) * 1000);
}

static void
test_held_item (void)
{
  static const SpQueryType type = { SP_DB_WRITE, add_games };
  g_autoptr (SpStore) store = sp_store_new (NULL);
  g_autoptr (SpGameList) list = g_object_new (SP_TYPE_GAME_LIST, NULL);
  GListModel *model = G_LIST_MODEL (list);
  g_autoptr (SpGameItem) held = NULL;
  g_autoptr (SpGameItem) again = NULL;
  g_autoptr (SpGameItem) last = NULL;

  sp_store_run_async (store, &type, NULL, NULL, NULL, NULL);
  sp_game_list_load (list, store, (SpListing){ { SIZE }, .sort = SP_SORT_TIME });
  while (g_list_model_get_n_items (model) == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (g_list_model_get_n_items (model), <, 100);
  while (g_list_model_get_n_items (model) < N_GAMES)
    g_main_context_iteration (NULL, TRUE);

  /* As a list view holds the row with the focus while it scrolls far away. */
  held = g_list_model_get_item (model, 150);
  for (guint position = 200; position < N_GAMES; position++)
    g_object_unref (g_list_model_get_item (model, position));

  again = g_list_model_get_item (model, 150);
  g_assert_true (again == held);
  assert_arrives (held, 150);

  last = g_list_model_get_item (model, N_GAMES - 1);
  assert_arrives (last, N_GAMES - 1);
  g_assert_null (g_list_model_get_item (model, N_GAMES));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game-list/held-item", test_held_item);
  return sp_test_run_at_home ();
}
