/* sapper-cli coach: prints the moves of a game that are worth a second look. */

#include <stdio.h>

#include "cli/sp-command.h"
#include "cli/sp-input.h"
#include "cli/sp-output.h"
#include "core/sp-error.h"
#include "solver/reviewing/sp-speed-coach.h"

static gboolean as_json;
static gboolean for_speed;

static void
print_json (const SpInput *input, const SpFinding *finding)
{
  static const char *const kinds[SP_N_FINDING_KINDS] = {
    [SP_FINDING_NEEDLESS_GUESS] = "needless-guess", [SP_FINDING_FORCED_GUESS] = "forced-guess",
    [SP_FINDING_WRONG_FLAG] = "wrong-flag",         [SP_FINDING_WASTED_CLICK] = "wasted-click",
    [SP_FINDING_HESITATION] = "hesitation",         [SP_FINDING_UNPAID_FLAG] = "unpaid-flag",
    [SP_FINDING_MISSED_CHORD] = "missed-chord",
  };
  const SpExplanation *explanation = &finding->explanation;
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "file", input->file);
  json_object_set_int_member (object, "time_ms", finding->time_ms);
  json_object_set_string_member (object, "kind", kinds[finding->kind]);
  sp_output_set_cell (object, "cell", finding->cell, input->document->size);
  json_object_set_string_member (object, "pattern", sp_pattern_get_id (explanation->pattern));
  json_object_set_string_member (object, "title", explanation->title);
  json_object_set_string_member (object, "text", explanation->text[SP_NAMING_XY]);
  sp_output_print_json (object);
}

static void
print_text (const SpInput *input, const SpFinding *finding)
{
  int width = input->document->size.width;

  if (!input->is_alone)
    printf ("%s: ", input->file);

  printf ("%u.%03u %d,%d %s (%s). %s\n", finding->time_ms / 1000, finding->time_ms % 1000,
          finding->cell % width, finding->cell / width, finding->explanation.title,
          sp_pattern_get_id (finding->explanation.pattern),
          finding->explanation.text[SP_NAMING_XY]);
}

static void
print_findings (const SpInput *input, const GPtrArray *findings)
{
  for (guint i = 0; i < findings->len; i++)
    (as_json ? print_json : print_text) (input, findings->pdata[i]);
}

static void
coach_for_speed (const SpInput *input)
{
  g_autoptr (SpSpeedReview) review = NULL;

  if (sp_record_get_layout (input->document->record) == NULL)
    return;

  review = sp_speed_review_new (input->document->record);
  print_findings (input, review->findings);
  if (review->counts[SP_FINDING_UNPAID_FLAG] + review->counts[SP_FINDING_MISSED_CHORD] >
      review->findings->len)
    sp_output_complain ("%s: Only the first %d findings of a kind are listed", input->file,
                        SP_MAX_SPEED_FINDINGS);
}

static gboolean
coach (const SpInput *input, GError **error)
{
  g_autoptr (SpReview) review = NULL;

  if (input->document->record == NULL)
    {
      sp_fail (error, SP_ERROR_UNSUPPORTED, "It holds no game to review");
      return FALSE;
    }

  if (for_speed)
    {
      coach_for_speed (input);
      return TRUE;
    }

  review = sp_review_new (input->document->record, NULL, NULL, NULL, error);
  if (review == NULL)
    return FALSE;

  print_findings (input, review->findings);
  if (!review->complete)
    sp_output_complain ("%s: The game is too long to review to its end", input->file);

  return TRUE;
}

static SpExit
run (char **operands)
{
  return sp_input_for_each (operands, coach);
}

static const GOptionEntry options[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print a JSON object for each finding" },
  { "speed", 0, 0, G_OPTION_ARG_NONE, &for_speed,
    "Print the unpaid flags and missed chords instead" },
  G_OPTION_ENTRY_NULL,
};

const SpCommand sp_command_coach = {
  .name = "coach",
  .operands = "FILE…",
  .summary = "Print the guesses, mistakes and long pauses in replays",
  .details = "Each line has the time in seconds, the cell, what happened, its pattern, and why.",
  .min_operands = 1,
  .max_operands = G_MAXINT,
  .options = options,
  .run = run,
};
