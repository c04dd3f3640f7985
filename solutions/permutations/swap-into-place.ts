export function permute(nums: number[]): number[][] {
  const found: number[][] = [];
  const swap = (a: number, b: number): void => {
    [nums[a], nums[b]] = [nums[b] as number, nums[a] as number];
  };
  const fill = (place: number): void => {
    if (place === nums.length) found.push([...nums]);
    for (let index = place; index < nums.length; index++) {
      swap(place, index);
      fill(place + 1);
      swap(place, index);
    }
  };
  fill(0);
  return found;
}
