export function containsDuplicate(nums: number[]): boolean {
  const sorted = Int32Array.from(nums).sort();
  return sorted.some((value, index) => value === sorted[index - 1]);
}
