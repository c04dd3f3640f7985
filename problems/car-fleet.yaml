# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Car Fleet
aliases: [853]
difficulty: medium
topics: [array, stack, sorting]
statement: |
  Some cars drive along a road with one lane, towards a finish at the point `target`. Car `i` sets off from `position[i]` at
  `speed[i]`, and all set off at once.

  No car can overtake. One that catches up with a slower car drives on with it, at the same place and the same speed. Cars
  that are together form a fleet, even if they only meet at the finish itself, and a car by itself is a fleet too.

  Return how many fleets reach the finish.
constraints:
  - target is from 1 to 10⁶.
  - There are 1 to 100,000 cars, in no particular order.
  - The positions are all different, each from 0 to target − 1.
  - Each speed is from 1 to 10⁶.
  - Rounding does not decide the answer. If a car cannot catch the fleet ahead, it arrives later by at least one part in five million.
hints:
  - Work out when each car would arrive if the road were empty. Which car is sure to keep to that time?
  - The one nearest the finish. The car behind it joins it exactly when its own time is no later.
  - Take the cars from front to back, and keep the arrival time of the last fleet. A car with a later time starts a new one.
target: { time: n log n, memory: n }
editorial: |
  Simulating the drive means finding meeting after meeting, at fractional times. But where cars meet does not matter, only whether
  they do.

  **The idea.** Alone, a car would arrive at time `(target − position) / speed`. Take the cars from front to back. A car whose time
  is later than that of the fleet ahead leads a new fleet. Any other joins the fleet ahead.

  **Why it is right.** Nothing behind a car affects it, so the fleets ahead are settled. A car that would arrive no later than the
  nearest of them must reach it on the way, and then arrives with it: the fleet's time does not change. A car that would arrive
  later never reaches it, and keeps its own time.

  **Cost.** O(n log n) time for the sort, and O(n) memory. The fleets' times form a stack, but only its top is ever needed.

  **Usual mistakes.**
  - Dividing as integers, which makes different times look equal.
  - Comparing with the car ahead rather than the fleet ahead. That car may have been held up.
  - Counting a new fleet when the two times are equal.
  - Sorting the positions without their speeds.
approaches:
  front-to-back.ts: Sorts the cars from the front, and counts each new latest arrival. O(n log n) time.
  stack-of-fleets.ts: Goes from the back, where each car absorbs the fleets that catch it. The same cost, and it compares times by multiplying, with no rounding.

function: carFleet
params:
  target: { type: int, range: 1..10**6 }
  position: { type: list, length: 1..100000, distinct: true, items: { type: int, range: 0..target - 1 } }
  speed: { type: list, length: position.length, items: { type: int, range: 1..10**6 } }
returns: int
size: position.length
loose: true

examples:
  - input: { target: 20, position: [8, 14, 0, 11], speed: [4, 2, 5, 9] }
    output: 2
    explanation: The car at 14 arrives at time 3. The one at 11 soon catches it, and the one at 8 does so just at the finish. The one at 0 arrives alone, at time 4.
  - input: { target: 9, position: [2, 4], speed: [3, 2] }
    output: 1
    explanation: Alone, the car behind would arrive at time 2⅓ and the car ahead at 2½, so the one behind catches up.

reference: front-to-back.ts
expect:
  whole-times.ts: wrong-answer
  car-ahead-only.ts: wrong-answer
  ties-stay-apart.ts: wrong-answer
