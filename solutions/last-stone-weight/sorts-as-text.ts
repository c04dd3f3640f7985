// Wrong: without a comparison, `sort` orders numbers as text.
export function lastStoneWeight(stones: number[]): number {
  while (stones.length > 1) {
    const [second = 0, first = 0] = stones.sort().splice(-2);
    if (first !== second) stones.push(Math.abs(first - second));
  }
  return stones[0] ?? 0;
}
