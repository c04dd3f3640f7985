// Wrong: a set counts a repeated number once.
export class KthLargest {
  private readonly seen: Set<number>;
  private readonly k: number;

  constructor(k: number, nums: number[]) {
    this.k = k;
    this.seen = new Set(nums);
  }

  add(val: number): number {
    const rising = Int32Array.from(this.seen.add(val)).sort();
    return rising[Math.max(0, rising.length - this.k)] as number;
  }
}
