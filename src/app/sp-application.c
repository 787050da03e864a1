/* The application. A launch checks its own arguments first, file included, so that a mistake is
 * told on its own terminal and needs no display. Only then does it go to the window. */

#include "app/sp-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "app/common/sp-gtk-repairs.h"
#include "app/model/sp-settings.h"
#include "app/model/sp-tournament.h"
#include "app/sp-environment.h"
#include "app/sp-opener.h"
#include "core/sp-error.h"
#include "formats/sp-formats.h"
#include "solver/generating/sp-minelayer.h"
#include "sp-config.h"

struct _SpApplication
{
  AdwApplication parent_instance;

  SpWindow *window; /* weak */
  SpOpener *opener;
  GPtrArray *documents; /* of this process's own FILE, until the window has them */
};

G_DEFINE_FINAL_TYPE (SpApplication, sp_application, ADW_TYPE_APPLICATION)

static const GOptionEntry option_entries[] = {
  { "size", 0, 0, G_OPTION_ARG_STRING, NULL,
    /* Translators: keep the three English names; they are typed as they are. */
    N_ ("Start a game of this size: beginner, intermediate, expert, or such as 30x16x99"),
    N_ ("SIZE") },
  { "grid", 0, 0, G_OPTION_ARG_STRING, NULL,
    /* Translators: keep the four English names; they are typed as they are. */
    N_ ("Start a game on this grid: square, hex, square-wrap or hex-wrap"), N_ ("GRID") },
  { "seed", 0, 0, G_OPTION_ARG_STRING, NULL,
    N_ ("Lay the mines from this number, the same way each time"), "N" },
  { "mode", 0, 0, G_OPTION_ARG_STRING, NULL,
    /* Translators: keep the three English names; they are typed as they are. */
    N_ ("Start a game in this mode: classic, fair or strict"), N_ ("MODE") },
  { "no-guess", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Start a game that needs no guess") },
  { "3bv", 0, 0, G_OPTION_ARG_STRING, NULL,
    N_ ("Practise boards with a 3BV in this range; either end may be left out"), N_ ("MIN-MAX") },
  { "daily", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Start today’s daily board") },
  { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version") },
  { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[FILE]") },
  { NULL },
};

typedef struct
{
  SpSize size; /* all zero if not given */
  SpGrid grid;
  gboolean has_grid;
  guint64 seed;
  gboolean has_seed;
  SpMode mode;
  gboolean has_mode;
  gboolean no_guess;
  SpBbbvRange bbbv;
  const char *path;
} Request;

static gboolean
is_for_new_game (const Request *request)
{
  return request->size.mines > 0 || request->has_grid || request->has_seed || request->has_mode ||
         request->no_guess || sp_bbbv_range_is_set (request->bbbv);
}

/* All zero for the preferred one. The settings must be open. */
static SpSize
get_size (const Request *request)
{
  return request->has_grid && request->size.mines == 0 ? sp_settings_get_size_on (request->grid)
                                                       : request->size;
}

static gboolean
read_mode (const char *text, SpMode *mode, GError **error)
{
  for (*mode = SP_MODE_CLASSIC; *mode <= SP_MODE_STRICT; ++*mode)
    if (g_str_equal (text, sp_mode_get_id (*mode)))
      return TRUE;

  /* Translators: keep the three English names; they are typed as they are. */
  return sp_fail (error, SP_ERROR_INVALID, _ ("“%s” is not a mode: use classic, fair or strict"),
                  text);
}

static gboolean
read_request (GVariantDict *options, Request *request, GError **error)
{
  g_autofree const char **paths = NULL;
  const char *size, *grid, *seed, *mode, *bbbv;

  *request = (Request){ .no_guess = g_variant_dict_contains (options, "no-guess") };
  request->has_grid = g_variant_dict_lookup (options, "grid", "&s", &grid);
  if (request->has_grid && (request->grid = sp_grid_find (grid)) == SP_N_GRIDS)
    return sp_fail (error, SP_ERROR_INVALID,
                    /* Translators: keep the four English names; they are typed as they are. */
                    _ ("“%s” is not a grid: use square, hex, square-wrap or hex-wrap"), grid);

  if (g_variant_dict_lookup (options, "size", "&s", &size) &&
      !sp_size_parse (size, request->grid, &request->size, error))
    return FALSE;

  if (g_variant_dict_lookup (options, "3bv", "&s", &bbbv) &&
      !sp_bbbv_range_parse (bbbv, &request->bbbv, error))
    return FALSE;

  request->has_mode = g_variant_dict_lookup (options, "mode", "&s", &mode);
  if (request->has_mode && !read_mode (mode, &request->mode, error))
    return FALSE;

  request->has_seed = g_variant_dict_lookup (options, "seed", "&s", &seed);
  if (request->has_seed &&
      !g_ascii_string_to_unsigned (seed, 10, 0, G_MAXUINT64, &request->seed, NULL))
    return sp_fail (error, SP_ERROR_INVALID, _ ("“%s” is not a seed: use a whole number from 0 up"),
                    seed);

  g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &paths);
  if ((paths != NULL) + g_variant_dict_contains (options, "daily") + is_for_new_game (request) > 1)
    return sp_fail (error, SP_ERROR_INVALID,
                    _ ("A file, --daily and the options of a new game cannot be given together"));
  if (paths == NULL)
    return TRUE;

  request->path = paths[0];
  return paths[1] == NULL ||
         sp_fail (error, SP_ERROR_INVALID, _ ("Only one file can be opened at a time"));
}

/* In the launching process */

/* Standard input cannot be read twice, so a running window gets it as text. That has no place for
 * the reader's notes, which go to the terminal. */
static void
forward_as_text (const GPtrArray *documents, GVariantDict *options)
{
  static const char *const names[] = {
    [SP_DOCUMENT_GAME] = "-.sapper",
    [SP_DOCUMENT_BOARD] = "-.board",
    [SP_DOCUMENT_POSITION] = "-.mine",
    [SP_DOCUMENT_SCORES] = "-.sapper",
  };
  const SpDocument *document = documents->pdata[0];
  g_autofree char *notes = sp_opener_dup_notes (documents);
  g_autoptr (GBytes) bytes =
    sp_formats_write (document, sp_formats_find (names[document->kind]), NULL, NULL);
  g_autofree char *text =
    bytes ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) : NULL;

  if (notes != NULL)
    g_printerr ("%s\n", notes);
  g_variant_dict_insert (options, "text", "s", text != NULL ? text : "");
}

static gboolean
open_settings (GError **error)
{
  g_autofree char *schema_dir = sp_environment_find_schemas ();

  return sp_settings_open (schema_dir, error);
}

static gboolean
check_range (const Request *request, GError **error)
{
  SpRecipe recipe = { .bbbv = request->bbbv };

  if (!sp_bbbv_range_is_set (request->bbbv))
    return TRUE;
  if (!open_settings (error))
    return FALSE;

  recipe.safety = sp_settings_get_rules ().safety;
  recipe.size = get_size (request);
  if (recipe.size.mines == 0)
    recipe.size = sp_settings_get_size ();
  return sp_minelayer_check_range (recipe, NULL, error);
}

static gboolean
check_arguments (SpApplication *self, GVariantDict *options, GError **error)
{
  Request request;

  if (!read_request (options, &request, error) || !check_range (&request, error))
    return FALSE;
  if (request.path == NULL)
    return TRUE;

  self->documents = sp_formats_load_path (request.path, error);
  if (self->documents != NULL && g_str_equal (request.path, "-"))
    forward_as_text (self->documents, options);
  return self->documents != NULL;
}

static void
tell_running_window (GApplication *application, const char *message)
{
  g_autofree char *text = g_utf8_make_valid (message, -1);

  if (!gtk_init_check () || !g_application_register (application, NULL, NULL) ||
      !g_application_get_is_remote (application))
    return;

  g_action_group_activate_action (G_ACTION_GROUP (application), "complain",
                                  g_variant_new_string (text));
  g_dbus_connection_flush_sync (g_application_get_dbus_connection (application), NULL, NULL);
}

static int
sp_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autoptr (GError) error = NULL;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("sapper %s\n", SP_VERSION);
      return EXIT_SUCCESS;
    }

  if (!check_arguments (SP_APPLICATION (application), options, &error))
    tell_running_window (application, error->message);
  else if (!gtk_init_check ())
    sp_fail (&error, SP_ERROR_UNSUPPORTED,
             _ ("No display is available: Sapper needs a Wayland or X11 desktop"));
  else if (open_settings (&error))
    return -1;

  g_printerr ("sapper: %s\n", error->message);
  return EXIT_FAILURE;
}

