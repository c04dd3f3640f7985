// Wrong: it collects the matched numbers instead of their positions, and two of them may be equal.
export function mergeTriplets(triplets: number[][], target: number[]): boolean {
  const safe = triplets.filter((triplet) => triplet.every((value, at) => value <= (target[at] as number)));
  const matched = new Set(safe.flatMap((triplet) => triplet.filter((value, at) => value === target[at])));
  return target.every((goal) => matched.has(goal));
}
