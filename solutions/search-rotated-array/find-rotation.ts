/** The first index below `length` that passes the test, given that all later ones do; else `length`. */
function firstPassing(length: number, test: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function search(nums: number[], target: number): number {
  const { length } = nums;
  const at = (index: number): number => nums[index % length] as number;
  const smallest = firstPassing(length, (index) => at(index) <= at(length - 1));
  const found = smallest + firstPassing(length, (rank) => at(smallest + rank) >= target);
  return at(found) === target ? found % length : -1;
}
