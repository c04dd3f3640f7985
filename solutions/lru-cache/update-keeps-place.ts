// Wrong: setting a key that a Map already holds does not move it to the end, so an update is not counted as a use.
export class LRUCache {
  private readonly values = new Map<number, number>();

  constructor(private readonly capacity: number) {}

  get(key: number): number {
    const value = this.values.get(key) ?? -1;
    if (this.values.delete(key)) this.values.set(key, value);
    return value;
  }

  put(key: number, value: number): void {
    this.values.set(key, value);
    const [oldest] = this.values.keys();
    if (this.values.size > this.capacity) this.values.delete(oldest as number);
  }
}
