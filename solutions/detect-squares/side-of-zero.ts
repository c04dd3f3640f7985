// Wrong: a stored copy of the query point passes for the opposite corner of a square with no area.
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
      if (Math.abs(farX - x) !== Math.abs(farY - y)) continue;
      ways += (this.copies.get(key(x, farY)) ?? 0) * (this.copies.get(key(farX, y)) ?? 0);
    }
    return ways;
  }
}
