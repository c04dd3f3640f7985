// Wrong: a zero cannot be divided back out of the product.
export function productExceptSelf(nums: number[]): number[] {
  const product = nums.reduce((total, value) => total * value, 1);
  return nums.map((value) => product / value);
}
