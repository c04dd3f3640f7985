// Wrong: a pool counts only once a wall as tall as its left one closes it, so those after the tallest column are lost.
export function trap(height: number[]): number {
  let [water, pool, wall] = [0, 0, 0];
  for (const column of height) {
    if (column >= wall) [water, pool, wall] = [water + pool, 0, column];
    else pool += wall - column;
  }
  return water;
}
