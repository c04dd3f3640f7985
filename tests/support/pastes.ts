const ascending = (values) => values.every((value, at) => at === 0 || values[at - 1] <= value);
const unique = (values) => new Set(values.map(String)).size === values.length;
const within = (low, high, ...values) =>
  values.flat(2).every((value) => value === null || (low <= value && value <= high));
const isGrid = (rows) => rows.every((row) => row.length > 0 && row.length === rows[0].length);
const inOrder = (levels) => {
  const nodes = levels.map((value) => (value === null ? null : { value }));
  const parents = nodes.filter(Boolean);
  for (const [at, node] of nodes.slice(1).entries()) parents[at >> 1][at % 2 ? "right" : "left"] = node;
  const walk = (node) => (node ? [...walk(node.left), node.value, ...walk(node.right)] : []);
  return walk(nodes[0]);
};

/**
 * What each file in tests/pastes has to become.
 * - `is`: its signature. `gives`: the output of its first example. `says`: text that its spec has.
 * - `allows`: the constraints, written again by hand. Every generated input has to meet them.
 * - `takes`: an input at the edge of the constraints, which the spec must not refuse.
 * - `unresolved`: one pattern for each entry. Left out, there are none.
 */
export const PASTES = {
  "whole-page.txt": {
    is: "warmStreak(temps, limit)",
    gives: 2,
    says: [
      'title: "Warm Streak"',
      "difficulty: easy",
      "topics: [array, sliding-window]",
      "Follow-up: Can",
      "109 as 10^9",
    ],
    allows: ({ temps }) => within(1, 2e4, temps.length) && within(-1e9, 1e9, temps),
    takes: { temps: [-1e9, 1e9], limit: 2 ** 31 - 1 },
  },
  "numbered-lines.txt": {
    is: "heaviest(loads, k)",
    gives: 7,
    says: ["returns: long", "difficulty: medium"],
    allows: ({ loads, k }) => within(1, loads.length, k) && within(0, 1e4, loads),
    takes: { loads: [1e4], k: 1 },
  },
  "bold.md": {
    is: "sharedLetters(left, right)",
    gives: 1,
    says: ['left: "a**b", right: "b_c_"', 'title: "Shared Letters"'],
    allows: ({ left, right }) => [left, right].every((text) => /^[a-z*_]+$/.test(text)),
    takes: { left: "z".repeat(1e4), right: "*" },
  },
  "latex.md": {
    is: "solve(n, broken)",
    gives: 1,
    allows: ({ n, broken }) => within(2, 2e5, n) && within(1, n - 1, broken) && unique(broken),
    takes: { n: 2e5, broken: [] },
  },
  "escaped.md": {
    is: "solve(marks)",
    gives: 2,
    allows: ({ marks }) => marks.every((mark) => [1, 2, 3, 5].includes(mark)),
  },
  "page.html": {
    is: "tallest(towers)",
    gives: 7,
    says: ["length: 1..105", "9 - 2 > 4 - 1"],
    allows: ({ towers }) => towers.every((row) => row.length === 2 && row[0] < row[1]) && within(0, 1e6, towers),
    takes: { towers: [[0, 1e6]] },
  },
  "blocks.html": {
    is: "solve(s)",
    gives: "a <b>",
    allows: ({ s }) => /^[ -~]*$/.test(s),
    takes: { s: "~".repeat(3000) },
  },
  "unicode.txt": {
    is: "solve(x, step)",
    gives: -5,
    allows: ({ x, step }) => x !== 0 && within(-1e6, 1e6, x) && within(1, 2000, step),
    takes: { x: -1e6, step: 2000 },
  },
  "one-line.txt": {
    is: "solve(nums, bonus)",
    gives: 18,
    allows: ({ nums, bonus }) => nums.length > 1 && within(0, 99, nums, bonus),
  },
  "labels-alone.txt": {
    is: "ripeRows(field)",
    gives: 1,
    says: ["type: char"],
    allows: ({ field }) => isGrid(field) && /^[01]+$/.test(field.flat().join("")),
  },
  "loose-grid.txt": {
    is: "solve(depths)",
    gives: 3,
    allows: ({ depths }) => isGrid(depths),
    takes: { depths: [[1e6]] },
  },
  "square.txt": {
    is: "mirror(tiles)",
    gives: [
      [1, 3],
      [2, 4],
    ],
    says: ["result: tiles"],
    allows: ({ tiles }) => tiles.length <= 12 && tiles.every((row) => row.length === tiles.length),
  },
  "void-java.txt": {
    is: "shift(limit, cargo)",
    gives: [-1, 3, 2],
    says: ["result: cargo"],
    allows: ({ cargo }) => within(-70, 70, cargo),
    takes: { limit: 9, cargo: [-70, 70] },
  },
  "prefix.txt": {
    is: "dropOdd(codes)",
    gives: { returned: 2, codes: [2, 8] },
    allows: ({ codes }) => within(0, 20, codes),
  },
  "list-node.txt": {
    is: "cutTail(head, k)",
    gives: [5, 6],
    says: ["returns: { type: linked-list"],
    allows: ({ head, k }) => within(1, head.length, k) && within(-9, 9, head),
  },
  "two-lists.txt": {
    is: "common(list1, list2)",
    gives: [2],
    says: ["length: 0..10**4"],
    allows: ({ list1, list2 }) => ascending(list1) && ascending(list2),
    takes: { list1: [], list2: [3, 3] },
  },
  "search-tree.txt": {
    is: "solve(root, bound)",
    gives: 2,
    allows: ({ root }) => ascending(inOrder(root)) && unique(inOrder(root)),
  },
  "any-tree.txt": {
    is: "isMirrored(root)",
    gives: true,
    allows: ({ root }) => within(-100, 100, root),
    takes: { root: [1, 1, 1] },
  },
  "rotated.txt": {
    is: "solve(dial)",
    gives: 1,
    allows: ({ dial }) => unique(dial) && dial.some((_, at) => ascending([...dial.slice(at), ...dial.slice(0, at)])),
    takes: { dial: [3, 1, 2] },
  },
  "sorted-in-words.txt": {
    is: "solve(ranks, cuts)",
    gives: [3, 2],
    allows: ({ ranks, cuts }) => ascending(ranks.toReversed()) && ascending(cuts) && unique(cuts),
  },
  "one-solution.txt": {
    is: "solve(prices, gap)",
    gives: [1, 2],
    says: ["compare: unordered\n"],
    unresolved: [/exactly one/],
  },
  "fits.txt": { is: "solve(nums)", gives: 15, unresolved: [/32-bit/] },
  "pairs-but-one.txt": { is: "solve(socks)", gives: 10, unresolved: [/appears twice/] },
  "several.txt": { is: "solve(s)", gives: "aa", unresolved: [/also a valid/] },
  "tolerance.txt": {
    is: "scaledMean(samples, factor)",
    gives: 3,
    says: ["tolerance: 0.000001", "returns: float"],
    allows: ({ factor }) => factor > 0 && factor < 10,
    takes: { samples: [1], factor: 0.5 },
  },
  "subsets.txt": {
    is: "solve(coins)",
    gives: [[], [1, 3]],
    says: ["unordered-deep"],
    allows: ({ coins }) => unique(coins),
  },
  "orders.txt": {
    is: "solve(s)",
    gives: [
      ["a", "bc"],
      ["ab", "c"],
    ],
    says: ["compare: unordered\n"],
    allows: ({ s }) => /^[a-z]{2,10}$/i.test(s),
    takes: { s: "aZ" },
  },
  "edges.txt": {
    is: "solve(n, roads, home)",
    gives: 4,
    allows: ({ n, roads, home }) =>
      roads.every(([a, b, toll]) => a !== b && within(0, n - 1, a, b, home) && within(1, 100, toll)) &&
      unique(roads.map(([a, b]) => [a, b].sort())),
    takes: { n: 2, roads: [[1, 0, 100]], home: 1 },
  },
  "tree-edges.txt": {
    is: "solve(n, links)",
    gives: 2,
    allows: ({ n, links }) => links.length === n - 1 && within(0, n - 1, links),
    unresolved: [/a tree with n nodes/],
  },
  "queries.txt": {
    is: "solve(vals, queries)",
    gives: [2, 9],
    allows: ({ vals, queries }) => queries.every(([from, to]) => 0 <= from && from <= to && to < vals.length),
  },
  "parallel.txt": {
    is: "solve(opens, closes)",
    gives: 3,
    allows: ({ opens, closes }) => opens.length === closes.length && opens.every((hour, at) => hour < closes[at]),
  },
  "across.txt": {
    is: "solve(lows, highs)",
    gives: 3,
    takes: { lows: [0, 1], highs: [50] },
    unresolved: [/lows\[i\] < highs/],
  },
  "permutation.txt": {
    is: "solve(seats)",
    gives: 1,
    allows: ({ seats }) => unique(seats) && within(1, seats.length, seats),
  },
  "words.txt": {
    is: "solve(words, first)",
    gives: 2,
    says: ["first: { type: char"],
    allows: ({ words }) => unique(words) && /^[a-z]{1,500}$/.test(words.join("")),
  },
  "digits.txt": { is: "solve(num)", gives: 9, allows: ({ num }) => /^(0|[1-9]\d*)$/.test(num), takes: { num: "0" } },
  "moves.txt": {
    is: "how_far(moves, wraps)",
    gives: 1,
    allows: ({ moves }) => moves.length % 2 === 1 && moves.every((move) => /^(up|down)$/.test(move)),
  },
  "wide.txt": { is: "halvings(n)", gives: 2, says: ["it became 9007199254740991"], takes: { n: 2 ** 53 - 1 } },
  "area.txt": {
    is: "solve(plot)",
    gives: 2,
    allows: ({ plot }) => isGrid(plot) && plot.flat().length <= 30 && unique(plot.flat()),
  },
  "old-style.txt": {
    is: "secondBest(scores)",
    gives: 7,
    allows: ({ scores }) => scores.length > 1 && within(0, 100, scores),
  },
  "no-constraints.txt": {
    is: "solve(tag, copies)",
    gives: "A7A7",
    unresolved: [/characters of tag/, /length of tag/, /range of copies/],
  },
  "wrong-bound.txt": { is: "solve(year)", gives: 8, unresolved: [/<= 999/, /leap second/, /range of year/] },
  "class.txt": {
    is: "class Booth with pay and total",
    gives: [null, true, false, 5],
    says: ["calls: 1..2 * 10**3"],
    allows: ({ calls: [[, price], ...calls] }) =>
      within(1, 50, price) && calls.every(([, coins = 0]) => within(0, 1000, coins)),
  },
  "class-in-words.txt": {
    is: "class Tray with push, pop and widest",
    gives: [null, null, null, 9, 4],
    allows: ({ calls }) => {
      let held = 0;
      return calls.slice(1).every(([name]) => (name === "push" ? ++held : name === "pop" ? held-- : held) > 0);
    },
  },
  "class-prototype.txt": {
    is: "class Guests with invite and matches",
    gives: [null, null, true],
    allows: ({ calls }) =>
      calls.slice(1).every(([method, name]) => (method === "invite" ? /^[a-z]+$/ : /^[a-z?]+$/).test(name)),
  },
  "node-params.txt": {
    is: "deeper(root, p, q)",
    gives: 4,
    says: ["returns: { type: node, of: root }"],
    allows: ({ p, q }) => p !== q,
  },
  "cycle.txt": {
    is: "solve(head, pos)",
    gives: false,
    says: ["cycle: pos"],
    allows: ({ head, pos }) => within(-1, head.length - 1, pos),
  },
  "shared-tail.txt": { is: "firstShared(listA, listB, skipA)", gives: 1, says: ["joins: listA", "called: headB"] },
  "random-pointers.txt": {
    is: "copyCards(head)",
    gives: [
      [4, 1],
      [6, null],
    ],
    says: ["random-list, copy: true"],
    takes: { head: [] },
  },
  "graph.txt": { is: "twin(adjList)", gives: [[2], [1]], says: ["graph, copy: true"] },
  "n-ary.txt": { is: "solve(root)", gives: 2, says: ["n-ary-tree, length: 0..200"] },
  "round-trip.txt": { is: "Codec(labels)", gives: ["to", "be"], says: ["roundTrip: [encode, decode]"] },
  "callback.txt": {
    is: "firstSnap(n, weak)",
    gives: 4,
    says: ["load >= weak", "class: Rig"],
    allows: ({ n, weak }) => within(1, n, weak),
  },
  "records.txt": {
    is: "longest(bookings)",
    gives: 30,
    says: ["class: Interval"],
    allows: ({ bookings }) => bookings.every(({ start, end }) => 0 <= start && start < end && end <= 1000),
  },
};
