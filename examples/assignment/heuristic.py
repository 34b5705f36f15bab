"""Reads a board from each line of standard input, and prints an estimate for it."""

import sys

GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)


def estimate(board: tuple[int, ...]) -> float:
    """Count the tiles that are out of place. The hole is no tile."""
    return sum(tile not in (0, wanted) for tile, wanted in zip(board, GOAL))


if __name__ == "__main__":
    for line in sys.stdin:
        print(estimate(tuple(int(word) for word in line.split())))
