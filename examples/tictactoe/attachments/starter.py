"""Takes any empty cell."""
import json
import random
import sys

for line in sys.stdin:
    turn = json.loads(json.loads(line)["requests"][-1])
    empty = [cell for cell, mark in enumerate(turn["board"]) if mark == "."]
    print(random.Random(turn["seed"] + turn["board"]).choice(empty), flush=True)
