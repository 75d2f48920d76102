def learn(fruits: list[list[float]], kinds: list[str]) -> None:
    pass


def sort(fruits: list[list[float]]) -> list[str]:
    return ["apple" for fruit in fruits]
