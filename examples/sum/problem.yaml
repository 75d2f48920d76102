name: Sum of Two
limits:
  memory: 256 # MiB
