"""Made-up replays of any length."""

import random
from pathlib import Path

REPLAY_MS = 120_000


def write_replay(path: Path, side: int, n_opens: int, n_wasted: int = 0, n_wrong: int = 0) -> None:
    """A lost game with these numbers of safe opens, of clicks on the open first cell and of flags
    on safe cells, shuffled and evenly spaced."""
    chance = random.Random(1)
    cells = [(x, y) for y in range(side) for x in range(side)]
    mines = set(chance.sample(cells[1:], len(cells) // 5))
    safe = [cell for cell in cells if cell not in mines]

    kinds = ["open"] * n_opens + ["waste"] * n_wasted + ["flag"] * n_wrong
    chance.shuffle(kinds)
    to_open = iter(safe)
    moves = [("open", next(to_open))]
    for kind in kinds:
        moves += ([("open", next(to_open))] if kind == "open" else
                  [("open", safe[0])] if kind == "waste" else [("flag", safe[-1])] * 2)
    moves.append(("open", max(mines)))

    path.write_text("\n".join([
        "Sapper game 1", f"size: {side}x{side}x{len(mines)}", "board:",
        *("".join(".*"[(x, y) in mines] for x in range(side)) for y in range(side)), "events:",
        *(f"{i * REPLAY_MS // len(moves)} {kind} {x} {y}"
          for i, (kind, (x, y)) in enumerate(moves)),
        "end", ""]))
