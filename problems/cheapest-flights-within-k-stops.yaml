# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Cheapest Flights Within K Stops
aliases: [787]
difficulty: medium
topics: [graph, shortest-path, dynamic-programming]
statement: |
  There are `n` cities, numbered from 0. Each entry `[from, to, price]` of `flights` is a one-way flight.

  Return the lowest total price of a trip from `src` to `dst` that stops in at most `k` cities on the way, and so takes at most
  `k + 1` flights. If there is no such trip, return −1.
constraints:
  - 2 ≤ n ≤ 100, and 0 ≤ k < n.
  - There are e ≤ n(n − 1) / 2 flights, each with a price from 1 to 10,000.
  - A flight joins two different cities, and there is at most one from any city to any other.
  - src and dst are different cities.
  - Dijkstra's algorithm queues at most 10,000 trips, if it goes on from a city only when it has come with fewer stops than before.
hints:
  - The cheapest way to a city on the route may use up too many stops. What else, besides the city, describes where you stand?
  - Suppose that you know the lowest price to each city with at most i flights. How do you get those for i + 1?
  - Go through all the flights k + 1 times. In each round, read the previous round's prices and write into a copy.
target: { time: k n + k e, memory: n }
editorial: |
  Trying every trip takes exponential time. Plain Dijkstra is quick but wrong, since it keeps only the cheapest way to each city,
  and a dearer way with fewer stops may be the only one that can finish.

  **The idea.** Work by the number of flights. Keep the lowest price to each city with at most i flights. To allow one more, try
  each flight as the last of a trip. After k + 1 rounds, read off the price of `dst`. This is Bellman–Ford, stopped early.

  **Why it is right.** A best trip of at most i + 1 flights either has at most i, or is a best trip of at most i followed by one
  flight. A round tries both. It reads only the previous round's prices, so it never adds two flights at once.

  **Cost.** O(k · (n + e)) time for e flights, and O(n) memory.

  **Usual mistakes.**
  - Updating the prices in place, so that one round can chain several flights.
  - Running k rounds. A trip with k stops has k + 1 flights.
  - Running Dijkstra with each city visited once, which is wrong, or with no limit on visits, which is exponential.
  - Adding a price to the largest 32-bit integer where that stands for "not reached".
approaches:
  one-flight-a-round.ts: Improves a copy of the prices along every flight, k + 1 times (Bellman–Ford). O(k · e) time and O(n) memory.
  remember-trips.ts: Recurses on the city and the flights left, and remembers each result. The same time, with O(k · n + e) memory.
  every-trip.ts: The same recursion with no memory, dropping trips that already cost more than the best. Exponential when no trip arrives.

function: findCheapestPrice
params:
  n: { type: int, range: 2..100 }
  flights:
    type: list
    picture: directed-edges
    length: 0..n * (n - 1) / 2
    items:
      type: list
      length: 3
      items: { type: int, range: 0..10000 }
      where: it[0] !== it[1] && Math.max(it[0], it[1]) < n && it[2] >= 1
  src: { type: int, range: 0..n - 1 }
  dst: { type: int, range: 0..n - 1, where: it !== src }
  k: { type: int, range: 0..n - 1 }
returns: int
size: n + flights.length
loose: true

examples:
  - input: { n: 4, flights: [[3, 1, 20], [1, 0, 20], [3, 0, 70], [0, 2, 15]], src: 3, dst: 2, k: 1 }
    output: 85
    explanation: Going through both 1 and 0 costs only 55, but makes two stops.
  - input: { n: 3, flights: [[2, 0, 40], [0, 1, 40]], src: 2, dst: 1, k: 0 }
    output: -1

reference: one-flight-a-round.ts
expect:
  every-trip.ts: time-limit
  updates-in-place.ts: wrong-answer
  each-city-once.ts: wrong-answer
