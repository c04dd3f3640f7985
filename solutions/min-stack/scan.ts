export class MinStack {
  private readonly values: number[] = [];

  push(val: number): void {
    this.values.push(val);
  }

  pop(): void {
    this.values.pop();
  }

  top(): number {
    return this.values.at(-1) as number;
  }

  getMin(): number {
    const { values } = this;
    let least = this.top();
    for (let index = 0; index < values.length; index++) {
      if ((values[index] as number) < least) least = values[index] as number;
    }
    return least;
  }
}
