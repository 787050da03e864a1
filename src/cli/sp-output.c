/* What sapper-cli prints. */

#include "cli/sp-output.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <unistd.h>

#define BAR_COLUMNS 40
#define BAR_DELAY_US (300 * G_TIME_SPAN_MILLISECOND)

static int shown_percent = -1;
static int write_errno; /* why standard output failed, kept before other calls can change errno */

static void
clear_progress (void)
{
  if (shown_percent >= 0)
    fputs ("\r\033[K", stderr);
  shown_percent = -1;
}

void
sp_output_show_progress (double fraction, gpointer unused)
{
  static gint64 first_us;
  gint64 now_us = g_get_monotonic_time ();
  int percent = fraction * 100;
  g_autofree char *bar = NULL;

  if (first_us == 0)
    first_us = now_us;
  if (fraction >= 1)
    clear_progress ();
  if (fraction >= 1 || percent == shown_percent || now_us - first_us < BAR_DELAY_US ||
      !isatty (STDERR_FILENO))
    return;

  bar = g_strnfill (fraction * BAR_COLUMNS, '#');
  fprintf (stderr, "\r[%-*s] %2d%%", BAR_COLUMNS, bar, percent);
  shown_percent = percent;
}

char *
sp_output_escape (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *escaped = g_string_new (NULL);

  for (const char *c = valid; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c))
      g_string_append_printf (escaped, "\\x%02x", *c);
    else
      g_string_append_c (escaped, *c);

  return g_string_free (escaped, FALSE);
}

void
sp_output_complain (const char *format, ...)
{
  g_autofree char *raw = NULL;
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  raw = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  message = sp_output_escape (raw);

  /* Results and messages stay in order when both go to one place. */
  sp_output_flush ();
  clear_progress ();
  fprintf (stderr, "sapper-cli: %s\n", message);
}

gboolean
sp_output_is_open (void)
{
  if (write_errno == 0 && ferror (stdout))
    write_errno = errno;

  return !ferror (stdout);
}

gboolean
sp_output_flush (void)
{
  fflush (stdout);
  return sp_output_is_open ();
}

gboolean
sp_output_finish (void)
{
  /* A reader that has had enough is no news to anybody. */
  if (!sp_output_flush () && write_errno != EPIPE)
    sp_output_complain ("The output could not be written: %s", g_strerror (write_errno));

  return sp_output_is_open ();
}

static gboolean
append_shortest (const GMatchInfo *match, GString *json, gpointer unused)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  g_autofree char *text = g_match_info_fetch (match, 0);
  double value = g_ascii_strtod (text, NULL);
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strtod (g_ascii_formatd (number, sizeof number, formats[i], value), NULL) == value)
      break;

  g_string_append (json, number);
  return FALSE;
}

/* JSON-GLib gives a fraction 17 digits, and so prints 2.579 as 2.5790000000000002. */
static char *
shorten_numbers (const char *json)
{
  static GRegex *outside_strings;

  if (outside_strings == NULL)
    outside_strings =
      g_regex_new ("\"(?:[^\"\\\\]++|\\\\.)*+\"(*SKIP)(*FAIL)|\\d++\\.\\d{6,}(?:e[-+]\\d+)?",
                   G_REGEX_RAW, 0, NULL);

  return g_regex_replace_eval (outside_strings, json, -1, 0, 0, append_shortest, NULL, NULL);
}

char *
sp_output_format_json (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autofree char *json = json_to_string (node, FALSE);
  g_autofree char *shortened = shorten_numbers (json);
  GString *line = g_string_new (shortened);

  /* JSON-GLib 1.6 escapes every control character but the last. */
  g_string_replace (line, "\x1f", "\\u001f", 0);
  return g_string_free (line, FALSE);
}

void
sp_output_print_json (JsonObject *object)
{
  g_autofree char *line = sp_output_format_json (object);

  puts (line);
}

