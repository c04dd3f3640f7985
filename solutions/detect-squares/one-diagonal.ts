// Wrong: it looks for the opposite corner on the rising diagonal only.
const key = (x: number, y: number): number => x * 1001 + y;

export class DetectSquares {
  private readonly points: [number, number][] = [];
  private readonly copies = new Map<number, number>();

  add([x, y]: [number, number]): void {
    this.points.push([x, y]);
    this.copies.set(key(x, y), (this.copies.get(key(x, y)) ?? 0) + 1);
  }

  count([x, y]: [number, number]): number {
    let ways = 0;
    for (const [farX, farY] of this.points) {
      if (farX === x || farX - x !== farY - y) continue;
      ways += (this.copies.get(key(x, farY)) ?? 0) * (this.copies.get(key(farX, y)) ?? 0);
    }
    return ways;
  }
}
