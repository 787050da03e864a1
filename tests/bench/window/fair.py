"""A left click on an undecided cell in Fair and Strict, against the same click in Classic.

Each game is a new one on Expert, with only the first cell safe. While that cell shows a number, a
click far from it is a forced guess. It is held for HOLD_S, and timed from the release until the
cell's pixels change. Clicks that open one number are compared, and so are the rescues among them.
"""

import statistics
import time

from desktop import LEFT, wait_for
from outside import report, settle
from player import Player
from tap import SAPPER_CLI

CLICKS = 40
HOLD_S = 0.04
MODES = "classic", "fair", "strict"


def get_options(seed: int) -> list[str]:
    return ["--size", "expert", "--seed", str(seed)]


def list_games(player: Player) -> list[tuple[int, int, int]]:
    """A seed, and the columns of a number and of a mine in row 9, for each game. The mine is one
    that a redraw turns into a number."""
    games, seed = [], 0
    while len(games) < CLICKS:
        options = [*get_options(seed := seed + 1), "--safe", "cell"]
        rows = player.cli("generate", *options, "--first", "0,0").split()[1:]
        mine, number = rows[8].find("*", 5), rows[8].find(".*", 5)
        if min(mine, number) > 0 and (rows[0][:2] + rows[1][:2]).count("*") == 1:
            answer = player.desk.run(SAPPER_CLI, "play", *options, "--mode", "fair",
                                     input=f"open 0 0\nopen {mine} 8\n").stdout
            games += [(seed, number, mine)] * (answer.count("=") == 2)
    return games


def time_click(player: Player, seed: int, mode: str, x: int) -> float:
    player.launch_again(*get_options(seed), "--mode", mode)
    player.click(0, 0)
    player.point(x, 8)
    settle(player.process.pid, 0.1)
    player.desk.press(LEFT)
    time.sleep(HOLD_S)
    pressed = player.look(x, 8)
    began = time.monotonic()
    player.desk.release(LEFT)
    assert wait_for(lambda: player.look(x, 8) != pressed, 2, 0.0002)
    return (time.monotonic() - began) * 1000


def main() -> None:
    player = Player()
    player.prefer(first_click="'cell'")
    player.start("--size", "expert")
    times = {(mode, is_rescue): [] for mode in MODES for is_rescue in (False, True)
             if mode != "classic" or not is_rescue}
    for seed, number, mine in list_games(player):
        for mode, is_rescue in times:
            times[mode, is_rescue].append(
                time_click(player, seed, mode, mine if is_rescue else number))
    player.stop()

    classic = statistics.median(times.pop(("classic", False)))
    print(f"Classic: {classic:.2f} ms, the median of {CLICKS}")
    for (mode, is_rescue), each in times.items():
        report(f"{mode}, {'a rescue' if is_rescue else 'a safe cell'}", statistics.median(each),
               classic, 1.2)


if __name__ == "__main__":
    main()
