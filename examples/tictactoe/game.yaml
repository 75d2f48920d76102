name: Tic-tac-toe
id: tictactoe
players: 2
strategy: longrun
time_limit: 1
memory: 256
