- name: boxed-in
  input: { n: 3, k: 8, r_q: 2, c_q: 2, obstacles: [[1, 1], [1, 2], [1, 3], [2, 1], [2, 3], [3, 1], [3, 2], [3, 3]] }
  output: 0
- name: repeated-obstacle
  input: { n: 4, k: 3, r_q: 1, c_q: 1, obstacles: [[3, 3], [3, 3], [3, 3]] }
  output: 7
- name: knight-moves-away
  input: { n: 5, k: 4, r_q: 3, c_q: 3, obstacles: [[1, 2], [2, 5], [4, 1], [5, 4]] }
  output: 16
