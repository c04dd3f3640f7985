export function twoSum(numbers: number[], target: number): number[] {
  for (const [index, value] of numbers.entries()) {
    let [low, high] = [index + 1, numbers.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((numbers[middle] as number) < target - value) low = middle + 1;
      else high = middle;
    }
    if (numbers[low] === target - value) return [index + 1, low + 1];
  }
  return [];
}
