// Wrong: it allows for a zero, but with two of them every answer is 0.
export function productExceptSelf(nums: number[]): number[] {
  const hasZero = nums.includes(0);
  const product = nums.reduce((total, value) => total * (value || 1), 1);
  return nums.map((value) => (value === 0 ? product : hasZero ? 0 : product / value));
}
