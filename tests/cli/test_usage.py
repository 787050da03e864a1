"""What every command has in common: help, exit codes, file names, locales and pipes."""

import os
import re
import shutil
import signal
import subprocess

import tap
from cli import BOARD, POSITION, Case, replay

COMMANDS = ("generate play solve hint puzzle autoplay inspect coach convert import history records "
            "export").split()
DATA = tap.SOURCE_DIR / "data" / "cli"


class Usage(Case):
    def test_version(self):
        self.assertRegex(self.out("--version"), r"\Asapper-cli \d+\.\d+\.\d+\n\Z")

    def test_help_lists_the_commands(self):
        self.assertEqual(re.findall(r"^  ([a-z]+)  ", self.out("--help"), re.M), COMMANDS)

    def test_every_option_is_in_the_manuals(self):
        page = (DATA / "sapper-cli.1").read_text().replace("\\-", "-")
        guide = (tap.SOURCE_DIR / "docs" / "cli.md").read_text()
        for command in COMMANDS:
            help_text = self.out(command, "--help")
            self.assertIn(f"sapper-cli {command} [OPTION…]", help_text)
            for word in [command] + re.findall(r"^  (--[a-z-]+)", help_text, re.M):
                self.assertIn(word, page)
                self.assertIn(word, guide)

    def test_completion(self):
        for typed, offered in [("h", "hint history"), ("inspect --", "--help --csv --json"),
                               ("export --format r", "rawvf"),
                               ("generate --size e", "expert"), ("play --chord a", "at-least"),
                               ("solve --j", "--json"), ("puzzle --pattern ho", "hole")]:
            script = (f'source "$0"; COMP_WORDS=("$1" {typed}); COMP_CWORD={len(typed.split())};'
                      '_sapper_cli; echo "${COMPREPLY[*]}"')
            answer = subprocess.check_output(
                ["bash", "-c", script, DATA / "sapper-cli.bash", tap.SAPPER_CLI], text=True)
            self.assertEqual(answer.strip(), offered)

    def test_wrong_usage_exits_2(self):
        for args, cause in [
            ("", "command is needed"), ("dig", "Unknown command “dig”"),
            ("generate --deep", "Unknown option --deep"), ("generate --size", "Missing argument"),
            ("generate extra", "Unexpected argument “extra”"), ("generate --count 0", "--count"),
            ("generate --seed -1", "--seed"), ("generate --first 3", "--first takes X,Y"),
            ("generate --safe nowhere", r"area\|cell"), ("generate --level easy", "--no-guess"),
            ("generate --no-guess --level 9", "--level"), ("play a b", "Unexpected"),
            ("play a --size expert", "not both"), ("play -", "carries the moves"),
            ("play --chord most", "--chord"), ("solve", "Too few"), ("hint --json", "Too few"),
            ("inspect", "Too few"), ("convert a", "IN OUT"), ("import", "Too few"),
            ("autoplay --games many", "--games"), ("autoplay --threads 0", "--threads"),
            ("history --csv --json", "not both"), ("inspect --csv --json a", "not both"),
            ("history --since 2026-02-30", "YYYY-MM-DD"), ("records --until 1-2-3", "--until"),
            ("records --won", "Unknown option"), ("export", "Too few"),
            ("export --format avf a", "--format"),
        ]:
            with self.subTest(args):
                self.assertEqual(self.refused(2, cause, *args.split()), "")

    def test_bad_input_exits_1(self):
        self.write("short.mine", "3x2x1\n1HH\nHH\n")
        self.write("empty", "")
        self.write("board", BOARD)
        self.write("position", POSITION)
        for args, cause in [
            ("generate --size 3x3x1", "4"), ("generate --size 1001x9x9", "1000"),
            ("generate --size 9x9x73", "72"), ("generate --size huge", "huge"),
            ("generate --first 30,0", "off the board"), ("autoplay --first 0,-1", "off the board"),
            ("solve missing", "missing: No such file"), ("solve short.mine", "short.mine.*line 3"),
            ("solve board", "board: It holds a board"), ("hint empty", "empty"),
            ("coach .", "Is a directory"), ("play position", "position: .*where the mines are"),
            ("convert board out.doc", "out.doc"), ("convert board nowhere/out.mbf", "out.mbf"),
        ]:
            with self.subTest(args):
                self.assertEqual(self.refused(1, cause, *args.split()), "")

    def test_other_inputs_are_still_processed(self):
        good = self.write("good", POSITION)
        for command in ("solve", "hint", "inspect"):
            output = self.refused(1, "missing", command, "--json", good, "missing", good)
            self.assertEqual(len(output.splitlines()), 2)

    def test_odd_file_names(self):
        self.env["LC_ALL"] = "C"
        for name in ["two words.mine", "扫雷.mine", 'a"b\\c', "100%s%n", "line\nbreak", "--json",
                     "unit\x1fseparator"]:
            self.assertEqual(self.json("inspect", "--", self.write(name, BOARD))[0]["file"], name)
        latin1 = self.write(os.fsdecode(b"caf\xe9"), BOARD)
        self.assertEqual(self.json("inspect", latin1)[0]["file"], "caf\ufffd")
        self.refused(1, "gone.for good", "inspect", "gone\nfor good")
        self.refused(2, r"two\\x0alines", "two\nlines")
        self.refused(1, "扫雷", "inspect", "扫雷")

    def test_decimal_comma_locale(self):
        if not shutil.which("localedef") or not os.path.exists("/usr/share/i18n/locales/de_DE"):
            self.skipTest("no sources to build a German locale from")
        subprocess.run(["localedef", "-i", "de_DE", "-f", "ISO-8859-1", self.home / "de_DE"],
                       check=True)
        self.out("import", self.write("game", replay([0, 3])))
        runs = [["solve", self.write("guess", "3x2x1\n1HH\nHHH\n")], ["hint", "guess"], ["history"],
                ["inspect", "game"], ["inspect", "--json", "game"], ["history", "--csv"]]
        plain = [self.out(*args) for args in runs]

        self.env.update(LOCPATH=str(self.home), LC_ALL="de_DE", LANGUAGE="de")
        self.assertEqual(subprocess.check_output(["locale", "decimal_point"], env=self.env), b",\n")
        self.assertEqual([self.out(*args) for args in runs], plain)

    def test_closed_pipe_ends_it_quietly(self):
        for handling in (signal.SIG_DFL, signal.SIG_IGN):
            child = self.start("generate", "--count", "2000000000", stdout=subprocess.PIPE,
                               stderr=subprocess.PIPE,
                               preexec_fn=lambda how=handling: signal.signal(signal.SIGPIPE, how))
            self.assertEqual(child.stdout.readline(), b"30x16x99\n")
            child.stdout.close()
            self.assertIn(child.wait(60), (1, -signal.SIGPIPE))
            self.assertEqual(child.stderr.read(), b"")

    def test_full_output_is_an_error(self):
        self.write("board", BOARD)
        self.out("import", self.write("8-8-10", "".join(f"9 {n}\n" for n in range(1, 200))))
        for args in ("generate", "history --json", "inspect board gone missing"):
            with self.subTest(args), open("/dev/full", "w") as full:
                child = self.start(*args.split(), stdout=full, stderr=subprocess.PIPE)
                self.assertIn(b"written: No space left", child.stderr.read())
                self.assertEqual(child.wait(), 1)


tap.main()
