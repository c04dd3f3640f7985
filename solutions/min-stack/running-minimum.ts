export class MinStack {
  private readonly values: number[] = [];
  private readonly minimums: number[] = [];

  push(val: number): void {
    this.minimums.push(this.values.length === 0 ? val : Math.min(val, this.getMin()));
    this.values.push(val);
  }

  pop(): void {
    this.values.pop();
    this.minimums.pop();
  }

  top(): number {
    return this.values.at(-1) as number;
  }

  getMin(): number {
    return this.minimums.at(-1) as number;
  }
}
