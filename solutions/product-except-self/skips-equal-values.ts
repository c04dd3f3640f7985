// Wrong: it leaves out every copy of a value, not only the one at that position.
export function productExceptSelf(nums: number[]): number[] {
  return nums.map((own) => nums.filter((value) => value !== own).reduce((product, value) => product * value, 1));
}
