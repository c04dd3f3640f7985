// Wrong: the bars that no lower one follows are never measured.
export function largestRectangleArea(heights: number[]): number {
  const open: number[] = [];
  let largest = 0;
  for (const [right, bar] of heights.entries()) {
    while (open.length > 0 && (heights[open.at(-1) as number] as number) >= bar) {
      const height = heights[open.pop() as number] as number;
      largest = Math.max(largest, height * (right - (open.at(-1) ?? -1) - 1));
    }
    open.push(right);
  }
  return largest;
}
