// Wrong: it tries single merges, but each position may need a triplet of its own.
export function mergeTriplets(triplets: number[][], target: number[]): boolean {
  const safe = triplets.filter((triplet) => triplet.every((value, at) => value <= (target[at] as number)));
  const matches = (triplet: number[]): number =>
    triplet.reduce((bits, value, at) => (value === target[at] ? bits | (1 << at) : bits), 0);
  const kinds = [...new Set(safe.map(matches))];
  return kinds.some((first) => kinds.some((second) => (first | second) === 0b111));
}
