// Wrong: the search for a partner covers the whole list, and can find the value itself.
export function twoSum(numbers: number[], target: number): number[] {
  const positions = new Map(numbers.map((value, index) => [value, index + 1]).toReversed() as [number, number][]);
  for (const [index, value] of numbers.entries()) {
    const partner = positions.get(target - value);
    if (partner) return [index + 1, partner];
  }
  return [];
}
