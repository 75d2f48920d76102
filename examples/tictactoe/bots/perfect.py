"""Searches the whole game, so it never loses."""
import functools
import json
import sys

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


@functools.cache
def best(board, mark):
    """The value of the board for the side to move, and the cell that gets it."""
    if any(board[a] == board[b] == board[c] != "." for a, b, c in LINES):
        return -1 - board.count("."), None
    other = "O" if mark == "X" else "X"
    choices = [
        (-best(board[:cell] + mark + board[cell + 1 :], other)[0], cell)
        for cell in range(9)
        if board[cell] == "."
    ]
    return max(choices, default=(0, None))


for line in sys.stdin:
    turn = json.loads(json.loads(line)["requests"][-1])
    value, cell = best(turn["board"], turn["mark"])
    outlook = "winning" if value > 0 else "drawing" if value == 0 else "losing"
    print(json.dumps({"response": str(cell), "debug": outlook}), flush=True)
