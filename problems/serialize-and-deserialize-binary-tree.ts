import type { Family } from "kata-judge";
import { withinLevels } from "./_levels.ts";

type Tree = { root: (number | null)[] };

// Formats with brackets are usually read by cutting out each subtree's text, which is quadratic in the height.
const MOST_LEVELS = 2000;

export const valid = ({ root }: Tree): true | string => withinLevels(root, MOST_LEVELS);

export const families: Record<string, Family<Tree>> = {
  // A format that keeps a place for every possible node cannot hold these.
  deep(random, size) {
    const values = random.list(Math.min(size, MOST_LEVELS), () => random.int(-1000, 1000));
    return { root: random.tree(values, random.pick(["left", "right", "zigzag", "comb"])) };
  },
  // Any value may be taken for a mark or, written as a character, for a separator.
  "every-value"(random, size) {
    const first = random.pick([-1000, -Math.min(1000, size >> 1)]) + 1000;
    return { root: random.tree(random.shuffle(random.list(size, (index) => ((first + index) % 2001) - 1000))) };
  },
};
