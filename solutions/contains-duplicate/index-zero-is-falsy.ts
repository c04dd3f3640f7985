// Wrong: a value first seen at position 0 looks unseen.
export function containsDuplicate(nums: number[]): boolean {
  const positions = new Map<number, number>();
  for (const [index, value] of nums.entries()) {
    if (positions.get(value)) return true;
    positions.set(value, index);
  }
  return false;
}
