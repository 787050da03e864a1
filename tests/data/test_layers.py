"""Includes point one way: up the table of layers in the architecture page."""

import re
import unittest

import tap

SOURCES = tap.SOURCE_DIR / "src"


class LayersTest(unittest.TestCase):
    def test_no_file_includes_a_later_layer(self):
        page = (tap.SOURCE_DIR / "docs" / "architecture.md").read_text()
        table = page.split("## Layers")[1].split("##")[0]
        layers = re.findall(r"^\| `([a-z/]+)` \|", table, re.M)

        for path in SOURCES.rglob("*.[ch]"):
            allowed = layers[:layers.index(str(path.parent.relative_to(SOURCES))) + 1]
            for folder in re.findall(r'^#include "(.+)/', path.read_text(), re.M):
                self.assertIn(folder, allowed, path)


if __name__ == "__main__":
    tap.main()
