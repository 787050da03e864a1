"""Runs the frame benchmark on a desktop of its own."""

from desktop import Desktop
from tap import BUILD_DIR

with Desktop("1920x1200") as desk:
    program = BUILD_DIR / "tests" / "bench" / "window" / "bench-frames"
    done = desk.run(str(program), str(BUILD_DIR / "data"))
    print(done.stdout, done.stderr, sep="", end="")
    done.check_returncode()
