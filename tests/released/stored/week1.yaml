format: 1
seed: a-private-seed
reveal: examples
problems:
  largest-value: { points: 60, file: "largest*" }
  tally: { points: 40 }
