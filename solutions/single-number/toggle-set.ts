export function singleNumber(nums: number[]): number {
  const unpaired = new Set<number>();
  for (const value of nums) if (!unpaired.delete(value)) unpaired.add(value);
  return [...unpaired][0] as number;
}
