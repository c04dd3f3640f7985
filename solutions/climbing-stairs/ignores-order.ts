// Wrong: it counts how many strides can be long, but not the orders in which they can come.
export function climbStairs(n: number): number {
  return Math.floor(n / 2) + 1;
}
