/** A new entry is a ring of its own, so unlinking it does no harm. */
class Entry {
  older: Entry = this;
  newer: Entry = this;

  constructor(
    readonly key: number,
    public value: number,
  ) {}
}

export class LRUCache {
  private readonly entries = new Map<number, Entry>();
  /** A dummy that closes the ring: the oldest entry comes after it, and the newest before it. */
  private readonly ends = new Entry(-1, -1);

  constructor(private readonly capacity: number) {}

  get(key: number): number {
    const entry = this.entries.get(key);
    if (!entry) return -1;
    this.unlink(entry);
    this.append(entry);
    return entry.value;
  }

  put(key: number, value: number): void {
    const entry = this.entries.get(key) ?? new Entry(key, value);
    entry.value = value;
    this.entries.set(key, entry);
    this.unlink(entry);
    this.append(entry);
    if (this.entries.size > this.capacity) {
      const oldest = this.ends.newer;
      this.unlink(oldest);
      this.entries.delete(oldest.key);
    }
  }

  private unlink(entry: Entry): void {
    entry.older.newer = entry.newer;
    entry.newer.older = entry.older;
  }

  private append(entry: Entry): void {
    entry.older = this.ends.older;
    entry.newer = this.ends;
    entry.older.newer = entry;
    this.ends.older = entry;
  }
}
