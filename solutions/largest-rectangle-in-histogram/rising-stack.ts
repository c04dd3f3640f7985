export function largestRectangleArea(heights: number[]): number {
  // A bar of height 0 past the end closes all that are still open.
  const heightAt = (index: number): number => heights[index] ?? 0;
  const open: number[] = [];
  let largest = 0;
  for (let right = 0; right <= heights.length; right++) {
    while (open.length > 0 && heightAt(open.at(-1) as number) >= heightAt(right)) {
      const height = heightAt(open.pop() as number);
      const left = open.at(-1) ?? -1;
      largest = Math.max(largest, height * (right - left - 1));
    }
    open.push(right);
  }
  return largest;
}
