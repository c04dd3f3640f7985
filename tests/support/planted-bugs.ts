import { inOrder, treeFromLevels } from "../../harness/problem/model/tree.ts";

/**
 * Bugs by input shape. Each is a test of whether an input shows it. `domain` lists, by brute force and without the
 * harness, a set of valid inputs that holds the smallest one.
 */

const range = (low, high) => Array.from({ length: high - low + 1 }, (_, index) => low + index);
const tuples = (values, length) =>
  length === 0 ? [[]] : tuples(values, length - 1).flatMap((rest) => values.map((value) => [...rest, value]));
const lists = (values, low, high) => range(low, high).flatMap((length) => tuples(values, length));
const sum = (values) => values.reduce((total, value) => total + value, 0);
const spec = (...params) => `function: f\nreturns: int\nparams:\n${params.map((line) => `  ${line}\n`).join("")}`;

function bestRun(values, start) {
  let [best, current] = [start, start];
  for (const value of values) {
    current = Math.max(value, current + value);
    best = Math.max(best, current);
  }
  return best;
}

function countIslands(grid, steps) {
  const land = new Set(grid.flatMap((row, r) => row.flatMap((cell, c) => (cell ? [r * 1000 + c] : []))));
  let count = 0;
  for (const start of land) {
    count++;
    const queue = [start];
    for (const cell of queue) for (const step of steps) if (land.delete(cell + step)) queue.push(cell + step);
  }
  return count;
}

function isBalanced(text) {
  const open = [];
  for (const bracket of text) {
    if ("([".includes(bracket)) open.push(bracket);
    else if (open.pop() !== (bracket === ")" ? "(" : "[")) return false;
  }
  return open.length === 0;
}

function trees(values, size) {
  const build = (count) =>
    count === 0
      ? [null]
      : range(0, count - 1).flatMap((left) =>
          build(left).flatMap((l) => build(count - 1 - left).flatMap((r) => values.map((value) => ({ value, l, r })))),
        );
  return range(1, size)
    .flatMap(build)
    .map((root) => {
      const queue = [root];
      for (const node of queue) if (node) queue.push(node.l, node.r);
      const levels = queue.map((node) => node?.value ?? null);
      return levels.slice(0, levels.findLastIndex((value) => value !== null) + 1);
    });
}

/** The distances of the obstacles along one direction. */
const onRay = ({ r, c, obstacles }, up, across) =>
  obstacles.flatMap(([row, column]) =>
    Math.sign(row - r) === up &&
    Math.sign(column - c) === across &&
    (!up || !across || Math.abs(row - r) === Math.abs(column - c))
      ? [Math.max(Math.abs(row - r), Math.abs(column - c))]
      : [],
  );

const boards = (sides, most, squaresOf = (n) => tuples(range(1, n), 2)) =>
  sides.flatMap((n) =>
    squaresOf(n).flatMap(([r, c]) =>
      lists(
        squaresOf(n).filter(([row, column]) => row !== r || column !== c),
        0,
        most,
      ).map((obstacles) => ({ n, k: obstacles.length, r, c, obstacles })),
    ),
  );

function stackMinima(calls, keepsRepeats) {
  const [values, minima, seen] = [[], [], []];
  for (const [name, value] of calls.slice(1)) {
    if (name === "push" && (minima.length === 0 || value < minima.at(-1) || (keepsRepeats && value === minima.at(-1))))
      minima.push(value);
    if (name === "push") values.push(value);
    if (name === "pop" && values.pop() === minima.at(-1)) minima.pop();
    if (name === "min") seen.push(minima.at(-1));
  }
  return seen.join();
}

const sides = [1, -1, 1000, -1000];

