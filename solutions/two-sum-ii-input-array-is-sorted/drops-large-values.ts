// Wrong: a value above the target may have a negative partner.
export function twoSum(numbers: number[], target: number): number[] {
  let left = 0;
  let right = numbers.findLastIndex((value) => value <= target);
  while (left < right) {
    const sum = (numbers[left] as number) + (numbers[right] as number);
    if (sum === target) return [left + 1, right + 1];
    if (sum < target) left++;
    else right--;
  }
  return [];
}
