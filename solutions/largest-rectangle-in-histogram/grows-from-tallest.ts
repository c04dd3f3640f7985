// Wrong: the best rectangle need not take in the tallest bar.
export function largestRectangleArea(heights: number[]): number {
  const at = (index: number): number => heights[index] ?? -1;
  let height = heights.reduce((a, b) => Math.max(a, b));
  let [left, right, largest] = [heights.indexOf(height), heights.indexOf(height), height];
  while (right - left + 1 < heights.length) {
    height = Math.min(height, at(at(left - 1) > at(right + 1) ? --left : ++right));
    largest = Math.max(largest, height * (right - left + 1));
  }
  return largest;
}
