/* The replay viewer, with the coach. */

#include "app/replay/sp-replay-page.h"

#include <glib/gi18n.h>

#include "app/common/sp-widgets.h"
#include "app/model/sp-figures.h"
#include "app/model/sp-job.h"
#include "app/model/sp-new-game.h"
#include "app/pages/sp-hint-message.h"
#include "app/pages/sp-page-proof.h"
#include "app/pages/sp-side-header.h"
#include "app/panel/sp-scorecard.h"
#include "app/replay/sp-coach-list.h"
#include "app/replay/sp-progress-plot.h"
#include "app/replay/sp-speed-view.h"
#include "app/replay/sp-trail.h"
#include "app/replay/sp-transport.h"
#include "sp-config.h"

/* A view that jumped more often while the replay runs could not be watched. */
#define REST_AFTER_JUMP_US (400 * G_TIME_SPAN_MILLISECOND)

struct _SpReplayPage
{
  SpPage parent_instance;

  SpSideHeader *header;
  SpTransport *transport;
  GtkWidget *view;
  SpCounterGrid *counters;
  SpCoachList *coach;
  SpProgressPlot *plot;
  SpScorecard *scorecard;
  SpSpeedView *speed;
  GtkWidget *trail;

  SpRecord *record;  /* never changed, so threads may read it */
  SpPosition *blank; /* on show until the cursor is ready */
  SpJob *job;        /* loads, then reviews */
  SpReplayCursor *cursor;
  guint followed; /* the moment after the click that was last scrolled to */
  gint64 jumped_us;
  SpReport report;
  gboolean can_be_raced; /* a cell is opened in it */
  SpReview *review;
  const SpFinding *finding; /* the one on show */
  int wanted_kind;          /* of a finding that was asked for before the review, or -1 */
};

G_DEFINE_FINAL_TYPE (SpReplayPage, sp_replay_page, SP_TYPE_PAGE)

static const SpPlayback *
get_playback (SpReplayPage *self)
{
  return sp_replay_cursor_get_playback (self->cursor);
}

/* One jump that centres the play is calmer to watch than a nudge at every click. */
static void
show_click (SpReplayPage *self, int cell)
{
  SpBoard *board = sp_page_layout_get_board (SP_PAGE_LAYOUT (self));
  SpViewport viewport = *sp_board_get_viewport (board);
  int column = cell % viewport.size.width, row = cell / viewport.size.width;

  if (!sp_viewport_shows (&viewport, cell))
    {
      self->jumped_us = g_get_monotonic_time ();
      sp_viewport_centre (&viewport, column + 0.5, row + 0.5);
      sp_board_set_viewport (board, &viewport);
    }
  sp_board_place_cursor (board, cell, sp_board_get_cursor_visible (board));
}

/* Only a click scrolls the board, so the player is free to look around between two. */
static void
follow_play (SpReplayPage *self)
{
  const SpPlayback *playback = get_playback (self);
  guint moment = sp_playback_get_moment (playback);

  if (sp_transport_is_running (self->transport) &&
      g_get_monotonic_time () - self->jumped_us < REST_AFTER_JUMP_US)
    return;

  for (guint i = moment; i-- > 0;)
    {
      SpEvent event = sp_record_get_event (self->record, i);
      int cell = sp_event_is_click (event) ? sp_record_locate (self->record, event) : SP_NO_CELL;

      if (cell == SP_NO_CELL)
        continue;
      if (i + 1 != self->followed)
        show_click (self, cell);
      self->followed = i + 1;
      return;
    }
}

static void
follow_cursor (SpReplayPage *self)
{
  if (self->finding != NULL)
    sp_scene_clear_signs (sp_page_get_scene (SP_PAGE (self)));
  self->finding = NULL;

  follow_play (self);
  self->report.game = *sp_playback_get_metrics (get_playback (self));
  sp_scorecard_show (self->scorecard, &self->report, self->review);
  sp_counter_grid_show (self->counters, &(SpReading){ self->report, .is_whole = TRUE });
  sp_progress_plot_set_time (self->plot, self->report.game.time_ms);
  gtk_widget_set_visible (self->trail, TRUE);
  gtk_widget_queue_draw (self->trail);
  sp_page_refresh (SP_PAGE (self));
}

/* The coach */

