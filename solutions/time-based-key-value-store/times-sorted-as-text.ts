// Wrong: without a comparison, `sort` orders the times as text, so 9 comes after 10.
export class TimeMap {
  private readonly histories = new Map<string, Map<number, string>>();

  set(key: string, value: string, timestamp: number): void {
    this.histories.set(key, (this.histories.get(key) ?? new Map()).set(timestamp, value));
  }

  get(key: string, timestamp: number): string {
    const history = this.histories.get(key) ?? new Map<number, string>();
    const times = [...history.keys()].filter((time) => time <= timestamp).sort();
    return history.get(times.at(-1) ?? 0) ?? "";
  }
}
