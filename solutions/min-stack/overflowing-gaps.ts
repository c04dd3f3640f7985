// Wrong: it stores each value's distance from the minimum in 32 bits, and that distance can need 33.
export class MinStack {
  private readonly gaps = new Int32Array(30_000);
  private size = 0;
  private least = 0;

  push(val: number): void {
    if (this.size === 0) this.least = val;
    this.gaps[this.size++] = val - this.least;
    this.least = Math.min(this.least, val);
  }

  pop(): void {
    this.least -= Math.min(0, this.gaps[--this.size] as number);
  }

  top(): number {
    return this.least + Math.max(0, this.gaps[this.size - 1] as number);
  }

  getMin(): number {
    return this.least;
  }
}