/* In the process with the window */

static void
sp_application_activate (GApplication *application)
{
  SpApplication *self = SP_APPLICATION (application);

  if (self->window == NULL)
    {
      g_set_weak_pointer (&self->window, sp_window_new (GTK_APPLICATION (self)));
      self->opener = sp_opener_attach (self->window);
    }

  gtk_window_present (GTK_WINDOW (self->window));
}

static int
sp_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  SpApplication *self = SP_APPLICATION (application);
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  g_autoptr (GPtrArray) documents = g_steal_pointer (&self->documents);
  const char *text;
  Request request;

  if (!read_request (options, &request, NULL))
    return EXIT_FAILURE;

  g_application_activate (application);
  if (documents != NULL)
    sp_opener_show (self->opener, documents);
  else if (g_variant_dict_lookup (options, "text", "&s", &text))
    sp_opener_open_text (self->opener, text);
  else if (request.path != NULL)
    {
      g_autoptr (GFile) file =
        g_application_command_line_create_file_for_arg (command_line, request.path);

      sp_opener_open_file (self->opener, file);
    }
  else if (g_variant_dict_contains (options, "daily"))
    sp_window_start (self->window, (SpStart){ SP_START_DAILY });
  else if (is_for_new_game (&request))
    sp_window_start (self->window,
                     (SpStart){ SP_START_NEW, get_size (&request), request.no_guess,
                                request.has_seed ? &request.seed : NULL,
                                request.has_mode ? &request.mode : NULL, request.bbbv });

  return EXIT_SUCCESS;
}

