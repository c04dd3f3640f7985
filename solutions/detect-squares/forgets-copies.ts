// Wrong: it counts the copies of the opposite corner, but only asks whether the other two exist.
export class DetectSquares {
  private readonly points: [number, number][] = [];
  private readonly places = new Set<string>();

  add([x, y]: [number, number]): void {
    this.points.push([x, y]);
    this.places.add(`${x},${y}`);
  }

  count([x, y]: [number, number]): number {
    const opposite = this.points.filter(([farX, farY]) => farX !== x && Math.abs(farX - x) === Math.abs(farY - y));
    return opposite.filter(([farX, farY]) => this.places.has(`${x},${farY}`) && this.places.has(`${farX},${y}`)).length;
  }
}
