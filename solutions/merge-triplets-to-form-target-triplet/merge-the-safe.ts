export function mergeTriplets(triplets: number[][], target: number[]): boolean {
  let merged = [0, 0, 0];
  for (const triplet of triplets) {
    if (triplet.some((value, at) => value > (target[at] as number))) continue;
    merged = merged.map((value, at) => Math.max(value, triplet[at] as number));
  }
  return merged.every((value, at) => value === target[at]);
}
