/* The games of a listing as a lazy GListModel. */

#include "app/history/sp-game-list.h"

#define PAGE_ROWS 100

/* A list view holds a few hundred items, and these pages cover them. */
#define MAX_PAGES 12

struct _SpGameItem
{
  GObject parent_instance;

  SpHistoryRow *row;
};

G_DEFINE_FINAL_TYPE (SpGameItem, sp_game_item, G_TYPE_OBJECT)

static GParamSpec *row_property;

SpHistoryRow *
sp_game_item_get_row (SpGameItem *self)
{
  return self->row;
}

static void
sp_game_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_pointer (value, SP_GAME_ITEM (object)->row);
}

static void
sp_game_item_finalize (GObject *object)
{
  g_clear_pointer (&SP_GAME_ITEM (object)->row, sp_history_row_unref);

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

typedef struct
{
  guint number;
  GCancellable *reading;
  SpGameItem *items[PAGE_ROWS];
} Page;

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
  guint n_items;
  gboolean empty;
  GQueue pages; /* the last used first */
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

static void
page_free (gpointer data)
{
  Page *page = data;

  g_cancellable_cancel (page->reading);
  g_object_unref (page->reading);
  for (int i = 0; i < PAGE_ROWS; i++)
    g_object_unref (page->items[i]);
  g_free (page);
}

static Page *
add_page (SpGameList *self, guint number)
{
  Page *page = g_new0 (Page, 1);

  page->number = number;
  page->reading = g_cancellable_new ();
  for (int i = 0; i < PAGE_ROWS; i++)
    page->items[i] = g_object_new (SP_TYPE_GAME_ITEM, NULL);

  g_queue_push_head (&self->pages, page);
  if (self->pages.length > MAX_PAGES)
    page_free (g_queue_pop_tail (&self->pages));

  return page;
}

static void
fill_page (Page *page, const Batch *batch)
{
  for (guint i = 0; i < batch->rows->len; i++)
    {
      page->items[i]->row = sp_history_row_ref (batch->rows->pdata[i]);
      g_object_notify_by_pspec (G_OBJECT (page->items[i]), row_property);
    }
}

/* A page that is gone has cancelled its read, which then has no result. */
static void
page_read (GObject *store, GAsyncResult *result, gpointer page)
{
  g_autoptr (Batch) batch = sp_store_run_finish (SP_STORE (store), result, NULL);

  if (batch != NULL)
    fill_page (page, batch);
}

static Page *
use_page (SpGameList *self, guint number)
{
  Page *page;

  for (GList *link = self->pages.head; link != NULL; link = link->next)
    if (((Page *) link->data)->number == number)
      {
        g_queue_unlink (&self->pages, link);
        g_queue_push_head_link (&self->pages, link);
        return link->data;
      }

  page = add_page (self, number);
  read_batch_async (self->store, (Batch){ self->listing, number }, page->reading, page_read, page);
  return page;
}

static gpointer
get_item (GListModel *model, guint position)
{
  SpGameList *self = SP_GAME_LIST (model);

  if (position >= self->n_items)
    return NULL;

  return g_object_ref (use_page (self, position / PAGE_ROWS)->items[position % PAGE_ROWS]);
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
loaded (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Batch) batch = sp_store_run_finish (SP_STORE (store), result, NULL);
  SpGameList *self = user_data;
  guint n_removed;

  if (batch == NULL)
    return;

  n_removed = self->n_items;
  self->listing = batch->listing;
  self->n_items = batch->n_items;
  self->empty = batch->n_items == 0;
  g_queue_clear_full (&self->pages, page_free);
  fill_page (add_page (self, 0), batch);

  g_list_model_items_changed (G_LIST_MODEL (self), 0, n_removed, self->n_items);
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
  g_value_set_boolean (value, SP_GAME_LIST (object)->empty);
}

static void
sp_game_list_finalize (GObject *object)
{
  SpGameList *self = SP_GAME_LIST (object);

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_queue_clear_full (&self->pages, page_free);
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