static void
show_finding (SpReplayPage *self, const SpFinding *finding)
{
  SpPage *page = SP_PAGE (self);

  sp_transport_stop_at (self->transport, finding->event);
  sp_advisor_dismiss (sp_page_get_advisor (page));
  self->finding = finding;
  gtk_widget_set_visible (self->trail, FALSE);
  sp_scene_show_explanation (sp_page_get_scene (page), &finding->explanation);
  if (finding->fatal)
    sp_scene_show_fatal (sp_page_get_scene (page), finding->cell);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  sp_board_place_cursor (sp_page_layout_get_board (SP_PAGE_LAYOUT (self)), 0,
                         finding->cell != SP_NO_CELL);
  sp_page_proof_present (page, finding->cell, NULL);
}

/* Goes round at the end. SP_N_FINDING_KINDS stands for every kind but the trifles. */
static void
show_next_finding (SpReplayPage *self, SpFindingKind kind)
{
  GPtrArray *findings = sp_speed_view_get_findings (self->speed, kind);
  guint first = 0;

  if (findings == NULL)
    findings = self->review->findings;
  if (self->finding != NULL && g_ptr_array_find (findings, self->finding, &first))
    first++;
  else
    while (first < findings->len && ((SpFinding *) findings->pdata[first])->event <
                                      sp_playback_get_moment (get_playback (self)))
      first++;

  for (guint i = 0; i < findings->len; i++)
    {
      const SpFinding *finding = findings->pdata[(first + i) % findings->len];

      if (finding->kind == kind ||
          (kind == SP_N_FINDING_KINDS && finding->kind != SP_FINDING_WASTED_CLICK))
        {
          show_finding (self, finding);
          return;
        }
    }
}

static gpointer
review (gpointer record, SpJob *job, GError **error)
{
  return sp_review_new (record, sp_job_get_cancellable (job), sp_job_report, job, error);
}

static void
review_progressed (gpointer owner)
{
  SpReplayPage *self = owner;

  sp_coach_list_show_progress (self->coach, sp_job_get_fraction (self->job));
}

static void
reviewed (gpointer owner, gpointer result, const GError *error)
{
  SpReplayPage *self = owner;

  self->review = result;
  gtk_widget_set_visible (GTK_WIDGET (self->coach), result != NULL);
  if (result != NULL)
    sp_coach_list_show_review (self->coach, self->review);
  sp_scorecard_show (self->scorecard, &self->report, self->review);
  sp_timeline_set_review (sp_transport_get_timeline (self->transport), self->review);
  sp_page_refresh (owner);
  if (result != NULL && self->wanted_kind >= 0)
    show_next_finding (self, self->wanted_kind);
}

/* Loading */

typedef struct
{
  SpPlayback *playback;
  SpReport report;
} Reel;

static void
reel_free (gpointer reel)
{
  sp_playback_free (((Reel *) reel)->playback);
  g_free (reel);
}

static gpointer
load (gpointer record, SpJob *job, GError **error)
{
  Reel reel = { sp_playback_new (record), sp_report_measure (record) };

  return g_memdup2 (&reel, sizeof reel);
}

/* A finished game is there to be watched; an unfinished one, more likely to be played on. */
static void
loaded (gpointer owner, gpointer result, const GError *error)
{
  static const SpJobType review_job = {
    review,
    reviewed,
    (GDestroyNotify) sp_record_unref,
    (GDestroyNotify) sp_review_free,
    review_progressed,
  };
  SpReplayPage *self = owner;
  g_autofree Reel *reel = result;

  self->report = reel->report;
  self->can_be_raced = self->report.game.state != SP_STATE_READY;
  self->cursor = sp_replay_cursor_new (reel->playback, sp_page_get_scene (owner));
  sp_transport_set_replay_cursor (self->transport, self->cursor);
  self->trail = sp_trail_new (sp_page_layout_get_board (owner), self->cursor);
  sp_page_layout_add_overlay (owner, self->trail);
  sp_job_start (&self->job, &review_job, self, sp_record_ref (self->record));

  if (self->wanted_kind >= 0)
    sp_transport_stop_at (self->transport, 0);
  else if (sp_state_is_over (self->report.game.state))
    sp_transport_run (self->transport);
  else
    sp_transport_stop_at (self->transport, G_MAXUINT);
}

/* Actions */

