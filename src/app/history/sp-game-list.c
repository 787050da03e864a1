/* The games of a listing as a lazy GListModel.
 *
 * A model must give the same item for a position for as long as anyone holds it. So the items own
 * their page, and a page is forgotten when the last of them goes. */

#include "app/history/sp-game-list.h"

#define PAGE_ROWS 100

/* A GtkListView builds and measures some 200 rows in one go, which would hold up the window. So a
 * new listing is let out in steps, until the view has all that it wants. */
#define STEP_ROWS 25
#define VIEW_ROWS 225

typedef struct
{
  GHashTable *shelf; /* the pages of its listing, by number */
  guint number;
  GCancellable *reading;
  GPtrArray *rows;              /* NULL until they are read */
  SpGameItem *items[PAGE_ROWS]; /* those that exist; not owned */
} Page;

static Page *
page_new (GHashTable *shelf, guint number)
{
  Page *page = g_rc_box_new0 (Page);

  page->shelf = g_hash_table_ref (shelf);
  page->number = number;
  page->reading = g_cancellable_new ();
  g_hash_table_insert (shelf, GUINT_TO_POINTER (number), page);
  return page;
}

static void
page_clear (gpointer data)
{
  Page *page = data;

  g_hash_table_remove (page->shelf, GUINT_TO_POINTER (page->number));
  g_hash_table_unref (page->shelf);
  g_cancellable_cancel (page->reading);
  g_object_unref (page->reading);
  g_clear_pointer (&page->rows, g_ptr_array_unref);
}

static void
page_unref (Page *page)
{
  g_rc_box_release_full (page, page_clear);
}

struct _SpGameItem
{
  GObject parent_instance;

  Page *page;
  guint index;
};

G_DEFINE_FINAL_TYPE (SpGameItem, sp_game_item, G_TYPE_OBJECT)

static GParamSpec *row_property;

SpHistoryRow *
sp_game_item_get_row (SpGameItem *self)
{
  const GPtrArray *rows = self->page->rows;

  return rows != NULL && self->index < rows->len ? rows->pdata[self->index] : NULL;
}

static void
sp_game_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_pointer (value, sp_game_item_get_row (SP_GAME_ITEM (object)));
}

static void
sp_game_item_finalize (GObject *object)
{
  SpGameItem *self = SP_GAME_ITEM (object);

  self->page->items[self->index] = NULL;
  page_unref (self->page);

  G_OBJECT_CLASS (sp_game_item_parent_class)->finalize (object);
}

static void
sp_game_item_class_init (SpGameItemClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sp_game_item_get_property;
  object_class->finalize = sp_game_item_finalize;
  row_property = g_param_spec_pointer ("row", NULL, NULL, G_PARAM_READABLE);
  g_object_class_install_property (object_class, 1, row_property);
}

static void
sp_game_item_init (SpGameItem *self)
{
}

/* The input and the result of a read. */
typedef struct
{
  SpListing listing;
  guint page;
  guint n_items; /* in the whole listing; counted with the first page */
  GPtrArray *rows;
} Batch;

struct _SpGameList
{
  GObject parent_instance;

  SpStore *store;
  SpListing listing;
  guint n_games; /* in the listing */
  guint n_items; /* that have been let out */
  guint step_id;
  Page *first_page; /* kept from the load, and the way to the others */
  GCancellable *loading;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SpGameList, sp_game_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static GParamSpec *empty_property;

static void
batch_free (Batch *batch)
{
  g_ptr_array_unref (batch->rows);
  g_free (batch);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Batch, batch_free)

static gpointer
read_batch (SpDb *db, gpointer data)
{
  Batch *batch = g_memdup2 (data, sizeof (Batch));

  batch->rows = sp_statistics_list (db, batch->listing, batch->page * PAGE_ROWS, PAGE_ROWS);
  if (batch->page == 0)
    batch->n_items = sp_statistics_count (db, batch->listing);

  return batch;
}

static void
read_batch_async (SpStore *store, Batch batch, GCancellable *cancellable,
                  GAsyncReadyCallback callback, gpointer user_data)
{
  static const SpQueryType type = { SP_DB_READ, read_batch, g_free, (GDestroyNotify) batch_free };

  sp_store_run_async (store, &type, g_memdup2 (&batch, sizeof batch), cancellable, callback,
                      user_data);
}

/* A page that is gone has cancelled its read, which then has no result. */
static void
page_read (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Batch) batch = sp_store_run_finish (SP_STORE (store), result, NULL);
  Page *page;

