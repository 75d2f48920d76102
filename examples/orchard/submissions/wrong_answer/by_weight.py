examples = []


def learn(fruits, kinds):
    examples.extend(zip(fruits, kinds))


def distance(first, second):
    return abs(first[0] - second[0])


def sort(fruits):
    return [min(examples, key=lambda known: distance(known[0], fruit))[1] for fruit in fruits]
