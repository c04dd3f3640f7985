/** A binary heap. Its top is the item that `compare` would sort first. */
class Heap<T> {
  private readonly items: T[] = [];
  private readonly compare: (a: T, b: T) => number;

  constructor(compare: (a: T, b: T) => number) {
    this.compare = compare;
  }

  get size(): number {
    return this.items.length;
  }

  get top(): T {
    return this.items[0] as T;
  }

  push(item: T): void {
    let at = this.items.push(item) - 1;
    while (at > 0 && this.swapIfBefore(at, (at - 1) >> 1)) at = (at - 1) >> 1;
  }

  pop(): T {
    const { top, items } = this;
    items[0] = items.at(-1) as T;
    items.pop();
    for (let at = 0, child = 1; child < items.length; at = child, child = 2 * at + 1) {
      if (child + 1 < items.length && this.compare(items[child + 1] as T, items[child] as T) < 0) child++;
      if (!this.swapIfBefore(child, at)) break;
    }
    return top;
  }

  private swapIfBefore(child: number, parent: number): boolean {
    const lower = this.items[child] as T;
    const upper = this.items[parent] as T;
    if (this.compare(lower, upper) >= 0) return false;
    this.items[child] = upper;
    this.items[parent] = lower;
    return true;
  }
}

export function lastStoneWeight(stones: number[]): number {
  const heaviest = new Heap<number>((a, b) => b - a);
  for (const stone of stones) heaviest.push(stone);
  while (heaviest.size > 1) {
    const difference = heaviest.pop() - heaviest.pop();
    if (difference > 0) heaviest.push(difference);
  }
  return heaviest.size > 0 ? heaviest.top : 0;
}
