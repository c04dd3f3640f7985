// Wrong: it passes over repeated values, but the pair may be two equal ones.
export function twoSum(numbers: number[], target: number): number[] {
  const positions = new Map<number, number>();
  for (const [index, value] of numbers.entries()) {
    if (positions.has(value)) continue;
    const partner = positions.get(target - value);
    if (partner) return [partner, index + 1];
    positions.set(value, index + 1);
  }
  return [];
}
