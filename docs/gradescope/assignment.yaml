# There is no `seed` here, so that no two courses share one by copying this file. Add a line such as
#   seed: any private text
format: 1
reveal: examples
problems:
  queens-attack: { points: 60, file: "queens*" }
  chess-queen: { points: 40 }
