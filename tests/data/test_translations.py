"""The template follows the sources, and every language follows the template."""

import ast
import re
import subprocess
import unittest
from xml.etree import ElementTree

import tap

PO = tap.SOURCE_DIR / "po"
LANGUAGES = (PO / "LINGUAS").read_text().split()
ADVICE = "run build-aux/update-po, and translate what is new"


def read_catalogue(language):
    """For each entry, its English text and its translation: one, or one for each plural form."""
    for entry in (PO / f"{language}.po").read_text().split("\n\n")[1:]:
        fields = re.findall(r'^(msg\S+) ((?:".*"\n?)+)', entry, re.M)
        texts = {key: ast.literal_eval(f"({value})") for key, value in fields}
        yield texts["msgid"], [text for key, text in texts.items() if key.startswith("msgstr")]


def labels_shown_with(menu):
    """A submenu is a page of its own, but a section is not."""
    for child in menu:
        if child.tag == "section":
            yield from labels_shown_with(child)
        elif child.tag in ("item", "submenu"):
            yield child.findtext("attribute[@name='label']", "")


def mnemonic_groups():
    """The English labels that are on show together: a menu, or the rest of a file."""
    shared = ElementTree.parse(tap.SOURCE_DIR / "src/app/pages/sp-page-menu.ui").find("menu")
    for name in (PO / "POTFILES").read_text().split():
        path = tap.SOURCE_DIR / name
        if path.suffix == ".c":
            yield set(re.findall(r'_ \("([^"]*_[^"]*)"\)', path.read_text()))
        elif path.suffix == ".ui":
            root = ElementTree.parse(path).getroot()
            yield {node.text for node in root.iterfind(".//property[@translatable]")}
            is_main = root.find(".//property[@name='primary']") is not None
            for menu in root.iter("menu"):
                yield {*labels_shown_with(menu), *(labels_shown_with(shared) if is_main else ())}
            for submenu in root.iter("submenu"):
                yield {submenu.findtext("attribute"), *labels_shown_with(submenu)}


class TranslationsTest(unittest.TestCase):
    def assert_succeeds(self, *argv):
        result = subprocess.run(argv, capture_output=True, text=True, check=False)
        self.assertEqual((result.returncode, result.stdout + result.stderr), (0, ""), ADVICE)

    def test_template_and_list_of_files_are_current(self):
        self.assert_succeeds(tap.SOURCE_DIR / "build-aux" / "update-po", "--check")

    def test_every_catalogue_is_built(self):
        self.assertEqual(sorted(path.stem for path in PO.glob("*.po")), LANGUAGES)

    def test_nothing_is_missing_or_fuzzy(self):
        for language in LANGUAGES:
            self.assert_succeeds("msgcmp", PO / f"{language}.po", PO / "sapper.pot")

    def test_formats_and_plural_forms_are_right(self):
        for language in LANGUAGES:
            self.assert_succeeds("msgfmt", "--check", "-o", "/dev/null", PO / f"{language}.po")

    def test_placeholders_and_mnemonics_are_kept(self):
        def marks(text):
            return sorted(re.findall(r"\{\w*\}|[{}_]", text))

        for language in LANGUAGES:
            for english, forms in read_catalogue(language):
                for form in forms:
                    self.assertEqual(marks(form), marks(english), f"{language}: {form}")

    def test_mnemonics_do_not_clash(self):
        groups = [[label for label in group if "_" in label] for group in mnemonic_groups()]
        self.assertTrue(any("_Preferences" in group for group in groups))
        for language in [None, *LANGUAGES]:
            catalogue = dict(read_catalogue(language)) if language else {}
            for group in groups:
                labels = [catalogue.get(label, [label])[0] for label in group]
                keys = {label[label.index("_") + 1].lower() for label in labels}
                self.assertEqual(len(keys), len(labels), labels)


if __name__ == "__main__":
    tap.main()
