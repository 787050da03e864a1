/* The words and buttons for each state of a study. */

#include "app/learn/sp-study-view.h"

#include <glib/gi18n.h>

#include "app/board/sp-device.h"
#include "app/common/sp-card.h"
#include "app/model/sp-figures.h"
#include "app/model/sp-learn-actions.h"
#include "app/pages/sp-page-pencil.h"
#include "app/pages/sp-page-proof.h"
#include "solver/teaching/sp-lesson.h"

struct _SpStudyView
{
  GtkBox parent_instance;

  SpCard *card;
  SpStudy *study;
  SpExercise *exercise; /* the study's */
};

G_DEFINE_FINAL_TYPE (SpStudyView, sp_study_view, GTK_TYPE_BOX)

/* All that the panel shows, and the strings that were made for it. */
typedef struct
{
  SpMessage message;
  const char *badge;
  const char *card_title, *card_text;
  SpMessageButton card_button;
  gboolean names_pattern;
  GPtrArray *strings;
} Words;

static void
words_clear (Words *words)
{
  g_ptr_array_unref (words->strings);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Words, words_clear)

static const char *
keep (Words *words, char *string)
{
  g_ptr_array_add (words->strings, string);
  return string;
}

static const SpPuzzle *
get_puzzle (SpStudyView *self)
{
  return sp_exercise_get_puzzle (self->exercise);
}

static const SpSkills *
get_progress (SpStudyView *self)
{
  return sp_learner_get_progress (sp_study_get_learner (self->study));
}

/* The task */

static const char *
tip (SpStudyView *self, Words *words, SpTip which)
{
  const SpRecord *record = sp_session_get_record (sp_exercise_get_session (self->exercise));

  return keep (words,
               sp_device_dup_tip (sp_device_get_default (), which, sp_record_get_rules (record)));
}

static SpMessage
describe_task (SpStudyView *self, Words *words)
{
  const SpPuzzle *puzzle = get_puzzle (self);

  switch (puzzle->task)
    {
    case SP_TASK_NUMBER:
      return (SpMessage){ keep (words, g_strdup_printf (_ ("Open a cell that will show a %d"),
                                                        sp_puzzle_get_number (puzzle))),
                          keep (words, g_strjoin (" ", _ ("Count the flags around it."),
                                                  tip (self, words, SP_TIP_OPEN), NULL)) };
    case SP_TASK_UNFLAG:
      return (SpMessage){ _ ("Take away the wrong flag"),
                          keep (words, g_strjoin (" ", tip (self, words, SP_TIP_FLAG),
                                                  _ ("The same again takes a flag away."), NULL)) };
    case SP_TASK_CHORD:
      return (SpMessage){ _ ("Chord a finished number"), tip (self, words, SP_TIP_CHORD) };
    case SP_TASK_SAFEST:
      return (SpMessage){ _ ("Choose the safest cell"), _ ("No cell can be proven safe.") };
    case SP_TASK_TOSS:
      return (
        SpMessage){ _ ("Find the true 50/50"),
                    _ ("Choose either of the two cells that no number will ever tell apart.") };
    default:
      break;
    }

  if (sp_study_get_state (self->study)->among == SP_PATTERN_BIT (SP_PATTERN_FULL_NUMBER))
    return (SpMessage){ _ ("Flag every mine that you can prove"), tip (self, words, SP_TIP_FLAG) };

  return (SpMessage){ _ ("Mark every cell that you can prove"),
                      keep (words, g_strjoin (" ", tip (self, words, SP_TIP_MARK),
                                              tip (self, words, SP_TIP_FLAG), NULL)) };
}

static void
add_button (Words *words, const char *label, const char *action)
{
  SpMessageButton *button = words->message.buttons;

  while (button->label != NULL)
    button++;
  *button = (SpMessageButton){ label, action, button == words->message.buttons };
}

static void
add_check_button (SpStudyView *self, Words *words)
{
  gboolean is_blank =
    !sp_exercise_has_marks (self->exercise) && !sp_study_is_announced (self->study);

  add_button (words, is_blank ? _ ("Nothing Can Be Proven") : _ ("Check"), "game.check");
  words->message.buttons[0].is_suggested = !is_blank;
}

static void
add_tool_card (SpStudyView *self, Words *words)
{
  if (sp_exercise_get_pencil (self->exercise))
    {
      SpMessage help = sp_page_pencil_get_help ();

      words->card_title = help.title;
      words->card_text = help.body;
      words->card_button = help.buttons[0];
    }
  else if (sp_exercise_get_state (self->exercise) == SP_EXERCISE_HINTED)
    {
      gboolean has_area = sp_exercise_get_hinted (self->exercise) != SP_NO_CELL;

      words->card_title = has_area ? sp_pattern_get_title (get_puzzle (self)->pattern) : _ ("Hint");
      words->card_text = has_area ? _ ("Look at the marked area, and try to find it yourself.")
                                  : _ ("There is nothing more to find.");
    }
}

