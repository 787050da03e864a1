/* The coach for speed in the viewer's panel. */

#include "app/replay/sp-speed-view.h"

#include <glib/gi18n.h>

#include "app/common/sp-label.h"
#include "app/common/sp-widgets.h"
#include "app/model/sp-job.h"
#include "app/replay/sp-coach-list.h"
#include "app/replay/sp-speed-overlay.h"
#include "sp-config.h"

#define MARK_PX 14

/* Longer figures leave the titles no room, unless the table has smaller text. */
#define MOST_CLICKS_IN_FULL_SIZE 9999

struct _SpSpeedView
{
  AdwBin parent_instance;

  GtkExpander *expander;
  SpCoachList *list;
  GtkWidget *reviewed; /* all that waits for the review */
  GtkLabel *saving;
  GtkGrid *table;
  GtkWidget *partial_note;
  GtkBox *switches;

  SpPageLayout *page;
  SpRecord *record;
  SpJob *job;
  SpSpeedReview *review;
  SpSpeedOverlay *overlay;
  GtkCheckButton *maps[SP_N_MAPS];
};

G_DEFINE_FINAL_TYPE (SpSpeedView, sp_speed_view, ADW_TYPE_BIN)

static guint kind_chosen_signal;

GPtrArray *
sp_speed_view_get_findings (SpSpeedView *self, SpFindingKind kind)
{
  return self->review != NULL && kind < SP_N_FINDING_KINDS && self->review->counts[kind] > 0
           ? self->review->findings
           : NULL;
}

static void
choose_kind (SpSpeedView *self, SpFindingKind kind)
{
  g_signal_emit (self, kind_chosen_signal, 0, kind);
}

/* The table, which is also the legend of the click maps */

static void
draw_mark (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer use)
{
  sp_speed_map_draw_click (cr, SP_MAP_CLICKS, GPOINTER_TO_INT (use), width / 2.0, height / 2.0,
                           MARK_PX / 3.0);
}

/* A screen reader hears the whole row at its title. */
static void
add_row (SpSpeedView *self, int row, const char *title, int played, int zini)
{
  g_autofree char *played_text = g_strdup_printf ("%d", played);
  g_autofree char *zini_text = g_strdup_printf ("%d", zini);
  /* Translators: spoken; a kind of click, and how many of them the game took, and ZiNi. */
  g_autofree char *name = g_strdup_printf (_ ("%s: %d, against ZiNi’s %d"), title, played, zini);
  const char *texts[] = { title, played_text, zini_text };

  for (int column = 0; column < (int) G_N_ELEMENTS (texts); column++)
    {
      GtkLabel *label = sp_label_new (row > SP_N_USES ? "card-title" : NULL, FALSE);

      sp_label_show (label, texts[column]);
      if (column > 0)
        g_object_set (label, "wrap", FALSE, "xalign", 1.0, NULL);
      else
        sp_widget_set_accessible_name (label, name);
      gtk_grid_attach (self->table, GTK_WIDGET (label), 1 + column, row, 1, 1);
    }
}

static void
fill_table (SpSpeedView *self)
{
  static const char *const titles[SP_N_USES] = {
    [SP_USE_OPEN] = NC_ ("clicks", "Opens"),
    [SP_USE_FLAG] = NC_ ("clicks", "Flags"),
    [SP_USE_CHORD] = NC_ ("clicks", "Chords"),
    [SP_USE_UNPAID_FLAG] = NC_ ("clicks", "Unpaid flags"),
    [SP_USE_NONE] = NC_ ("clicks", "No effect"),
  };
  const int *played = self->review->played.counts, *zini = self->review->zini.counts;
  int n_played = 0, n_zini = 0;

  for (SpClickUse use = 0; use < SP_N_USES; use++)
    {
      GtkDrawingArea *mark =
        g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", MARK_PX, "accessible-role",
                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

      gtk_drawing_area_set_draw_func (mark, draw_mark, GINT_TO_POINTER (use), NULL);
      gtk_grid_attach (self->table, GTK_WIDGET (mark), 0, 1 + use, 1, 1);
      add_row (self, 1 + use, g_dpgettext2 (NULL, "clicks", titles[use]), played[use], zini[use]);
      n_played += played[use];
      n_zini += zini[use];
    }

  add_row (self, 1 + SP_N_USES, C_ ("clicks", "In all"), n_played, n_zini);
  sp_widget_set_css_class (GTK_WIDGET (self->table), "caption",
                           MAX (n_played, n_zini) > MOST_CLICKS_IN_FULL_SIZE);
}

/* The maps */

