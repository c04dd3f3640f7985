// Wrong: deeper calls leave the list rearranged, so a place is offered some numbers twice.
export function permute(nums: number[]): number[][] {
  const found: number[][] = [];
  const fill = (place: number): void => {
    if (place === nums.length) found.push([...nums]);
    for (let index = place; index < nums.length; index++) {
      [nums[place], nums[index]] = [nums[index] as number, nums[place] as number];
      fill(place + 1);
    }
  };
  fill(0);
  return found;
}