static void
describe_example (SpStudyView *self, Words *words)
{
  SpPattern lesson = sp_study_get_state (self->study)->lesson;
  SpMessage task = describe_task (self, words);

  words->message = (SpMessage){ sp_pattern_get_title (lesson), sp_lesson_get_text (lesson) };
  words->card_title = task.title;
  words->card_text = task.body;
  if (sp_exercise_has_marks (self->exercise) || !sp_study_is_announced (self->study))
    add_check_button (self, words);
  add_button (words, _ ("Show Me"), "game.explain");
  add_button (words, _ ("Skip"), "game.advance");
  add_tool_card (self, words);
}

static void
describe_puzzle (SpStudyView *self, Words *words)
{
  words->message = describe_task (self, words);
  if (get_puzzle (self)->task == SP_TASK_MARK)
    add_check_button (self, words);
  add_button (words, _ ("Show Me"), "game.explain");
  add_button (words, _ ("Skip"), "game.advance");
  words->message.buttons[0].is_suggested &= get_puzzle (self)->task == SP_TASK_MARK;
  add_tool_card (self, words);
}

/* After an answer */

static void
add_advance_button (SpStudyView *self, Words *words)
{
  const SpStudyState *state = sp_study_get_state (self->study);

  add_button (words,
              state->stage == SP_STUDY_EXAMPLE     ? _ ("Start the Exercises")
              : state->n_begun == state->n_puzzles ? _ ("Finish")
              : state->lesson != SP_N_PATTERNS     ? _ ("Next Exercise")
                                                   : _ ("Next Puzzle"),
              "game.advance");
}

static const char *
describe_gain (SpStudyView *self, Words *words)
{
  const SpStudyState *state = sp_study_get_state (self->study);

  if (state->lesson != SP_N_PATTERNS)
    return NULL;
  if (!state->was_rated)
    return _ ("You had help, so your rating stays as it is.");

  return keep (
    words, g_strdup_printf (_ ("This puzzle is rated %d. Your rating is now %.0f (%+d)."),
                            get_puzzle (self)->rating, get_progress (self)->rating, state->gain));
}

static void
describe_solved (SpStudyView *self, Words *words, SpNaming naming)
{
  const SpPuzzle *puzzle = get_puzzle (self);
  gboolean is_guess = sp_puzzle_is_a_guess (puzzle);
  const char *gain = describe_gain (self, words);

  words->message = (SpMessage){ _ ("That’s right"), gain };
  if (is_guess)
    words->message.body = keep (words, g_strjoin (" ", puzzle->solution.text[naming], gain, NULL));

  words->names_pattern = TRUE;
  add_advance_button (self, words);
  if (!is_guess)
    add_button (words, _ ("Show Why"), "game.explain");
}

/* The explanation brings its own title and text. */
static void
describe_explanation (SpStudyView *self, Words *words)
{
  if (sp_exercise_get_state (self->exercise) == SP_EXERCISE_CORRECTED)
    add_button (words, _ ("Try Again"), "game.resume");
  add_advance_button (self, words);
  if (sp_exercise_get_state (self->exercise) == SP_EXERCISE_EXPLAINED)
    add_button (words, _ ("Close"), "game.resume");
}

/* Summaries */

static void
sum_up_lesson (SpStudyView *self, Words *words)
{
  const SpStudyState *state = sp_study_get_state (self->study);
  SpPattern next = sp_skills_find_lesson (get_progress (self), state->lesson);
  const char *to_next =
    next != SP_N_PATTERNS ? keep (words, sp_learn_action_for_lesson (next)) : NULL;

  words->message.title =
    next != SP_N_PATTERNS ? _ ("Lesson done") : _ ("You have had every lesson");
  if (state->lesson == SP_PATTERN_CHORDS)
    {
      words->message.body = keep (
        words,
        g_strjoin (" ", words->message.body,
                   _ ("Now you know enough to play. If you get stuck, ask for a hint."), NULL));
      add_button (words, _ ("Play a Game"), "win.play");
    }

  if (to_next != NULL)
    {
      add_button (words, _ ("Next Lesson"), to_next);
      words->card_title = C_ ("lesson", "Next");
      words->card_text = sp_pattern_get_title (next);
    }
  if (sp_pattern_can_be_practised (state->lesson))
    add_button (words, _ ("More Like These"),
                keep (words, sp_learn_action_for_puzzles (state->among, state->grid)));
  add_button (words, _ ("All Lessons"), "win.learn");
}

static void
sum_up_set (SpStudyView *self, Words *words)
{
  const SpStudyState *state = sp_study_get_state (self->study);
  const char *rating =
    keep (words, g_strdup_printf (_ ("Your rating went from %.0f to %.0f."), state->first_rating,
                                  get_progress (self)->rating));

  words->message.title = _ ("Set done");
  words->message.body = keep (words, g_strjoin (" ", words->message.body, rating, NULL));
  add_button (words, _ ("Another Set"),
              keep (words, sp_learn_action_for_puzzles (state->among, state->grid)));
  add_button (words, _ ("All Lessons"), "win.learn");
  add_button (words, _ ("Done"), "win.back");
  if (state->missed == 0)
    return;

  words->card_title = _ ("These will come back");
  words->card_text = keep (words, sp_figures_list_patterns (state->missed));
  words->card_button =
    (SpMessageButton){ _ ("Practise"),
                       keep (words, sp_learn_action_for_puzzles (state->missed, state->grid)) };
}

