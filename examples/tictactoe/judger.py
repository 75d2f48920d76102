"""Rules tic-tac-toe. It starts afresh each round, and replays the moves so far."""
import json

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def finish(winner, display):
    scores = {str(seat): 1 if winner is None else 2 * (seat == winner) for seat in (0, 1)}
    return {"command": "finish", "content": scores, "display": display}


def rule(seed, rounds):
    board = ["."] * 9
    display = {"board": "".join(board)}
    for turn, moves in enumerate(rounds):
        seat = turn % 2
        cell = json.loads(moves)[str(seat)]
        if type(cell) is not int or not 0 <= cell < 9 or board[cell] != ".":
            return finish(1 - seat, {**display, "illegal": seat})
        board[cell] = "XO"[seat]
        display = {"board": "".join(board), "last": cell}
        for line in LINES:
            if all(board[i] == board[cell] for i in line):
                return finish(seat, {**display, "line": line})
    if "." not in board:
        return finish(None, display)
    seat = len(rounds) % 2
    request = {"board": "".join(board), "mark": "XO"[seat], "seed": seed}
    return {"command": "request", "content": {str(seat): request}, "display": display}


requests = json.loads(input())["requests"]
print(json.dumps(rule(requests[0], requests[1:])))
