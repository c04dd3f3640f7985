export class LRUCache {
  private readonly entries = new Map<number, { value: number; lastUse: number }>();
  private readonly log: number[] = [];
  private oldestUse = 0;

  constructor(private readonly capacity: number) {}

  get(key: number): number {
    const entry = this.entries.get(key);
    if (entry) entry.lastUse = this.log.push(key) - 1;
    return entry?.value ?? -1;
  }

  put(key: number, value: number): void {
    this.entries.set(key, { value, lastUse: this.log.push(key) - 1 });
    for (; this.entries.size > this.capacity; this.oldestUse++) {
      const used = this.log[this.oldestUse] as number;
      if (this.entries.get(used)?.lastUse === this.oldestUse) this.entries.delete(used);
    }
  }
}
