// Wrong: a full cache makes room before it looks whether the key is there already.
export class LRUCache {
  private entries: { key: number; value: number }[] = [];

  constructor(private readonly capacity: number) {}

  get(key: number): number {
    const index = this.entries.findIndex((entry) => entry.key === key);
    if (index < 0) return -1;
    this.entries.push(...this.entries.splice(index, 1));
    return this.entries.at(-1)?.value ?? -1;
  }

  put(key: number, value: number): void {
    if (this.entries.length === this.capacity) this.entries.shift();
    this.entries = [...this.entries.filter((entry) => entry.key !== key), { key, value }];
  }
}
