"""sapper-cli on the reference data: real replays, boards, and positions with exact answers."""

import csv

import tap
from cli import Case

SAMPLES = tap.SHARED_DIR / "formats" / "samples"
NOT_FIGURES = ("file", "source")


def read_table(name):
    with open(SAMPLES / name, encoding="utf-8") as table:
        return list(csv.DictReader(table, delimiter="\t"))


def switches_question_marks(file):
    return file.suffix == ".rawvf" and b" mt" in file.read_bytes()


@tap.needs_shared
class Shared(Case):
    def assert_figures(self, figures, row):
        expected = {key: text for key, text in row.items() if text and key not in NOT_FIGURES}
        self.assertEqual({key: str(figures.get(key)) for key in expected}, expected, row["file"])

    def test_inspect(self):
        rows = read_table("expected.tsv") + read_table("boards/expected.tsv")
        answers = self.json("inspect", *(SAMPLES / row["file"] for row in rows))
        for figures, row in zip(answers, rows, strict=True):
            self.assert_figures(figures, row)

    def test_convert(self):
        names = ["a.sapper", "a.evf", "a.rawvf"]
        for row in read_table("expected.tsv"):
            notes = [self.call("convert", SAMPLES / row["file"], name)[1] for name in names]
            for figures, note in zip(self.json("inspect", *names), notes, strict=True):
                if switches_question_marks(SAMPLES / row["file"]) and figures["format"] == "evf":
                    self.assertIn("question marks", note.lower())
                else:
                    self.assert_figures(figures, row)

    def test_import(self):
        rows = read_table("expected.tsv")
        files = [SAMPLES / row["file"] for row in rows]
        self.out("import", *files)
        self.assertRegex(self.out("import", *files), "^0 added")
        found = {(str(game["time_ms"]), str(game["3bv"])) for game in self.json("history")}
        for row in rows:
            if row["time_ms"] and row["result"] != "unfinished":
                self.assertIn((row["time_ms"], row["3bv"]), found)

    def test_positions(self):
        files = sorted((tap.SHARED_DIR / "positions").glob("*.mine"))
        answers = zip(files, self.json("solve", *files), self.json("hint", *files), strict=True)
        for file, answer, hint in answers:
            lines = map(str.split, file.with_suffix(".prob").read_text().splitlines())
            exact = {(int(x), int(y)): float(p) for x, y, p in lines}
            self.assertTrue(answer["exact"], file)
            self.assertEqual([(x, y) for x, y, _ in answer["cells"]], list(exact), file)
            for x, y, p in answer["cells"]:
                self.assertAlmostEqual(p, exact[x, y], delta=1e-9, msg=file)
                self.assertEqual(p in (0, 1), exact[x, y] in (0, 1), file)

            risks = {exact[x, y] for x, y in hint["safe"]}
            self.assertEqual(risks, {0} & set(exact.values()), file)
            self.assertEqual(hint["guess"] is None, bool(hint["safe"]), file)


tap.main()
