// Wrong: different values can share a place in the table.
export function containsDuplicate(nums: number[]): boolean {
  const seen = new Uint8Array(1_000_003);
  for (const value of nums) {
    const place = (value + 10 ** 9) % seen.length;
    if (seen[place]) return true;
    seen[place] = 1;
  }
  return false;
}
