format: 1
class: Tally
constructor: { params: { start: { type: int, range: 0..9 } } }
methods:
  add: { params: { amount: { type: int, range: -5..5 } } }
  undo: { when: count.add > count.undo }
  total: { returns: int }
calls: 1..40
examples:
  - input: { calls: [[Tally, 2], [add, 3], [total], [undo], [total]] }
    output: [null, null, 5, null, 2]
reference: reference.js