export const SHAPES = {
  list: {
    spec: spec("a: { type: list, length: 1..2000, items: { type: int, range: -1000..1000 } }"),
    domain: () =>
      [
        ...lists(range(-3, 3), 1, 4),
        ...lists(range(-11, 11), 1, 2),
        ...range(1, 45).map((length) => new Array(length).fill(0)),
      ].map((a) => ({ a })),
    bugs: {
      "a best sum that starts at zero": ({ a }) => bestRun(a, 0) !== bestRun(a, Number.NEGATIVE_INFINITY),
      "numbers sorted as text": ({ a }) => a.toSorted().join() !== a.toSorted((x, y) => x - y).join(),
      "repeats sought only side by side": ({ a }) =>
        new Set(a).size < a.length && !a.some((value, index) => value === a[index - 1]),
      "a buffer of 39 elements": ({ a }) => a.length >= 40,
      "a sum that is wrong at exactly seven": ({ a }) => a.length > 1 && sum(a) === 7,
    },
  },
  "sorted, distinct list": {
    spec: spec(
      "a: { type: list, length: 1..2000, sorted: true, distinct: true, items: { type: int, range: -9999..9999 } }",
      "x: { type: int, range: -9999..9999 }",
    ),
    domain: () =>
      lists(range(-3, 3), 1, 4)
        .filter((a) => a.every((value, index) => index === 0 || a[index - 1] < value))
        .flatMap((a) => range(-3, 3).map((x) => ({ a, x }))),
    bugs: {
      "a search that misses the last item": ({ a, x }) => a.length > 1 && a.at(-1) === x,
      "an insertion point one too far": ({ a, x }) => a.length > 2 && x > a[1] && x < a[2],
    },
  },
  "dependent bounds": {
    spec: spec("low: { type: int, range: 0..1e9 }", "high: { type: int, range: low..1e9 }"),
    domain: () => [...range(0, 120).flatMap((low) => range(low, 120).map((high) => ({ low, high })))],
    bugs: {
      "odd numbers counted short": ({ low, high }) => low % 2 === 1 && high % 2 === 1,
      "a span of 37 or more": ({ low, high }) => high - low >= 37 && low >= 5,
      "digits compared at unequal lengths": ({ low, high }) => String(low) > String(high),
    },
  },
  string: {
    spec: spec("s: { type: string, length: 0..2000, alphabet: '()[]' }"),
    domain: () => lists([..."()[]"], 0, 6).map((letters) => ({ s: letters.join("") })),
    bugs: {
      "brackets only counted": ({ s }) =>
        !isBalanced(s) && ["()", "[]"].every((pair) => s.split(pair[0]).length === s.split(pair[1]).length),
      "nesting deeper than two": ({ s }) => /[([]{3}/.test(s),
    },
  },
  grid: {
    spec: spec(
      "rows: { type: int, range: 1..30, pass: false }",
      "cols: { type: int, range: 1..30, pass: false }",
      "g: { type: list, length: rows, items: { type: list, length: cols, items: { type: int, range: 0..1 } } }",
    ),
    domain: () =>
      tuples([1, 2, 3], 2)
        .flatMap(([rows, cols]) => tuples(tuples([0, 1], cols), rows))
        .map((g) => ({ g })),
    bugs: {
      "diagonal neighbours joined": ({ g }) =>
        countIslands(g, sides) !== countIslands(g, [...sides, 999, 1001, -999, -1001]),
      "a flood that never goes up": ({ g }) => countIslands(g, sides) !== countIslands(g, sides.slice(0, 3)),
      "rows taken for columns": ({ g }) => g.length > g[0].length && g.at(-1).includes(1),
    },
  },
  tree: {
    spec: spec("t: { type: binary-tree, length: 1..2000, items: { type: int, range: 0..1000 } }"),
    domain: () => trees([0, 1, 2], 4).map((t) => ({ t })),
    bugs: {
      "only children checked against their parent": ({ t }) => {
        const nodes = inOrder(treeFromLevels(t));
        const isLocal = nodes.every(
          ({ value, left, right }) => (!left || left.value < value) && (!right || right.value > value),
        );
        return isLocal && nodes.some(({ value }, index) => index > 0 && nodes[index - 1].value >= value);
      },
      "a left turn after a right one is lost": ({ t }) =>
        inOrder(treeFromLevels(t)).some(({ right }) => right?.left && right.value > 0),
    },
  },
  board: {
    spec: `size: n + k\n${spec("n: { type: int, range: 1..3000 }", "k: { type: int, equals: obstacles.length }", "r: { type: int, range: 1..n }", "c: { type: int, range: 1..n }", 'obstacles: { type: list, length: 0..3000, items: { type: list, length: 2, items: { type: int, range: 1..n }, where: "it[0] !== r || it[1] !== c" } }')}`,
    domain: () => [
      ...boards([1, 2, 3], 2),
      ...boards(range(4, 11), 2, (n) => range(1, n).map((column) => [1, column])),
    ],
    bugs: {
      "the farthest obstacle to the right": (board) => new Set(onRay(board, 0, 1)).size > 1,
      "the farthest obstacle on a diagonal": (board) => new Set(onRay(board, 1, -1)).size > 1,
      "an obstacle on the edge missed": (board) => onRay(board, 0, 1).includes(board.n - board.c),
      "distances sorted as text, which needs two digits": (board) =>
        Number(onRay(board, 0, 1).sort()[0] ?? 0) > Math.min(...onRay(board, 0, 1), 1e9),
    },
  },
  calls: {
    spec: "class: S\ncalls: 1..2000\nmethods:\n  push: { params: { v: int } }\n  pop: { when: count.push > count.pop }\n  min: { returns: int, when: count.push > count.pop }\n",
    domain: () =>
      lists([["push", 0], ["push", 1], ["pop"], ["min"]], 1, 5)
        .filter((calls) =>
          calls.every(
            ([name], index) =>
              name === "push" || sum(calls.slice(0, index).map(([other]) => ({ push: 1, pop: -1, min: 0 })[other])) > 0,
          ),
        )
        .map((calls) => ({ calls: [["S"], ...calls] })),
    bugs: {
      "a repeated minimum dropped": ({ calls }) => stackMinima(calls, true) !== stackMinima(calls, false),
      "a minimum that never rises again": ({ calls }) =>
        stackMinima(calls, true) !==
        stackMinima(
          calls.filter(([name]) => name !== "pop"),
          true,
        ),
    },
  },
};
