// Wrong: a minimum that is pushed twice is recorded once, so popping one copy forgets the other.
export class MinStack {
  private readonly values: number[] = [];
  private readonly lows: number[] = [];

  push(val: number): void {
    this.values.push(val);
    if (this.lows.length === 0 || val < this.getMin()) this.lows.push(val);
  }

  pop(): void {
    if (this.top() === this.getMin()) this.lows.pop();
    this.values.pop();
  }

  top(): number {
    return this.values[this.values.length - 1] ?? 0;
  }

  getMin(): number {
    return this.lows[this.lows.length - 1] ?? 0;
  }
}
