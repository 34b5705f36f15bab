"""Reads an 8-puzzle from standard input, and prints the fewest moves that solve it."""

import sys
from collections import deque
from typing import Iterator, Optional

Board = tuple[int, ...]

GOAL: Board = (1, 2, 3, 4, 5, 6, 7, 8, 0)
WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def solve(start: Board) -> Optional[list[str]]:
    """Search breadth-first. Return the hole's moves, or None if there is no solution."""
    came_from: dict[Board, Optional[tuple[Board, str]]] = {start: None}
    frontier = deque([start])
    while frontier:
        board = frontier.popleft()
        if board == GOAL:
            moves = []
            while step := came_from[board]:
                board, way = step
                moves.append(way)
            return moves[::-1]
        for way, child in children(board):
            if child not in came_from:
                came_from[child] = (board, way)
                frontier.append(child)
    return None


def children(board: Board) -> Iterator[tuple[str, Board]]:
    """List each way that the hole can go, with the board that results."""
    hole = board.index(0)
    for way, (down, across) in WAYS.items():
        row, column = hole // 3 + down, hole % 3 + across
        if 0 <= row < 3 and 0 <= column < 3:
            tiles, other = list(board), 3 * row + column
            tiles[hole], tiles[other] = tiles[other], 0
            yield way, tuple(tiles)


if __name__ == "__main__":
    answer = solve(tuple(int(word) for word in sys.stdin.read().split()))
    print("No solution" if answer is None else " ".join(answer))
