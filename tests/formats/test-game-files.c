/* Games as files: their names, and what they claim to be. */

#include "core/sp-credit.h"
#include "formats/sp-game-files.h"
#include "sp-test-support.h"

#define WIN "o0,0 o3,0"
#define TOURNAMENT .safety = SP_SAFETY_CELL, .controls = SP_CONTROLS_CLASSIC
#define EVF_OFFICIAL 0x40

typedef struct
{
  const char *name;
  SpRules rules;
  const char *moves;
  gboolean was_paused;
  gboolean is_official;
  const char *rawvf_mode;
} Claim;

static const Claim claims[] = {
  { "tournament", { TOURNAMENT }, WIN, FALSE, TRUE, "Classic" },
  { "lost", { TOURNAMENT }, "o0,0 o2,0", FALSE, FALSE, "Classic" },
  { "paused", { TOURNAMENT }, WIN, TRUE, FALSE, "Classic" },
  { "auto-flag", { TOURNAMENT, .auto_flag = TRUE }, WIN, FALSE, FALSE, "Classic" },
  { "at-least", { TOURNAMENT, .chord = SP_CHORD_AT_LEAST }, WIN, FALSE, FALSE, "Classic" },
  { "careful", { .safety = SP_SAFETY_CELL }, WIN, FALSE, FALSE, "Classic" },
  { "undone", { TOURNAMENT }, "o0,0 f2,0 u o3,0", FALSE, FALSE, "UPK" },
  { "safe-area", { .controls = SP_CONTROLS_CLASSIC }, WIN, FALSE, FALSE, "SafeArea" },
  { "no-guess", { TOURNAMENT, .no_guess = SP_NO_GUESS_ANY }, WIN, FALSE, FALSE, "NoGuess" },
  { "fair", { TOURNAMENT, .mode = SP_MODE_FAIR }, WIN, FALSE, FALSE, "Fair" },
  { "strict", { TOURNAMENT, .mode = SP_MODE_STRICT }, WIN, FALSE, FALSE, "Strict" },
  { "strict-no-guess",
    { TOURNAMENT, .mode = SP_MODE_STRICT, .no_guess = SP_NO_GUESS_ANY },
    WIN,
    FALSE,
    FALSE,
    "NoGuessStrict" },
};

static SpRecord *
record_new (SpRules rules, const char *moves)
{
  g_autoptr (SpGame) game = sp_test_game_new ("..*.", rules);

  sp_test_game_play (game, moves);
  return sp_record_ref (sp_game_get_record (game));
}

static SpDocument *
load (GFile *file, GPtrArray **documents)
{
  *documents = sp_formats_load_path (g_file_peek_path (file), NULL);
  return (*documents)->pdata[0];
}

static void
test_claim (gconstpointer data)
{
  const Claim *claim = data;
  g_autoptr (SpRecord) record = record_new (claim->rules, claim->moves);
  g_autoptr (GFile) folder = g_file_new_build_filename (g_get_home_dir (), claim->name, NULL);
  g_autofree char *line = g_strdup_printf ("\nMode: %s\n", claim->rawvf_mode);
  g_autoptr (GFile) evf = NULL, rawvf = NULL;
  g_autoptr (GPtrArray) documents = NULL;
  g_autofree char *bytes = NULL, *text = NULL;

  sp_record_edit_info (record)->was_paused = claim->was_paused;
  evf = sp_game_file_save (record, NULL, sp_formats_find (".evf"), folder, NULL);
  rawvf = sp_game_file_save (record, NULL, sp_formats_find (".rawvf"), folder, NULL);
  g_assert_true (g_file_load_contents (evf, NULL, &bytes, NULL, NULL, NULL));
  g_assert_true (g_file_load_contents (rawvf, NULL, &text, NULL, NULL, NULL));

  g_assert_cmpint ((bytes[1] & EVF_OFFICIAL) != 0, ==, claim->is_official);
  g_assert_nonnull (strstr (text, line));
  g_assert_cmpint (sp_category_of (load (rawvf, &documents)->record).mode, ==,
                   sp_category_of (record).mode);
}

static void
test_names_stay_text_and_are_never_reused (void)
{
  static const char *const names[] = { "4x1x1_0.100_3BV=2_..-A-b %s.evf",
                                       "4x1x1_0.100_3BV=2_..-A-b %s (2).evf" };
  g_autoptr (SpRecord) record = record_new ((SpRules){ 0 }, WIN);
  g_autoptr (GFile) folder = g_file_new_build_filename (g_get_home_dir (), "new", "wins", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GFile) file =
        sp_game_file_save (record, "../A:b %s", sp_formats_find (".evf"), folder, NULL);
      g_autofree char *name = g_file_get_relative_path (folder, file);
      g_autoptr (GPtrArray) documents = NULL;

      g_assert_cmpstr (name, ==, names[i]);
      g_assert_cmpstr (sp_record_get_info (load (file, &documents)->record)->player, ==,
                       "../A:b %s");
    }
}

static void
assert_proposal (const char *moves, const char *expected)
{
  g_autoptr (SpRecord) record = record_new ((SpRules){ 0 }, moves);
  g_autoptr (SpDocument) document = sp_document_new_game (record);
  g_autoptr (GDateTime) now = g_date_time_new_utc (2026, 3, 5, 14, 7, 9);
  g_autofree char *name = sp_game_file_propose_name (document, now);

  g_assert_cmpstr (name, ==, expected);
}

static void
test_only_a_finished_game_is_named_by_its_3bv (void)
{
  assert_proposal (WIN, "4x1x1_0.100_3BV=2.sapper");
  assert_proposal ("o0,0", "4x1x1_2026-03-05_140709.sapper");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  SP_TEST_ADD_CASES ("/game-files/claims/", claims, test_claim);
  g_test_add_func ("/game-files/names-stay-text-and-are-never-reused",
                   test_names_stay_text_and_are_never_reused);
  g_test_add_func ("/game-files/only-a-finished-game-is-named-by-its-3bv",
                   test_only_a_finished_game_is_named_by_its_3bv);
  return sp_test_run_at_home ();
}
