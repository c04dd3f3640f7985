export function productExceptSelf(nums: number[]): number[] {
  const products: number[] = [];
  let before = 1;
  for (const value of nums) {
    products.push(before);
    before *= value;
  }
  let after = 1;
  for (let index = nums.length - 1; index >= 0; index--) {
    (products[index] as number) *= after;
    after *= nums[index] as number;
  }
  return products;
}
