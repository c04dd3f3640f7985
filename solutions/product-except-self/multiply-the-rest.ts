export function productExceptSelf(nums: number[]): number[] {
  return nums.map((_, skipped) =>
    nums.reduce((product, value, index) => (index === skipped ? product : product * value), 1),
  );
}
