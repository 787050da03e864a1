"""What a speed player feels in Tournament Setup: the restart key, and the pointer's path.

The restart is timed from the key until a lost Expert board is covered again, and a click follows at
once to show that the board can be played. With the reference data, real Expert replays are then
sent to the window as mouse events, at their own pace and 16 pixels to a cell.
"""

import json
import random
import re
import statistics
import time

from desktop import LEFT, MIDDLE, RIGHT, wait_for
from outside import report, settle
from player import Player
from tap import SHARED_DIR

RESTARTS = 40
FRAME_MS = 1000 / 60
REPLAYS = "avf/exp.avf", "mvf/v097_exp.mvf", "rmv/v1_exp_utf8_name.rmv"
BUTTONS = {"l": LEFT, "r": RIGHT, "m": MIDDLE}


def time_restart(player: Player, covered: bytes) -> float:
    player.desk.move(0, 0)
    settle(player.process.pid, 0.1)
    time.sleep(random.uniform(0, 0.02))
    began = time.monotonic()
    player.desk.key("F2")
    assert wait_for(lambda: player.look(29, 15) == covered, 2, 0.0002)
    took = (time.monotonic() - began) * 1000
    player.click(15, 8)
    assert wait_for(lambda: player.look(15, 8) != covered, 2)
    return took


def lose(player: Player, covered: bytes) -> None:
    for cell in range(30 * 15):
        player.click(cell % 30, cell // 30)
        if player.look(29, 15) != covered:
            return


def time_restarts() -> None:
    player = Player()
    player.prefer(tournament_setup="true")
    player.start("--size", "expert")
    covered = player.look(29, 15)
    times = []
    for _ in range(RESTARTS):
        lose(player, covered)
        times.append(time_restart(player, covered))
    player.stop()
    print(f"restart: {statistics.median(times):.1f} ms, the median of {RESTARTS}; "
          f"the slowest {max(times):.1f} ms")
    report("against a frame at 60 Hz", statistics.median(times), FRAME_MS, 1)


def send_replay(name: str) -> None:
    player = Player()
    player.prefer(tournament_setup="true", tile_size="16")
    sample = str(SHARED_DIR / "formats" / "samples" / name)
    for copy in "game.rawvf", "game.board":
        player.cli("convert", sample, str(player.home / copy))
    player.write("game.board", player.read("game.board").replace("o", "."))
    player.start(str(player.home / "game.board"))
    settle(player.process.pid)

    began = time.monotonic()
    for seconds, kind, x, y in re.findall(r"^([\d.]+) (\w\w) .*\((-?\d+) (-?\d+)\)$",
                                          player.read("game.rawvf"), re.MULTILINE):
        time.sleep(max(began + float(seconds) - time.monotonic(), 0))
        player.desk.move(player.origin[0] + int(x), player.origin[1] + int(y))
        if kind != "mv":
            (player.desk.press if kind[1] == "c" else player.desk.release)(BUTTONS[kind[0]])

    player.find("^You won$")
    player.choose_file("ctrl+s", player.home / "kept.sapper")
    player.find("^Saved")
    player.stop()
    kept, real = (json.loads(player.cli("inspect", "--json", file))
                  for file in (str(player.home / "kept.sapper"), sample))
    clicks = [[game[key] for key in ("left", "right", "double")] for game in (kept, real)]
    print(f"{name}: clicks {clicks[0]} for {clicks[1]}, "
          f"path {kept['path'] / real['path']:.3f}× (target 0.98× to 1.02×)")


def main() -> None:
    time_restarts()
    for name in REPLAYS if SHARED_DIR.is_dir() else ():
        send_replay(name)


if __name__ == "__main__":
    main()
