format: 1
input:
  n: 1
  wide: 0
  huge: 0
  share: 0
  flag: false
  letter: "x"
  word: "a"
  side: null
  grid: [[0]]
  names: []
  count: 0
  head: []
  root: [0, null, 1]
output: [0, 5]
