/* RAWVF, and through it the tournament mouse machine. */

#include "sp-formats-support.h"

#define HEADER "Width: 5\nHeight: 1\nMines: 1\nBoard:\n00*00\n"

/* The first two cells are open from 0 s on, and the mine is flagged. */
#define STARTED HEADER "0 lc (0 0)\n0 lr (0 0)\n0 rc (32 0)\n0 rr (32 0)\n"
#define ON_NUMBER " (16 0)\n"

static const char *const games[][2] = {
  { HEADER, "unfinished 0 0/0/0" },
  { STARTED "1.0005 lc (64 0)\n1.0005 lr (64 0)\n2 lc (32 0)\n", "won 1001 2/1/0" },
  { STARTED "1 lc (64 0)\n1 lr (-1 0)\n1 rc (80 0)\n1 mr (80 0)\n", "unfinished 1000 2/2/0" },
  { STARTED "1 lr (64 0)\n1 rr (64 0)\n", "unfinished 1000 1/1/0" },
  { STARTED "1 lc" ON_NUMBER "1 lr" ON_NUMBER, "unfinished 1000 2/1/0" },
  { STARTED "1 sc" ON_NUMBER "1 lr" ON_NUMBER, "unfinished 1000 1/1/1" },
  { STARTED "1 mr" ON_NUMBER, "unfinished 1000 1/1/1" },
  /* A right press on a number that grows into a chord is no click of its own; a flag is. */
  { STARTED "1 rc" ON_NUMBER "1 lc" ON_NUMBER "1 rr" ON_NUMBER "1 lr (64 0)\n",
    "unfinished 1000 1/1/1" },
  { STARTED "1 rc (48 0)\n1 lc" ON_NUMBER "1 lr" ON_NUMBER "1 lc" ON_NUMBER "1 lr" ON_NUMBER,
    "unfinished 1000 1/2/2" },
  /* As people and spreadsheets save it. */
  { STARTED "1\u00a0lc\u3000(64\u00a00)\n1 lr (64 0)\n2 (16 0)\n", "won 1000 2/1/0" },
  { "```\r  WIDTH : 5,,\r\rheight:1\rMINES:\t1\rBOARD:\r0;0;*;0;0\r0,25;LC;(0;0)\r0,25\tLR\t(0, "
    "0)\r"
    "1,5,lc,5,1,(64,0)\r1,5,lr,5,1,(64,0)\r```",
    "won 1250 2/0/0" },
  { "> Width： 5\n> Hеight:\u00a01\n> Mines: １\n> Board:\n> 00💣00\n> –1 lc (0 0)\n> –1 lr (0 0)\n"
    "> 1 lс （64 0）\n> 1 lr (64 0)\n",
    "won 2000 2/0/0" },
};

static const char *const refusals[][2] = {
  { "RawVF_Version: Rev6\n", "RAWVF replay, line 1: There is no “Width:” line" },
  { "Width: 1\nMines: 0\nBoard:\n0\n", "*line 3: There is no “Height:” line" },
  { "Width: wide\nBoard:\n", "*line 1: “Width: wide” is malformed*" },
  { "Width: 2\nHeight: 1\nMines: 2\nBoard:\n0*\n", "*line 4: The board has 1 mine*" },
  { "Width: 2\nHeight: 2\nMines: 1\nBoard:\n0*\n0\n", "*line 6: The row has 1 cell*" },
  { "Width: 2\nHeight: 1\nMines: 1\nBoard:\n0*\n00\n", "*line 6: The row is past the height*" },
  { "Level: marathon\n" HEADER, "*line 1: Marathon and cheat*" },
  { "MODE: Cheat\n" HEADER, "*line 1: Marathon and cheat*" },
  { "SquareSize: 0\n" HEADER, "*size of a cell*" },
  { HEADER "0.99 mv 3 5 (38", "*line 6: “0.99 mv 3 5 (38” is malformed*" },
  { HEADER "5000000 mv (0 0)", "*49 days" },
};

static const struct
{
  const char *header, *player;
  gint64 date_us;
} details[] = {
  { "Player: \xc9\xa8\xc0\xd7\nSkin: \xa9\nTimestamp: 1614967449\n", "扫雷", 1614967449000000 },
  { "Player: Gda\xf1sk \x80\x81!\nTimestamp: 2021-03-05 18:04:09\n", "Gdañsk € !",
    1614967449000000 },
  { "Player: <b>a\tb</b>\nTimestamp: 5.3.2021.18:04:09:045\n", "<b>a b</b>", 1614967449045000 },
  { "Player: Иван–Ｏ 100%25\n", "Иван–Ｏ 100%25" },
  { "Player:\nTimestamp: 31.2.2021.18:04:09:045\n" },
  { "Timestamp: 5.18:04:09:045\n" },
  { "Timestamp: last night\n" },
};

static void
test_fixture (void)
{
  g_autoptr (SpDocument) document = sp_test_read_fixture ("game.rawvf");
  const SpRecordInfo *info = sp_record_get_info (document->record);

  sp_test_assert_layout (document->layout, "..*.");
  sp_test_assert_game (document, "won 1005 2/1/2");
  g_assert_true (sp_metrics_measure (document->record, 0).assisted);
  g_assert_true (sp_record_get_rules (document->record).question_marks);
  g_assert_cmpstr (info->program, ==, "Other 1.0");
  g_assert_cmpint (info->cell_px, ==, 20);
}

static void
test_games (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (SpDocument) document = sp_test_read (games[i][0], -1, NULL);

      sp_test_assert_game (document, games[i][1]);
    }
}

static void
test_notes (void)
{
  static const char *const cases[][2] = {
    { STARTED "1 number1 2 1\n1 start\n", NULL },
    { STARTED "1 lx (64 0)\nl lr (64 0)\n", "2 lines could not be read * from line 10 on" },
    { STARTED "RawVF_Version: Rev6\n" HEADER "1 lc (64 0)\n1 lr (64 0)\n",
      "Another part of the text is left out: RAWVF replay" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpDocument) document = sp_test_read (cases[i][0], -1, NULL);

      sp_test_assert_game (document, "unfinished 0 1/1/0");
      sp_test_assert_notes (document, cases[i][1]);
    }
}

static void
test_refusals (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    sp_test_assert_refused (refusals[i][0], -1, NULL, refusals[i][1]);
}

static void
test_details (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (details); i++)
    {
      g_autofree char *text = g_strconcat (details[i].header, HEADER, NULL);
      g_autoptr (SpDocument) document = sp_test_read (text, -1, NULL);
      const SpRecordInfo *info = sp_record_get_info (document->record);

      g_assert_cmpstr (info->player, ==, details[i].player);
      g_assert_cmpint (info->date_us, ==, details[i].date_us);
      g_assert_cmpstr (info->program, ==, "RAWVF");
    }
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "UTC", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rawvf/fixture", test_fixture);
  g_test_add_func ("/rawvf/games", test_games);
  g_test_add_func ("/rawvf/notes", test_notes);
  g_test_add_func ("/rawvf/refusals", test_refusals);
  g_test_add_func ("/rawvf/details", test_details);
  return g_test_run ();
}