/* From a finding of the coach for speed, it goes on to the next of that kind. */
static void
next_finding (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpReplayPage *self = data;
  SpFindingKind kind = self->finding != NULL ? self->finding->kind : SP_N_FINDING_KINDS;

  show_next_finding (
    self, sp_speed_view_get_findings (self->speed, kind) != NULL ? kind : SP_N_FINDING_KINDS);
}

static void
show_first_finding (GSimpleAction *action, GVariant *kind, gpointer data)
{
  SpReplayPage *self = data;

  self->wanted_kind = g_variant_get_int32 (kind);
  if (self->review != NULL)
    show_next_finding (self, self->wanted_kind);
}

static void
close_finding (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  follow_cursor (self);
}

static void
hint (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sp_transport_stop (SP_REPLAY_PAGE (self)->transport);
  sp_page_advance_hint (self);
}

static void
play_from_here (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpReplayPage *self = data;
  SpStart start = { SP_START_REPLAY, .record = self->record,
                    .n_events = sp_playback_get_moment (get_playback (self)),
                    .time_ms = sp_replay_cursor_get_time_ms (self->cursor) };

  g_signal_emit_by_name (self, "play", &start);
}

static void
race (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_signal_emit_by_name (self, "play",
                         &(SpStart){ SP_START_RACE, .record = SP_REPLAY_PAGE (self)->record });
}

/* SpPage */

static void
sp_replay_page_input (SpPage *page, SpEvent event)
{
  if (event.kind == SP_EVENT_OPEN || event.kind == SP_EVENT_CHORD)
    gtk_widget_activate_action (GTK_WIDGET (page), "game.pause", NULL);
}

static void
sp_replay_page_update (SpPage *page)
{
  SpReplayPage *self = SP_REPLAY_PAGE (page);
  gboolean ready = self->cursor != NULL;

  sp_page_enable_action (page, "pause", ready);
  sp_page_enable_action (page, "previous-move", ready);
  sp_page_enable_action (page, "next-move", ready);
  sp_page_enable_action (page, "race", self->can_be_raced);
  sp_page_enable_action (page, "next-mark", self->review != NULL);
  sp_page_enable_action (page, "play-from-here",
                         ready && sp_record_get_layout (self->record) != NULL &&
                           !sp_state_is_over (self->report.game.state));
}

static void
sp_replay_page_describe (SpPage *page, SpPanel *panel)
{
  SpReplayPage *self = SP_REPLAY_PAGE (page);
  SpMessage message = { 0 };

  if (self->cursor == NULL)
    message = (SpMessage){ _ ("Loading the replay"), .is_busy = TRUE };
  else if (sp_advisor_get_show_probabilities (sp_page_get_advisor (page)))
    message = sp_hint_message_for_probabilities (sp_page_get_advisor (page));

  message.view = self->view;
  message.buttons[0] = (SpMessageButton){ _ ("Play from Here"), "game.play-from-here" };
  if (self->finding != NULL && sp_scene_get_explanation (sp_page_get_scene (page)) != NULL)
    {
      sp_page_proof_show (page, message, "game.close-finding");
      return;
    }

  message.buttons[1] = (SpMessageButton){ C_ ("button", "Race"), "game.race" };
  sp_panel_show (panel, &message);
}

static SpDocument *
sp_replay_page_dup_document (SpPage *page)
{
  return sp_document_new_game (SP_REPLAY_PAGE (page)->record);
}

static guint32
sp_replay_page_get_time_ms (SpPage *page)
{
  return SP_REPLAY_PAGE (page)->report.game.time_ms;
}

/* GObject */

static void
sp_replay_page_dispose (GObject *object)
{
  SpReplayPage *self = SP_REPLAY_PAGE (object);

  sp_job_cancel (&self->job);

  G_OBJECT_CLASS (sp_replay_page_parent_class)->dispose (object);
}

/* The widgets borrow these, so they go last. */
static void
sp_replay_page_finalize (GObject *object)
{
  SpReplayPage *self = SP_REPLAY_PAGE (object);

  g_clear_pointer (&self->review, sp_review_free);
  g_clear_pointer (&self->cursor, sp_replay_cursor_free);
  sp_position_unref (self->blank);
  sp_record_unref (self->record);

  G_OBJECT_CLASS (sp_replay_page_parent_class)->finalize (object);
}