char *
sp_output_format_value (JsonNode *value)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (JSON_NODE_HOLDS_NULL (value))
    return g_strdup ("");
  if (json_node_get_value_type (value) == G_TYPE_STRING)
    return json_node_dup_string (value);
  if (json_node_get_value_type (value) == G_TYPE_DOUBLE)
    return g_strdup (g_ascii_formatd (number, sizeof number, "%.3f", json_node_get_double (value)));

  return json_to_string (value, FALSE);
}

static void
append_csv_key (JsonObject *object, const char *key, JsonNode *value, gpointer line)
{
  g_string_append_printf (line, ",%s", key);
}

static void
append_csv_value (JsonObject *object, const char *key, JsonNode *value, gpointer line)
{
  g_autofree char *text = sp_output_format_value (value);
  g_autoptr (GString) cell = g_string_new (text);

  /* A spreadsheet would run it as a formula. */
  if (*text != '\0' && strchr ("=+-@\t\r", *text) != NULL)
    g_string_prepend_c (cell, '\'');

  /* Where the decimal mark is a comma, a spreadsheet splits at semicolons. */
  if (strpbrk (text, ",;\"\t\r\n") != NULL)
    {
      g_string_replace (cell, "\"", "\"\"", 0);
      g_string_append_c (g_string_prepend_c (cell, '"'), '"');
    }

  g_string_append_printf (line, ",%s", cell->str);
}

static void
print_csv_line (JsonObject *object, JsonObjectForeach append)
{
  g_autoptr (GString) line = g_string_new (NULL);

  json_object_foreach_member (object, append, line);
  puts (line->str + strlen (","));
}

void
sp_output_print_csv_keys (JsonObject *object)
{
  print_csv_line (object, append_csv_key);
}

void
sp_output_print_csv (JsonObject *object)
{
  print_csv_line (object, append_csv_value);
}

void
sp_output_set_thousandths (JsonObject *object, const char *key, gint64 thousandths)
{
  sp_output_set_ratio (object, key, thousandths >= 0 ? thousandths / 1000.0 : NAN);
}

void
sp_output_set_count (JsonObject *object, const char *key, gint64 count)
{
  if (count >= 0)
    json_object_set_int_member (object, key, count);
  else
    json_object_set_null_member (object, key);
}

void
sp_output_set_text (JsonObject *object, const char *key, const char *text)
{
  if (text != NULL)
    json_object_set_string_member (object, key, text);
  else
    json_object_set_null_member (object, key);
}

void
sp_output_set_date (JsonObject *object, const char *key, gint64 date_us)
{
  g_autoptr (GDateTime) date =
    date_us != 0 ? g_date_time_new_from_unix_utc (date_us / G_USEC_PER_SEC) : NULL;
  g_autofree char *text = date != NULL ? g_date_time_format_iso8601 (date) : NULL;

  sp_output_set_text (object, key, text);
}

void
sp_output_set_ratio (JsonObject *object, const char *key, double ratio)
{
  if (isfinite (ratio))
    json_object_set_double_member (object, key, round (ratio * 1000) / 1000);
  else
    json_object_set_null_member (object, key);
}

static JsonArray *
cell_to_json (int cell, SpSize size)
{
  JsonArray *pair = json_array_new ();

  json_array_add_int_element (pair, cell % size.width);
  json_array_add_int_element (pair, cell / size.width);
  return pair;
}

void
sp_output_set_cell (JsonObject *object, const char *key, int cell, SpSize size)
{
  json_object_set_array_member (object, key, cell_to_json (cell, size));
}

void
sp_output_set_cells (JsonObject *object, const char *key, const GArray *cells, SpSize size)
{
  JsonArray *list = json_array_new ();

  for (guint i = 0; i < cells->len; i++)
    json_array_add_array_element (list, cell_to_json (g_array_index (cells, int, i), size));

  json_object_set_array_member (object, key, list);
}

void
sp_output_set_size (JsonObject *object, SpSize size)
{
  json_object_set_int_member (object, "width", size.width);
  json_object_set_int_member (object, "height", size.height);
  json_object_set_int_member (object, "mines", size.mines);
}
