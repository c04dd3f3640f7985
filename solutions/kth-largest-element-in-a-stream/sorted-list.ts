export class KthLargest {
  private readonly falling: number[];
  private readonly k: number;

  constructor(k: number, nums: number[]) {
    this.k = k;
    this.falling = nums.toSorted((a, b) => b - a);
  }

  add(val: number): number {
    let [low, high] = [0, this.falling.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.falling[middle] as number) >= val) low = middle + 1;
      else high = middle;
    }
    this.falling.splice(low, 0, val);
    return this.falling[this.k - 1] as number;
  }
}
