/* The writer thread's copies of the games in play. */

#include "store/sp-journal.h"

#include "store/sp-daily-log.h"
#include "store/sp-history.h"

typedef struct
{
  SpRecord *source;
  SpGame *game; /* on the journal's own record */
  guint32 clock_ms;
  guint n_inherited; /* events that it came with; an end among them is not news */
  gboolean has_ended;
  gboolean end_unsaved;
  gboolean unsaved;
  SpStored stored;
} Entry;

struct _SpJournal
{
  SpDb *db;
  GPtrArray *entries; /* in the order that they were last current */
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

  if (layout != NULL && sp_record_get_layout (record) == NULL)
    sp_record_set_layout (record, layout);
  for (guint i = sp_record_get_n_events (record) - update->first_event;
       i < sp_record_get_n_events (update->tail); i++)
    sp_record_append (record, sp_record_get_event (update->tail, i));
}

static void
entry_catch_up (Entry *entry)
{
  while (sp_game_step (entry->game, NULL))
    if (!entry->has_ended && sp_state_is_over (sp_game_get_state (entry->game)))
      {
        entry->has_ended = TRUE;
        entry->end_unsaved = sp_game_get_n_played (entry->game) > entry->n_inherited;
      }
}

static SpStored
entry_write (const Entry *entry, SpDb *db)
{
  SpStored stored = sp_games_write (db, entry->stored, entry->game, entry->clock_ms);
  int daily = sp_record_get_info (sp_game_get_record (entry->game))->daily;
  gint64 dropped = sp_games_make_current (db, stored.id);

  if (dropped != 0)
    sp_daily_log_forget (db, dropped);

  /* An aid may have shown the mines before any cell opened. */
  if (daily != 0 && (sp_game_has_started (entry->game) || sp_game_is_assisted (entry->game)))
    sp_daily_log_start (db, daily, stored.id);
  if (entry->end_unsaved)
    sp_history_expect (db, stored.id);

  return stored;
}

SpJournal *
sp_journal_new (const char *path, SpJournalEndFunc on_end, gpointer user_data)
{
  SpJournal *journal = g_new0 (SpJournal, 1);

  journal->db = sp_db_new (path);
  journal->entries = g_ptr_array_new_with_free_func (entry_free);
  journal->on_end = on_end;
  journal->user_data = user_data;
  return journal;
}

void
sp_journal_free (SpJournal *journal)
{
  g_ptr_array_unref (journal->entries);
  sp_db_free (journal->db);
  g_free (journal);
}

SpRecord *
sp_journal_load (SpJournal *journal, SpSlot slot, guint32 *clock_ms, GError **error)
{
  g_autoptr (SpRecord) record = NULL;
  SpStored stored;
  Entry *entry;

  sp_db_begin (journal->db, SP_DB_READ);
  record = sp_games_read (journal->db, sp_games_get_slot (journal->db, slot), &stored, clock_ms);
  if (!sp_db_commit (journal->db, error) || record == NULL)
    return NULL;

  entry = entry_new (record, record);
  entry->stored = stored;
  entry->clock_ms = *clock_ms;
  g_ptr_array_insert (journal->entries, slot == SP_SLOT_CURRENT ? -1 : 0, entry);
  return g_steal_pointer (&record);
}

static Entry *
steal_entry (SpJournal *journal, const SpRecord *source)
{
  for (guint i = journal->entries->len; i-- > 0;)
    if (((Entry *) journal->entries->pdata[i])->source == source)
      return g_ptr_array_steal_index (journal->entries, i);

  return NULL;
}

void
sp_journal_apply (SpJournal *journal, const SpUpdate *update)
{
  Entry *entry = steal_entry (journal, update->source);

  if (entry != NULL)
    entry_extend (entry, update);
  else
    entry = entry_new (update->source, update->tail);

  entry->clock_ms = update->clock_ms;
  entry->unsaved = TRUE;
  entry_catch_up (entry);
  g_ptr_array_add (journal->entries, entry);
}

void
sp_journal_set_unsaved (SpJournal *journal)
{
  for (guint i = 0; i < journal->entries->len; i++)
    {
      Entry *entry = journal->entries->pdata[i];

      entry_catch_up (entry);
      entry->unsaved = TRUE;
    }
}

/* Keeps only the games that can be gone on with: the current one and the abandoned one. */
static void
forget_saved (SpJournal *journal)
{
  gboolean has_abandoned = FALSE;

  for (int i = (int) journal->entries->len - 2; i >= 0; i--)
    {
      Entry *entry = journal->entries->pdata[i];

      entry_catch_up (entry);
      if (!has_abandoned && sp_game_has_started (entry->game) &&
          !sp_state_is_over (sp_game_get_state (entry->game)))
        has_abandoned = TRUE;
      else
        g_ptr_array_remove_index (journal->entries, i);
    }
}

gboolean
sp_journal_write (SpJournal *journal, GError **error)
{
  guint n_entries = journal->entries->len;
  Entry **entries = (Entry **) journal->entries->pdata;
  g_autofree SpStored *stored = NULL;

  /* Any update leaves the last entry unsaved. */
  if (n_entries == 0 || !entries[n_entries - 1]->unsaved)
    return TRUE;

  stored = g_new0 (SpStored, n_entries);
  sp_db_begin (journal->db, SP_DB_WRITE);
  for (guint i = 0; i < n_entries; i++)
    stored[i] = entries[i]->unsaved ? entry_write (entries[i], journal->db) : entries[i]->stored;
  if (!sp_db_commit (journal->db, error))
    return FALSE;

  for (guint i = 0; i < n_entries; i++)
    {
      if (entries[i]->end_unsaved)
        journal->on_end (entries[i]->source, stored[i].id, journal->user_data);

      entries[i]->stored = stored[i];
      entries[i]->unsaved = entries[i]->end_unsaved = FALSE;
    }

  forget_saved (journal);
  return TRUE;
}
