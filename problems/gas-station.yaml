# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Gas Station
aliases: [134]
difficulty: medium
topics: [array, greedy]
statement: |
  Stations stand round a one-way ring road. At station `i` you can take on `gas[i]` units of fuel, and driving on to the next
  station burns `cost[i]`. After the last station comes station 0. Your tank has no limit, and is empty before you fill up at
  the station where you start.

  Return the index of the station from which you can drive one full lap, or -1 if there is none. Arriving with an empty tank
  is allowed.
constraints:
  - gas and cost have the same length, from 1 to 100,000.
  - Each value is from 0 to 10,000.
  - At most one station allows a full lap.
hints:
  - Only `gas[i] - cost[i]` matters. What must be true of the sum of these?
  - Say that you start at `a`, and first run dry just after `b`. Could a start between `a` and `b` do better?
  - Make one pass. Whenever the tank goes below 0, start again at the next station. If the total is not negative, the last start works.
target: { time: n, memory: 1 }
editorial: |
  Driving a lap from each station takes O(n²) time, since many starts may fail only near the end.

  **The idea.** One failure rules out many starts. Drive from station 0, and when the tank goes below 0, start again with an
  empty tank at the next station. After one pass, return the last start, or -1 if the road burns more than all the stations
  hold.

  **Why it is right.** Say that a drive from `a` first fails just after `b`. It came to each station between them with at
  least an empty tank, so starting there fails too. Each restart thus comes at a new low of the running total of
  `gas[i] - cost[i]`, and the last comes at the lowest point of all. From there the tank cannot go below 0 before the end of the
  array. Nor can it after wrapping round, since it then holds the whole total plus the height above that lowest point.

  **Cost.** O(n) time and O(1) memory.

  **Usual mistakes.**
  - Returning the last start without checking the total.
  - Treating a tank of exactly 0 as a failure, which can move the start past the last station.
  - Starting at the station with the largest gain. A still larger loss may come just after it.
approaches:
  restart-when-dry.ts: Starts again after each failure, and checks the total at the end. O(n) time and O(1) memory.
  grow-both-ways.ts: Grows one stretch of road, forwards while there is fuel and backwards while there is not. The same cost.

function: canCompleteCircuit
params:
  n: { type: int, range: 1..100000, pass: false }
  gas: { type: list, length: n, items: { type: int, range: 0..10000 } }
  cost: { type: list, length: n, items: { type: int, range: 0..10000 } }
returns: int
loose: true

examples:
  - input: { gas: [4, 1, 6, 3], cost: [2, 7, 3, 2] }
    output: 2
    explanation: From station 2, you arrive at the next four with 3, 4, 6 and 0 in the tank.
  - input: { gas: [5, 0, 2], cost: [1, 4, 3] }
    output: -1
    explanation: The lap burns 8, and the stations hold 7.

reference: restart-when-dry.ts
expect:
  ignores-the-total.ts: wrong-answer
  largest-gain.ts: wrong-answer
  empty-is-failure.ts: wrong-answer
