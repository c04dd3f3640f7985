// Wrong: a bar's rectangle also reaches left, over the taller bars before it.
export function largestRectangleArea(heights: number[]): number {
  const open: number[] = [];
  let largest = 0;
  for (const [right, bar] of [...heights, 0].entries()) {
    while (open.length > 0 && (heights[open.at(-1) as number] as number) > bar) {
      const left = open.pop() as number;
      largest = Math.max(largest, (heights[left] as number) * (right - left));
    }
    open.push(right);
  }
  return largest;
}
