export class MinStack {
  private readonly lows: number[] = [Number.POSITIVE_INFINITY];
  private readonly values: number[] = [];

  getMin(): number {
    return this.lows.at(-1) as number;
  }

  push(val: number): void {
    // A tie is recorded too, so that popping one copy leaves the other.
    if (val <= this.getMin()) this.lows.push(val);
    this.values.push(val);
  }

  top(): number {
    return this.values.at(-1) as number;
  }

  pop(): void {
    if (this.values.pop() === this.getMin()) this.lows.pop();
  }
}
