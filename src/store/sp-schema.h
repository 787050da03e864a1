/* The tables of the database. docs/store.md explains them. */

#pragma once

#define SP_SCHEMA_VERSION 6

/* Step N is the SQL that takes a database from version N to N + 1. Players' files were made by
 * these, so a released step never changes: add another. */
extern const char *const sp_schema_steps[SP_SCHEMA_VERSION];
