# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Copy List with Random Pointer
aliases: [138]
difficulty: medium
topics: [linked-list, hash-table]
statement: |
  Besides `next`, each node of a list has `random`, which points to any node of the list or to nothing. Return a copy that is
  linked in the same way and is made of new nodes only. Leave the original as you found it.

  A case writes each node as its value and the index that `random` points to, counted from 0, or null.
constraints:
  - The list has 0 to 1,000 nodes.
  - Values are from −10,000 to 10,000, and may repeat.
  - Each random pointer is null, or leads to a node of the list, which may be its own.
hints:
  - Copying the values and the `next` links is easy. What stops you from setting `random` in the same pass?
  - Given an original node, you need to find its copy quickly. The value does not tell you which node it is.
  - First make a copy of every node, and keep a map from original to copy. Then set both links of each copy through the map.
target: { time: n, memory: n }
editorial: |
  After copying the plain list, one could find the position of each `random` target by counting from the head, and count as far
  in the copy. That takes O(n²) time.

  **The idea.** All that the counting does is to find the copy of a given node, and a map does that at once. A `random` pointer
  may lead forward to a node that has no copy yet, so make all the copies in one pass, and link them in a second.

  **Why it is right.** Each original gets exactly one copy. Wherever the original has a link from x to y, we link the copy of x
  to the copy of y. So the shape is the same, and no link leads to an original.

  **Cost.** O(n) time and O(n) memory. The map can be avoided by putting each copy into the list just after its original, so
  that `node.next` is the copy of `node`, and parting the two lists at the end.

  **Usual mistakes.**
  - Copying the `random` pointer itself, so that it leads back into the original.
  - Keying the map by value, although values may repeat.
  - Weaving the copies into the list, and not restoring the original's links.
approaches:
  map-of-copies.ts: Copies every node, then sets the links through a map from original to copy. O(n) time and O(n) memory.
  weave.ts: Puts each copy just after its original, sets the random pointers, and parts the lists. O(n) time, and no memory but the copy.

function: copyRandomList
params:
  head: { type: random-list, unchanged: true, length: 0..1000, items: { type: int, range: -10000..10000 } }
returns: { type: random-list, copy: true }
loose: true

examples:
  - input: { head: [[5, 2], [8, null], [5, 0]] }
    output: [[5, 2], [8, null], [5, 0]]
  - input: { head: [[-2, 0]] }
    output: [[-2, 0]]
    explanation: The node points to itself, so its copy must point to the copy.

reference: map-of-copies.ts
expect:
  keyed-by-value.ts: wrong-answer
  links-in-one-pass.ts: wrong-answer
  leaves-it-woven.ts: wrong-answer
