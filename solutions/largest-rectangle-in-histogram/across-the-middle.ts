export function largestRectangleArea(heights: number[]): number {
  const at = (index: number): number => heights[index] as number;
  function largestWithin(first: number, last: number): number {
    if (first > last) return 0;
    const middle = (first + last) >> 1;
    let largest = Math.max(at(middle), largestWithin(first, middle - 1), largestWithin(middle + 1, last));
    for (let left = middle, right = middle, height = at(middle); left > first || right < last; ) {
      const goesLeft = right === last || (left > first && at(left - 1) > at(right + 1));
      height = Math.min(height, at(goesLeft ? --left : ++right));
      largest = Math.max(largest, height * (right - left + 1));
    }
    return largest;
  }
  return largestWithin(0, heights.length - 1);
}
