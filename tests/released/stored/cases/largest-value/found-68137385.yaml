format: 1
input:
  values: [-1]
output: -1
