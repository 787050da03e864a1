/* The panel's view of a game that has ended. */

#include "app/play/sp-result-view.h"

#include <glib/gi18n.h>

#include "app/common/sp-card.h"
#include "app/common/sp-label.h"
#include "app/common/sp-widgets.h"
#include "app/daily/sp-daily-card.h"
#include "app/model/sp-challenge.h"
#include "app/model/sp-ending-text.h"
#include "app/model/sp-figures.h"
#include "app/model/sp-learn-actions.h"
#include "app/panel/sp-scorecard.h"
#include "app/play/sp-time-bars.h"
#include "sp-config.h"

struct _SpResultView
{
  GtkBox parent_instance;

  GtkWidget *win;
  GtkLabel *title;
  GtkLabel *time;
  GtkLabel *sentence;
  SpTimeBars *bars;
  GtkButton *why_button;
  SpCard *record_card;
  SpCard *challenge_card;
  GtkLabel *daily_line;
  SpCard *fair_card; /* the forced guesses, or the offer */
  SpCard *first_coach_card;
  SpCard *second_coach_card;
  SpCard *mistakes_card;
  SpScorecard *scorecard;
  GtkWidget *daily_card; /* made when first needed */

  SpDaily *daily;
};

G_DEFINE_FINAL_TYPE (SpResultView, sp_result_view, GTK_TYPE_BOX)

static void
show_card (SpCard *card, const char *title, const char *subtitle)
{
  gtk_widget_set_visible (GTK_WIDGET (card), subtitle != NULL);
  if (subtitle != NULL)
    sp_card_set_text (card, title, subtitle);
}

static void
show_win (SpResultView *self, const SpEnding *ending, const char *sentence)
{
  g_autofree char *time = sp_figures_format_result (ending->time_ms);

  sp_label_show (self->title, sp_ending_get_title (ending));
  sp_label_show (self->time, time);
  sp_label_show (self->sentence, sentence);
}

static void
show_bars (SpResultView *self, const SpEnding *ending)
{
  gboolean compares = ending->is_judged && ending->flaw == SP_FLAW_NONE &&
                      ending->counted_ms == ending->report.game.time_ms &&
                      sp_recent_get_usual_ms (&ending->earlier) >= 0;

  gtk_widget_set_visible (GTK_WIDGET (self->bars), compares);
  if (compares)
    sp_time_bars_show (self->bars, &ending->earlier, ending->time_ms);
}

static void
show_coach_line (SpCard *card, const SpCoachLine *line)
{
  g_autofree char *title = sp_figures_count_findings (line->kind, line->count);
  g_autofree char *time = sp_figures_format_clock (line->first_ms);
  g_autofree char *action = g_strdup_printf ("game.watch-finding(%d)", line->kind);
  /* Translators: under a title such as “2 wrong flags”; %s is a time on the game’s clock. */
  g_autofree char *when =
    g_strdup_printf (line->count > 1 ? _ ("The first at %s") : _ ("At %s"), time);

  show_card (card, title, when);
  sp_card_set_action (card, _ ("Show"), action);
}

static void
show_coach (SpResultView *self, const SpEnding *ending)
{
  SpCard *cards[SP_MAX_COACH_LINES] = { self->first_coach_card, self->second_coach_card };
  SpCoachLine lines[SP_MAX_COACH_LINES];
  int n_lines = sp_ending_list_coach_lines (ending, lines);
  gboolean is_clean = n_lines == 0 && ending->won && ending->is_own_work &&
                      ending->review != NULL && ending->review->complete &&
                      !gtk_widget_get_visible (GTK_WIDGET (self->fair_card));

  for (int i = 0; i < SP_MAX_COACH_LINES; i++)
    if (i < n_lines)
      show_coach_line (cards[i], &lines[i]);
    else if (i == 0 && is_clean)
      {
        show_card (cards[i], _ ("A clean game"), _ ("No guess and no wrong flag"));
        sp_card_set_action (cards[i], NULL, NULL);
      }
    else
      show_card (cards[i], NULL, NULL);
}

/* A mistake with no puzzles of its own, such as a careless flag, has its lesson. */
static void
show_mistakes (SpResultView *self, const SpReview *review, SpGrid grid)
{
  SpPatterns missed = review != NULL ? review->missed : 0;
  gboolean has_puzzles = (missed & sp_patterns_with_puzzles (grid)) != 0;
  g_autofree char *list = missed != 0 ? sp_figures_list_patterns (missed) : NULL;
  g_autofree char *action = has_puzzles ? sp_learn_action_for_puzzles (missed, grid)
                                        : sp_learn_action_for_lesson (SP_PATTERN_FLAGS);

  show_card (self->mistakes_card, _ ("What you missed"), list);
  sp_card_set_action (self->mistakes_card, has_puzzles ? _ ("Practise") : _ ("Learn"), action);
}

