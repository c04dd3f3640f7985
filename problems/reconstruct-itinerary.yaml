# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Reconstruct Itinerary
aliases: [332]
difficulty: hard
topics: [graph, depth-first-search]
statement: |
  Each of the `tickets` is a pair `[from, to]` of airports. A traveller starts at `JFK` and uses every ticket exactly once.
  Return the airports in the order of the journey, from `JFK` to the last.

  There is always such a journey. If there are several, return the first in alphabetical order: where two journeys first
  differ, the one with the earlier airport wins.
constraints:
  - There are 1 to 300 tickets. The same ticket may be there several times.
  - An airport is three capital letters, and the two on a ticket differ.
  - Some journey from JFK uses every ticket.
  - Backtracking over the tickets in alphabetical order finds it within 10,000 flights, so it passes too.
hints:
  - Always take the ticket to the earliest airport. How can that go wrong?
  - If you are stuck with tickets left over, you are at the airport where the journey has to end. What shape do the leftover tickets have?
  - Search depth first, using up tickets in alphabetical order. Write an airport down only when it has none left, and reverse the list at the end.
target: { time: n log n, memory: n }
editorial: |
  Always flying to the earliest airport can strand you with tickets unused. Backtracking cures that, but in general it can take
  exponential time.

  **The idea.** Being stranded is useful: it shows how the journey ends. Fly greedily, using up tickets. When an airport has
  none left, write it down, step back to the previous airport and carry on from there. The list, reversed, is the journey. This
  is Hierholzer's algorithm for an Euler path.

  **Why it is right.** Every airport but the last has a ticket out for each arrival, so the first place where you stick is the
  end. The leftover tickets form round trips, and stepping back fits each in at the latest point where it can go. So the
  journey departs from the greedy choice only where that choice could never come back for the other tickets.

  **Cost.** O(n log n) to sort the tickets, after which each is used once. Memory is O(n).

  **Usual mistakes.**
  - Writing an airport down on arrival rather than when it has no tickets left.
  - Keeping the tickets in a set, which loses the repeated ones.
  - Marking airports as visited. It is the tickets that are used up.
approaches:
  write-when-stuck.ts: Flies greedily and builds the journey from its end (Hierholzer's algorithm). O(n log n).
  backtrack.ts: Tries the tickets in alphabetical order, and undoes flights that strand the traveller. Exponential at worst.

function: findItinerary
params:
  tickets:
    type: list
    picture: directed-edges
    length: 1..300
    items: { type: list, length: 2, distinct: true, items: { type: string, length: 3, alphabet: A-Z } }
returns: { type: list, items: string }
loose: true

examples:
  - input: { tickets: [[OSL, JFK], [JFK, BER], [JFK, OSL]] }
    output: [JFK, OSL, JFK, BER]
    explanation: BER comes before OSL, but there is no ticket out of it.
  - input: { tickets: [[JFK, ROM], [ROM, JFK], [JFK, DUB], [DUB, JFK]] }
    output: [JFK, DUB, JFK, ROM, JFK]
    explanation: Going to ROM first also uses every ticket, but comes later in alphabetical order.

reference: write-when-stuck.ts
expect:
  greedy.ts: wrong-answer
  loses-repeats.ts: wrong-answer
