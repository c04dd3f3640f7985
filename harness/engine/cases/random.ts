import { createHash } from "node:crypto";
import { uniformBigInt } from "pure-rand/distribution/uniformBigInt";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { Random, TreeShape } from "../../problem/model/hooks.ts";
import { buildTree } from "../../problem/model/tree.ts";
import type { Value } from "../../problem/model/value.ts";

/** The same labels give the same numbers on every machine. A case is labelled by its rule, not by its position. */
export function seededRandom(...labels: (string | number)[]): Random {
  const hash = createHash("sha256").update(JSON.stringify(labels)).digest();
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => hash.readInt32LE(offset)));
  return randomFrom(
    () => uniformFloat64(generator),
    (low, high) => uniformInt(generator, low, high),
    (low, high) => uniformBigInt(generator, low, high),
  );
}

/** All the ways to draw, built on three. */
export function randomFrom(unit: () => number, whole: Random["int"], bigint: Random["bigint"]): Random {
  const int = (low: number, high: number): number => {
    const from = Math.ceil(low);
    const to = Math.floor(high);
    if (!(from <= to)) throw new RangeError(`random.int(${low}, ${high}) has no integer to choose`);
    return (from === to ? from : whole(from, to)) + 0;
  };
  const pick = <T>(items: ArrayLike<T>): T => items[int(0, items.length - 1)] as T;
  const list = <T>(length: number, item: (index: number) => T): T[] => {
    const items: T[] = [];
    for (let index = 0; index < length; index++) items.push(item(index));
    return items;
  };
  const shuffle = <T>(items: readonly T[]): T[] => {
    const shuffled = [...items];
    for (let index = shuffled.length - 1; index > 0; index--) {
      const other = int(0, index);
      [shuffled[index], shuffled[other]] = [shuffled[other] as T, shuffled[index] as T];
    }
    return shuffled;
  };
  const leftSizes: Record<TreeShape, (count: number, depth: number) => number> = {
    random: (count) => int(0, count - 1),
    complete(count) {
      const full = 2 ** (31 - Math.clz32(count));
      return count === 1 ? 0 : full / 2 - 1 + Math.min(full / 2, count - full + 1);
    },
    left: (count) => count - 1,
    right: () => 0,
    zigzag: (count, depth) => (depth % 2 === 0 ? count - 1 : 0),
    comb(count) {
      const twig = int(0, Math.min(count - 1, 3));
      return pick([twig, count - 1 - twig]);
    },
  };
  return Object.assign(unit, {
    int,
    pick,
    list,
    shuffle,
    float: (low: number, high: number) => Math.min(high, low + unit() * (high - low)),
    bigint,
    bool: (chance = 0.5) => unit() < chance,
    string(length: number, alphabet: string) {
      const letters = [...alphabet];
      return list(length, () => pick(letters)).join("");
    },
    distinct(count: number, low: number, high: number) {
      if (count > high - low + 1)
        throw new RangeError(`random.distinct cannot find ${count} integers in ${low}..${high}`);
      // Floyd's method: one draw for each, however full the range gets.
      const chosen = new Set<number>();
      for (let top = high - count + 1; chosen.size < count; top++) {
        const drawn = int(low, top);
        chosen.add(chosen.has(drawn) ? top : drawn);
      }
      return shuffle([...chosen]);
    },
    tree: <T extends Value>(values: readonly T[], shape: TreeShape = "random") =>
      buildTree(values, leftSizes[shape]) as (T | null)[],
  });
}
