/* The thread that saves the games in play. It gathers updates for a moment and writes them
 * together, tries again while the disk refuses, and otherwise sleeps. */

#pragma once

#include "store/sp-journal.h"

typedef struct _SpWriter SpWriter;

/* All are called in the writer's thread. */
typedef struct
{
  SpJournalEndFunc on_end;
  void (*on_fault) (GError *error, gpointer user_data); /* takes @error */
  void (*on_passed) (gpointer token, gpointer user_data);
} SpWriterHooks;

SpWriter *sp_writer_new (const char *path, SpWriterHooks hooks, gpointer user_data);

/* Makes a last try at what is unsaved. */
void sp_writer_free (SpWriter *writer);

/* Takes the references in @update. */
void sp_writer_update (SpWriter *writer, SpUpdate update);

/* Takes a reference to @source, which was loaded or has had an update. */
void sp_writer_release (SpWriter *writer, SpRecord *source);

/* Hands @token to the hook, once the writer has tried to write all earlier updates. */
void sp_writer_pass (SpWriter *writer, gpointer token);

/* Saves the games in play again, for when the database has been replaced. */
void sp_writer_save_again (SpWriter *writer);

/* These wait for the thread. */
GArray *sp_writer_load (SpWriter *writer);
gboolean sp_writer_flush (SpWriter *writer);
