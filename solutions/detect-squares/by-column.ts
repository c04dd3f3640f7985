export class DetectSquares {
  private readonly columns = new Map<number, Map<number, number>>();

  add([x, y]: [number, number]): void {
    const column = this.columns.get(x) ?? new Map<number, number>();
    column.set(y, this.copiesAt(x, y) + 1);
    this.columns.set(x, column);
  }

  count([x, y]: [number, number]): number {
    let ways = 0;
    for (const [otherY, copies] of this.columns.get(x) ?? []) {
      const side = otherY - y;
      if (side === 0) continue;
      for (const otherX of [x - side, x + side])
        ways += copies * this.copiesAt(otherX, y) * this.copiesAt(otherX, otherY);
    }
    return ways;
  }

  private copiesAt(x: number, y: number): number {
    return this.columns.get(x)?.get(y) ?? 0;
  }
}
