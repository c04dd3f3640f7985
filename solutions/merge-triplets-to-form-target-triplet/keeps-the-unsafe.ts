// Wrong: one number that is too large is enough to spoil a triplet.
export function mergeTriplets(triplets: number[][], target: number[]): boolean {
  const kept = triplets.filter((triplet) => triplet.some((value, at) => value <= (target[at] as number)));
  return target.every((goal, at) => kept.some((triplet) => triplet[at] === goal));
}
