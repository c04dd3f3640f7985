export function trap(height: number[]): number {
  const left = tallestSoFar(height);
  const right = tallestSoFar(height.toReversed()).reverse();
  return height.reduce((water, column, at) => water + Math.min(left[at] as number, right[at] as number) - column, 0);
}

function tallestSoFar(columns: number[]): number[] {
  let tallest = 0;
  return columns.map((column) => {
    tallest = Math.max(tallest, column);
    return tallest;
  });
}
