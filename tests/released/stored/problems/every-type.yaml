format: 1
title: Every type
statement: Add up a number taken from each argument.
function: everyType
params:
  n: { type: int, range: 1..12 }
  cols: { type: int, range: 1..4, pass: false }
  wide: { type: long, range: -10**12..10**12 }
  huge: { type: bigint, range: 0..10**25 }
  share: { type: float, range: -5..5 }
  flag: bool
  letter: { type: char, alphabet: x-z }
  word: { type: string, pattern: "[ab]+c?", length: 1..9 }
  side: { type: string, oneOf: [left, right], nullable: true }
  grid: { type: list, length: n, items: { type: list, length: cols, items: { type: int, range: 0..n } } }
  names: { type: list, length: 0..6, totalLength: 0..14, distinct: true, items: string }
  count: { type: int, equals: names.length }
  head: { type: linked-list, length: 0..8, sorted: true, items: { type: int, range: -9..9, where: it !== 3 } }
  root: { type: binary-tree, length: 0..9, sorted: true, distinct: true, items: { type: int, range: -50..50 } }
returns: { type: list, items: bigint }
compare: unordered
groups:
  small: { points: 30, upTo: { n: 3 } }
  large: { points: 70 }
reference: reference.js
