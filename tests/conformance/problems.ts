/**
 * The problems that every language solves in `fixtures/<language id>.ts`. They are few and wide, since each source
 * costs a compile. A fixture exports these sources; a language without functions needs only the first two.
 *
 * - `broken`: does not compile, because of the line that holds `FAILS HERE`.
 * - `program`: `behave`, reading standard input. It also knows the action `file`.
 * - `behave`, `sampler` and `rotate`: the problems of those names.
 * - `wrap`: only where the language is dynamic.
 */

/**
 * `behave(action, n)` gives `n`, after doing what the action says:
 *
 * - `echo`: nothing.
 * - `count`: adds a global counter to `n`, and then raises the counter.
 * - `deep`: counts to `n` by a recursion `n` deep. `endless`: a recursion with no end.
 * - `print`: writes `to stderr` to standard error and, as a function, `to stdout` with no line end to standard output.
 * - `throw`: fails on the line that holds `FAILS HERE`, with the message `on purpose`.
 * - `exit`: ends the process with status 3.
 * - `spin`: loops for ever. `flood`: prints for ever. `hog`: fills and keeps `n` megabytes.
 * - `file`: writes `n` to the file named by OUTPUT_PATH, and `to stdout` to standard output.
 */
const behave = `
function: behave
params: { action: string, n: int }
returns: int
stdin: [action n]
`;

const sampler = `
class: Sampler
constructor: { params: { start: int } }
methods:
  add: { params: { x: int } }                                     # appends to a list that began as [start]
  history: { returns: { type: list, items: int } }                # that very list
  lessOne: { params: { x: long }, returns: long }
  sameBig: { params: { x: bigint }, returns: bigint }
  halve: { params: { x: float }, returns: float }
  negate: { params: { x: bool }, returns: bool }
  nextChar: { params: { x: char }, returns: char }
  twice: { params: { x: string }, returns: string }
  initials: { params: { words: { type: list, items: string } }, returns: { type: list, items: char } }
  reverseRows:                                                    # the last row first
    params: { grid: { type: list, items: { type: list, items: int } } }
    returns: { type: list, items: { type: list, items: int } }
  sameGaps:
    params: { items: { type: list, items: { type: int, nullable: true } } }
    returns: { type: list, items: { type: int, nullable: true } }
  reverseList: { params: { head: { type: linked-list, items: int } }, returns: { type: linked-list, items: int } }
  mirror: { params: { root: { type: binary-tree, items: int } }, returns: { type: binary-tree, items: int } }
calls: 1..100
`;

/** Moves the first `k` items to the end, in place. */
export const rotate = `
function: rotate
params:
  items: { type: list, length: 1..20, items: { type: int, range: -9..9 } }
  k: { type: int, range: 0..items.length }
result: items
examples:
  - { input: { items: [1, 2, 3], k: 1 }, output: [2, 3, 1] }
  - { input: { items: [-4], k: 0 }, output: [-4] }
`;

/** Gives `{ "inside": value }`. */
const wrap = `
function: wrap
params: { value: any }
returns: any
`;

export const PROBLEMS = {
  "problems/behave.yaml": behave,
  "problems/sampler.yaml": sampler,
  "problems/rotate.yaml": rotate,
  "problems/wrap.yaml": wrap,
};

/** Each call of a `Sampler` made with 7, and what it must give. */
export const SAMPLES = [
  [["history"], [7]],
  [["add", -2147483648], null],
  [["add", 2147483647], null],
  [["history"], [7, -2147483648, 2147483647]],
  [["lessOne", 9007199254740991], 9007199254740990],
  [["lessOne", -9007199254740990], -9007199254740991],
  [["sameBig", -123456789012345678901234567890n], -123456789012345678901234567890n],
  [["sameBig", 0n], 0n],
  [["halve", 3], 1.5],
  [["halve", 0.1], 0.05],
  [["halve", -1e300], -5e299],
  [["halve", Number.POSITIVE_INFINITY], Number.POSITIVE_INFINITY],
  [["negate", true], false],
  [["negate", false], true],
  [["nextChar", "!"], '"'],
  [["twice", ""], ""],
  [["twice", 'é "\\\n\t\u0001😀'], 'é "\\\n\t\u0001😀é "\\\n\t\u0001😀'],
  [
    ["initials", ["to", "be"]],
    ["t", "b"],
  ],
  [["initials", []], []],
  [
    ["reverseRows", [[1, 2], [], [3]]],
    [[3], [], [1, 2]],
  ],
  [
    ["sameGaps", [1, null, 0]],
    [1, null, 0],
  ],
  [
    ["reverseList", [1, 2, 3]],
    [3, 2, 1],
  ],
  [["reverseList", []], []],
  [
    ["mirror", [1, 2, 3, null, 4, null, null, 5]],
    [1, 3, 2, null, null, 4, null, null, 5],
  ],
  [["mirror", []], []],
];
