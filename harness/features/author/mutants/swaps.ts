/** What a mutant may put in place of an operator or a name. One table serves every language. */

const bothWays = (pairs: string): Map<string, string> =>
  new Map(
    pairs.split(/,\s*/).flatMap((pair): [string, string][] => {
      const [one = "", other = ""] = pair.split("/");
      return [
        [one, other],
        [other, one],
      ];
    }),
  );

const ARITHMETIC: [string, string][] = [
  ["+", "-"],
  ["-", "+"],
  ["*", "/"],
  ["/", "*"],
  ["//", "*"],
  ["%", "*"],
  ["**", "*"],
  ["&", "|"],
  ["|", "&"],
  ["^", "|"],
  ["<<", ">>"],
  [">>", "<<"],
  [">>>", "<<"],
  ["&&", "||"],
  ["||", "&&"],
  ["??", "&&"],
];

export const COMPARISONS: ReadonlyMap<string, string[]> = new Map([
  ["<", ["<=", ">="]],
  ["<=", ["<", ">"]],
  [">", [">=", "<="]],
  [">=", [">", "<"]],
  ["==", ["!="]],
  ["!=", ["=="]],
  ["===", ["!=="]],
  ["!==", ["==="]],
  ["is", ["is not"]],
  ["is not", ["is"]],
  ["in", ["not in"]],
  ["not in", ["in"]],
]);

export const OPERATORS: ReadonlyMap<string, string[]> = new Map([
  ...COMPARISONS,
  ...ARITHMETIC.map(([from, to]): [string, string[]] => [from, [to]]),
  ...ARITHMETIC.map(([from, to]): [string, string[]] => [`${from}=`, [`${to}=`, "="]]),
  ...[...bothWays("and/or, ++/--, ../..=")].map(([from, to]): [string, string[]] => [from, [to]]),
]);

export const KEYWORDS: ReadonlyMap<string, string> = bothWays("true/false, True/False, break/continue");

/** Functions and methods that have an opposite. */
export const CALLS: ReadonlyMap<string, string> = bothWays(
  `min/max, Min/Max, floor/ceil, some/every, any/all, push/unshift, pop/shift, front/back, first/last,
  startsWith/endsWith, startswith/endswith, indexOf/lastIndexOf, toUpperCase/toLowerCase, upper/lower,
  toupper/tolower, trimStart/trimEnd, lower_bound/upper_bound, bisect_left/bisect_right, min_element/max_element,
  push_back/push_front, pop_back/pop_front, addFirst/addLast, pollFirst/pollLast, peekFirst/peekLast`,
);

/** Calls that give back something like what they were given, so that the code still runs without them. */
export const REMOVABLE_METHODS =
  /^(sort|toSorted|reverse|toReversed|slice|filter|trim|strip|substr(ing)?|copy|clone|fill)$/;
export const REMOVABLE_FUNCTIONS = /^(abs|sorted|reversed|floor|ceil|trunc|round)$/;
