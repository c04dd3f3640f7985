import type { Family } from "kata-judge";

export const valid = ({ word }) => word !== "abba" || "abba is reserved";

export const families: Record<string, Family> = {
  chain: (random, size) => ({
    n: 1,
    wide: random.int(0, size),
    huge: random.bigint(0n, 10n ** 20n),
    share: random.float(0, 1),
    flag: random.bool(),
    letter: random.pick("xyz"),
    word: random.string(3, "ab"),
    side: null,
    grid: [[1]],
    names: [],
    head: [],
    root: random.tree(
      random.list(Math.min(size, 9), (index) => index),
      "zigzag",
    ),
  }),
};

export const check = (_input, actual, expected) =>
  String(actual.toSorted()) === String(expected.toSorted()) || "the numbers differ";

export const draw = ({ grid }) => grid.map((row) => row.join(" ")).join("\n");