static void
show_maps (SpSpeedView *self)
{
  guint maps = 0;

  for (SpMap map = 0; map < SP_N_MAPS && gtk_expander_get_expanded (self->expander); map++)
    maps |= gtk_check_button_get_active (self->maps[map]) << map;

  sp_speed_overlay_set_maps (self->overlay, maps);
}

static void
add_switches (SpSpeedView *self)
{
  static const char *const titles[SP_N_MAPS] = {
    [SP_MAP_OPENINGS] = N_ ("Openings"),
    [SP_MAP_PATH] = N_ ("The whole path"),
    [SP_MAP_CLICKS] = N_ ("The game’s clicks"),
    [SP_MAP_ZINI] = N_ ("ZiNi’s clicks, in green"),
  };

  for (SpMap map = 0; map < SP_N_MAPS; map++)
    {
      GtkLabel *label = sp_label_new (NULL, FALSE);

      sp_label_show (label, _ (titles[map]));
      self->maps[map] =
        g_object_new (GTK_TYPE_CHECK_BUTTON, "child", label, "focus-on-click", FALSE, NULL);
      sp_widget_set_accessible_name (self->maps[map], _ (titles[map]));
      sp_follow (self, self->maps[map], "toggled", G_CALLBACK (show_maps));
      gtk_box_append (self->switches, GTK_WIDGET (self->maps[map]));
    }
}

/* The review */

static gpointer
review (gpointer record, SpJob *job, GError **error)
{
  return sp_speed_review_new (record);
}

static void
reviewed (gpointer owner, gpointer result, const GError *error)
{
  SpSpeedView *self = owner;
  int n_saved = ((SpSpeedReview *) result)->clicks_to_save;
  g_autofree char *saving =
    g_strdup_printf (ngettext ("The missed chords would have saved %d click.",
                               "The missed chords would have saved %d clicks.", n_saved),
                     n_saved);

  self->review = result;
  self->overlay =
    sp_speed_overlay_new (sp_page_layout_get_board (self->page), self->record, self->review);
  sp_page_layout_add_overlay (self->page, GTK_WIDGET (self->overlay));
  sp_coach_list_show_counts (self->list, self->review->counts);
  sp_label_show (self->saving, n_saved > 0 ? saving : _ ("No chord was missed."));
  fill_table (self);
  add_switches (self);
  gtk_widget_set_visible (self->partial_note, !self->review->is_whole);
  gtk_widget_set_visible (self->reviewed, TRUE);
}

static void
follow_expander (SpSpeedView *self)
{
  static const SpJobType review_job = { review, reviewed, (GDestroyNotify) sp_record_unref,
                                        (GDestroyNotify) sp_speed_review_unref };

  if (self->review != NULL)
    show_maps (self);
  else if (self->job == NULL && gtk_expander_get_expanded (self->expander))
    sp_job_start (&self->job, &review_job, self, sp_record_ref (self->record));
}

void
sp_speed_view_load (SpSpeedView *self, SpRecord *record, SpPageLayout *page)
{
  if (sp_record_get_layout (record) == NULL)
    return;

  self->record = sp_record_ref (record);
  self->page = page;
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  sp_follow (self, self->expander, "notify::expanded", G_CALLBACK (follow_expander));
  sp_expander_remember (self->expander, "speed-coach-open");
}

/* GObject */

static void
sp_speed_view_dispose (GObject *object)
{
  SpSpeedView *self = SP_SPEED_VIEW (object);

  sp_job_cancel (&self->job);
  g_clear_pointer (&self->review, sp_speed_review_unref);
  g_clear_pointer (&self->record, sp_record_unref);

  G_OBJECT_CLASS (sp_speed_view_parent_class)->dispose (object);
}

static void
sp_speed_view_class_init (SpSpeedViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_speed_view_dispose;
  kind_chosen_signal = g_signal_new ("kind-chosen", SP_TYPE_SPEED_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  g_type_ensure (SP_TYPE_COACH_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_APP_PATH "/replay/sp-speed-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SpSpeedView, expander);
  gtk_widget_class_bind_template_child (widget_class, SpSpeedView, list);
  gtk_widget_class_bind_template_child (widget_class, SpSpeedView, reviewed);
  gtk_widget_class_bind_template_child (widget_class, SpSpeedView, saving);
  gtk_widget_class_bind_template_child (widget_class, SpSpeedView, table);
  gtk_widget_class_bind_template_child (widget_class, SpSpeedView, partial_note);
  gtk_widget_class_bind_template_child (widget_class, SpSpeedView, switches);
  gtk_widget_class_bind_template_callback (widget_class, choose_kind);
}

static void
sp_speed_view_init (SpSpeedView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
