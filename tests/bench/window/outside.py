"""What can be measured of any program from outside."""

import glob
import time

from desktop import wait_for


def sum_status(pattern: str, field: str) -> int:
    total = 0
    for path in glob.glob(pattern):
        try:
            with open(path) as lines:
                total += sum(int(line.split()[1]) for line in lines if line.startswith(field))
        except OSError:
            pass  # the thread has ended
    return total


def get_resident_mib(pid: int) -> float:
    return sum_status(f"/proc/{pid}/status", "VmRSS") / 1024


def count_wakeups(pid: int) -> int:
    return sum_status(f"/proc/{pid}/task/*/status", "voluntary_ctxt_switches")


def settle(pid: int, seconds: float = 0.3) -> None:
    """Wait until the program has used almost no CPU for this long."""
    def get_ticks() -> int:
        with open(f"/proc/{pid}/stat") as stat:
            return sum(map(int, stat.read().rsplit(")", 1)[1].split()[11:13]))

    def is_quiet() -> bool:
        before = get_ticks()
        time.sleep(seconds)
        return get_ticks() - before <= 1

    wait_for(is_quiet, 60)


def report(what: str, ours: float, theirs: float, target: float) -> None:
    verdict = "met" if ours <= target * theirs else "MISSED"
    print(f"{what}: {ours / theirs:.2f}× (target {target}×, {verdict})")
