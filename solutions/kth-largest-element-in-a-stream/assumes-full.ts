// Wrong: with only k - 1 numbers at the start, the first one added must push nothing out.
export class KthLargest {
  private readonly largest: number[];

  constructor(k: number, nums: number[]) {
    this.largest = nums.sort((a, b) => b - a).slice(0, k);
  }

  add(val: number): number {
    const at = this.largest.findIndex((value) => value < val);
    if (at >= 0) {
      this.largest.splice(at, 0, val);
      this.largest.pop();
    }
    return this.largest.at(-1) ?? val;
  }
}
