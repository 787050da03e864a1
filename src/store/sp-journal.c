/* The writer thread's copies of the kept games. */

#include "store/sp-journal.h"

#include "core/sp-error.h"
#include "store/sp-daily-log.h"
#include "store/sp-history.h"

typedef struct
{
  SpRecord *source;
  SpGame *game; /* on the journal's own record */
  SpBookmark bookmark;
  guint n_inherited; /* events that it came with; an end among them is not news */
  gboolean has_ended;
  gboolean unsaved;
  gboolean released;
  SpStored stored;
  SpStored writing; /* what @stored will be, if the transaction under way commits */
} Entry;

struct _SpJournal
{
  SpDb *db;
  GPtrArray *entries;
  GPtrArray *outcomes; /* the entries whose end or drop is unsaved, in the order that those came */
  SpJournalEndFunc on_end;
  gpointer user_data;
};

static Entry *
entry_new (SpRecord *source, const SpRecord *content)
{
  g_autoptr (SpRecord) record = sp_record_copy (content, G_MAXUINT);
  Entry *entry = g_new0 (Entry, 1);

  entry->source = sp_record_ref (source);
  entry->game = sp_game_new (record);
  entry->n_inherited = sp_record_get_n_events (record);
  return entry;
}

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  sp_record_unref (entry->source);
  sp_game_free (entry->game);
  g_free (entry);
}

static void
entry_extend (Entry *entry, const SpUpdate *update)
{
  SpRecord *record = sp_game_get_record (entry->game);
  SpLayout *layout = sp_record_get_layout (update->tail);
  SpRecordInfo *info = sp_record_edit_info (record);
  SpRecordInfo old_info = *info;

  /* The update takes the old strings away with it. */
  *info = *sp_record_get_info (update->tail);
  *sp_record_edit_info (update->tail) = old_info;

  /* A redraw is written with the move that it was for, in one transaction. */
  if (layout != sp_record_get_layout (record))
    {
      sp_record_set_layout (record, layout);
      entry->stored.has_layout = FALSE;
    }
  for (guint i = sp_record_get_n_events (record) - update->first_event;
       i < sp_record_get_n_events (update->tail); i++)
    sp_record_append (record, sp_record_get_event (update->tail, i));
}

static void
catch_up (SpJournal *journal, Entry *entry)
{
  while (sp_game_step (entry->game, NULL))
    if (!entry->has_ended && sp_state_is_over (sp_game_get_state (entry->game)))
      {
        entry->has_ended = TRUE;
        if (sp_game_get_n_played (entry->game) > entry->n_inherited)
          g_ptr_array_add (journal->outcomes, entry);
      }
}

SpJournal *
sp_journal_new (const char *path, SpJournalEndFunc on_end, gpointer user_data)
{
  SpJournal *journal = g_new0 (SpJournal, 1);

  journal->db = sp_db_new (path);
  journal->entries = g_ptr_array_new_with_free_func (entry_free);
  journal->outcomes = g_ptr_array_new ();
  journal->on_end = on_end;
  journal->user_data = user_data;
  return journal;
}

void
sp_journal_free (SpJournal *journal)
{
  g_ptr_array_unref (journal->outcomes);
  g_ptr_array_unref (journal->entries);
  sp_db_free (journal->db);
  g_free (journal);
}

static void
kept_game_clear (gpointer kept)
{
  sp_record_unref (((SpKeptGame *) kept)->record);
}

static gboolean
load_game (SpJournal *journal, gint64 id, GArray *games, GError **error)
{
  SpStored stored;
  SpKeptGame kept;
  Entry *entry;

  sp_db_begin (journal->db, SP_DB_READ);
  kept = sp_games_read_kept (journal->db, id, &stored);
  if (kept.record != NULL)
    {
      entry = entry_new (kept.record, kept.record);
      entry->stored = stored;
      entry->bookmark = kept.bookmark;
      g_ptr_array_add (journal->entries, entry);
      g_array_append_val (games, kept);
    }

  return sp_db_commit (journal->db, error);
}

