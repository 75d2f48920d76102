import sys

MIB = 1 << 20


def down(n):
    return down(n - 1) + 1 if n else 0


def filled(mib):
    return b"\x01" * (mib * MIB)


sys.setrecursionlimit(10**6)
word = input()
if word == "deep":
    print(down(200000))
elif word == "hold":
    print(filled(230)[9])
elif word == "churn":
    kept = filled(150)
    for i in range(1000):
        garbage = bytearray(MIB)
    print(kept[9] + garbage[9])
elif word == "hog":
    kept = [bytearray(filled(1)) for _ in range(600)]
    print(kept[9][9])
elif word == "crash":
    raise ValueError(word)
else:
    print("你好，" + word)
