# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: LRU Cache
aliases: [146]
difficulty: medium
topics: [design, hash-table, linked-list]
statement: |
  Write a class `LRUCache`, a key-value store that forgets whatever has gone unused for longest.

  - The constructor makes an empty cache with room for `capacity` keys.
  - `get(key)` returns the key's value, or -1 if the cache does not hold the key.
  - `put(key, value)` stores the value, replacing any that the key had. If that makes one key too many, the least
    recently used key is dropped.

  A key is used whenever it is put, and whenever `get` finds it. Aim for constant time in both methods.
constraints:
  - The capacity is from 1 to 3,000.
  - Keys are from 0 to 10,000, and values from 0 to 100,000.
  - There are at most 200,000 calls.
hints:
  - A hash map finds a key at once. What else must you know when the cache is full?
  - Keep the keys in order of use. You need to move any key to one end, and to drop the key at the other.
  - Map each key to its node in a doubly linked list. A dummy node at the ends saves you the special cases.
target: { time: n, memory: n }
editorial: |
  An array of the keys in order of use works, but finding and moving a key takes time in proportion to the capacity. A map with a
  time for each key makes `get` quick, but then dropping a key means searching for the oldest.

  **The idea.** Combine two structures. A doubly linked list keeps the entries in order of use, and can remove any entry at once
  if it is told which. A hash map from key to entry tells it which.

  **Why it is right.** Every use of a key moves its entry to the new end of the list, and leaves the others in their order. So the
  list is always sorted by last use, and the entry at the old end is the one to drop. Each entry holds its key, so that it can be
  removed from the map too. A dummy entry that joins the two ends gives every real entry two neighbours, which removes the special cases.

  **Cost.** O(1) expected time a call, and O(capacity) memory.

  **Usual mistakes.**
  - Not counting a `put` of a known key as a use.
  - Dropping a key to make room when the `put` only replaces a value.
  - Removing the oldest entry from the list but not from the map.
  - Taking a stored 0 for a missing key.
approaches:
  linked-nodes.ts: Maps each key to a node of a doubly linked ring, kept in order of use. O(1) a call, in any language, and the answer that interviewers expect.
  map-order.ts: Relies on a Map keeping its keys in order of insertion. Much the shortest, but it leaves the real work to the library.
  use-log.ts: Logs every use, and skips outdated entries when it evicts. Amortised O(1) without links, but the log grows with the calls.

class: LRUCache
constructor:
  params:
    capacity: { type: int, range: 1..3000 }
methods:
  get:
    params:
      key: { type: int, range: 0..10000 }
    returns: int
  put:
    params:
      key: { type: int, range: 0..10000 }
      value: { type: int, range: 0..100000 }
calls: 1..200000
loose: true

examples:
  - input: { calls: [[LRUCache, 2], [put, 4, 40], [put, 7, 70], [get, 4], [put, 9, 90], [get, 7], [get, 4], [get, 9]] }
    output: [null, null, null, 40, null, -1, 40, 90]
    explanation: Reading key 4 leaves key 7 the least recently used, so key 9 pushes it out.
  - input: { calls: [[LRUCache, 1], [get, 3], [put, 3, 5], [put, 3, 6], [get, 3]] }
    output: [null, -1, null, null, 6]

reference: linked-nodes.ts
expect:
  update-keeps-place.ts: wrong-answer
  evicts-on-update.ts: wrong-answer
  zero-is-missing.ts: wrong-answer
