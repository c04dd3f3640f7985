// Wrong: a new value replaces the old, which a get about an earlier time still needs.
export class TimeMap {
  private readonly latest = new Map<string, { time: number; value: string }>();

  set(key: string, value: string, timestamp: number): void {
    this.latest.set(key, { time: timestamp, value });
  }

  get(key: string, timestamp: number): string {
    const entry = this.latest.get(key);
    return entry && entry.time <= timestamp ? entry.value : "";
  }
}
