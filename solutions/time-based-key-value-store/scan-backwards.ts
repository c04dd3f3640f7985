type Entry = { time: number; value: string; previous: Entry | undefined };

export class TimeMap {
  private readonly latest = new Map<string, Entry>();

  set(key: string, value: string, timestamp: number): void {
    this.latest.set(key, { time: timestamp, value, previous: this.latest.get(key) });
  }

  get(key: string, timestamp: number): string {
    let entry = this.latest.get(key);
    while (entry && entry.time > timestamp) entry = entry.previous;
    return entry?.value ?? "";
  }
}
