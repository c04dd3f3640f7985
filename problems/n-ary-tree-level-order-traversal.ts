import type { Family, Random } from "kata-judge";

/** Level order, with a null after the root and after each node's children. */
type Tree = { root: (number | null)[] };

const MOST_LEVELS = 1000;

export function valid({ root }: Tree): true | string {
  const levels: number[] = [];
  let parent = -1;
  for (const entry of root) {
    if (entry === null) parent++;
    else levels.push((levels[parent] ?? 0) + 1);
  }
  return (levels.at(-1) ?? 0) <= MOST_LEVELS || `the tree has more than ${MOST_LEVELS} levels`;
}

/** The nodes below the root are spread evenly over the other levels, each under any node of the level above. */
function withLevels(random: Random, size: number, levels: number): Tree {
  const root: Tree["root"] = [random.int(0, 10_000), null];
  for (let level = 1, left = size - 1, above = 1; left > 0; level++) {
    const width = Math.ceil(left / (levels - level));
    const children = random.list(above, (): number[] => []);
    for (let count = 0; count < width; count++) random.pick(children).push(random.int(0, 10_000));
    for (const values of children) root.push(...values, null);
    [left, above] = [left - width, width];
  }
  return { root };
}

export const families: Record<string, Family<Tree>> = {
  deepest: (random, size) => withLevels(random, size, Math.min(size, MOST_LEVELS)),
  wide: (random, size) => withLevels(random, size, random.int(2, 3)),
};
