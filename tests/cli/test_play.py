"""sapper-cli generate and play."""

import json
import subprocess

import tap
from cli import BOARD, Case


def split_boards(text):
    lines = text.splitlines()
    height = int(lines[0].split("x")[1])
    return [lines[first + 1:first + 1 + height] for first in range(0, len(lines), height + 1)]


def around(rows, x, y):
    return "".join(row[max(x - 1, 0):x + 2] for row in rows[max(y - 1, 0):y + 2])


class Generate(Case):
    def test_defaults(self):
        text = self.out("generate")
        [rows] = split_boards(text)
        self.assertRegex(text, r"\A30x16x99\n([.*o]{30}\n){16}\Z")
        self.assertEqual((text.count("*"), text.count("o")), (99, 1))
        self.assertEqual(around(rows, 15, 8), "....o....")
        self.assertNotEqual(self.out("generate"), text)

    def test_grids(self):
        for grid, header in [("hex", "9x9x12 hex"), ("square-wrap", "9x9x10 square-wrap"),
                             ("hex-wrap", "9x10x19 hex-wrap"), ("square", "9x9x10")]:
            text = self.out("generate", "--size", "beginner", "--grid", grid)
            self.assertEqual(text.splitlines()[0], header)
            self.assertEqual(self.json("inspect", "-", stdin=text)[0]["grid"], grid)
            self.assertEqual(self.out("play", self.write("a.board", text), stdin="show\n")
                             .splitlines()[0], header)
        self.refused(1, "even height", "generate", "--size", "9x9x10", "--grid", "hex-wrap")

    def test_safety(self):
        options = ["generate", "--size", "5x5x16", "--first", "1,2", "--count", "20", "--seed", "1"]
        self.assertEqual({around(rows, 1, 2) for rows in split_boards(self.out(*options))},
                         {"....o...."})
        for rows in split_boards(self.out(*options, "--safe", "cell")):
            self.assertRegex(around(rows, 1, 2), r"^(?=.*\*).{4}o")

    def test_seed_repeats(self):
        for mode in ([], ["--no-guess"], ["--no-guess", "--level", "hard"]):
            options = ["generate", "--size", "intermediate", "--count", "3", *mode, "--seed"]
            text = self.out(*options, "7")
            self.assertEqual(self.out(*options, "7"), text)
            boards = split_boards(text + self.out(*options, "8"))
            self.assertEqual(len({"".join(rows) for rows in boards}), 6)

    def test_hopeless_search_gives_up(self):
        options = ["generate", "--size", "4x4x1", "--no-guess", "--level", "hard"]
        self.assertEqual(self.refused(1, "lower level, or an ordinary board", *options), "")

    def assert_3bv(self, least, most, *options):
        boards = self.out("generate", "--size=beginner", "--count=5", "--seed=1", *options)
        found = [board["3bv"] for board in self.json("inspect", "-", stdin=boards)]
        self.assertEqual([least <= bbbv <= most for bbbv in found], [True] * 5, (options, found))

    def test_3bv_range(self):
        for text, least, most in (("20-22", 20, 22), ("30-", 30, 71), ("-5", 1, 5), ("17", 17, 17),
                                  (" 20 – ２２ ", 20, 22), ("20..22", 20, 22)):
            self.assert_3bv(least, most, f"--3bv={text}")
        self.assert_3bv(20, 22, "--3bv=20-22", "--no-guess")

    def test_3bv_range_in_play(self):
        options = "--size=beginner", "--3bv=1-3", "--seed=1"
        board = self.out("generate", *options)
        mine = "".join(board.split()[1:]).index("*")
        said = self.out("play", *options, stdin=f"open 4 4\nopen {mine % 9} {mine // 9}\nmines\n")
        self.assertTrue(said.endswith(board), said)

    def test_3bv_refusals_name_the_usual_range(self):
        for command in "generate", "play":
            self.refused(1, "empty.*usually have 1[34]. to 2[01].", command, "--seed=1",
                         "--3bv=200-100")
            self.refused(1, "No board.*usually have . to 2.", command, "--size=beginner",
                         "--seed=1", "--3bv=70-")
        for text in "", "-", "1-2-3", "many", "1.5":
            self.refused(2, "--3bv takes MIN-MAX", "generate", f"--3bv={text}")


