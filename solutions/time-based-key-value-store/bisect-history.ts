type Entry = { time: number; value: string };

export class TimeMap {
  private readonly histories = new Map<string, Entry[]>();

  set(key: string, value: string, timestamp: number): void {
    const history = this.histories.get(key) ?? [];
    history.push({ time: timestamp, value });
    this.histories.set(key, history);
  }

  get(key: string, timestamp: number): string {
    const history = this.histories.get(key) ?? [];
    // Finds the first entry that is too late.
    let [low, high] = [0, history.length];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if ((history[middle] as Entry).time <= timestamp) low = middle + 1;
      else high = middle;
    }
    return history[low - 1]?.value ?? "";
  }
}
