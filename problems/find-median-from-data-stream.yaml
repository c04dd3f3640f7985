# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Find Median from Data Stream
aliases: [295]
difficulty: hard
topics: [design, heap]
statement: |
  Write a class `MedianFinder` that takes in numbers one at a time, and can tell their median at any point. It starts empty.

  - `addNum(num)` takes in a number, which may be a repeat.
  - `findMedian()` returns the number that would be in the middle if all so far were sorted. When their count is even, it
    returns the mean of the two in the middle. The answer may be off by up to 10⁻⁵.
constraints:
  - Each number is from −100,000 to 100,000.
  - There are 1 to 50,000 calls, and the first is of addNum.
hints:
  - Split the sorted numbers into a lower and an upper half. How much of each half does the median depend on?
  - You need the largest of the lower half and the smallest of the upper, while numbers come and go in both.
  - Keep a max-heap and a min-heap. Push into the lower, move its top to the upper, and move one back if the upper has become the bigger.
target: { time: n log n, memory: n }
editorial: |
  Sorting for each question takes O(n log n) time. A list that is kept sorted answers at once, but an insertion moves O(n)
  numbers. Both keep a full order, and the median needs only its middle.

  **The idea.** Keep the lower half of the numbers in a max-heap and the upper half in a min-heap. The lower half has the extra
  number when the count is odd. The median is then its top, or the mean of the two tops.

  **Why it is right.** Two things must stay true: nothing in the lower half is above anything in the upper, and the lower half has
  as many numbers or one more. Push a new number into the lower half, and move that half's largest to the upper. That keeps the
  first rule wherever the number belongs. If the upper half is now the bigger, move its smallest back, which restores the second
  rule and keeps the first.

  **Cost.** O(log n) time to add, O(1) for the median, and O(n) memory. If the numbers came from a small range, a count of each
  value would do instead.

  **Usual mistakes.**
  - Dividing by 2 in whole numbers.
  - Dealing the numbers to the heaps in turn, which keeps the sizes right but not the order.
  - Dropping numbers that are far from the middle. The median can drift out to them.
approaches:
  two-heaps.ts: Keeps the lower half in a max-heap and the upper half in a min-heap. O(log n) to add, and O(1) for the median.
  sorted-list.ts: Bisects a sorted list and inserts there. O(n) to add, but moving memory is quick enough at this size.

class: MedianFinder
methods:
  addNum:
    params:
      num: { type: int, range: -100000..100000 }
  findMedian: { returns: float, when: count.addNum > 0 }
calls: 1..50000
compare: { absoluteTolerance: 1e-5 }
loose: true

examples:
  - input: { calls: [[MedianFinder], [addNum, 9], [findMedian], [addNum, 4], [findMedian], [addNum, -6], [findMedian]] }
    output: [null, null, 9, null, 6.5, null, 4]
  - input: { calls: [[MedianFinder], [addNum, 5], [addNum, 5], [addNum, 20], [addNum, 1], [findMedian]] }
    output: [null, null, null, null, null, 5]
    explanation: In order the numbers are 1, 5, 5 and 20.

reference: two-heaps.ts
expect:
  whole-division.ts: wrong-answer
  keeps-the-middle.ts: wrong-answer
