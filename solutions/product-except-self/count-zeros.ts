export function productExceptSelf(nums: number[]): number[] {
  const factors = nums.filter((value) => value !== 0);
  const zeros = nums.length - factors.length;
  if (zeros > 1) return nums.map(() => 0);
  const product = factors.reduce((total, value) => total * value, 1);
  if (zeros === 1) return nums.map((value) => (value === 0 ? product : 0));
  return nums.map((value) => product / value);
}
