id: python3
name: Python 3
extensions: [py, py3]
packages: [python3]
version: [python3, --version]
# -I keeps a submitted file from standing in for a module of the check.
compile:
  - python3
  - -I
  - -c
  - |
    import sys
    sys.tracebacklimit = 0
    for name in sys.argv[1:]: compile(open(name, encoding='utf-8').read(), name, 'exec')
  - "{sources}"
run: [python3, -B, "{main}"]
environment: {PYTHONUTF8: "1", PYTHONHASHSEED: "0"}
needs:
  outOfMemory: [MemoryError]
timeFactor: 1
sample: |
  print(sum(map(int, input().split())))