class Play(Case):
    def converse(self, talk, *options, board=BOARD):
        """`talk` is pairs of a line and its answer."""
        output = self.out("play", self.write("board", board), *options,
                          stdin="".join(line + "\n" for line, _ in talk))
        self.assertEqual(output, "".join(answer + "\n" for _, answer in talk))

    def test_loss_undo_and_win(self):
        flood = "0,0 1,0 2,0 3,0 4,0 0,1 1,1 2,1 3,1 4,1 0,2 1,2 2,2".split()
        self.converse([
            ("flag 0 3", "ready 0,3=F"), ("open 0 3", "ready"), ("open 4 2", "playing 4,2=1"),
            ("open 3 2", "lost 3,2=*"), ("open 0 0", "lost"), ("undo", "playing 3,2=H"),
            ("redo", "lost 3,2=*"), ("undo", "playing 3,2=H"),
            ("open 0,0", "playing " + " ".join(map("=".join, zip(flood, "0000000111111")))),
            ("show", "5x4x2\n00000\n00111\n111H1\nFHHHH"), ("chord 1 2", "playing 1,3=1 2,3=1"),
            ("flag 3 2", "playing 3,2=F"), ("chord 4 2", "won 3,3=1 4,3=1"),
        ])

    def test_chord_rules(self):
        start = [("open 1 0", "playing 1,0=1"), ("flag 0 0", "playing 0,0=F"),
                 ("flag 2 0", "playing 2,0=F")]
        board = "3x2x1\n*..\n...\n"
        self.converse(start + [("chord 1 0", "playing")], board=board)
        self.converse(start + [("chord 1 0", "playing 0,1=1 1,1=1 2,1=0")], "--chord", "at-least",
                      board=board)

    def test_auto_flag(self):
        self.converse([("open 0 0", "playing 0,0=1"), ("chord 0 0", "playing 1,0=F")],
                      "--auto-flag", board="3x1x1\n.*.\n")

    def test_lines_as_people_type_them(self):
        self.converse([("  FLAG\t0 , 3 \r", "ready 0,3=F"), ("Undo\r", "ready 0,3=H"),
                       ("undo", "ready")])
        self.assertEqual(self.out("play", "board", stdin="flag 1 1"), "ready 1,1=F\n")

    def test_bad_lines_change_nothing(self):
        lines = ["", "dig 1 1", "open", "open 1", "open 1 2 3", "open 1x 2", "open a b", "open1 1",
                 "open 5 0", "open 0 -1", "open 4294967296 0", "undo 1", "show all", "open 1 1\0",
                 "open 1 1" + " " * 5000 + "x", "é"]
        answers = self.out("play", self.write("board", BOARD),
                           stdin="\n".join(lines + ["show"])).splitlines()
        for answer in answers[:len(lines)]:
            self.assertRegex(answer, "^error: .")
        self.assertEqual(answers[len(lines):], ["5x4x2"] + ["HHHHH"] * 4)

    def test_seed_gives_the_generated_board(self):
        for mode in ([], ["--no-guess"]):
            options = ["--size", "beginner", "--seed", "5", *mode]
            [rows] = split_boards(self.out("generate", "--first", "1,7", *options))
            moves = ["open 1 7"] + [f"open {x} {y}" for y, row in enumerate(rows)
                                    for x, cell in enumerate(row) if cell != "*"]
            self.assertRegex(self.out("play", *options, stdin="\n".join(moves)), r"\nwon.*\n\Z")

    def test_a_bot_wins_a_no_guess_game_by_hints(self):
        game = self.start("play", "--size", "beginner", "--no-guess", "--level", "hard", "--seed",
                          "2", stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

        def say(line, n_answers=1):
            print(line, file=game.stdin, flush=True)
            return "".join(game.stdout.readline() for _ in range(n_answers))

        answer = say("open 0 0")
        while answer.startswith("playing"):
            [hint] = self.json("hint", "-", stdin=say("show", 10))
            self.assertTrue(hint["safe"])
            for x, y in hint["safe"]:
                answer = say(f"open {x} {y}")
        self.assertRegex(answer, "^won")

    def test_new_goes_through_the_boards_of_the_seed(self):
        self.assertRegex(self.out("play", stdin="mines\nopen 2 2\nmines\nnew\n"),
                         r"\Aerror: .*over\nplaying .*\nerror: .*over\nready\n\Z")

        options = ["--size", "6x6x20", "--seed", "3"]
        boards = self.out("generate", "--count", "3", *options).split()
        moves = "".join(f"open {x} 0\nopen {x} 1\n" for x in range(6))
        answers = self.out("play", *options, stdin=f"open 3 3\n{moves}mines\nnew\n" * 3).split("\n")
        self.assertEqual([line for line in answers if line and not line[0].isalpha()], boards)

    def test_hint_and_solve_answer_as_their_commands_do(self):
        answers = self.out("play", self.write("board", BOARD),
                           stdin="open 0 0\nhint\nsolve\nshow\n")
        _, hint, solved, position = answers.split("\n", 3)
        self.assertEqual([json.loads(hint)], self.json("hint", "-", stdin=position))
        self.assertEqual(json.loads(solved)["cells"],
                         self.json("solve", "-", stdin=position)[0]["cells"])


class Modes(Case):
    # The flag keeps a safe cell covered, far from the sealed 50/50 in the top row.
    POCKET = "2x5x1\n*.\n..\n..\n..\n..\n"

    def play(self, board, mode, lines):
        return self.out("play", self.write("board", board), "--mode", mode, "--seed", "1",
                        stdin=lines.replace("; ", "\n")).splitlines()

    def test_a_sealed_pocket_may_be_taken_early(self):
        lines = "flag 1 4; open 0 3; hint; open 0 0; flag 1 4; open 1 4; mines"
        for mode in "fair", "strict":
            answers = self.play(self.POCKET, mode, lines)
            self.assertEqual(json.loads(answers[2])["free"], [[0, 0], [1, 0]])
            self.assertEqual(answers[3:8],
                             ["playing 0,0=1", "playing 1,4=H", "won 1,4=0", "2x5x1", ".*"])
        self.assertEqual(self.play(self.POCKET, "classic", lines)[3], "lost 0,0=*")

    def test_a_needless_guess_loses_in_strict(self):
        for mode, answer in ("fair", "playing 5,0=1"), ("strict", "lost 5,0=*"):
            self.assertEqual(self.play("7x1x2\n..*...*\n", mode, "open 0 0; open 3 0; open 5 0")[2],
                             answer)

    def test_undo_redraws_nothing_and_new_redraws_afresh(self):
        answers = self.play("9x1x3\n..**....*\n", "fair",
                            "open 0 0; open 3 0; undo; open 3 0; new; " * 40)
        self.assertEqual(answers[1::5], answers[3::5])
        self.assertEqual(set(answers[1::5]), {"playing 3,0=1", "playing 3,0=2"})

    def test_the_solver_wins_every_game(self):
        for mode in "fair", "strict":
            [run] = self.json("autoplay", "--mode", mode, "--games", "100", "--seed", "1")
            self.assertEqual(run["wins"], 100)
        self.refused(2, "--mode", "autoplay", "--mode", "kind")


tap.main()
