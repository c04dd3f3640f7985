export class LRUCache {
  private readonly values = new Map<number, number>();
  // An iterator sees keys that are added later. A new one would step over every deleted key again.
  private readonly byAge = this.values.keys();

  constructor(private readonly capacity: number) {}

  get(key: number): number {
    const value = this.values.get(key);
    if (value === undefined) return -1;
    this.put(key, value);
    return value;
  }

  put(key: number, value: number): void {
    this.values.delete(key);
    this.values.set(key, value);
    if (this.values.size > this.capacity) this.values.delete(this.byAge.next().value as number);
  }
}