GArray *
sp_journal_load (SpJournal *journal, GError **error)
{
  GArray *games = g_array_new (FALSE, FALSE, sizeof (SpKeptGame));
  g_autoptr (GArray) ids = NULL;
  g_autoptr (GError) fault = NULL;

  g_array_set_clear_func (games, kept_game_clear);
  sp_db_begin (journal->db, SP_DB_READ);
  ids = sp_games_list_kept (journal->db);
  if (!sp_db_commit (journal->db, error))
    return games;

  /* One damaged game must neither hide the others, nor be told of at every launch. */
  for (guint i = 0; i < ids->len; i++)
    {
      g_autoptr (GError) failure = NULL;

      if (load_game (journal, g_array_index (ids, gint64, i), games, &failure))
        continue;

      g_clear_error (&fault);
      fault = g_steal_pointer (&failure);
      if (!g_error_matches (fault, SP_ERROR, SP_ERROR_INVALID))
        break;

      sp_db_begin (journal->db, SP_DB_WRITE);
      sp_games_pass_over (journal->db, g_array_index (ids, gint64, i));
      sp_db_commit (journal->db, NULL);
    }

  if (fault != NULL)
    g_propagate_error (error, g_steal_pointer (&fault));
  return games;
}

static Entry *
find_entry (SpJournal *journal, const SpRecord *source)
{
  for (guint i = journal->entries->len; i-- > 0;)
    {
      Entry *entry = journal->entries->pdata[i];

      if (entry->source == source && !entry->released)
        return entry;
    }

  return NULL;
}

void
sp_journal_apply (SpJournal *journal, const SpUpdate *update)
{
  Entry *entry = find_entry (journal, update->source);

  if (entry != NULL)
    entry_extend (entry, update);
  else
    {
      entry = entry_new (update->source, update->tail);
      g_ptr_array_add (journal->entries, entry);
    }

  entry->bookmark = update->bookmark;
  entry->unsaved = TRUE;
  catch_up (journal, entry);
}

void
sp_journal_release (SpJournal *journal, const SpRecord *source)
{
  Entry *entry = find_entry (journal, source);
  SpRecord *record;
  SpMetrics metrics;

  g_return_if_fail (entry != NULL);

  entry->released = TRUE;
  catch_up (journal, entry);
  if (entry->has_ended)
    return;

  record = sp_game_get_record (entry->game);
  metrics = sp_metrics_measure (record, SP_UNTIL_FIRST_END);
  if (sp_credit_judge (record, &metrics).counts_if_dropped)
    g_ptr_array_add (journal->outcomes, entry);
}

void
sp_journal_set_unsaved (SpJournal *journal)
{
  for (guint i = 0; i < journal->entries->len; i++)
    {
      Entry *entry = journal->entries->pdata[i];

      catch_up (journal, entry);
      entry->unsaved = TRUE;
    }
}

static gboolean
is_due (gconstpointer entry, gconstpointer unused)
{
  return ((const Entry *) entry)->unsaved || ((const Entry *) entry)->released;
}

static void
write_game (gpointer data, gpointer db)
{
  Entry *entry = data;

  entry->writing = entry->stored;
  if (!entry->unsaved)
    return;

  entry->writing = sp_games_write (db, entry->stored, entry->game, &entry->bookmark);
  if (entry->bookmark.is_try)
    sp_daily_log_note_try (db, sp_record_get_info (sp_game_get_record (entry->game))->daily,
                           entry->writing.id, entry->bookmark.days_behind);
}

/* Of two windows that drop one game, only the one that deletes it counts it. */
static void
write_outcome (gpointer data, gpointer db)
{
  const Entry *entry = data;
  SpCategory category = sp_category_of (sp_game_get_record (entry->game));

  if (entry->has_ended)
    sp_history_expect (db, entry->writing.id, category);
  else if (sp_games_release (db, entry->writing))
    sp_history_count_drop (db, category);
}

static void
write_release (gpointer data, gpointer db)
{
  const Entry *entry = data;

  if (entry->released)
    sp_games_release (db, entry->writing);
}

gboolean
sp_journal_write (SpJournal *journal, GError **error)
{
  if (!g_ptr_array_find_with_equal_func (journal->entries, NULL, is_due, NULL))
    return TRUE;

  sp_db_begin (journal->db, SP_DB_WRITE);
  g_ptr_array_foreach (journal->entries, write_game, journal->db);
  g_ptr_array_foreach (journal->outcomes, write_outcome, journal->db);
  g_ptr_array_foreach (journal->entries, write_release, journal->db);
  if (!sp_db_commit (journal->db, error))
    return FALSE;

  for (guint i = 0; i < journal->outcomes->len; i++)
    {
      const Entry *entry = journal->outcomes->pdata[i];

      if (entry->has_ended)
        journal->on_end (entry->source, entry->writing.id, journal->user_data);
    }
  g_ptr_array_set_size (journal->outcomes, 0);

  for (guint i = journal->entries->len; i-- > 0;)
    {
      Entry *entry = journal->entries->pdata[i];

      entry->stored = entry->writing;
      entry->unsaved = FALSE;
      if (entry->released)
        g_ptr_array_remove_index (journal->entries, i);
    }

  return TRUE;
}