static void
sp_replay_page_class_init (SpReplayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SpPageClass *page_class = SP_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_replay_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = sp_replay_page_finalize;
  page_class->input = sp_replay_page_input;
  page_class->update = sp_replay_page_update;
  page_class->describe = sp_replay_page_describe;
  page_class->dup_document = sp_replay_page_dup_document;
  page_class->get_time_ms = sp_replay_page_get_time_ms;

  g_type_ensure (SP_TYPE_COACH_LIST);
  g_type_ensure (SP_TYPE_SCORECARD);
  g_type_ensure (SP_TYPE_PROGRESS_PLOT);
  g_type_ensure (SP_TYPE_SIDE_HEADER);
  g_type_ensure (SP_TYPE_SPEED_VIEW);
  g_type_ensure (SP_TYPE_TRANSPORT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_APP_PATH "/replay/sp-replay-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SpReplayPage, header);
  gtk_widget_class_bind_template_child (widget_class, SpReplayPage, transport);
  gtk_widget_class_bind_template_child (widget_class, SpReplayPage, view);
  gtk_widget_class_bind_template_child (widget_class, SpReplayPage, coach);
  gtk_widget_class_bind_template_child (widget_class, SpReplayPage, plot);
  gtk_widget_class_bind_template_child (widget_class, SpReplayPage, scorecard);
  gtk_widget_class_bind_template_child (widget_class, SpReplayPage, speed);
  gtk_widget_class_bind_template_callback (widget_class, follow_cursor);
  gtk_widget_class_bind_template_callback (widget_class, show_next_finding);
}

static void
sp_replay_page_init (SpReplayPage *self)
{
  static const GActionEntry entries[] = {
    { "next-mark", next_finding },        { "show-finding", show_first_finding, "i" },
    { "close-finding", close_finding },   { "hint", hint },
    { "play-from-here", play_from_here }, { "race", race },
  };
  GActionMap *actions = sp_page_get_actions (SP_PAGE (self));

  gtk_widget_init_template (GTK_WIDGET (self));
  self->wanted_kind = -1;
  self->counters = sp_panel_add_counters (sp_page_layout_get_panel (SP_PAGE_LAYOUT (self)));
  sp_panel_add_view (sp_page_layout_get_panel (SP_PAGE_LAYOUT (self)), self->view);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  sp_transport_add_actions (self->transport, actions);
  sp_follow (self, sp_transport_get_timeline (self->transport), "finding-chosen",
             G_CALLBACK (show_finding));
}

static void
set_title (SpReplayPage *self)
{
  const SpRecordInfo *info = sp_record_get_info (self->record);
  g_autofree char *date = info->date_us != 0 ? sp_figures_format_date (info->date_us) : NULL;
  g_autofree char *size = sp_figures_format_category (sp_category_of (self->record));
  g_autofree char *subtitle = g_strjoin (" · ", size, date, NULL);

  sp_side_header_set_title (self->header, info->player != NULL ? info->player : _ ("Replay"),
                            subtitle);
}

SpPage *
sp_replay_page_new (const SpRecord *record, SpStore *store)
{
  static const SpJobType load_job = {
    load,
    loaded,
    (GDestroyNotify) sp_record_unref,
    reel_free,
    (void (*) (gpointer)) sp_page_refresh,
  };
  SpReplayPage *self = g_object_new (SP_TYPE_REPLAY_PAGE, NULL);

  self->record = sp_record_copy (record, G_MAXUINT);
  self->blank = sp_position_new (sp_record_get_size (record));
  sp_timeline_set_duration (sp_transport_get_timeline (self->transport),
                            sp_record_get_duration_ms (record));
  sp_progress_plot_load (self->plot, self->record, store);
  sp_speed_view_load (self->speed, self->record, SP_PAGE_LAYOUT (self));
  sp_scene_show (sp_page_get_scene (SP_PAGE (self)), self->blank, NULL, SP_STATE_READY);
  sp_board_place_cursor (sp_page_layout_get_board (SP_PAGE_LAYOUT (self)), 0, FALSE);
  set_title (self);
  sp_page_refresh (SP_PAGE (self));
  sp_job_start (&self->job, &load_job, self, sp_record_ref (self->record));
  return SP_PAGE (self);
}
