// Wrong: the stone that goes back need not be among the two heaviest.
export function lastStoneWeight(stones: number[]): number {
  return stones.sort((a, b) => b - a).reduce((left, stone) => Math.abs(left - stone));
}