static void
describe_summary (SpStudyView *self, Words *words)
{
  const SpStudyState *state = sp_study_get_state (self->study);

  words->message.body =
    keep (words, g_strdup_printf (ngettext ("You solved %d of %d by yourself at the first try.",
                                            "You solved %d of %d by yourself at the first try.",
                                            state->n_right),
                                  state->n_right, state->n_puzzles));
  (state->lesson != SP_N_PATTERNS ? sum_up_lesson : sum_up_set) (self, words);
}

/* The count of mines is a clue like any other, so it is on show wherever it might be needed. */
static const char *
describe_place (SpStudyView *self, Words *words)
{
  const SpStudyState *state = sp_study_get_state (self->study);
  const SpGame *game = sp_session_get_game (sp_exercise_get_session (self->exercise));
  int n_left = get_puzzle (self)->position->size.mines - sp_game_get_n_flags (game);
  const char *place =
    keep (words, g_strdup_printf (state->lesson != SP_N_PATTERNS ? _ ("Exercise %d of %d")
                                                                 : _ ("Puzzle %d of %d"),
                                  state->n_begun, state->n_puzzles));
  const char *left = state->among >= SP_PATTERN_BIT (SP_PATTERN_LAST_MINES)
                       ? keep (words, g_strdup_printf (_ ("Mines left: %d"), n_left))
                       : NULL;

  return state->stage == SP_STUDY_EXAMPLE ? left
                                          : keep (words, g_strjoin (" · ", place, left, NULL));
}

static Words
describe (SpStudyView *self, SpNaming naming)
{
  SpStudyStage stage = sp_study_get_state (self->study)->stage;
  SpExerciseState state = sp_exercise_get_state (self->exercise);
  Words words = { .strings = g_ptr_array_new_with_free_func (g_free) };

  if (stage == SP_STUDY_SUMMARY)
    describe_summary (self, &words);
  else if (stage == SP_STUDY_WAITING)
    words.message = (SpMessage){ _ ("Making the next puzzle"), .is_busy = TRUE };
  else if (state >= SP_EXERCISE_CORRECTED)
    describe_explanation (self, &words);
  else if (state == SP_EXERCISE_SOLVED)
    describe_solved (self, &words, naming);
  else
    (stage == SP_STUDY_EXAMPLE ? describe_example : describe_puzzle) (self, &words);

  if (stage <= SP_STUDY_PUZZLE && state < SP_EXERCISE_CORRECTED)
    words.badge = describe_place (self, &words);
  return words;
}

void
sp_study_view_show (SpStudyView *self, SpPage *page)
{
  SpPanel *panel = sp_page_layout_get_panel (SP_PAGE_LAYOUT (page));
  g_auto (Words) words = describe (self, SP_NAMING_PICTURE);

  gtk_widget_set_visible (GTK_WIDGET (self->card), words.card_title != NULL);
  sp_card_set_text (self->card, words.card_title != NULL ? words.card_title : "", words.card_text);
  sp_card_set_action (self->card, words.card_button.label, words.card_button.action);
  sp_panel_set_badge (panel, words.badge, FALSE);

  words.message.view = GTK_WIDGET (self);
  if (sp_scene_get_explanation (sp_page_get_scene (page)) != NULL)
    sp_page_proof_show (page, words.message, "game.resume");
  else if (words.names_pattern)
    sp_page_show_with_lesson (page, words.message, get_puzzle (self)->pattern);
  else
    sp_panel_show (panel, &words.message);
}

char *
sp_study_view_dup_speech (SpStudyView *self)
{
  g_auto (Words) words = describe (self, SP_NAMING_SPEECH);
  const char *parts[] = { words.message.title, words.message.body, words.card_title,
                          words.card_text, words.badge };
  gboolean is_about_card = sp_exercise_get_pencil (self->exercise) ||
                           sp_exercise_get_state (self->exercise) == SP_EXERCISE_HINTED;
  GString *speech = g_string_new (NULL);

  for (gsize i = is_about_card ? 2 : 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      g_string_append_printf (speech, i % 2 == 0 ? "%s. " : "%s ", parts[i]);

  return g_strchomp (g_string_free (speech, FALSE));
}

char *
sp_study_view_dup_first_action (SpStudyView *self)
{
  g_auto (Words) words = describe (self, SP_NAMING_PICTURE);

  return g_strdup (words.message.buttons[0].action);
}

static void
sp_study_view_class_init (SpStudyViewClass *klass)
{
}

static void
sp_study_view_init (SpStudyView *self)
{
  self->card = g_object_new (SP_TYPE_CARD, "hexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->card));
}

SpStudyView *
sp_study_view_new (SpStudy *study)
{
  SpStudyView *self = g_object_new (SP_TYPE_STUDY_VIEW, NULL);

  self->study = study;
  self->exercise = sp_study_get_exercise (study);
  return self;
}
