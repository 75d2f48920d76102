examples = []


def learn(fruits, kinds):
    pass


def sort(fruits):
    return [examples[0] for fruit in fruits]
