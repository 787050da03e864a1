"""Runs a module's unittest cases and reports them to Meson in the Test Anything Protocol."""

import os
import sys
import traceback
import unittest
from pathlib import Path

SOURCE_DIR = Path(os.environ.get("SAPPER_SOURCE_DIR", Path(__file__).parents[2]))
BUILD_DIR = Path(os.environ.get("SAPPER_BUILD_DIR", SOURCE_DIR / "_build" / "default"))
SHARED_DIR = Path(os.environ.get("SAPPER_SHARED_DIR", SOURCE_DIR.parent / "shared"))
SAPPER = str(BUILD_DIR / "src" / "app" / "sapper")
SAPPER_CLI = str(BUILD_DIR / "src" / "cli" / "sapper-cli")

needs_shared = unittest.skipUnless(SHARED_DIR.is_dir(), "no reference data beside this checkout")


class TapResult(unittest.TestResult):
    reported = 0

    def report(self, verdict, test, note="", error=None):
        self.reported += 1
        print(f"{verdict} {self.reported} {test.id().removeprefix('__main__.')}{note}", flush=True)
        if error:
            traceback.print_exception(*error, file=sys.stderr)

    def addSuccess(self, test):
        self.report("ok", test)

    def addSkip(self, test, reason):
        self.report("ok", test, f" # SKIP {reason}")

    def addError(self, test, error):
        super().addError(test, error)
        self.report("not ok", test, error=error)

    addFailure = addError

    def addSubTest(self, test, subtest, error):
        if error:
            self.addError(subtest, error)


def main():
    """Run every case in the main module, or those whose names contain an argument."""
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{word}*" for word in sys.argv[1:]] or None
    result = TapResult()
    loader.loadTestsFromModule(sys.modules["__main__"]).run(result)
    print(f"1..{result.reported}")
    sys.exit(not result.wasSuccessful())
