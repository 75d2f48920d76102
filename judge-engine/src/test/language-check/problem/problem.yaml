name: Language check
limits:
  memory: 256
