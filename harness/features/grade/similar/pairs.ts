import type { Fingerprints } from "./fingerprints.ts";

/** Files of one shape, which are compared once for all of them. */
export interface Alike {
  ids: string[];
  language: string;
  prints: Fingerprints;
}

export interface Pair {
  left: Alike;
  /** The left one again, for the files of one shape. */
  right: Alike;
  similarity: number;
  /** The sum over what they share of how rare it is. */
  rarity: number;
}

const LEAST_SIMILARITY = 0.6;
export const LEAST_SHARED = 4;
const PARTNERS = 3;
/** So few students may all have copied one file, however small the class. */
const NEVER_COMMON = 4;

/** Those that more than half of the students who wrote in a language have. */
export function commonHashes(shapes: Alike[]): Set<number> {
  const common = new Set<number>();
  for (const language of new Set(shapes.map((shape) => shape.language))) {
    const own = shapes.filter((shape) => shape.language === language);
    const most = Math.max(NEVER_COMMON, own.reduce((sum, { ids }) => sum + ids.length, 0) / 2);
    const counts = new Map<number, number>();
    for (const { ids, prints } of own)
      for (const hash of new Set(prints.hashes)) counts.set(hash, (counts.get(hash) ?? 0) + ids.length);
    for (const [hash, count] of counts) if (count > most) common.add(hash);
  }
  return common;
}

export function ownHashes({ hashes }: Fingerprints, ignored: ReadonlySet<number>): number[] {
  return [...new Set(hashes)].filter((hash) => !ignored.has(hash));
}

/**
 * Each shape's nearest few. Similarity is Dolos's: the share of the two files' fingerprints that both have. Dolos's own
 * index makes an object for every pair of files, which a class of thousands has no room for.
 */
export async function similarPairs(shapes: Alike[], ignored: ReadonlySet<number>): Promise<Pair[]> {
  const own = shapes.map(({ prints }) => Uint32Array.from(ownHashes(prints, ignored)));
  const holders = new Map<number, number[]>();
  for (const [index, hashes] of own.entries())
    for (const hash of hashes) if (!holders.get(hash)?.push(index)) holders.set(hash, [index]);
  const pairs = new Map<string, Pair>();
  const [shared, rarity] = [new Uint32Array(shapes.length), new Float64Array(shapes.length)];
  for (const [index, hashes] of own.entries()) {
    shared.fill(0);
    rarity.fill(0);
    for (const hash of hashes) {
      const others = holders.get(hash) ?? [];
      const weight = 1 / others.length;
      for (const other of others) {
        shared[other] = (shared[other] ?? 0) + 1;
        rarity[other] = (rarity[other] ?? 0) + weight;
      }
    }
    const near: { other: number; similarity: number; rarity: number }[] = [];
    for (let other = 0; other < shapes.length; other++) {
      const count = shared[other] ?? 0;
      const similarity = (2 * count) / (hashes.length + (own[other]?.length ?? 0));
      const isAlone = other === index && shapes[index]?.ids.length === 1;
      if (count >= LEAST_SHARED && similarity >= LEAST_SIMILARITY && !isAlone)
        near.push({ other, similarity, rarity: rarity[other] ?? 0 });
    }
    near.sort((a, b) => Number(b.other === index) - Number(a.other === index) || b.similarity - a.similarity);
    for (const { other, ...measures } of near.slice(0, PARTNERS + Number(near[0]?.other === index))) {
      const [low, high] = [Math.min(index, other), Math.max(index, other)];
      pairs.set(`${low} ${high}`, { left: shapes[low] as Alike, right: shapes[high] as Alike, ...measures });
    }
    // A signal to stop has to be heard.
    if (index % 200 === 199) await new Promise(setImmediate);
  }
  return [...pairs.values()];
}