static void
show_fair (SpResultView *self, const SpEnding *ending)
{
  g_autofree char *odds = sp_ending_dup_forced_odds (ending);
  g_autofree char *action = g_strdup_printf ("game.watch-finding(%d)", SP_FINDING_FORCED_GUESS);
  g_autofree char *title = NULL;

  if (odds == NULL)
    {
      show_card (self->fair_card, _ ("Never lose to luck"), sp_ending_get_offer (ending));
      sp_card_set_action (self->fair_card, _ ("Play Fair"), "game.mode::fair");
      return;
    }

  title =
    sp_figures_count_findings (SP_FINDING_FORCED_GUESS, ending->review->luck.forced.n_guesses);
  show_card (self->fair_card, title, odds);
  sp_card_set_action (self->fair_card, _ ("Show"), action);
}

static const char *
get_why_label (const SpVerdict *verdict)
{
  if (verdict == NULL)
    return NULL;

  return verdict->was_strict && verdict->kind == SP_VERDICT_SAFE_MOVE ? _ ("Show the Safe Move")
                                                                      : _ ("Show Why");
}

static void
show_daily (SpResultView *self, const SpRecord *record)
{
  gboolean is_daily = sp_record_get_info (record)->daily != 0;
  g_autofree char *line = is_daily ? sp_daily_dup_outcome (self->daily, record) : NULL;

  if (is_daily && self->daily_card == NULL)
    {
      self->daily_card = sp_daily_card_new (self->daily);
      gtk_box_insert_child_after (GTK_BOX (self), self->daily_card, GTK_WIDGET (self->daily_line));
    }

  sp_label_show (self->daily_line, line);
  if (self->daily_card != NULL)
    gtk_widget_set_visible (self->daily_card, is_daily);
}

void
sp_result_view_show (SpResultView *self, SpPanel *panel, const SpEnding *ending,
                     const SpRecord *record)
{
  g_autofree char *headline = sp_ending_dup_headline (ending);
  g_autofree char *sentence = sp_ending_dup_sentence (ending);
  g_autofree char *beaten = sp_ending_dup_record (ending);
  gboolean is_challenge = sp_challenge_has_time (record);
  SpMessage message = {
    .buttons = { { _ ("New Game"), "game.new", ending->won },
                 { _ ("Replay"), "game.watch" },
                 ending->won ? (SpMessageButton){ _ ("Share"), "game.share-result" }
                             : (SpMessageButton){ _ ("Undo"), "game.undo" } },
    .view = GTK_WIDGET (self),
    .headline = headline,
  };

  gtk_widget_set_visible (self->win, ending->won);
  show_bars (self, ending);
  if (ending->won)
    show_win (self, ending, sentence);
  else
    {
      message.title = sp_ending_get_title (ending);
      message.body = sentence;
    }

  sp_button_show (self->why_button, get_why_label (ending->verdict), "game.show-why");
  show_card (self->record_card, sp_ending_get_record_title (ending), beaten);
  show_card (self->challenge_card, is_challenge ? _ ("Challenge") : _ ("Race"), ending->challenge);
  sp_card_set_action (self->challenge_card, is_challenge ? NULL : _ ("Race Again"), "game.race");
  show_daily (self, record);
  show_fair (self, ending);
  show_coach (self, ending);
  show_mistakes (self, ending->is_own_work ? ending->review : NULL,
                 sp_record_get_size (record).grid);
  sp_scorecard_show (self->scorecard, ending->is_judged ? &ending->report : NULL, ending->review);
  sp_panel_show (panel, &message);
}

static void
sp_result_view_class_init (SpResultViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SP_TYPE_CARD);
  g_type_ensure (SP_TYPE_SCORECARD);
  g_type_ensure (SP_TYPE_TIME_BARS);
  gtk_widget_class_set_template_from_resource (widget_class, SP_APP_PATH "/play/sp-result-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SpResultView, win);
  gtk_widget_class_bind_template_child (widget_class, SpResultView, title);
  gtk_widget_class_bind_template_child (widget_class, SpResultView, time);
  gtk_widget_class_bind_template_child (widget_class, SpResultView, sentence);
  gtk_widget_class_bind_template_child (widget_class, SpResultView, bars);
  gtk_widget_class_bind_template_child (widget_class, SpResultView, why_button);
  gtk_widget_class_bind_template_child (widget_class, SpResultView, record_card);
  gtk_widget_class_bind_template_child (widget_class, SpResultView, challenge_card);
  gtk_widget_class_bind_template_child (widget_class, SpResultView, daily_line);
  gtk_widget_class_bind_template_child (widget_class, SpResultView, fair_card);
  gtk_widget_class_bind_template_child (widget_class, SpResultView, first_coach_card);
  gtk_widget_class_bind_template_child (widget_class, SpResultView, second_coach_card);
  gtk_widget_class_bind_template_child (widget_class, SpResultView, mistakes_card);
  gtk_widget_class_bind_template_child (widget_class, SpResultView, scorecard);
}

static void
sp_result_view_init (SpResultView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

SpResultView *
sp_result_view_new (SpDaily *daily)
{
  SpResultView *self = g_object_new (SP_TYPE_RESULT_VIEW, NULL);

  self->daily = daily;
  return self;
}
