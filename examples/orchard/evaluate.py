"""Teaches the solution, then scores it basket by basket."""

import json
import time
from pathlib import Path

from noj_evaluator_sdk import SdkError, SolutionRunner, SolutionTimeoutError, result

POINTS = 20
runner = SolutionRunner()


def baskets(name):
    return [json.loads(line) for line in Path(name).read_text().splitlines()]


def judge(basket, visible):
    case = {"case_id": basket["id"], "score": 0}
    start = time.monotonic()
    try:
        answer = runner.call("sort", basket["fruits"])
    except SolutionTimeoutError:
        return case | {"status": "TimeLimitExceeded"}
    except SdkError as error:
        return case | {"status": "RuntimeError", "message": str(error)}
    case["time_ms"] = 1000 * (time.monotonic() - start)
    kinds = basket["kinds"]
    if visible:
        case |= {"input": basket["fruits"], "expected_output": kinds, "actual_output": answer}
    # The answer may be any data at all.
    if not isinstance(answer, list) or len(answer) != len(kinds):
        return case | {"status": "WrongAnswer", "message": "not a list with a kind for each fruit"}
    right = sum(given == kind for given, kind in zip(answer, kinds))
    return case | {
        "status": "Accepted" if right == len(kinds) else "WrongAnswer",
        "score": POINTS * right / len(kinds),
        "message": f"{right} of {len(kinds)} fruits are right",
    }


# An error that is not caught gives the team its verdict, with no points.
training = json.loads(Path("training.json").read_text())
runner.call("learn", training["fruits"], training["kinds"])

cases = [judge(basket, visible=True) for basket in baskets("visible.jsonl")]
cases += [judge(basket, visible=False) for basket in baskets("hidden.jsonl")]
result.accept(sum(case["score"] for case in cases), details={"cases": cases})
