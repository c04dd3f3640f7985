export function lastStoneWeight(stones: number[]): number {
  if (stones.length === 1) return stones[0] as number;
  const [first = 0, second = 0, ...rest] = stones.toSorted((a, b) => b - a);
  // A stone of weight 0 changes nothing, so it can stand for no stone.
  return lastStoneWeight([first - second, ...rest]);
}
