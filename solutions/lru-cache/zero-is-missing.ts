// Wrong: it tests the value for truth, so a stored 0 looks like a missing key.
export class LRUCache {
  private readonly values = new Map<number, number>();

  constructor(private readonly capacity: number) {}

  get(key: number): number {
    const value = this.values.get(key);
    if (value) this.put(key, value);
    return value || -1;
  }

  put(key: number, value: number): void {
    if (!this.values.delete(key) && this.values.size === this.capacity) {
      this.values.delete(this.values.keys().next().value as number);
    }
    this.values.set(key, value);
  }
}
