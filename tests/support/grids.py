"""The four grids as lists of neighbours, worked out with none of the game's code."""

IDS = ["square", "hex", "square-wrap", "hex-wrap"]


def list_neighbours(grid, width, height):
    """The set of neighbours of each cell (x, y), in reading order of the cells."""
    shift = 0.5 if grid.startswith("hex") else 0

    def around(x, y):
        places = [(i, j) for j in range(y - 1, y + 2) for i in range(x - 1, x + 2)
                  if abs(i - x + shift * (j % 2 - y % 2)) <= 1 and (i, j) != (x, y)]
        return {(i % width, j % height) for i, j in places
                if grid.endswith("wrap") or (0 <= i < width and 0 <= j < height)}

    return {(x, y): around(x, y) for y in range(height) for x in range(width)}
