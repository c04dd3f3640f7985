// Wrong: when every entry is too late, the search ends on the first, and nothing checks its time.
type Entry = { time: number; value: string };

export class TimeMap {
  private readonly histories = new Map<string, Entry[]>();

  set(key: string, value: string, timestamp: number): void {
    if (!this.histories.has(key)) this.histories.set(key, []);
    this.histories.get(key)?.push({ time: timestamp, value });
  }

  get(key: string, timestamp: number): string {
    const history = this.histories.get(key) ?? [];
    let [low, high] = [0, history.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((history[middle] as Entry).time <= timestamp) low = middle;
      else high = middle - 1;
    }
    return history[low]?.value ?? "";
  }
}
