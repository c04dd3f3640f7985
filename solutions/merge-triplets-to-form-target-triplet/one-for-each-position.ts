export function mergeTriplets(triplets: number[][], target: number[]): boolean {
  const isSafe = (triplet: number[]): boolean => triplet.every((value, at) => value <= (target[at] as number));
  return target.every((goal, at) => triplets.some((triplet) => triplet[at] === goal && isSafe(triplet)));
}
