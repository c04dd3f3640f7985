// Wrong: the tallest wall need not be a side of the best tank.
export function maxArea(height: number[]): number {
  const tallest = height.indexOf(height.reduce((a, b) => Math.max(a, b)));
  return height.reduce((most, wall, index) => Math.max(most, wall * Math.abs(index - tallest)), 0);
}
