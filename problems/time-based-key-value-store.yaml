# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Time Based Key-Value Store
aliases: [981]
difficulty: medium
topics: [design, hash-table, binary-search]
statement: |
  Write a class `TimeMap`, a key-value store that can tell what a key held at any time.

  - The constructor makes an empty store.
  - `set(key, value, timestamp)` records that the key took this value at that time.
  - `get(key, timestamp)` returns the value of the key's latest record whose time is at most `timestamp`, or `""` if the store has no
    such record.

  Each `set` has a later time than every `set` before it. A `get` may ask about any time.
constraints:
  - Keys and values have 1 to 100 characters, which are lower-case letters and digits.
  - Times are from 1 to 10⁷, and those of the calls to set rise strictly.
  - There are at most 100,000 calls, with at most 2,000,000 characters in all.
  - The calls to get look back at most 10⁷ units of time in all. Each is measured from the time asked about, or the key's latest record if that is later, back to the record found, or to time 0 if there is none.
hints:
  - A `get` may ask about the past, so a new value must not replace the old. What should each key lead to?
  - If you append each record to its key's list, in what order is that list?
  - Bisect the key's list for the first record that is later than the time asked about. The answer is the record before it, if there is one.
target: { time: n log n, memory: n }
editorial: |
  Keeping a list of records for each key, and scanning it on every `get`, takes O(n) time a call when one key has most of the records.

  **The idea.** The times of `set` rise, so appending keeps each key's list sorted at no cost. A `get` can then bisect it.

  **Why it is right.** In a sorted list, the records that are no later than `timestamp` come first. The search counts them. If there
  are none, the key had no value yet. Otherwise the last of them is the latest, and its value is the answer.

  **Cost.** O(1) amortised time for `set` and O(log n) for `get`, besides hashing the key, and O(n) memory.

  **Usual mistakes.**
  - Keeping only the latest value of each key.
  - Missing a record whose time is exactly the one asked about.
  - Returning the first record, or in Python the one at index -1, when every record is too late.
  - Copying the key's list in `get`, as C++ does without a reference, which makes each call O(n) again.
approaches:
  bisect-history.ts: Appends to a list for each key, and bisects it. O(1) for set and O(log n) for get.
  scan-backwards.ts: Walks back from the key's latest record. O(n) for get, which passes only because most calls ask about recent times.

class: TimeMap
methods:
  set:
    params:
      key: { type: string, length: 1..100, alphabet: a-z0-9 }
      value: { type: string, length: 1..100, alphabet: a-z0-9 }
      timestamp: { type: int, range: 1..10**7 }
  get:
    params:
      key: { type: string, length: 1..100, alphabet: a-z0-9 }
      timestamp: { type: int, range: 1..10**7 }
    returns: string
calls: 1..100000
loose: true

examples:
  - input: { calls: [[TimeMap], [set, sky, grey, 3], [set, sky, blue, 8], [get, sky, 7], [get, sky, 8], [get, sky, 2]] }
    output: [null, null, null, grey, blue, ""]
    explanation: The sky is grey from time 3 and blue from time 8. At time 2 it had no value.
  - input: { calls: [[TimeMap], [get, k1, 5], [set, k1, v1, 4], [get, k1, 5], [get, k2, 5]] }
    output: [null, "", null, v1, ""]

reference: bisect-history.ts
expect:
  keeps-only-latest.ts: wrong-answer
  first-when-too-early.ts: wrong-answer
  times-sorted-as-text.ts: wrong-answer