static void
complain (GSimpleAction *action, GVariant *message, gpointer data)
{
  SpApplication *self = data;

  if (self->window != NULL)
    sp_window_complain (self->window, _ ("That could not be opened"),
                        g_variant_get_string (message, NULL));
}

/* Every way out closes the window, which is what saves. */
static void
quit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpApplication *self = data;

  if (self->window != NULL)
    sp_window_close (self->window);
}

static gboolean
signalled (gpointer data)
{
  SpApplication *self = data;

  if (self->window != NULL)
    sp_window_close_now (self->window);
  return G_SOURCE_REMOVE;
}

static void
sp_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = { { "quit", quit }, { "complain", complain, "s" } };

  /* Done first, it parses its style sheet while a thread of GTK's reads the icon theme. In its
   * usual place it waits for that thread, which adds a fourteenth to the launch. */
  adw_init ();
  G_APPLICATION_CLASS (sp_application_parent_class)->startup (application);

  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries),
                                   application);
  g_unix_signal_add (SIGTERM, signalled, application);
  g_unix_signal_add (SIGINT, signalled, application);
  gtk_window_set_default_icon_name (SP_APP_ID);
  sp_tournament_follow_switch ();
  sp_gtk_repairs_install ();
}

static void
sp_application_finalize (GObject *object)
{
  g_clear_weak_pointer (&SP_APPLICATION (object)->window);
  g_clear_pointer (&SP_APPLICATION (object)->documents, g_ptr_array_unref);

  G_OBJECT_CLASS (sp_application_parent_class)->finalize (object);
}

static void
sp_application_class_init (SpApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_application_finalize;
  application_class->handle_local_options = sp_application_handle_local_options;
  application_class->startup = sp_application_startup;
  application_class->activate = sp_application_activate;
  application_class->command_line = sp_application_command_line;
}

static void
sp_application_init (SpApplication *self)
{
  g_application_add_main_option_entries (G_APPLICATION (self), option_entries);
  g_application_set_option_context_summary (
    G_APPLICATION (self), _ ("Play Minesweeper. A board file starts a game, a replay opens in the "
                             "viewer and a position in analysis."));
}

GApplication *
sp_application_new (void)
{
  return g_object_new (SP_TYPE_APPLICATION, "application-id", SP_APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
