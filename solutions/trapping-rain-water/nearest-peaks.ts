// Wrong: it fills up to the nearest peak on each side, though a low peak can itself lie under water.
export function trap(height: number[]): number {
  const climb = (from: number, step: number): number => {
    let at = from;
    while ((height[at + step] ?? -1) >= (height[at] as number)) at += step;
    return height[at] as number;
  };
  return height.reduce((water, column, at) => water + Math.min(climb(at, -1), climb(at, 1)) - column, 0);
}