  if (batch == NULL)
    return;

  /* Whoever is notified may let go of the items. */
  page = g_rc_box_acquire (user_data);
  page->rows = g_ptr_array_ref (batch->rows);
  for (guint i = 0; i < PAGE_ROWS; i++)
    if (page->items[i] != NULL)
      g_object_notify_by_pspec (G_OBJECT (page->items[i]), row_property);
  page_unref (page);
}

static Page *
ref_page (SpGameList *self, guint number)
{
  Page *page = g_hash_table_lookup (self->first_page->shelf, GUINT_TO_POINTER (number));

  if (page != NULL)
    return g_rc_box_acquire (page);

  page = page_new (self->first_page->shelf, number);
  read_batch_async (self->store, (Batch){ self->listing, number }, page->reading, page_read, page);
  return page;
}

static gpointer
get_item (GListModel *model, guint position)
{
  SpGameList *self = SP_GAME_LIST (model);
  guint index = position % PAGE_ROWS;
  SpGameItem *item;
  Page *page;

  if (position >= self->n_items)
    return NULL;

  page = ref_page (self, position / PAGE_ROWS);
  if (page->items[index] != NULL)
    {
      item = g_object_ref (page->items[index]);
      page_unref (page);
      return item;
    }

  item = page->items[index] = g_object_new (SP_TYPE_GAME_ITEM, NULL);
  item->page = page;
  item->index = index;
  return item;
}

static guint
get_n_items (GListModel *model)
{
  return SP_GAME_LIST (model)->n_items;
}

static GType
get_item_type (GListModel *model)
{
  return SP_TYPE_GAME_ITEM;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item = get_item;
  iface->get_n_items = get_n_items;
  iface->get_item_type = get_item_type;
}

static void
let_out (gpointer data)
{
  SpGameList *self = data;
  guint before = self->n_items;

  self->n_items = before < VIEW_ROWS ? MIN (before + STEP_ROWS, self->n_games) : self->n_games;
  self->step_id = self->n_items < self->n_games ? g_idle_add_once (let_out, self) : 0;
  g_list_model_items_changed (G_LIST_MODEL (self), before, 0, self->n_items - before);
}

static gboolean
is_same_listing (SpListing a, SpListing b)
{
  return sp_category_equal (a.category, b.category) && sp_scope_equal (a.scope, b.scope) &&
         a.filter == b.filter && a.sort == b.sort && a.descending == b.descending;
}

/* The same listing keeps its length, so that the view keeps its place. */
static void
loaded (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Batch) batch = sp_store_run_finish (SP_STORE (store), result, NULL);
  g_autoptr (GHashTable) shelf = g_hash_table_new (NULL, NULL);
  SpGameList *self = user_data;
  guint n_removed;

  if (batch == NULL)
    return;

  n_removed = self->n_items;
  self->n_games = batch->n_items;
  self->n_items =
    is_same_listing (self->listing, batch->listing) ? MIN (n_removed, self->n_games) : 0;
  self->listing = batch->listing;
  g_clear_pointer (&self->first_page, page_unref);
  self->first_page = page_new (shelf, 0);
  self->first_page->rows = g_ptr_array_ref (batch->rows);

  g_list_model_items_changed (G_LIST_MODEL (self), 0, n_removed, self->n_items);
  g_clear_handle_id (&self->step_id, g_source_remove);
  let_out (self);
  g_object_notify_by_pspec (G_OBJECT (self), empty_property);
}

void
sp_game_list_load (SpGameList *self, SpStore *store, SpListing listing)
{
  g_set_object (&self->store, store);
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  self->loading = g_cancellable_new ();
  read_batch_async (store, (Batch){ listing }, self->loading, loaded, self);
}

static void
sp_game_list_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  SpGameList *self = SP_GAME_LIST (object);

  g_value_set_boolean (value, self->first_page != NULL && self->n_games == 0);
}

static void
sp_game_list_finalize (GObject *object)
{
  SpGameList *self = SP_GAME_LIST (object);

  g_clear_handle_id (&self->step_id, g_source_remove);
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_clear_pointer (&self->first_page, page_unref);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (sp_game_list_parent_class)->finalize (object);
}

static void
sp_game_list_class_init (SpGameListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sp_game_list_get_property;
  object_class->finalize = sp_game_list_finalize;
  empty_property = g_param_spec_boolean ("empty", NULL, NULL, FALSE, G_PARAM_READABLE);
  g_object_class_install_property (object_class, 1, empty_property);
}

static void
sp_game_list_init (SpGameList *self)
{
}
