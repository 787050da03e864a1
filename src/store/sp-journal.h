/* What the store's writer thread knows of the kept games: its own copy of each, and how much
 * of that has reached the disk. Nothing is forgotten until it has, so a fault loses nothing. */

#pragma once

#include "store/sp-games.h"

typedef struct _SpJournal SpJournal;

/* What a record of the main thread has gained. */
typedef struct
{
  SpRecord *source; /* only ever compared, as the game's identity */
  SpRecord *tail;   /* its layout, its info and its events from @first_event on */
  guint first_event;
  SpBookmark bookmark;
} SpUpdate;

/* The end of the stored game @game, played in @source, is on disk. */
typedef void (*SpJournalEndFunc) (SpRecord *source, gint64 game, gpointer user_data);

SpJournal *sp_journal_new (const char *path, SpJournalEndFunc on_end, gpointer user_data);
void sp_journal_free (SpJournal *journal);

/* Returns an SpKeptGame for each that can be read, by turn, even if it sets @error. Updates with
 * one's record as their source go on with that game. */
GArray *sp_journal_load (SpJournal *journal, GError **error);

/* These two take effect in memory, until the next write. */
void sp_journal_apply (SpJournal *journal, const SpUpdate *update);
void sp_journal_release (SpJournal *journal, const SpRecord *source);

/* Has the next write cover every game, for when the database has been replaced. */
void sp_journal_set_unsaved (SpJournal *journal);

/* Writes all that is unsaved, or none of it. */
gboolean sp_journal_write (SpJournal *journal, GError **error);
